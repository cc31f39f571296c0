//! `two`: a turn is two different cards, whatever else is pressed.

use super::pass;
use crate::check::{Check, MemoryCheck};
use crate::memory::game::Record;
use crate::memory::slips::Trials;

/// A slip that leaves the cards in order may still have been counted. A `clean` game shows which
/// numbers are scores, and which words end a game.
pub(super) fn judge(trials: Trials, clean: Option<&Record>) -> Check {
    let slots = clean.map(Record::score_slots).unwrap_or_default();
    let last_words = clean.map(Record::last_words).filter(|words| !words.is_empty());
    let scored = trials.scores.into_iter().find(|([before, after], _)| {
        slots.iter().any(|&slot| {
            before.numbers.get(slot).is_some_and(|it| after.numbers.get(slot) != Some(it))
        })
    });
    let ended = trials
        .words
        .into_iter()
        .find(|(said, _)| last_words.as_ref().is_some_and(|it| it.is_subset(said)));
    (scored.map(|it| it.1).or(trials.fault).or(ended.map(|it| it.1))).unwrap_or(pass(
        MemoryCheck::Two,
        "one card twice, a matched card and a third card did no harm",
    ))
}
