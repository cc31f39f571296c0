//! The computer's tic-tac-toe: a move for each level, and advice for a person.

mod analysis;
mod forcing;
mod hint;
mod levels;
mod position;
mod proofs;
mod review;
mod search;

pub use analysis::{analyse, proved_values};
pub use hint::{Hint, hint};
pub use levels::choose_move;
pub use review::{Judgement, Verdict, review};
