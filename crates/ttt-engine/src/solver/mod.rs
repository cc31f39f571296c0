//! The exact value of a tic-tac-toe position on any board.
//!
//! [`prover`] splits the value into two yes-or-no questions, [`widening`] sets the terms of
//! each pass at one, and [`search`] walks the tree. The other modules hold one technique each.

mod board;
mod count;
mod dominance;
mod large;
mod pairing;
mod position;
mod potential;
mod prover;
mod search;
mod symmetry;
mod table;
mod threats;
mod verdict;
mod widening;
mod zone;

use ttt_core::Cell;
use ttt_core::tictactoe::{Outcome, Rules, TicTacToe};

pub use self::count::{Count, count};
use self::large::LargeProver;
use self::prover::Prover;
use crate::full_rules::by_full_rules;
use crate::set::WIDE;
use crate::{Budget, Value};

/// What [`Solver::solve`] proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value for the side to move, or `None` if the budget ran out. It is never a guess.
    pub value: Option<Value>,
    /// A move that keeps the value, though not always by the shortest way. `None` if the value
    /// is unknown or the game is over.
    pub best: Option<Cell>,
}

/// An exact solver. It remembers what it proves for as long as the rules stay the same, and the
/// same calls always give the same results.
///
/// ```
/// use ttt_core::Cell;
/// use ttt_core::tictactoe::TicTacToe;
/// use ttt_engine::{Budget, Solver, Value};
///
/// let mut game = TicTacToe::default();
/// game.play(Cell::new(0))?;
/// let solution = Solver::new(1 << 20).solve(&game, &mut Budget::unlimited());
/// assert_eq!(solution.value, Some(Value::Draw));
/// assert_eq!(solution.best, Some(Cell::new(4)), "only the centre answers a corner");
/// # Ok::<(), ttt_core::tictactoe::MoveError>(())
/// ```
pub struct Solver {
    memory_bytes: usize,
    current: Option<(Rules, AnyProver)>,
}

/// A prover with sets just wide enough for its board.
enum AnyProver {
    Small(Prover<1>),
    Medium(LargeProver<2>),
    Large(LargeProver<WIDE>),
}

impl Solver {
    /// A solver whose tables never take more than this, even while they grow.
    pub fn new(memory_bytes: usize) -> Self {
        Self { memory_bytes, current: None }
    }

    /// Proves the value of a position, if the budget allows.
    pub fn solve(&mut self, game: &TicTacToe, budget: &mut Budget) -> Solution {
        if let Some(outcome) = by_full_rules(game).outcome() {
            let value = match outcome {
                // Only in a tier that plays on past a win can the winner be to move.
                Outcome::Win(winner) if winner == game.turn() => Value::Win,
                Outcome::Win(_) => Value::Loss,
                Outcome::Draw | Outcome::BoardFull => Value::Draw,
            };
            return Solution { value: Some(value), best: None };
        }
        let proof = match self.prover(game.rules()) {
            AnyProver::Small(prover) => prover.solve(game, budget),
            AnyProver::Medium(prover) => prover.solve(game, budget),
            AnyProver::Large(prover) => prover.solve(game, budget),
        };
        let (value, best) = proof.unzip();
        Solution { value, best }
    }

    fn prover(&mut self, rules: Rules) -> &mut AnyProver {
        // The old table goes before the new one comes.
        self.current.take_if(|(known, _)| *known != rules);
        let new = || match rules.size().area() {
            ..=64 => AnyProver::Small(Prover::new(rules, self.memory_bytes)),
            65..=128 => AnyProver::Medium(LargeProver::new(rules, self.memory_bytes)),
            _ => AnyProver::Large(LargeProver::new(rules, self.memory_bytes)),
        };
        &mut self.current.get_or_insert_with(|| (rules, new())).1
    }
}
