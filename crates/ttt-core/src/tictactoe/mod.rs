//! Tic-tac-toe on any board up to 25x25: X and O take turns, and enough marks in a row win.

mod game;
mod rules;

pub use game::{Mark, MoveError, Outcome, TicTacToe};
pub use rules::{Direction, Rules, RulesError};

pub use crate::Tier;
