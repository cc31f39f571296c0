//! The score of games between the same two players.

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
    /// The seat that opens the next game, if the players take turns.
    pub(super) fn next_opener(self) -> usize {
        let games: u64 = [self.wins[0], self.wins[1], self.draws].into_iter().map(u64::from).sum();
        usize::from(!games.is_multiple_of(2))
    }

    /// The series with the next game in it, if that has ended.
    pub(super) fn with(
        mut self,
        outcome: Option<Outcome>,
        seat_of: impl Fn(Mark) -> usize,
    ) -> Self {
        let tally = match outcome {
            Some(Outcome::Win(mark)) => &mut self.wins[seat_of(mark)],
            Some(Outcome::Draw) => &mut self.draws,
            Some(Outcome::BoardFull) | None => return self,
        };
        *tally = tally.saturating_add(1);
        self
    }
}
