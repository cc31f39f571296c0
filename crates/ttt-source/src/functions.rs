//! Cutting a file's tokens where its functions begin and end, so that their order does not matter.

use crate::syntax::Syntax;
use crate::tokens::{Kind, Token};

/// The functions, and the pieces between them. `tokens` has no comments.
pub(crate) fn pieces<'a>(code: &str, tokens: &'a [Token], syntax: Syntax) -> Vec<&'a [Token]> {
    let cuts = match syntax {
        Syntax::Python => by_indentation(code, tokens),
        Syntax::VisualBasic => by_keywords(code, tokens),
        _ => by_braces(code, tokens),
    };
    let cuts = [vec![0], cuts, vec![tokens.len()]].concat();
    cuts.windows(2).map(|two| &tokens[two[0]..two[1]]).collect()
}

/// A function is the outermost block that has round brackets in its heading.
fn by_braces(code: &str, tokens: &[Token]) -> Vec<usize> {
    let (mut cuts, mut heading, mut has_brackets, mut depth) = (Vec::new(), 0, false, 0);
    for (index, token) in tokens.iter().enumerate() {
        match (&code[token.span.clone()], depth) {
            ("(", 0) => has_brackets = true,
            ("{", 0) if has_brackets => {
                cuts.push(heading);
                depth = 1;
            }
            ("{" | "}" | ";", 0) => (heading, has_brackets) = (index + 1, false),
            // JavaScript may leave out the semicolon before this.
            ("function", 0) => heading = index,
            ("{", _) => depth += 1,
            ("}", 1) => {
                cuts.push(index + 1);
                (heading, has_brackets, depth) = (index + 1, false, 0);
            }
            ("}", _) => depth -= 1,
            _ => {}
        }
    }
    cuts
}

/// A function runs from its `def` to the next line that is indented no further.
fn by_indentation(code: &str, tokens: &[Token]) -> Vec<usize> {
    let (mut cuts, mut open, mut end) = (Vec::new(), None, 0);
    for (index, token) in tokens.iter().enumerate() {
        let (gap, text) = (&code[end..token.span.start], &code[token.span.clone()]);
        let indent = gap.rsplit_once('\n').map(|(_, indent)| indent.len());
        if text == "def" {
            cuts.push(index);
            open = indent.or(Some(0));
        } else if token.kind != Kind::Sign
            && indent.zip(open).is_some_and(|(indent, open)| indent <= open)
        {
            cuts.push(index);
            open = None;
        }
        end = token.span.end;
    }
    cuts
}

/// A function's first line and its last both have `Sub` or `Function`.
fn by_keywords(code: &str, tokens: &[Token]) -> Vec<usize> {
    let is_an_edge = |token: &Token| {
        ["sub", "function"].iter().any(|it| code[token.span.clone()].eq_ignore_ascii_case(it))
    };
    (0..tokens.len()).filter(|&index| is_an_edge(&tokens[index])).collect()
}
