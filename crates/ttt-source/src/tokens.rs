//! Cutting code into tokens. It may be broken code, so any text will do.

use std::ops::Range;

use crate::syntax::Syntax;

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the others are what their names say")]
pub enum Kind {
    Comment,
    /// A word of the language, or the name of a page's tag.
    Keyword,
    Name,
    Number,
    /// One character of any other kind.
    Sign,
    /// A string, with its quotes.
    Text,
}

/// One piece of code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: Kind,
    /// Where it is in its file, in bytes.
    pub span: Range<usize>,
}

/// A file's tokens, in order. Spaces and a page's prose belong to none.
pub fn tokens(code: &str, syntax: Syntax) -> Vec<Token> {
    match syntax {
        Syntax::Html => of_a_page(code),
        _ => within(code, 0..code.len(), syntax).collect(),
    }
}

fn within(code: &str, mut rest: Range<usize>, syntax: Syntax) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || {
        let text = code[rest.clone()].trim_start();
        let ((kind, length), start) = (first(text, syntax)?, rest.end - text.len());
        rest.start = start + length;
        Some(Token { kind, span: start..rest.start })
    })
}

/// The kind and the length of the token that a text starts with.
fn first(text: &str, syntax: Syntax) -> Option<(Kind, usize)> {
    let letter = text.chars().next()?;
    if let Some((start, end)) = syntax.comments().iter().find(|it| text.starts_with(it.0)) {
        let found = text[start.len()..].find(end).map(|at| start.len() + at + end.trim().len());
        return Some((Kind::Comment, found.unwrap_or(text.len())));
    }
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let word = &text[..text.find(|c| !is_in_a_word(c)).unwrap_or(text.len())];
    // In Rust, a lifetime such as `'a` starts as a character does.
    let is_a_lifetime = syntax == Syntax::Rust
        && letter == '\''
        && !text.starts_with("'\\")
        && text.chars().nth(2) != Some('\'');
    Some(match syntax.quotes().iter().find(|it| text.starts_with(it.0) && !is_a_lifetime) {
        Some(&(quote, has_lines)) => (Kind::Text, string_length(text, quote, has_lines, syntax)),
        None if word.is_empty() => (Kind::Sign, letter.len_utf8()),
        None if letter.is_ascii_digit() => (Kind::Number, word.len()),
        None if syntax.is_keyword(word) => (Kind::Keyword, word.len()),
        None => (Kind::Name, word.len()),
    })
}

/// A string that is never closed ends with its line, so that one slip does not spoil a whole file.
fn string_length(text: &str, quote: &str, has_lines: bool, syntax: Syntax) -> usize {
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' if ![Syntax::VisualBasic, Syntax::Html].contains(&syntax) => _ = letters.next(),
            '\n' if !has_lines => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// A page has tags, and between some of them the code of another language.
fn of_a_page(page: &str) -> Vec<Token> {
    let (lower, mut all, mut at) = (page.to_ascii_lowercase(), Vec::<Token>::new(), 0);
    while let Some(start) = lower[at..].find('<').map(|found| at + found) {
        let mut tag = "";
        for mut token in within(page, start..page.len(), Syntax::Html) {
            let text = &lower[token.span.clone()];
            if token.kind == Kind::Name && tag.is_empty() {
                (token.kind, tag) = (Kind::Keyword, &lower[start..token.span.end]);
            }
            let is_last = text == ">" || token.kind == Kind::Comment;
            at = token.span.end;
            all.push(token);
            if is_last {
                break;
            }
        }
        let (syntax, closing) = match tag {
            "<script" => (Syntax::JavaScript, "</script"),
            "<style" => (Syntax::Css, "</style"),
            _ => continue,
        };
        let end = lower[at..].find(closing).map_or(page.len(), |found| at + found);
        all.extend(within(page, at..end, syntax));
        at = end;
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_kind(kind: Kind, code: &str, syntax: Syntax) -> Vec<&str> {
        tokens(code, syntax)
            .into_iter()
            .filter(|it| it.kind == kind)
            .map(|it| &code[it.span])
            .collect()
    }

    #[test]
    fn strings_and_comments_end_where_their_language_says() {
        for (syntax, code, texts, comments) in [
            (
                Syntax::C,
                "a(\"//\\\"\", '\"'); /* ' */ // b\nc",
                &["\"//\\\"\"", "'\"'"][..],
                &["/* ' */", "// b"][..],
            ),
            (
                Syntax::Python,
                "x = 7 // 2 # it's\n'''a\n'b''' 'open\ny",
                &["'''a\n'b'''", "'open"],
                &["# it's"],
            ),
            (Syntax::Rust, "fn f<'a>(x: &'a u8) { ['é', '\\'']; }", &["'é'", "'\\''"], &[]),
            (Syntax::VisualBasic, "Dim a = \"C:\\\" ' \"b\"", &["\"C:\\\""], &["' \"b\""]),
            (
                Syntax::Html,
                "<p id='a>'>It's<!-- b --><SCRIPT>x<`c`// d</script>It's",
                &["'a>'", "`c`"],
                &["<!-- b -->", "// d"],
            ),
        ] {
            assert_eq!(of_kind(Kind::Text, code, syntax), texts);
            assert_eq!(of_kind(Kind::Comment, code, syntax), comments);
        }
    }

    #[test]
    fn code_that_is_cut_off_anywhere_gives_tokens_in_order() {
        let code = "<script>é'\\ü\"\"\"`/*ß*/#\n'a REM \u{2028}1.5</script><!--<style>ö";
        for syntax in [
            Syntax::C,
            Syntax::Html,
            Syntax::JavaScript,
            Syntax::Python,
            Syntax::Rust,
            Syntax::VisualBasic,
        ] {
            for part in code.char_indices().flat_map(|(at, _)| [&code[..at], &code[at..]]) {
                let all = tokens(part, syntax);
                assert!(
                    all.iter().all(|it| part.get(it.span.clone()).is_some_and(|it| !it.is_empty()))
                );
                assert!(all.windows(2).all(|two| two[0].span.end <= two[1].span.start), "{part}");
            }
        }
    }
}
