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

impl Phrase {
    /// Figures such as `1.5`, with the language's own decimal sign.
    fn decimal(figures: String) -> Self {
        match figures.split_once('.') {
            Some((whole, fraction)) => {
                say("decimal").with("whole", whole).with("fraction", fraction)
            }
            None => figures.into(),
        }
    }
}
