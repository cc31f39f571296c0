//! Reading a console program.
//!
//! `learning` searches its `questions` for a way of `typing` a move. The nine first moves then show
//! the `layout` of its board, and one longer game its prompts. Each `run` goes by that `dialect`.

mod dialect;
mod first_moves;
mod layout;
mod learning;
mod questions;
mod run;
mod typing;

pub(in crate::tictactoe) use self::learning::learn;
