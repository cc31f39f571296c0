//! Starting a program, and taking it to its board by a route.

use std::time::Duration;

use itertools::Itertools;

use super::cells::Cells;
use super::eye::Eye;
use super::run::Session;
use crate::driver::window::operator::Stage;
use crate::driver::{Step, Stop};
use crate::tictactoe::reader::Run;

/// A greeting or a toss of a coin is over by then, on the program's clock.
const GREETING: Duration = Duration::from_secs(4);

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
            has_left_dialogs |= self.operator.dialog().is_none()
                && self.operator.windows.0.last().is_some_and(is_no_dialog);
            self.take(step)?;
        }
        self.find_board(known)?;
        if self.operator.stage.is_some() || self.operator.windows.newest().is_none() {
            return Ok(has_left_dialogs);
        }
        self.operator.jog_the_window();
        self.wait_and_look(GREETING)?;
        self.find_board(known).map(|()| has_left_dialogs)
    }

    fn wait_for_a_window(&mut self, known: Option<&Eye>) -> Result<(), Stop> {
        self.operator.wait_for_a_window()?;
        self.look(false)?;
        let has_cells =
            |window| self.operator.windows.document(window).and_then(Cells::find).is_some();
        let reads_text = known.is_some_and(|eye| eye.reads_text);
        match self.operator.windows.newest().filter(|&window| !reads_text && !has_cells(window)) {
            Some(window) => self.wait_for_stillness(GREETING, window, known.map(Eye::bounds))?,
            None => self.operator.instance.wait(GREETING)?,
        }
        self.look(false)
    }

    /// Looks again if the board had to be brought into view, or a dialog out of its way.
    fn find_board(&mut self, known: Option<&Eye>) -> Result<(), Stop> {
        let layout = |session: &Self| {
            let sizes =
                session.operator.windows.0.iter().map(|it| it.1.as_ref().map(|it| it.bounds));
            (sizes.collect_vec(), session.operator.stage.as_ref().map(|eye| eye.grid))
        };
        for _ in 0..2 {
            let has_computer = self.expected.has_computer();
            self.operator.stage = Eye::find(
                &mut *self.operator.instance,
                &self.operator.windows,
                known,
                has_computer,
            );
            let before = layout(self);
            self.ear.begin(&self.operator.windows);
            self.view.boards.clear();
            self.look(false)?;
            if layout(self) == before {
                break;
            }
        }
        Ok(())
    }
}
