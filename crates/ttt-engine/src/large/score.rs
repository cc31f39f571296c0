//! Scores, for the player who is to move. Those near the ends of the range are proofs.

use crate::Value;

/// A win that takes no more moves. Each move costs a point, so shorter wins are better.
pub(super) const WIN: i32 = 30_000;
/// Any score from here up is a win. No game is longer than the difference.
pub(super) const WON: i32 = WIN - 1000;

/// The best move that was found, and its score.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) cell: usize,
    pub(super) score: i32,
}

impl Choice {
    /// The position's value, if that is proved.
    pub(crate) fn value(self) -> Option<Value> {
        (self.score.abs() >= WON).then_some(if self.score > 0 { Value::Win } else { Value::Loss })
    }

    /// How many of the mover's own moves a proved win takes at the most.
    pub(crate) fn moves_to_win(self) -> Option<usize> {
        (self.score >= WON).then(|| (WIN - self.score + 1) as usize / 2)
    }
}

/// An estimate, kept from being taken for a proof.
pub(super) fn unproved(score: i32) -> i32 {
    score.clamp(1 - WON, WON - 1)
}

/// A score as it is seen from so many moves earlier.
pub(super) fn earlier(score: i32, moves: i32) -> i32 {
    if score.abs() >= WON { score - score.signum() * moves } else { score }
}
