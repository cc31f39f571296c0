//! `players`: two players each have a score. A pair scores and keeps the turn, and a mismatch passes it.

use itertools::Itertools;

use super::pass;
use crate::check::Verdict::{Fail, Review};
use crate::check::{Check, CheckId, MemoryCheck};
use crate::driver::window::Rect;
use crate::memory::game::{Record, Standing};
use crate::memory::table::Table;
use crate::words;

/// Whether a control beside the cards speaks of two players, and so may have to be used first.
pub(super) fn may_be_chosen(table: &mut Table) -> bool {
    let is_a_choice = |label: &str| words::cost(label, table.program.expected) == 0;
    let controls = table.operator.controls();
    controls
        .iter()
        .any(|control| is_a_choice(&control.label) && words::numbers(&control.label).len() < 2)
}

pub(super) fn judge(record: &Record, may_be_chosen: bool, moves: &[usize]) -> Check {
    let has_score = |player: usize| !record.slots_that_follow(|scores| scores[player]).is_empty();
    let is_partly_unread = record.standings.iter().any(|standing| standing.around.is_partly_unread);
    let changes = if is_partly_unread { changes_at_pairs(record) } else { Vec::new() };
    if has_score(0) && has_score(1) || are_apart(&changes) {
        return pass(MemoryCheck::Players, "each pair was scored for the player whose turn it was");
    }
    let [first, second] = record.standings.last().map_or([0; 2], |standing| standing.scores);
    let (result, doubt) = if second == 0 {
        (Review, ", but the board is too small to tell")
    } else if changes.iter().any(|(_, area)| area.is_some()) {
        (Review, ", but the grader cannot read all that is painted")
    } else if may_be_chosen {
        (Review, ", but a second player may have to be chosen first")
    } else {
        (Fail, "")
    };
    let why = format!(
        "no two numbers followed the players' scores, which were {first} and {second} before the last pair{doubt}"
    );
    let picture = record.standings.last().and_then(|standing| standing.around.picture.as_ref());
    Check {
        moves: moves[..moves.len().saturating_sub(2)].to_vec(),
        evidence: Vec::from_iter(picture.map(|it| it.evidence("Before the last pair"))),
        ..Check::new(CheckId::Memory(MemoryCheck::Players), result, why)
    }
}

/// For each pair, the player who found it, and where anything around the cards then changed.
fn changes_at_pairs(record: &Record) -> Vec<(usize, Option<Rect>)> {
    let pairs = record
        .standings
        .iter()
        .tuple_windows()
        .filter(|(before, after)| before.scores != after.scores);
    let change = |(before, after): (&Standing, &Standing)| {
        (
            usize::from(before.scores[0] == after.scores[0]),
            after.around.changed_since(&before.around),
        )
    };
    pairs.map(change).collect()
}

/// Scores that cannot be read still show themselves: each player's pairs change a place of their own.
fn are_apart(changes: &[(usize, Option<Rect>)]) -> bool {
    let place = |player: usize| {
        let own = changes.iter().filter(|it| it.0 == player).map(|it| it.1);
        own.collect::<Option<Vec<Rect>>>()?.into_iter().reduce(Rect::union)
    };
    place(0).zip(place(1)).is_some_and(|(first, second)| first.overlap(second).area() == 0)
}
