//! The one place where what a session says becomes text. Scripts read much of it, so the words
//! of a piped game and of the errors must not change.

mod controls;
mod errors;
mod forms;
mod messages;
mod players;

use ttt_core::Size;

use crate::message::Message;

/// A message as a view holds it: safe to print, whatever names and paths are in it.
pub(crate) fn text(message: Message) -> String {
    text_on(message, None)
}

/// The same, with cells called by their coordinates on a grid, if one is given.
pub(crate) fn text_on(message: Message, grid: Option<Size>) -> String {
    ttt_text::printable(&messages::words(message, grid))
}
