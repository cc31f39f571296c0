//! One run of a program with windows, and clicking its cells.

use std::time::Duration;

use itertools::Itertools;

use super::dialogs::Dialogs;
use super::ear::Ear;
use super::eye::Eye;
use super::{colours, flicker, sight};
use crate::check::{CheckId, Evidence};
use crate::driver::Stop;
use crate::driver::window::{Instance, Item, Kind, Point, Window, Windows};
use crate::expected::Expected;
use crate::tictactoe::reader::{Content, Run, Slip, State, Step, View, Watch, Way, marks, place};
use crate::words::{AGAIN, NAMES, WIN, has, without_numbers};

// All of these are on the program's clock.
pub(super) const MOMENT: Duration = Duration::from_millis(150);
/// A person's next click comes no sooner than this.
const BETWEEN_CLICKS: Duration = Duration::from_millis(450);
/// What has not happened after so many of these is not going to.
pub(super) const WHILE: Duration = Duration::from_secs(1);
const MOST_WHILES: usize = 5;

pub(super) struct Session<'a> {
    pub(super) instance: Box<dyn Instance + 'a>,
    pub(super) expected: &'a Expected,
    pub(super) windows: Windows,
    /// There is none until a board has been found.
    pub(super) eye: Option<Eye>,
    pub(super) ear: Ear,
    pub(super) dialogs: Dialogs,
    pub(super) view: View,
    pub(super) is_board_shown: bool,
    /// Whether the last step was to fill in a form.
    pub(super) has_filled: bool,
    /// How many pixels to the right of its aim the last click was.
    pub(super) aside: i32,
    /// The cell that was clicked last.
    pub(super) clicked: Option<usize>,
    /// The pixels before that click, if they were read, and whether its colours are wanted.
    pub(super) before: Option<(sight::Board, Watch)>,
    /// Whether the board is always in motion, so that there is no use in waiting for it.
    pub(super) never_stills: bool,
    /// The most marks that the board has held since the last click.
    pub(super) most_marks: usize,
    whiles: usize,
}

impl<'a> Session<'a> {
    pub(super) fn new(instance: Box<dyn Instance + 'a>, expected: &'a Expected) -> Self {
        Self {
            instance,
            expected,
            windows: Windows::default(),
            eye: None,
            ear: Ear::default(),
            dialogs: Dialogs::default(),
            view: View::default(),
            is_board_shown: false,
            has_filled: false,
            aside: 0,
            clicked: None,
            before: None,
            never_stills: false,
            most_marks: 0,
            whiles: 0,
        }
    }

    /// Empties the view, since something is about to be done.
    fn begin(&mut self) {
        (self.view, self.whiles, self.before, self.dialogs.picture) = Default::default();
        self.ear.expect();
    }

    fn click_and_look(&mut self, window: Window, point: Point) -> Result<(), Stop> {
        self.click(window, point)?;
        self.look(false)?;
        match self.eye.as_ref().filter(|eye| !eye.reads_text).map(Eye::bounds) {
            Some(board) => self.wait_for_stillness(BETWEEN_CLICKS, window, Some(board))?,
            None => self.instance.wait(BETWEEN_CLICKS)?,
        }
        self.look(false)
    }
}

impl Run for Session<'_> {
    fn view(&self) -> &View {
        &self.view
    }

    fn play(&mut self, cell: usize, watch: Watch) -> Result<(), Stop> {
        if self.dialog().is_some() {
            self.look(true)?;
        }
        self.begin();
        let is_covered = self.cells().is_some_and(|cells| cells.item(cell).is_covered);
        let Some(eye) = &mut self.eye else { return Ok(()) };
        let observes = watch == Watch::Flicker && self.instance.observe(None);
        let sees_colours = watch == Watch::Colours || self.expected.wants(CheckId::Turn);
        let reads_pixels = !eye.reads_text || sees_colours || observes;
        let board = eye.read(&mut *self.instance, &self.windows, None, reads_pixels);
        let Some(board) = board.filter(|_| !is_covered) else { return self.look(false) };
        let (before, window, area) = (eye.sight.last.clone(), eye.window, eye.grid.cells[cell]);
        if watch == Watch::Colours {
            self.view.colours.push(colours::of(&board, &before, &before));
        }
        let flicker = observes.then(|| {
            let spared = [cell, self.clicked.unwrap_or(cell)];
            let (watch, observer) = flicker::Watch::start(before.clone(), spared);
            self.instance.observe(Some((window, observer)));
            watch
        });
        (self.clicked, self.most_marks) = (Some(cell), marks(&board));
        self.before = reads_pixels.then_some((before, watch));
        // No click is on a centre line, where an empty label may lie.
        let point = (area.centre().0 - area.width / 16, area.centre().1 - area.height / 10);
        let clicked = self.click_and_look(window, point);
        self.instance.observe(None);
        let eye = self.eye.as_ref().filter(|_| self.dialogs.picture.is_none());
        let erased = flicker.zip(eye).and_then(|(watch, eye)| watch.finish(&eye.sight.last));
        self.view.flicker = erased.map(|it| it.evidence("For a moment, during the last click"));
        clicked
    }

    fn slip(&mut self, slip: &Slip, _: Way, moves: &[usize], _: usize) -> Result<String, Stop> {
        let buttons = self.windows.documents().flat_map(|it| it.usable(Kind::Button));
        let known = buttons.map(|item| item.id.clone()).collect_vec();
        let mut place_clicked = "outside the grid".to_owned();
        if let Slip::Taken(ago) = slip {
            self.play(moves[moves.len() - ago], Watch::Nothing)?;
            place_clicked = format!("on the mark in {}", place(moves[moves.len() - ago]));
        } else if let (Slip::Outside(point), Some(eye)) = (slip, &self.eye) {
            // Marks may make the grid grow, and a line of text may push it along.
            let (window, point) =
                (eye.window, eye.sight.empty.grid.bounds.carry(*point, eye.bounds()));
            self.begin();
            self.click_and_look(window, point)?;
        }
        self.close_own_box(&known)?;
        Ok(format!("a click {place_clicked}"))
    }

    fn wait(&mut self) -> Result<bool, Stop> {
        if self.whiles == MOST_WHILES || self.view.state.has_ended() {
            return Ok(false);
        }
        self.whiles += 1;
        self.wait_and_look(WHILE).map(|()| true)
    }

    fn may_be_new(&self) -> bool {
        let Some(board) = self.view.boards.last() else { return false };
        let left = board.iter().filter(|&content| *content != Content::Empty).count();
        self.view.state == State::Playing && left * 2 < self.most_marks
    }

    fn steps(&mut self) -> Result<(String, Vec<(u32, Step)>), Stop> {
        let steps = self.possible_steps(self.clicked.is_some() && self.most_marks > 1);
        let cells = self.cells();
        let is_a_control = |it: &&Item| !it.is_only_text() && cells.is_none_or(|all| !all.has(it));
        let look =
            |it: &Item| (without_numbers(&it.text()), it.is_disabled, it.is_ticked, it.is_covered);
        let controls = self.windows.items().filter(is_a_control).map(look).collect_vec();
        // Two questions in a row may have the same controls, so each answer leads to a new place.
        let answers = self.ear.typed.len().min(NAMES.len());
        let state = (self.windows.0.len(), &self.view.state, self.may_be_new(), answers);
        Ok((format!("{controls:?} {steps:?} {state:?}"), steps))
    }

    fn take(&mut self, step: &Step) -> Result<(), Stop> {
        if self.clicked.is_some() {
            self.begin();
        }
        self.perform(step)?;
        self.wait_and_look(MOMENT)?;
        self.wait_and_look(WHILE * 4)?;
        // Only the last board counts, for the finished one may have shown for a moment longer.
        self.view.boards.drain(..self.view.boards.len().saturating_sub(1));
        Ok(())
    }

    fn may_hide_steps(&self) -> bool {
        let mut text = self.windows.items().filter(|it| it.is_only_text()).flat_map(|it| &it.lines);
        // Any writing beside the board may be a menu, or name a key.
        let is_all_read = |eye: &Eye| {
            let board = eye.bounds().grown(eye.grid.gap() + 4);
            eye.reads_text || self.is_board_shown && eye.sight.last.picture.is_plain_around(board)
        };
        text.any(|line| has(line, AGAIN) && !has(line, WIN))
            || self.windows.may_paint_words() && !self.eye.as_ref().is_some_and(is_all_read)
    }

    fn describe(&self, cell: usize) -> String {
        format!("a click in {}", place(cell))
    }

    fn pictures(&mut self, caption: &str) -> Vec<Evidence> {
        let (text, mut all) = (self.instance.output(), Vec::new());
        if !text.trim().is_empty() && caption != "Before" {
            all.push(Evidence::Text { caption: "What the program printed".to_owned(), text });
        }
        let dialog = self.dialogs.picture.take().or_else(|| self.instance.picture(self.dialog()?));
        all.extend(dialog.map(|picture| picture.evidence("A dialog that it showed")));
        let window = self.board_window().or(self.windows.newest());
        all.extend(window.and_then(|it| self.instance.picture(it)).map(|it| it.evidence(caption)));
        all
    }
}
