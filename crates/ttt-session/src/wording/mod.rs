//! The [`Phrase`] for each thing that a session or a frontend says.

mod advice;
mod cards;
mod commands;
mod errors;
mod forms;
mod labels;
mod messages;
mod players;
mod refusals;
mod rooms;

pub(crate) use self::commands::word;
pub use self::messages::on_grid;
use crate::phrase::{Phrase, say};
