//! The words that every form of report has for a check.

use ttt_examiner::{Check, Verdict};
use ttt_text as text;

use crate::checks::Described;
use crate::graded::Graded;

pub(super) fn word(result: Verdict) -> &'static str {
    match result {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
        Verdict::Review => "review",
        Verdict::Skipped => "skipped",
    }
}

/// What was seen in a check, the moves that show it, and how to put it right.
pub(super) fn explanation(graded: &Graded, check: &Check) -> Vec<String> {
    let hint = if graded.did_not_run {
        "Start with the first error, for later ones often follow from it."
    } else {
        check.id.hint()
    };
    let hint = (check.result == Verdict::Fail).then(|| format!("Hint: {hint}"));
    let moves = moves(check).filter(|_| check.result != Verdict::Pass);
    [Some(text::printable(&text::sentence(&check.why))), moves, hint]
        .into_iter()
        .flatten()
        .collect()
}

/// As the student would make them.
fn moves(check: &Check) -> Option<String> {
    let quoted =
        |line: &String| if line.is_empty() { "(Enter)".to_owned() } else { format!("'{line}'") };
    let (typed, cells): (Vec<_>, Vec<_>) = (
        check.typed.iter().map(quoted).collect(),
        check.moves.iter().map(usize::to_string).collect(),
    );
    if !typed.is_empty() {
        return Some(text::printable(&format!("Moves: type {}.", typed.join(", "))));
    }
    (!cells.is_empty()).then(|| format!("Moves: {} (cells 0 to 8, row by row).", cells.join(" ")))
}

/// A program's output, with its lines and without its control characters.
pub(super) fn printable_lines(output: &str) -> Vec<String> {
    output.trim_end().lines().map(text::printable).collect()
}
