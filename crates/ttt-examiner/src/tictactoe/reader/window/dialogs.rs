//! Getting a program's dialogs out of the way.

use std::sync::Arc;

use super::cells::Cells;
use super::controls::Control;
use super::run::{MOMENT, Session};
use crate::driver::Stop;
use crate::driver::window::{Action, Document, Kind, Picture, Window};
use crate::tictactoe::reader::{Run, State};
use crate::words;

#[derive(Default)]
pub(super) struct Dialogs {
    /// The windows that will not be dismissed, such as a score board.
    permanent: Vec<Window>,
    /// The dialog that was answered last, and how many answers it has stayed open for.
    last: Option<(Window, usize)>,
    /// How it looked, unless something has been done since.
    pub(super) picture: Option<Arc<Picture>>,
}

impl Session<'_> {
    /// The newest window that keeps the others from being used. Without a document, any but the board's does.
    pub(super) fn dialog(&self) -> Option<Window> {
        let board = self.board_window();
        let blocks = |(window, document): &&(Window, Option<Document>)| {
            let is_modal = |it: &Document| it.is_modal && Cells::find(it).is_none();
            Some(*window) != board
                && !self.dialogs.permanent.contains(window)
                && document.as_ref().map_or(board.is_some(), is_modal)
        };
        self.windows.0.iter().rfind(blocks).map(|(window, _)| *window)
    }

    /// Answers an open dialog and says so, unless it offers a choice and `may_choose` is not set.
    pub(super) fn answer_dialog(&mut self, may_choose: bool, attempt: usize) -> Result<bool, Stop> {
        let Some(dialog) = self.dialog() else { return Ok(false) };
        let (is_read, mut buttons) = (self.windows.document(dialog).is_some(), self.controls());
        buttons.retain(|control| control.item.kind == Kind::Button);
        if is_read && buttons.len() > 1 && !may_choose {
            return Ok(false);
        }
        buttons.sort_by_key(|it| (words::cost(&it.label, self.expected), -it.item.place.y));
        self.dialogs.picture = self.instance.picture(dialog).or(self.dialogs.picture.take());
        self.view.speech.is_partly_unread |= !is_read;
        let failures = match self.dialogs.last {
            Some((last, failures)) if last == dialog && attempt > 0 => failures + 1,
            _ => 0,
        };
        self.dialogs.last = Some((dialog, failures));
        // Keys are tried first only where the buttons are no more than guesses.
        match (failures + if is_read { 2 } else { 0 }, buttons.first()) {
            (0, _) => self.type_text("\n")?,
            // It may insist on a name.
            (1, _) => self.type_text(&(self.expected.answer(attempt / 2) + "\n"))?,
            (2, Some(button)) => self.fill().and_then(|()| self.use_control(button))?,
            (2 | 3, _) => self.instance.act(Action::Close(dialog)),
            _ => self.dialogs.permanent.push(dialog),
        }
        self.instance.wait(MOMENT).map(|()| true)
    }

    /// A page may refuse a click with a box that lies over the board until its button is pressed.
    /// `known` has the ids of the buttons that were there before.
    pub(super) fn close_own_box(&mut self, known: &[String]) -> Result<(), Stop> {
        let is_new = |it: &Control| it.item.kind == Kind::Button && !known.contains(&it.item.id);
        if self.view.state == State::Asking
            && let Some(button) = self.controls().into_iter().find(is_new)
        {
            self.use_control(&button)?;
        }
        while self.view.state == State::Asking && self.wait()? {}
        Ok(())
    }
}
