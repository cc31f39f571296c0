//! Playing a game in a window, beside the same game in the core.

mod answer;
mod deviation;
mod hearing;
mod looking;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ttt_core::Cell;
use ttt_core::tictactoe::{Mark, TicTacToe};

pub(super) use self::deviation::Deviation;
use super::flicker::{Flicker, Watch};
use super::host::Stop;
use super::launch::{INSTANT, MOMENT, WHILE};
use super::listening::Listener;
use super::opening::OpenBoard;
use super::sight::{Board, Content, Picture, Point};
use crate::computer::BadAnswer;
use crate::expected::First;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Click {
    Cell(usize),
    Outside(Point),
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
    /// Whether the last click was a legal move.
    pub(super) was_legal: bool,
    pub(super) had_dialog: bool,
    /// The examiner's side, against a computer.
    pub(super) person: Option<Mark>,
    pub(super) listener: Listener<'a>,
    first: First,
    /// The mark with which the program opened, which the core calls X.
    opener: Option<Mark>,
    bad_answer: Option<BadAnswer>,
    /// The last dialog since the last click, which may hold what a person must read.
    dialog_seen: Option<Arc<Picture>>,
    pace: Duration,
    /// What came of the board's window, once it has closed.
    closed: Option<Deviation>,
}

impl<'a> Game<'a> {
    /// Takes a board that is ready for a game, and follows a computer that opens it.
    pub(super) fn start(
        open: Box<OpenBoard<'a>>,
        pace: Duration,
        first: First,
    ) -> Result<Self, Stop> {
        let (before, truth) = (open.reader.empty.clone(), TicTacToe::default());
        let mut game = Self {
            listener: Listener::new(&open.launch.context.expected.answers, open.greeting.clone()),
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
            was_legal: false,
            person: None,
            first,
            opener: None,
            bad_answer: None,
            dialog_seen: None,
        };
        game.listen();
        if game.open.launch.context.expected.has_computer() {
            game.take_a_side()?;
        }
        Ok(game)
    }

    /// The mark that the program should show for one of the core's.
    pub(super) fn sign(&self, mark: Mark) -> Mark {
        if self.first.mark().or(self.opener) == Some(Mark::O) { mark.other() } else { mark }
    }

    /// The mark that a cell should show.
    pub(super) fn due(&self, cell: usize) -> Option<Mark> {
        self.truth.mark(Cell::new(cell)).map(|mark| self.sign(mark))
    }

    pub(super) fn free_click(&self) -> Option<Click> {
        (0..9).find(|&cell| self.due(cell).is_none()).map(Click::Cell)
    }

    pub(super) fn board(&self) -> &Board {
        &self.open.reader.last
    }

    /// The cells clicked so far, or against a computer the moves of both sides.
    pub(super) fn moves(&self) -> Vec<usize> {
        let cell = |click: &Click| if let Click::Cell(cell) = click { Some(*cell) } else { None };
        match self.person {
            Some(_) => self.truth.moves().iter().map(|cell| cell.index()).collect(),
            None => self.clicks.iter().filter_map(cell).collect(),
        }
    }

    /// Makes one click of the game, legal or not, and compares the window with the truth.
    pub(super) fn play(
        &mut self,
        click: Click,
        watch_flicker: bool,
    ) -> Result<Option<Deviation>, Stop> {
        (self.before, self.since, self.had_dialog) = (self.board().clone(), Vec::new(), false);
        self.hear_turn();
        let is_legal =
            matches!(click, Click::Cell(cell) if self.truth.play(Cell::new(cell)).is_ok());
        self.was_legal = is_legal;
        let is_over = self.truth.outcome().is_some();
        // The first click moves the focus, and the last may fairly repaint everything.
        let is_ordinary = is_legal && !is_over && self.truth.moves().len() > 1;
        let watch = (watch_flicker && is_ordinary && self.flicker.is_none())
            .then(|| Watch::start(&self.open, self.truth.moves()));
        let document = self.open.launch.document();
        self.click(click)?;
        self.look(if is_legal { Duration::ZERO } else { MOMENT })?;
        if self.had_dialog && self.deviation() == Some(Deviation::Ignored) {
            // A dialog that came late may have swallowed the click.
            self.click_again()?;
        }
        if !is_legal && let Some(before) = document {
            self.close_own_dialog(&before)?;
        }
        if is_legal && !is_over && self.person.is_some() {
            self.await_answer()?;
        }
        self.last_move = Instant::now();
        for pause in [INSTANT * 4, MOMENT, WHILE] {
            if self.deviation().is_some() {
                self.look(pause)?;
            }
        }
        if let Some(watch) = watch.filter(|_| !self.had_dialog) {
            self.flicker = watch.finish(self.board(), self.moves());
        }
        if !is_legal && matches!(click, Click::Cell(_)) && self.deviation().is_none() {
            self.hear_refusal();
        }
        Ok(self.deviation())
    }

    fn note_opener(&mut self) {
        if let Some(Content::Mark(mark)) =
            self.truth.moves().first().map(|it| self.board().content(it.index()))
        {
            self.opener.get_or_insert(mark);
        }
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
}
