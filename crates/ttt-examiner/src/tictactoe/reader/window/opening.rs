//! Starting a program, and taking it to its board by a route.

use std::time::Duration;

use itertools::Itertools;

use super::cells::Cells;
use super::eye::Eye;
use super::run::{MOMENT, Session};
use crate::driver::Stop;
use crate::driver::window::{Action, Rect};
use crate::tictactoe::reader::{Run, Step};

/// This and the next are on the program's clock.
const LONGEST_START: Duration = Duration::from_secs(10);
/// A greeting or a toss of a coin is over by then.
const GREETING: Duration = Duration::from_secs(4);
/// In pixels.
const SMALLEST_SIDE: i32 = 30;
const ROOMY_SIDE: i32 = 600;

impl Session<'_> {
    /// Follows a route and looks for the board, which an earlier run may have made `known`. Says
    /// whether a step was taken outside a dialog.
    pub(super) fn open(&mut self, route: &[Step], known: Option<&Eye>) -> Result<bool, Stop> {
        self.wait_for_a_window(known)?;
        let mut has_left_dialogs = false;
        for step in route {
            // A key that is typed into a window with no document may have closed a dialog.
            let is_no_dialog =
                |it: &(_, Option<_>)| it.1.is_some() || !matches!(step, Step::Type(_));
            has_left_dialogs |=
                self.dialog().is_none() && self.windows.0.last().is_some_and(is_no_dialog);
            self.take(step)?;
        }
        self.find_board(known)?;
        let Some(window) = self.windows.newest().filter(|_| self.eye.is_none()) else {
            return Ok(has_left_dialogs);
        };
        // Swing may lose a size that is set after its window opens, and shows nothing that is added
        // after that until it is resized.
        let area = match self.instance.picture(window).map(|picture| picture.bounds) {
            Some(now) if now.width.min(now.height) >= SMALLEST_SIDE => {
                Rect { width: now.width + 1, ..now }
            }
            _ => Rect::new(0, 0, ROOMY_SIDE, ROOMY_SIDE),
        };
        if self.windows.document(window).is_none_or(|it| !it.is_modal) {
            self.instance.act(Action::Reveal(window, area));
        }
        self.wait_and_look(GREETING)?;
        self.find_board(known).map(|()| has_left_dialogs)
    }

    fn wait_for_a_window(&mut self, known: Option<&Eye>) -> Result<(), Stop> {
        for _ in 0..LONGEST_START.div_duration_f32(MOMENT) as usize {
            self.wait_and_look(MOMENT)?;
            if self.windows.newest().is_some() || self.instance.end().is_some() {
                break;
            }
        }
        let has_cells = |window| self.windows.document(window).and_then(Cells::find).is_some();
        let reads_text = known.is_some_and(|eye| eye.reads_text);
        match self.windows.newest().filter(|&window| !reads_text && !has_cells(window)) {
            Some(window) => self.wait_for_stillness(GREETING, window, known.map(Eye::bounds))?,
            None => self.instance.wait(GREETING)?,
        }
        self.look(false)
    }

    /// Looks again if the board had to be brought into view, or a dialog out of its way.
    fn find_board(&mut self, known: Option<&Eye>) -> Result<(), Stop> {
        let layout = |session: &Self| {
            let sizes = session.windows.0.iter().map(|it| it.1.as_ref().map(|it| it.bounds));
            (sizes.collect_vec(), session.eye.as_ref().map(|eye| eye.grid))
        };
        for _ in 0..2 {
            let has_computer = self.expected.has_computer();
            self.eye = Eye::find(&mut *self.instance, &self.windows, known, has_computer);
            let before = layout(self);
            self.ear.begin(&self.windows);
            self.view.boards.clear();
            self.look(false)?;
            if layout(self) == before {
                break;
            }
        }
        Ok(())
    }
}
