//! The words that every form of report has for a check.

use ttt_assignment::{Described, Exercise, Item, Judge, Scale, round};
use ttt_examiner::{Share, Verdict};
use ttt_text as text;

use crate::graded::Graded;
use crate::tested::Test;

/// The tier that needs an item, or its points. Where each item is worth one, its result says enough.
pub(super) fn worth(graded: &Graded, item: &Item) -> Option<String> {
    let assignment = graded.assignment;
    if assignment.scale != Scale::Points {
        return assignment.tier_of(item).map(|tier| text::printable(&tier.step.grade));
    }
    let has_weights = assignment.items.iter().any(|item| item.points != 1.0 || item.is_partial);
    has_weights.then(|| format!("{}/{}", points(graded, item), item.points))
}

/// What an item has earned so far.
pub(super) fn points(graded: &Graded, item: &Item) -> f64 {
    round(item.points * graded.share(item).unwrap_or(0.0))
}

/// What was seen in a check, the moves that show it, and how to put it right.
pub(super) fn explanation(graded: &Graded, item: &Item, check: &Test) -> Vec<String> {
    let hint = match item.judge {
        Judge::Check(id) if !graded.tested.did_not_run => id.hint(&graded.assignment.expected),
        _ => "Start with the first error, for later ones often follow from it.",
    };
    let hint =
        (check.result == Verdict::Fail && !item.is_hidden()).then(|| format!("Hint: {hint}"));
    let moves = moves(check, graded.assignment.exercise).filter(|_| check.result != Verdict::Pass);
    [
        Some(text::printable(&text::sentence(&check.why))),
        share(item, check).map(text::sentence),
        moves,
        hint,
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// How much of a check that has failed still earns points, as a clause.
pub(crate) fn share(item: &Item, check: &Test) -> Option<String> {
    let Share { right, of } =
        check.share.filter(|_| item.is_partial && check.result == Verdict::Fail)?;
    let parts = if matches!(item.judge, Judge::Check(_)) { "lines" } else { "tests" };
    Some(format!("{right} of {of} {parts} count"))
}

/// As the student would make them.
fn moves(check: &Test, exercise: Exercise) -> Option<String> {
    let quoted =
        |line: &String| if line.is_empty() { "(Enter)".to_owned() } else { format!("'{line}'") };
    let (typed, cells): (Vec<_>, Vec<_>) = (
        check.typed.iter().map(quoted).collect(),
        check.moves.iter().map(usize::to_string).collect(),
    );
    if !typed.is_empty() {
        return Some(text::printable(&format!("Moves: type {}.", typed.join(", "))));
    }
    let counted = if exercise == Exercise::Memory { "cards from 0" } else { "cells 0 to 8" };
    (!cells.is_empty()).then(|| format!("Moves: {} ({counted}, row by row).", cells.join(" ")))
}

/// A program's output, with its lines and without its control characters.
pub(super) fn printable_lines(output: &str) -> Vec<String> {
    output.trim_end().lines().map(text::printable).collect()
}
