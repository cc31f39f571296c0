//! Playing a game in a window, beside the same game in the core.

use std::time::{Duration, Instant};

use ttt_core::Cell;
use ttt_core::tictactoe::{Mark, TicTacToe};

use super::flicker::{Flicker, Watch};
use super::launch::{INSTANT, MOMENT, Stop, WHILE};
use super::opening::OpenBoard;
use super::sight::{Board, Content, Point, find_grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Click {
    Cell(usize),
    Outside(Point),
}

/// How a window departs from the true game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deviation {
    /// The window has closed.
    Closed,
    /// Something else has taken the grid's place.
    Replaced,
    /// The marks have gone.
    Cleared,
    /// The last move left its cell empty.
    Ignored,
    /// A cell plainly holds the wrong thing.
    Wrong { cell: usize, seen: Option<Mark> },
    /// What the last move drew is not plainly a mark.
    Unreadable,
}

pub(super) struct Game<'a> {
    pub(super) open: Box<OpenBoard<'a>>,
    pub(super) truth: TicTacToe,
    pub(super) clicks: Vec<Click>,
    /// The board before the last click of the game.
    pub(super) before: Board,
    /// The boards seen since then.
    pub(super) since: Vec<Board>,
    pub(super) flicker: Option<Flicker>,
    /// When the last move was made, and any dialog after it answered.
    pub(super) last_move: Instant,
    pace: Duration,
    /// What came of the board's window, once it has closed.
    closed: Option<Deviation>,
    had_dialog: bool,
}

impl<'a> Game<'a> {
    pub(super) fn new(open: Box<OpenBoard<'a>>, pace: Duration) -> Self {
        let (before, truth) = (open.reader.empty.clone(), TicTacToe::default());
        Self {
            open,
            truth,
            clicks: Vec::new(),
            before,
            since: Vec::new(),
            flicker: None,
            last_move: Instant::now(),
            pace,
            closed: None,
            had_dialog: false,
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.open.reader.last
    }

    /// The cells clicked so far.
    pub(super) fn moves(&self) -> Vec<usize> {
        self.clicks
            .iter()
            .filter_map(|click| if let Click::Cell(cell) = click { Some(*cell) } else { None })
            .collect()
    }

    /// Makes one click of the game, legal or not, and compares the window with the truth.
    pub(super) fn play(
        &mut self,
        click: Click,
        watch_flicker: bool,
    ) -> Result<Option<Deviation>, Stop> {
        (self.before, self.since, self.had_dialog) = (self.board().clone(), Vec::new(), false);
        let is_legal =
            matches!(click, Click::Cell(cell) if self.truth.play(Cell::new(cell)).is_ok());
        let is_over = self.truth.outcome().is_some();
        // The first click moves the focus, and the last may fairly repaint everything.
        let is_ordinary = is_legal && !is_over && self.truth.moves().len() > 1;
        let watch = (watch_flicker && is_ordinary && self.flicker.is_none())
            .then(|| Watch::start(&self.open, self.truth.moves()));
        self.click(click)?;
        self.look(if is_legal { Duration::ZERO } else { MOMENT })?;
        self.last_move = Instant::now();
        if self.had_dialog && self.deviation(is_legal) == Some(Deviation::Ignored) {
            // A dialog that came late may have swallowed the click.
            self.click_again()?;
        }
        for pause in [INSTANT * 4, MOMENT, WHILE] {
            if self.deviation(is_legal).is_some() {
                self.look(pause)?;
            }
        }
        if let Some(watch) = watch.filter(|_| !self.had_dialog) {
            self.flicker = watch.finish(self.board(), self.moves());
        }
        Ok(self.deviation(is_legal))
    }

    pub(super) fn click(&mut self, click: Click) -> Result<(), Stop> {
        let point = match click {
            Click::Outside(point) => point,
            Click::Cell(cell) => {
                // Two quick clicks at one spot are a double click, to Mono even in two controls.
                // None is on a centre line, where an empty label may lie.
                let (area, turn) = (self.board().grid.cells[cell], self.clicks.len() as i32);
                let (x, y) = area.centre();
                let across = [-1, 1, 2, -2][turn as usize % 4] * area.width / 16;
                (x + across, y + (turn % 2 * 2 - 1) * area.height / 10)
            }
        };
        self.clicks.push(click);
        self.open.launch.click(self.open.window, point, self.pace)
    }

    pub(super) fn click_again(&mut self) -> Result<(), Stop> {
        if let Some(click) = self.clicks.pop() {
            self.click(click)?;
        }
        self.look(MOMENT).map(drop)
    }

    /// Waits for stillness and reads the board, before and after any dialog. Says if there was one.
    pub(super) fn look(&mut self, pause: Duration) -> Result<bool, Stop> {
        if !pause.is_zero() {
            self.open.launch.settle(pause)?;
        }
        let has_dialog = self.open.launch.dialog(self.open.window).is_some();
        if has_dialog {
            self.had_dialog = true;
            self.open.launch.settle(MOMENT)?;
            self.read();
            self.open.launch.dismiss_dialogs(self.open.window)?;
        }
        self.read();
        if self.closed.is_some() {
            self.closed = Some(self.what_follows()?);
        }
        Ok(has_dialog)
    }

    fn read(&mut self) {
        let picture = self.open.launch.desktop().picture(self.open.window);
        let picture = picture.filter(|_| self.open.launch.windows().contains(&self.open.window));
        self.closed = picture.is_none().then_some(Deviation::Closed);
        if let Some(picture) = picture {
            self.open.reader.read(picture);
            if self.since.last().is_none_or(|last| last.picture != self.board().picture) {
                self.since.push(self.board().clone());
            }
        }
    }

    /// A program may close its board only to show the result, or a new game, in another window.
    fn what_follows(&mut self) -> Result<Deviation, Stop> {
        let launch = &mut self.open.launch;
        if !launch.wait_for_window(WHILE * 2)? {
            return Ok(Deviation::Closed);
        }
        launch.settle(MOMENT)?;
        let pictures =
            launch.windows().into_iter().filter_map(|window| launch.desktop().picture(window));
        Ok(match pictures.map(|picture| find_grid(&picture).is_some()).max() {
            None => Deviation::Closed,
            Some(true) if self.truth.outcome().is_some() => Deviation::Cleared,
            Some(_) => Deviation::Replaced,
        })
    }

    /// What has become of the board as a whole, if it no longer stands.
    pub(super) fn disruption(&self) -> Option<Deviation> {
        self.closed.or_else(|| self.disruption_in(self.board()))
    }

    pub(super) fn disruption_in(&self, board: &Board) -> Option<Deviation> {
        let marked = (0..9).filter(|&cell| matches!(self.before.content(cell), Content::Mark(_)));
        let (gone, kept): (Vec<_>, Vec<_>) =
            marked.partition(|&cell| board.content(cell) == Content::Empty);
        match board.has_grid {
            false => Some(Deviation::Replaced),
            true => (gone.len() > kept.len()).then_some(Deviation::Cleared),
        }
    }

    fn deviation(&self, was_legal: bool) -> Option<Deviation> {
        let board = self.board();
        let last = self.truth.moves().last().map(|cell| cell.index()).filter(|_| was_legal);
        let is_missing = last.is_some_and(|cell| board.content(cell) == Content::Empty);
        if self.truth.outcome().is_some() {
            // Programs mark the end in all sorts of ways, so any answer will do here.
            return (is_missing && !self.had_dialog && self.disruption().is_none())
                .then_some(Deviation::Ignored);
        }
        if let Some(disruption) = self.disruption() {
            return Some(disruption);
        }
        if last.is_some_and(|cell| board.content(cell) == Content::Unclear) {
            return Some(Deviation::Unreadable);
        }
        let wrong = (0..9).find_map(|cell| {
            let seen = match board.content(cell) {
                Content::Mark(mark) => Some(mark),
                // A mark on a new background may be missed, so there its absence proves nothing.
                Content::Empty if Some(cell) != last && !board.cells[cell].tinted => None,
                _ => return None,
            };
            (seen != self.truth.mark(Cell::new(cell))).then_some(Deviation::Wrong { cell, seen })
        });
        // A mark may be no more than a colour, or be drawn astray.
        let has_changed = |cell: usize| {
            board.content(cell) == Content::Unclear && self.before.content(cell) != Content::Unclear
        };
        let is_unclear =
            last.is_some_and(|cell| board.cells[cell].tinted) || (0..9).any(has_changed);
        wrong.or(is_missing.then_some(if is_unclear {
            Deviation::Unreadable
        } else {
            Deviation::Ignored
        }))
    }
}
