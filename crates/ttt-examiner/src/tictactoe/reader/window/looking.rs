//! Adding what a program's windows show to the view of its run.

use std::sync::Arc;
use std::time::Duration;

use super::cells::Cells;
use super::colours;
use super::run::{Session, WHILE};
use crate::check::CheckId;
use crate::driver::window::operator::MOST_DIALOGS;
use crate::driver::window::{End, Rect, Window};
use crate::driver::{Stop, uncaught_error};
use crate::tictactoe::reader::{State, Watch, marks};

const MOST_ROUNDS: usize = 20;

impl Session<'_> {
    pub(super) fn is_board_shown(&self) -> bool {
        self.operator.stage.as_ref().is_some_and(|eye| eye.is_shown)
    }

    pub(super) fn cells(&self) -> Option<Cells<'_>> {
        self.operator.stage.as_ref()?.cells_among(&self.operator.windows)
    }

    pub(super) fn wait_and_look(&mut self, time: Duration) -> Result<(), Stop> {
        self.operator.instance.wait(time)?;
        self.look(false)
    }

    /// Looks before and after each dialog that it answers. It leaves open one that offers a choice,
    /// unless `may_choose` is set.
    pub(super) fn look(&mut self, may_choose: bool) -> Result<(), Stop> {
        for attempt in 0..MOST_DIALOGS {
            self.operator.read_windows()?;
            self.ear.hear(&self.operator, &mut self.view.speech);
            self.read_board()?;
            let is_unread = |dialog| self.operator.windows.document(dialog).is_none();
            self.view.speech.is_partly_unread |= self.operator.dialog().is_some_and(is_unread);
            if !self.operator.answer_dialog(may_choose, attempt)? {
                break;
            }
        }
        let is_covered = self.cells().is_some_and(|it| (0..9).any(|cell| it.item(cell).is_covered));
        self.view.error = uncaught_error(self.operator.instance.output().lines());
        self.view.state = match self
            .operator
            .windows
            .0
            .is_empty()
            .then(|| self.operator.instance.end())
            .flatten()
        {
            Some(End::Exited) => State::Exited,
            Some(End::Badly(how)) => State::Broken(format!("the program {how}")),
            None if self.is_board_shown() && !is_covered && self.operator.dialog().is_none() => {
                State::Playing
            }
            None => State::Asking,
        };
        Ok(())
    }

    fn read_board(&mut self) -> Result<(), Stop> {
        if let Some((window, grid)) =
            self.operator.stage_window().zip(self.cells().map(|it| it.grid()))
        {
            self.operator.reveal(window, grid.bounds)?;
        }
        let Some(eye) = &mut self.operator.stage else { return Ok(()) };
        let board = eye.read(
            &mut *self.operator.instance,
            &self.operator.windows,
            self.clicked,
            self.before.is_some(),
        );
        let may_paint_words = self.operator.windows.may_paint_words();
        eye.is_shown = board.is_some();
        let Some(board) = board else {
            self.view.speech.is_partly_unread |= may_paint_words;
            return Ok(());
        };
        if let (Some((before, watch)), Some(cell)) = (&self.before, self.clicked) {
            let (now, grid) = (&eye.sight.last, eye.sight.last.grid);
            // Whose turn it is may be shown by a colour alone.
            let may_highlight =
                self.expected.wants(CheckId::Turn) && !self.ear.has_heard_a_change();
            let around_the_mark = grid.cells[cell].grown(grid.gap() + 2);
            let wordless = if may_paint_words { around_the_mark } else { grid.bounds.grown(8) };
            self.view.speech.is_partly_unread |= (may_paint_words || may_highlight)
                && !now.picture.is_same_around(&before.picture, wordless);
            if *watch == Watch::Colours && marks(&board) * 2 > self.most_marks {
                self.view.colours.push(colours::of(&board, before, now));
            }
        }
        self.most_marks = self.most_marks.max(marks(&board));
        self.view.boards.extend((self.view.boards.last() != Some(&board)).then_some(board));
        Ok(())
    }

    /// Waits for so long, and again for as long as a window or an area of it is being drawn, as by a turtle.
    pub(super) fn wait_for_stillness(
        &mut self,
        time: Duration,
        window: Window,
        area: Option<Rect>,
    ) -> Result<(), Stop> {
        for round in 0..if self.never_stills { 1 } else { MOST_ROUNDS } {
            let before = self.operator.instance.picture(window);
            self.operator.instance.wait(if round == 0 { time } else { time.max(WHILE) })?;
            let Some((before, now)) = before.zip(self.operator.instance.picture(window)) else {
                return Ok(());
            };
            let mut points = area.unwrap_or(now.bounds).points();
            if Arc::ptr_eq(&before, &now) || points.all(|at| before.at(at) == now.at(at)) {
                return Ok(());
            }
        }
        self.never_stills = area.is_some();
        Ok(())
    }
}
