//! The one place where what a session says becomes text. Scripts read much of it, so the words
//! of a piped game and of the errors must not change.

mod controls;
mod errors;
mod messages;

use crate::message::Message;

/// A message as a view holds it: safe to print, whatever names and paths are in it.
pub(crate) fn text(message: Message) -> String {
    ttt_text::printable(&messages::words(message))
}
