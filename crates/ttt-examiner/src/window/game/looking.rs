//! Reading the board, and getting out of the way whatever hides it.

use std::sync::Arc;
use std::time::Duration;

use super::{Deviation, Game};
use crate::window::host::{Document, Stop};
use crate::window::launch::{MOMENT, WHILE};
use crate::window::sight::{Rect, find_grid};

impl Game<'_> {
    /// Waits for stillness and reads the board, before and after any dialog. Says if there was one.
    pub(crate) fn look(&mut self, pause: Duration) -> Result<bool, Stop> {
        if !pause.is_zero() {
            self.open.launch.settle(pause)?;
        }
        let dialog = self.open.launch.dialog(self.open.window);
        if let Some(dialog) = dialog {
            self.open.launch.settle(MOMENT)?;
            self.dialog_seen = self.open.launch.instance.picture(dialog);
            self.read();
            self.open.launch.dismiss_dialogs(self.open.window)?;
        }
        self.read();
        if self.closed.is_some() {
            self.closed = Some(self.what_follows()?);
        }
        self.had_dialog |= self.listen() || dialog.is_some();
        Ok(dialog.is_some())
    }

    pub(super) fn read(&mut self) {
        let picture = self.open.launch.instance.picture(self.open.window);
        let picture = picture.filter(|_| self.open.launch.windows().contains(&self.open.window));
        self.closed = picture.is_none().then_some(Deviation::Closed);
        if let Some(picture) = picture {
            self.open.reader.read(picture, self.open.launch.laid_out_grid());
            self.heed_document();
            self.note_opener();
            if self.since.last().is_none_or(|last| last.picture != self.board().picture) {
                self.since.push(self.board().clone());
            }
        }
    }

    /// A page says what its pixels may leave in doubt.
    pub(super) fn heed_document(&mut self) {
        let Some(document) = self.open.launch.document() else { return };
        self.open.reader.last.settle_by_text(&document.cell_texts);
        let seems_cleared = self.disruption_in(self.board()).is_some();
        self.open.reader.last.has_grid &=
            !(document.hides_cells || document.is_covered && seems_cleared);
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.open.launch.document().is_some_and(|document| document.is_covered)
    }

    /// A program may close its board only to show the result, or a new game, in another window.
    pub(super) fn what_follows(&mut self) -> Result<Deviation, Stop> {
        let launch = &mut self.open.launch;
        if !launch.wait_for_window(WHILE * 2)? {
            return Ok(Deviation::Closed);
        }
        launch.settle(MOMENT)?;
        let pictures =
            launch.windows().into_iter().filter_map(|window| launch.instance.picture(window));
        Ok(match pictures.map(|picture| find_grid(&picture).is_some()).max() {
            None => Deviation::Closed,
            Some(true) if self.truth.outcome().is_some() => Deviation::Cleared,
            Some(_) => Deviation::Replaced,
        })
    }

    /// A page may refuse a click with a box that lies over the board until its button is pressed.
    pub(super) fn close_own_dialog(&mut self, before: &Document) -> Result<(), Stop> {
        self.look(MOMENT * 2)?;
        let Some(now) = self.open.launch.document().filter(|it| it.is_covered) else {
            return Ok(());
        };
        let is_new =
            |(_, label): &&(Rect, String)| before.buttons.iter().all(|old| old.1 != *label);
        self.dialog_seen = Some(Arc::clone(&self.board().picture));
        if let Some((button, _)) = now.buttons.iter().find(is_new) {
            self.open.launch.click(self.open.window, button.centre(), self.pace)?;
        }
        self.look(MOMENT).map(drop)
    }
}
