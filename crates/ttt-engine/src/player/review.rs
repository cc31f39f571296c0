//! Where a game went wrong.
//!
//! It works from the last move to the first, since what is proved late in a game makes the proofs
//! before it short.

use ttt_core::tictactoe::TicTacToe;
use ttt_core::{Cell, Rng};

use super::hint::{Hint, reason};
use super::proofs::{Proof, Provers, SMALL_BOARD, after};
use crate::full_rules::by_full_rules;
use crate::{Budget, Reason, Value};

/// A position gets one of so many parts of the nodes for a move. Those at a mistake get all.
const PARTS: u64 = 12;
/// How many moves are tried in place of one that loses.
const TRIES: usize = 4;

/// What a review makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// It is proved to keep the position's value.
    Fine,
    /// A win is proved before it. After it the game is a draw, or on a large board no win is found.
    MissesWin,
    /// The opponent's win is proved after it. Another move avoids that, or on a large board no
    /// win is found against that move.
    Loses,
    /// Too little was proved to say.
    Unknown,
}

impl Judgement {
    /// `fine`, `misses-win`, `loses` or `unknown`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fine => "fine",
            Self::MissesWin => "misses-win",
            Self::Loses => "loses",
            Self::Unknown => "unknown",
        }
    }
}

/// One move of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The move that was played.
    pub cell: Cell,
    /// What it did.
    pub judgement: Judgement,
    /// What to play instead, if it was a mistake.
    pub better: Option<Hint>,
}

/// Judges each move of a game. It is exact on boards of up to 25 cells.
///
/// ```
/// use ttt_core::Cell;
/// use ttt_core::tictactoe::TicTacToe;
/// use ttt_engine::{Budget, Judgement, review};
///
/// let mut game = TicTacToe::default();
/// game.play(Cell::new(0))?;
/// game.play(Cell::new(1))?;
/// let verdicts = review(&game, &mut Budget::unlimited());
/// assert_eq!(verdicts[1].judgement, Judgement::Loses);
/// assert_eq!(verdicts[1].better.map(|hint| hint.cell), Some(Cell::new(4)));
/// # Ok::<(), ttt_core::tictactoe::MoveError>(())
/// ```
pub fn review(game: &TicTacToe, budget: &mut Budget) -> Vec<Verdict> {
    let mut game = by_full_rules(game).into_owned();
    let mut reviewer = Reviewer { provers: Provers::new(&game), budget };
    // The values, each for whoever is to move there, after a move and after its reply.
    let mut later = [reviewer.prove(&game, 1).map(|proof| proof.value), None];
    let mut verdicts = Vec::new();
    while let Some(cell) = game.undo() {
        let (verdict, value) = reviewer.judge(&game, cell, later);
        later = [value, later[0]];
        verdicts.push(verdict);
    }
    verdicts.reverse();
    verdicts
}

struct Reviewer<'a, 'b> {
    provers: Provers,
    budget: &'a mut Budget<'b>,
}

impl Reviewer<'_, '_> {
    fn prove(&mut self, game: &TicTacToe, parts: u64) -> Option<Proof> {
        let is_nearly_full = game.free_cells().count() <= SMALL_BOARD;
        self.provers.prove(game, if is_nearly_full { 1 } else { parts }, self.budget)
    }

    /// The verdict on a move, and the value of the position before it.
    fn judge(
        &mut self,
        game: &TicTacToe,
        cell: Cell,
        [next, after_reply]: [Option<Value>; 2],
    ) -> (Verdict, Option<Value>) {
        let plain = |judgement| Verdict { cell, judgement, better: None };
        let mut reached = next.map(|value| -value);
        if reached == Some(Value::Win) {
            return (plain(Judgement::Fine), reached);
        }
        let mut proof = self.prove(game, if reached.is_some() { 1 } else { PARTS });
        let mut unrefuted = None;
        if proof.is_none() && reached == Some(Value::Loss) {
            unrefuted = self.unrefuted_move(game, cell);
            // With those refutations known, it may now be plain that every move loses.
            proof = self.prove(game, if unrefuted.is_some() { PARTS } else { 1 });
        }
        let value = proof.map(|proof| proof.value);
        if value == Some(Value::Win) && reached.is_none() {
            reached = after(game, cell).and_then(|it| self.prove(&it, 1)).map(|it| -it.value);
        }
        let (judgement, better) = match (value, reached) {
            (Some(Value::Loss), _) => return (plain(Judgement::Fine), value),
            (Some(_), _) if value == reached => return (plain(Judgement::Fine), value),
            (Some(_), Some(Value::Loss)) => (Judgement::Loses, proof.and_then(|it| it.best)),
            (None, Some(Value::Loss)) => (Judgement::Loses, unrefuted),
            // Whoever still has a win after the reply may well have kept it all along.
            (Some(Value::Win), _) if reached.is_some() || after_reply != Some(Value::Win) => {
                (Judgement::MissesWin, proof.and_then(|proof| proof.best))
            }
            _ => (Judgement::Unknown, None),
        };
        let Some(better) = better.filter(|&better| better != cell) else {
            return (plain(Judgement::Unknown), value);
        };
        let reason = match reason(game, better, proof) {
            Reason::Builds | Reason::FillsIn if value.is_some() => Reason::KeepsDraw,
            Reason::Builds | Reason::FillsIn => Reason::NotRefuted,
            reason => reason,
        };
        (Verdict { cell, judgement, better: Some(Hint { cell: better, reason }) }, value)
    }

    /// The engine learns of each refutation from its table, and so suggests another move.
    fn unrefuted_move(&mut self, game: &TicTacToe, played: Cell) -> Option<Cell> {
        (0..TRIES).find_map(|_| {
            let choice = self.provers.choose(game, 2, &mut Rng::new(0), self.budget)?;
            let cell = Some(Cell::new(choice.cell)).filter(|&cell| cell != played)?;
            let reply = self.prove(&after(game, cell)?, 1).map(|proof| proof.value);
            (reply != Some(Value::Win) && !self.budget.is_used_up()).then_some(cell)
        })
    }
}
