//! What is left of a program without its names, comments, messages and layout.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHasher;

use crate::functions;
use crate::syntax::Syntax;
use crate::tokens::{Kind, Token, tokens};

/// How many tokens a passage has. It is about one line's worth.
const LENGTH: usize = 10;
/// Whether these are written is a matter of style.
const OPTIONAL: [&str; 11] =
    ["{", "}", ";", "private", "public", "protected", "static", "final", "const", "let", "var"];

/// A hash of each passage of a program. Each token starts a passage, so they overlap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub(crate) Vec<u64>);

impl Fingerprint {
    /// That of all these files together.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, Syntax)>) -> Self {
        let all = files.into_iter().flat_map(|(code, syntax)| passages(code, syntax));
        let mut hashes = Vec::from_iter(all.map(|(hash, _)| hash));
        hashes.sort_unstable();
        hashes.dedup();
        Self(hashes)
    }

    /// The same, less the passages that the other has too.
    pub fn without(mut self, other: &Self) -> Self {
        self.0.retain(|hash| other.0.binary_search(hash).is_err());
        self
    }

    /// Where a file has this fingerprint's passages, in bytes and in order.
    pub fn find_in(&self, code: &str, syntax: Syntax) -> Vec<Range<usize>> {
        let found = passages(code, syntax)
            .into_iter()
            .filter(|(hash, _)| self.0.binary_search(hash).is_ok());
        found.map(|(_, span)| span).collect()
    }
}

fn passages(code: &str, syntax: Syntax) -> Vec<(u64, Range<usize>)> {
    let mut all = if syntax == Syntax::Css { Vec::new() } else { tokens(code, syntax) };
    // Python's comments may be strings between three quotes.
    let is_a_docstring = |it: &Token| {
        syntax == Syntax::Python
            && ["\"\"\"", "'''"].iter().any(|quote| code[it.span.clone()].starts_with(quote))
    };
    all.retain(|token| token.kind != Kind::Comment && !is_a_docstring(token));
    let mut passages = Vec::new();
    for piece in functions::pieces(code, &all, syntax) {
        let kept =
            Vec::from_iter(piece.iter().filter(|it| !OPTIONAL.contains(&&code[it.span.clone()])));
        let span = |passage: &[&Token]| passage[0].span.start..passage[LENGTH - 1].span.end;
        passages.extend(kept.windows(LENGTH).map(|passage| (hash(code, passage), span(passage))));
    }
    passages
}

/// A name counts only by where it first stands in the passage. So `a = a + b` is the same as
/// `x = x + y`, and differs from `x = y + z`.
fn hash(code: &str, passage: &[&Token]) -> u64 {
    let text = |token: &Token| &code[token.span.clone()];
    let mut hasher = FxHasher::default();
    for token in passage {
        token.kind.hash(&mut hasher);
        match token.kind {
            Kind::Name => {
                passage.iter().position(|other| text(other) == text(token)).hash(&mut hasher)
            }
            Kind::Text | Kind::Comment => {}
            _ => text(token).bytes().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase())),
        }
    }
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_comments_messages_layout_and_the_order_of_functions_do_not_count() {
        for (syntax, start, one, other, end) in [
            (
                Syntax::C,
                "class G { int NAME; ",
                "int f(int NAME) { if (NAME > 2) { say(\"WORDS\", NAME - 1); } return 0; }\n",
                "/* WORDS */ void g() { for (NAME = 0; NAME < 9; NAME++) f(NAME); }\n",
                "}",
            ),
            (
                Syntax::Rust,
                "",
                "fn f(NAME: u8) -> bool { say(\"WORDS\"); NAME > 2 && NAME < 7 }\n",
                "// WORDS\nfn g() { for NAME in 0..9 { f(NAME + 1); } }\n",
                "",
            ),
            (
                Syntax::JavaScript,
                "let NAME = [1, 2, 3, 4, 5]\n",
                "function f(NAME) { return NAME > 2 && say(`WORDS`) }\n",
                "function g() { for (const NAME of [1, 2]) f(NAME) }\n",
                "g(1, 2, 3, 4, 5)",
            ),
            (
                Syntax::Html,
                "<h1>WORDS</h1><script>",
                "function f(NAME) { return NAME > 2 && say('WORDS') }\n",
                "function g() { for (const NAME of [1, 2]) f(NAME) }\n",
                "</script>",
            ),
            (
                Syntax::Python,
                "",
                "def f(NAME):\n    '''WORDS'''\n    return NAME > 2 and say('WORDS')\n",
                "def g():\n    for NAME in range(9): f(NAME) # WORDS\n",
                "g(1, 2, 3, 4, 5)",
            ),
            (
                Syntax::VisualBasic,
                "Module M\n",
                "Sub F(NAME As Integer)\nIf NAME > 2 Then Say(\"WORDS\")\nEnd Sub\n",
                "' WORDS\nFunction G()\nFor NAME = 0 To 8\nF(NAME)\nNext\nEnd Function\n",
                "End Module",
            ),
        ] {
            let of = |code: &str| Fingerprint::of([(code, syntax)]);
            let original = [start, one, other, end].concat();
            let copy = [start, other, "\n\n", one, end]
                .concat()
                .replace("NAME", "año")
                .replace("WORDS", "Hi")
                .replace('(', " ( ");
            assert!(of(&original).0.len() > 8, "{syntax:?}");
            assert_eq!(of(&original), of(&copy), "{syntax:?}");
            assert_ne!(of(&original), of(&original.replace("> 2", "< 2")), "{syntax:?}");
        }
    }
}
