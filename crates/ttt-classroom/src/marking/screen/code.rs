//! Source code in colour, line by line.

use std::ops::Range;

use maud::{Markup, PreEscaped, html};
use ttt_source::{Kind, tokens};

use crate::listing::syntax;
use crate::names::{plain, plain_words};
use crate::report::html::Text;

/// Words of a name that are shorter than this are in too many other texts.
const SHORTEST_NAME: usize = 3;

pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    /// Where it is in its file, in bytes.
    pub(super) span: Range<usize>,
    pub(super) markup: Markup,
}

/// Students sign their work, so the words of a `hidden` name are left out of its comments and strings.
pub(super) fn lines(file: &str, code: &str, hidden: &str) -> Vec<Line> {
    let tokens = syntax(file).map(|syntax| tokens(code, syntax)).unwrap_or_default();
    let coloured = Vec::from_iter(tokens.iter().filter_map(|it| Some((&it.span, class(it.kind)?))));
    let (mut lines, mut start) = (Vec::new(), 0);
    for (whole, number) in code.trim_end().split_inclusive('\n').zip(1..) {
        let span = start..start + whole.trim_end().len();
        let rest = &coloured[coloured.partition_point(|(it, _)| it.end <= span.start)..];
        let (mut pieces, mut at) = (Vec::new(), span.start);
        for (token, class) in rest.iter().take_while(|(it, _)| it.start < span.end) {
            let inside = token.start.max(at)..token.end.min(span.end);
            pieces.push(html! { (spaced(&code[at..inside.start])) span.(class) { (spaced(&without_name(&code[inside.clone()], hidden))) } });
            at = inside.end;
        }
        let markup = html! { @for piece in pieces { (piece) } (spaced(&code[at..span.end])) };
        lines.push(Line { number, span, markup });
        start += whole.len();
    }
    lines
}

/// The text with dots for each word of the name, however it is written.
pub(super) fn without_name(text: &str, name: &str) -> String {
    // A part of a name gives it away too, as in `ash42` or `O'Ash`.
    let words = [name, &name.replace(|c: char| !c.is_alphabetic(), " ")].map(plain_words);
    let words = Vec::from_iter(words.iter().flatten().filter(|word| word.len() >= SHORTEST_NAME));
    if words.is_empty() {
        return text.to_owned();
    }
    let shown = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        // A name's words may be run together, as in `AdaAsh`.
        let rest = words.iter().fold(plain(word), |rest, part| rest.replacen(*part, "", 1));
        if rest.is_empty() && !word.is_empty() {
            piece.replacen(word, "…", 1)
        } else {
            piece.to_owned()
        }
    };
    text.split_inclusive(|c: char| !c.is_alphabetic()).map(shown).collect()
}

/// The same for all the text between the tags. In text, maud has escaped every `<` and `>`.
pub(super) fn markup_without_name(markup: &Markup, name: &str) -> Markup {
    let hide = |piece: &str| {
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        without_name(text, name) + tag
    };
    PreEscaped(markup.0.split_inclusive('>').map(hide).collect())
}

fn class(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Comment => Some("comment"),
        Kind::Keyword => Some("keyword"),
        Kind::Number => Some("number"),
        Kind::Text => Some("string"),
        Kind::Name | Kind::Sign => None,
    }
}

fn spaced(code: &str) -> Markup {
    html! { (Text(&code.replace('\t', "    "))) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_of_several_lines_is_coloured_on_each_and_stays_text() {
        let shown = lines("a.c", "/* <b> by Zoë\r\n\r\n*/\tint zoe;\n\n", "Zoe Li")
            .into_iter()
            .map(|it| it.markup.into_string());
        let expected = [
            r#"<span class="comment">/* &lt;b&gt; by …</span>"#,
            r#"<span class="comment"></span>"#,
            r#"<span class="comment">*/</span>    <span class="keyword">int</span> zoe;"#,
        ];
        assert_eq!(Vec::from_iter(shown), expected);
    }

    #[test]
    fn a_name_is_hidden_in_any_order_but_not_inside_other_words() {
        assert_eq!(
            without_name("AshAda_2.py, a crash for ADA", "Ash, Ada"),
            "…_2.py, a crash for …"
        );
        assert_eq!(without_name("by ash42", "Ash42"), "by …42");
        assert_eq!(without_name("O'Ash, OAsh", "O'Ash, Ada"), "O'…, …");
        let output = html! { pre.ash { "Ash <presents>" } };
        assert_eq!(
            markup_without_name(&output, "Ash").0,
            "<pre class=\"ash\">… &lt;presents&gt;</pre>"
        );
    }
}
