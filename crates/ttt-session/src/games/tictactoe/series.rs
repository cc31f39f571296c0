//! The score of games between the same two players, who swap marks after each.

use serde::{Deserialize, Serialize};
use ttt_core::tictactoe::{Mark, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Series {
    /// By seat.
    pub(super) wins: [u32; 2],
    pub(super) draws: u32,
}

impl Series {
    /// Who has a mark in the next game.
    pub(super) fn seat_of(self, mark: Mark) -> usize {
        let games: u64 = [self.wins[0], self.wins[1], self.draws].into_iter().map(u64::from).sum();
        usize::from((mark == Mark::X) != games.is_multiple_of(2))
    }

    /// The series with the next game in it, if that has ended.
    pub(super) fn with(mut self, outcome: Option<Outcome>) -> Self {
        let tally = match outcome {
            Some(Outcome::Win(mark)) => &mut self.wins[self.seat_of(mark)],
            Some(Outcome::Draw) => &mut self.draws,
            Some(Outcome::BoardFull) | None => return self,
        };
        *tally = tally.saturating_add(1);
        self
    }
}
