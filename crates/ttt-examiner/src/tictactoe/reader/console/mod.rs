//! Reading a console program.
//!
//! A `search` of its `questions`, by `trials`, finds a way of `typing` a move. The nine first moves
//! then show the `layout` of its board, and one longer game its prompts. Each `run` goes by that `dialect`.

mod dialect;
mod first_moves;
mod layout;
mod learning;
mod questions;
mod run;
mod search;
mod trials;
mod typing;

pub(crate) use self::learning::learn;
