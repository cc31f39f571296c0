//! What is shown until the player does something else: notices, and the list of keys.

use crate::message::Message;
use crate::refusal::Refusal;

#[derive(Default)]
pub(crate) struct Notices {
    shown: Vec<Message>,
    /// A refusal that only tells the player to wait, and so goes when the wait is over.
    until_wait_ends: Option<Message>,
    help: bool,
}

impl Notices {
    pub(crate) fn all(&self) -> impl Iterator<Item = &Message> {
        self.shown.iter().chain(&self.until_wait_ends)
    }

    /// Adds a notice to those that are shown.
    pub(crate) fn tell(&mut self, message: Message) {
        if !self.shown.contains(&message) {
            self.shown.push(message);
        }
    }

    pub(crate) fn refuse(&mut self, refusal: Refusal, is_waiting: bool) {
        if is_waiting {
            self.until_wait_ends = Some(Message::Refused(refusal));
        } else {
            self.tell(Message::Refused(refusal));
        }
    }

    pub(crate) fn end_wait(&mut self) {
        self.until_wait_ends = None;
    }

    /// Says whether there were any.
    pub(crate) fn clear(&mut self) -> bool {
        let any = self.all().next().is_some();
        self.shown.clear();
        self.end_wait();
        any
    }

    pub(crate) fn shows_help(&self) -> bool {
        self.help
    }

    pub(crate) fn open_help(&mut self) {
        self.help = true;
    }

    /// Says whether it was open.
    pub(crate) fn close_help(&mut self) -> bool {
        std::mem::take(&mut self.help)
    }
}
