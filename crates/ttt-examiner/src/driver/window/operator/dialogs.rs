//! Getting a program's dialogs out of the way.

use std::sync::Arc;

use super::{MOMENT, Operator, Stage};
use crate::driver::Stop;
use crate::driver::window::{Action, Document, Kind, Picture, Window};

/// A program that shows more than these in a row is left with one open.
pub(crate) const MOST_DIALOGS: usize = 12;

#[derive(Default)]
pub(crate) struct Dialogs {
    /// The windows that will not be dismissed, such as a score board.
    permanent: Vec<Window>,
    /// The dialog that was answered last, and how many answers it has stayed open for.
    last: Option<(Window, usize)>,
    /// How it looked, unless something has been done since.
    pub(crate) picture: Option<Arc<Picture>>,
}

impl<S: Stage> Operator<'_, S> {
    /// The newest window that keeps the others from being used. Without a document, any but the stage's does.
    pub(crate) fn dialog(&self) -> Option<Window> {
        let stage = self.stage_window();
        let blocks = |(window, document): &&(Window, Option<Document>)| {
            let is_modal = |it: &Document| it.is_modal && !S::seems_to_be_in(it);
            Some(*window) != stage
                && !self.dialogs.permanent.contains(window)
                && document.as_ref().map_or(stage.is_some(), is_modal)
        };
        self.windows.0.iter().rfind(blocks).map(|(window, _)| *window)
    }

    /// Answers an open dialog and says so, unless it offers a choice and `may_choose` is not set.
    pub(crate) fn answer_dialog(&mut self, may_choose: bool, attempt: usize) -> Result<bool, Stop> {
        let Some(dialog) = self.dialog() else { return Ok(false) };
        let (is_read, mut buttons) = (self.windows.document(dialog).is_some(), self.controls());
        buttons.retain(|control| control.item.kind == Kind::Button);
        if is_read && buttons.len() > 1 && !may_choose {
            return Ok(false);
        }
        buttons.sort_by_key(|it| (self.replies.cost(&it.label), -it.item.place.y));
        self.dialogs.picture = self.instance.picture(dialog).or(self.dialogs.picture.take());
        let failures = match self.dialogs.last {
            Some((last, failures)) if last == dialog && attempt > 0 => failures + 1,
            _ => 0,
        };
        self.dialogs.last = Some((dialog, failures));
        // Keys are tried first only where the buttons are no more than guesses.
        match (failures + if is_read { 2 } else { 0 }, buttons.first()) {
            (0, _) => self.type_text("\n")?,
            // It may insist on a name.
            (1, _) => self.type_text(&(self.replies.text(attempt / 2) + "\n"))?,
            (2, Some(button)) => self.fill(None).and_then(|()| self.use_control(button))?,
            (2 | 3, _) => self.instance.act(Action::Close(dialog)),
            _ => self.dialogs.permanent.push(dialog),
        }
        self.instance.wait(MOMENT).map(|()| true)
    }

    /// Reads the windows, and answers each dialog that offers no choice. `see` is called before and after each.
    pub(crate) fn look(&mut self, mut see: impl FnMut(&mut Self)) -> Result<(), Stop> {
        for attempt in 0..MOST_DIALOGS {
            self.read_windows()?;
            see(self);
            if !self.answer_dialog(false, attempt)? {
                break;
            }
        }
        Ok(())
    }
}
