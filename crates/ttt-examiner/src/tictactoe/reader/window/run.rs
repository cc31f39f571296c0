//! One run of a program with windows, and clicking its cells.

use std::time::Duration;

use itertools::Itertools;

use super::ear::Ear;
use super::eye::Eye;
use super::{colours, flicker, sight};
use crate::check::{CheckId, Evidence};
use crate::driver::window::operator::{Control, MOMENT, Operator, SLOW_PRESS, Stage};
use crate::driver::window::{Instance, Kind, Point, Window};
use crate::driver::{Step, Stop};
use crate::expected::Expected;
use crate::tictactoe::reader::{Content, Run, Slip, State, View, Watch, Way, marks, place};
use crate::words::{AGAIN, WIN, has};

// All of these are on the program's clock.
/// A person's next click comes no sooner than this.
const BETWEEN_CLICKS: Duration = Duration::from_millis(450);
/// What has not happened after so many of these is not going to.
pub(super) const WHILE: Duration = Duration::from_secs(1);
const MOST_WHILES: usize = 5;

pub(super) struct Session<'a> {
    pub(super) operator: Operator<'a, Eye>,
    pub(super) expected: &'a Expected,
    pub(super) ear: Ear,
    pub(super) view: View,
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
            operator: Operator::new(instance, expected),
            expected,
            ear: Ear::default(),
            view: View::default(),
            clicked: None,
            before: None,
            never_stills: false,
            most_marks: 0,
            whiles: 0,
        }
    }

    /// Empties the view, since something is about to be done.
    fn begin(&mut self) {
        (self.view, self.whiles, self.before, self.operator.dialogs.picture) = Default::default();
        self.ear.expect();
    }

    fn click_and_look(&mut self, window: Window, point: Point) -> Result<(), Stop> {
        self.operator.click(window, point, SLOW_PRESS)?;
        self.look(false)?;
        match self.operator.stage.as_ref().filter(|eye| !eye.reads_text).map(Eye::bounds) {
            Some(board) => self.wait_for_stillness(BETWEEN_CLICKS, window, Some(board))?,
            None => self.operator.instance.wait(BETWEEN_CLICKS)?,
        }
        self.look(false)
    }

    /// A page may refuse a click with a box that lies over the board until its button is pressed.
    /// `known` has the ids of the buttons that were there before.
    fn close_own_box(&mut self, known: &[String]) -> Result<(), Stop> {
        let is_new = |it: &Control| it.item.kind == Kind::Button && !known.contains(&it.item.id);
        if self.view.state == State::Asking
            && let Some(button) = self.operator.controls().into_iter().find(is_new)
        {
            self.operator.use_control(&button)?;
        }
        while self.view.state == State::Asking && self.wait()? {}
        Ok(())
    }
}

impl Run for Session<'_> {
    fn view(&self) -> &View {
        &self.view
    }

    fn play(&mut self, cell: usize, watch: Watch) -> Result<(), Stop> {
        if self.operator.dialog().is_some() {
            self.look(true)?;
        }
        self.begin();
        let is_covered = self.cells().is_some_and(|cells| cells.item(cell).is_covered);
        let Some(eye) = &mut self.operator.stage else { return Ok(()) };
        let observes = watch == Watch::Flicker && self.operator.instance.observe(None);
        let sees_colours = watch == Watch::Colours || self.expected.wants(CheckId::Turn);
        let reads_pixels = !eye.reads_text || sees_colours || observes;
        let board =
            eye.read(&mut *self.operator.instance, &self.operator.windows, None, reads_pixels);
        let Some(board) = board.filter(|_| !is_covered) else { return self.look(false) };
        let (before, window, area) = (eye.sight.last.clone(), eye.window, eye.grid.cells[cell]);
        if watch == Watch::Colours {
            self.view.colours.push(colours::of(&board, &before, &before));
        }
        let flicker = observes.then(|| {
            let spared = [cell, self.clicked.unwrap_or(cell)];
            let (watch, observer) = flicker::Watch::start(before.clone(), spared);
            self.operator.instance.observe(Some((window, observer)));
            watch
        });
        (self.clicked, self.most_marks) = (Some(cell), marks(&board));
        self.before = reads_pixels.then_some((before, watch));
        // No click is on a centre line, where an empty label may lie.
        let point = (area.centre().0 - area.width / 16, area.centre().1 - area.height / 10);
        let clicked = self.click_and_look(window, point);
        self.operator.instance.observe(None);
        let eye = self.operator.stage.as_ref().filter(|_| self.operator.dialogs.picture.is_none());
        let erased = flicker.zip(eye).and_then(|(watch, eye)| watch.finish(&eye.sight.last));
        self.view.flicker = erased.map(|it| it.evidence("For a moment, during the last click"));
        clicked
    }

    fn slip(&mut self, slip: &Slip, _: Way, moves: &[usize], _: usize) -> Result<String, Stop> {
        let buttons = self.operator.windows.documents().flat_map(|it| it.usable(Kind::Button));
        let known = buttons.map(|item| item.id.clone()).collect_vec();
        let mut place_clicked = "outside the grid".to_owned();
        if let Slip::Taken(ago) = slip {
            self.play(moves[moves.len() - ago], Watch::Nothing)?;
            place_clicked = format!("on the mark in {}", place(moves[moves.len() - ago]));
        } else if let (Slip::Outside(point), Some(eye)) = (slip, &self.operator.stage) {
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
        let steps = self.operator.possible_steps(self.clicked.is_some() && self.most_marks > 1);
        let state = (&self.view.state, self.may_be_new());
        Ok((format!("{} {state:?}", self.operator.place(&steps)), steps))
    }

    fn take(&mut self, step: &Step) -> Result<(), Stop> {
        if self.clicked.is_some() {
            self.begin();
        }
        self.operator.perform(step)?;
        self.wait_and_look(MOMENT)?;
        self.wait_and_look(WHILE * 4)?;
        // Only the last board counts, for the finished one may have shown for a moment longer.
        self.view.boards.drain(..self.view.boards.len().saturating_sub(1));
        Ok(())
    }

    fn may_hide_steps(&self) -> bool {
        let mut text =
            self.operator.windows.items().filter(|it| it.is_only_text()).flat_map(|it| &it.lines);
        // Any writing beside the board may be a menu, or name a key.
        let is_all_read = |eye: &Eye| {
            let board = eye.bounds().grown(eye.grid.gap() + 4);
            eye.reads_text || eye.is_shown && eye.sight.last.picture.is_plain_around(board)
        };
        text.any(|line| has(line, AGAIN) && !has(line, WIN))
            || self.operator.windows.may_paint_words()
                && !self.operator.stage.as_ref().is_some_and(is_all_read)
    }

    fn describe(&self, cell: usize) -> String {
        format!("a click in {}", place(cell))
    }

    fn pictures(&mut self, caption: &str) -> Vec<Evidence> {
        let mut all = self.operator.evidence(caption);
        all.retain(|it| caption != "Before" || matches!(it, Evidence::Picture { .. }));
        all
    }
}
