//! One run of a program with windows: clicking its cells, and looking at what comes of that.

use std::sync::Arc;
use std::time::Duration;

use super::ear::Ear;
use super::eye::Eye;
use super::{colours, flicker, sight};
use crate::check::{CheckId, Evidence};
use crate::driver::window::{Document, End, Instance, Item, Kind, Picture, Point, Rect, Window};
use crate::driver::{Stop, uncaught_error};
use crate::expected::Expected;
use crate::tictactoe::reader::{Content, Run, Slip, State, Step, View, Watch, Way, marks, place};
use crate::words::{self, AGAIN, has, without_numbers};

// All of these are on the program's clock.
pub(super) const MOMENT: Duration = Duration::from_millis(150);
/// A person's next click comes no sooner than this.
const BETWEEN_CLICKS: Duration = Duration::from_millis(450);
/// What has not happened after so many of these is not going to.
const WHILE: Duration = Duration::from_secs(1);
const MOST_WHILES: usize = 5;
const MOST_ROUNDS: usize = 20;
const MOST_DIALOGS: usize = 12;

pub(super) struct Session<'a> {
    pub(super) instance: Box<dyn Instance + 'a>,
    pub(super) expected: &'a Expected,
    pub(super) windows: Vec<(Window, Option<Document>)>,
    /// There is none until a board has been found.
    pub(super) eye: Option<Eye>,
    pub(super) ear: Ear,
    pub(super) view: View,
    pub(super) is_board_shown: bool,
    /// Windows that will not be dismissed, such as a score board.
    pub(super) permanent: Vec<Window>,
    pub(super) last_dialog: Option<Window>,
    pub(super) failed_answers: usize,
    pub(super) dialog_picture: Option<Arc<Picture>>,
    pub(super) has_filled: bool,
    /// How many pixels to the right of its aim the last click was.
    pub(super) aside: i32,
    /// Each cell that has been clicked.
    clicked: Vec<usize>,
    /// The pixels before the last click, if they were read, and whether its colours are wanted.
    before: Option<(sight::Board, Watch)>,
    whiles: usize,
    /// Whether the board is always in motion, so that there is no use in waiting for it.
    never_stills: bool,
    /// The most marks that the board has held since it was last free.
    most_marks: usize,
}

impl<'a> Session<'a> {
    pub(super) fn new(instance: Box<dyn Instance + 'a>, expected: &'a Expected) -> Self {
        Self {
            instance,
            expected,
            windows: Vec::new(),
            eye: None,
            ear: Ear::default(),
            view: View::default(),
            is_board_shown: false,
            permanent: Vec::new(),
            last_dialog: None,
            failed_answers: 0,
            dialog_picture: None,
            has_filled: false,
            aside: 0,
            clicked: Vec::new(),
            before: None,
            whiles: 0,
            never_stills: false,
            most_marks: 0,
        }
    }

    /// Adds what shows to the view, before and after each dialog that offers no choice.
    pub(super) fn look(&mut self, may_choose: bool) -> Result<(), Stop> {
        for attempt in 0..MOST_DIALOGS {
            self.windows = self.instance.windows()?;
            self.ear.hear(&self.windows, self.eye.as_ref(), &mut self.view.speech);
            self.read_board()?;
            if !self.answer_dialog(may_choose, attempt)? {
                break;
            }
        }
        let cells = self.eye.as_ref().and_then(|eye| eye.cells_among(&self.windows));
        let is_covered = cells.is_some_and(|cells| (0..9).any(|cell| cells.item(cell).is_covered));
        self.view.error = uncaught_error(self.instance.output().lines());
        self.view.state = match self.windows.is_empty().then(|| self.instance.end()).flatten() {
            Some(End::Exited) => State::Exited,
            Some(End::Badly(how)) => State::Broken(format!("the program {how}")),
            None if self.is_board_shown && !is_covered && self.dialog().is_none() => State::Playing,
            None => State::Asking,
        };
        Ok(())
    }

    fn read_board(&mut self) -> Result<(), Stop> {
        let cells = self
            .eye
            .as_ref()
            .and_then(|eye| Some((eye.window, eye.cells_among(&self.windows)?.grid())));
        if let Some((window, grid)) = cells {
            self.reveal(window, grid.bounds)?;
        }
        let Some(eye) = &mut self.eye else { return Ok(()) };
        let board = eye.read(
            &mut *self.instance,
            &self.windows,
            self.clicked.last().copied(),
            self.before.is_some(),
        );
        self.is_board_shown = board.is_some();
        let is_unread = |(_, document): &(Window, Option<Document>)| {
            document.as_ref().is_none_or(|it| it.items.iter().any(|item| item.kind == Kind::Canvas))
        };
        let may_paint_words = self.windows.iter().any(is_unread);
        let Some(board) = board else {
            self.view.speech.is_partly_unread |= may_paint_words;
            return Ok(());
        };
        if let (Some((before, watch)), Some(&cell)) = (&self.before, self.clicked.last()) {
            let now = &eye.sight.last;
            // Whose turn it is may be shown by a colour alone.
            let may_highlight =
                self.expected.wants(CheckId::Turn) && !self.ear.has_heard_a_change();
            let unspoken = if may_paint_words {
                now.grid.cells[cell].grown(now.grid.gap() + 2)
            } else {
                now.grid.bounds.grown(8)
            };
            self.view.speech.is_partly_unread |= (may_paint_words || may_highlight)
                && !now.picture.is_same_around(&before.picture, unspoken);
            if *watch == Watch::Colours && marks(&board) * 2 > self.most_marks {
                self.view.colours.push(colours::of(&board, before, now));
            }
        }
        self.most_marks = self.most_marks.max(marks(&board));
        self.view.boards.extend((self.view.boards.last() != Some(&board)).then_some(board));
        Ok(())
    }

    /// Empties the view, since something is about to be done.
    fn begin(&mut self) {
        (self.view, self.whiles, self.before, self.dialog_picture) =
            (View::default(), 0, None, None);
        self.ear.expect();
    }

    fn click_and_look(&mut self, window: Window, point: Point) -> Result<(), Stop> {
        self.click(window, point)?;
        self.look(false)?;
        match self.eye.as_ref().filter(|eye| !eye.reads_text).map(|eye| eye.grid.bounds) {
            Some(board) => self.wait_for_stillness(BETWEEN_CLICKS, window, Some(board))?,
            None => self.instance.wait(BETWEEN_CLICKS)?,
        }
        self.look(false)
    }

    /// Waits for so long, and again for as long as a window or an area of it is being drawn, as by a turtle.
    pub(super) fn wait_for_stillness(
        &mut self,
        time: Duration,
        window: Window,
        area: Option<Rect>,
    ) -> Result<(), Stop> {
        for round in 0..if self.never_stills { 1 } else { MOST_ROUNDS } {
            let before = self.instance.picture(window);
            self.instance.wait(if round == 0 { time } else { time.max(WHILE) })?;
            let Some((before, now)) = before.zip(self.instance.picture(window)) else {
                return Ok(());
            };
            if Arc::ptr_eq(&before, &now)
                || area.unwrap_or(now.bounds).points().all(|at| before.at(at) == now.at(at))
            {
                return Ok(());
            }
        }
        self.never_stills = area.is_some();
        Ok(())
    }

    fn click_cell(&mut self, cell: usize, watch: Watch) -> Result<(), Stop> {
        let needs_pixels = |eye: &Eye| {
            !eye.reads_text || watch == Watch::Colours || self.expected.wants(CheckId::Turn)
        };
        let observes = watch == Watch::Flicker && self.instance.observe(None);
        let reads_pixels = self.eye.as_ref().is_some_and(needs_pixels) || observes;
        if self.dialog().is_some() {
            self.look(true)?;
        }
        self.begin();
        let Some(eye) = &mut self.eye else { return Ok(()) };
        let board = eye.read(&mut *self.instance, &self.windows, None, reads_pixels);
        let is_covered =
            eye.cells_among(&self.windows).is_some_and(|cells| cells.item(cell).is_covered);
        let Some(board) = board.filter(|_| !is_covered) else { return self.look(false) };
        let before = eye.sight.last.clone();
        self.most_marks = marks(&board);
        self.view
            .colours
            .extend((watch == Watch::Colours).then(|| colours::of(&board, &before, &before)));
        // No click is on a centre line, where an empty label may lie.
        let (window, area) = (eye.window, eye.grid.cells[cell]);
        let point = (area.centre().0 - area.width / 16, area.centre().1 - area.height / 10);
        let flicker = observes.then(|| {
            let (watch, observer) = flicker::Watch::start(
                before.clone(),
                [cell, self.clicked.last().copied().unwrap_or(cell)],
            );
            self.instance.observe(Some((window, observer)));
            watch
        });
        self.before = reads_pixels.then_some((before, watch));
        self.clicked.push(cell);
        let clicked = self.click_and_look(window, point);
        self.instance.observe(None);
        let erased =
            flicker.zip(self.eye.as_ref()).and_then(|(watch, eye)| watch.finish(&eye.sight.last));
        self.view.flicker = erased
            .filter(|_| self.dialog_picture.is_none())
            .map(|it| it.evidence("For a moment, during the last click"));
        clicked
    }

    /// A page may refuse a click with a box that lies over the board until its button is pressed.
    fn close_own_box(&mut self, known: &[String]) -> Result<(), Stop> {
        let is_new = |control: &super::controls::Control| {
            control.item.kind == Kind::Button && !known.contains(&control.item.id)
        };
        if self.view.state == State::Asking
            && let Some(button) = self.controls().into_iter().find(is_new)
        {
            self.use_control(&button)?;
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
        self.click_cell(cell, watch)
    }

    fn slip(&mut self, slip: &Slip, _: Way, moves: &[usize], _: usize) -> Result<String, Stop> {
        let items = self
            .windows
            .iter()
            .flat_map(|(_, document)| document)
            .flat_map(|it| it.usable(Kind::Button));
        let known = Vec::from_iter(items.map(|item| item.id.clone()));
        if let Slip::Taken(ago) = slip {
            self.click_cell(moves[moves.len() - ago], Watch::Nothing)?;
            self.close_own_box(&known)?;
            return Ok(format!("a click on the mark in {}", place(moves[moves.len() - ago])));
        }
        if let (Slip::Outside((x, y)), Some(eye)) = (slip, &self.eye) {
            // A line of text that comes with the first move may push the grid along.
            let (window, point) = (eye.window, (eye.grid.bounds.x + x, eye.grid.bounds.y + y));
            self.begin();
            self.click_and_look(window, point)?;
            self.close_own_box(&known)?;
        }
        Ok("a click outside the grid".to_owned())
    }

    fn wait(&mut self) -> Result<bool, Stop> {
        let is_over = self.whiles == MOST_WHILES
            || matches!(self.view.state, State::Exited | State::Broken(_));
        if !is_over {
            self.whiles += 1;
            self.instance.wait(WHILE)?;
            self.look(false)?;
        }
        Ok(!is_over)
    }

    fn may_be_new(&self) -> bool {
        let left = self
            .view
            .boards
            .last()
            .map(|board| board.iter().filter(|&it| *it != Content::Empty).count());
        self.view.state == State::Playing && left.is_some_and(|left| left * 2 < self.most_marks)
    }

    fn steps(&mut self) -> Result<(String, Vec<(u32, Step)>), Stop> {
        let steps = self.possible_steps(!self.clicked.is_empty() && self.most_marks > 1);
        let documents = self.windows.iter().flat_map(|(_, document)| document);
        // Two questions in a row may have the same controls, and differ only in their words.
        let question = documents.clone().rfind(|it| {
            it.usable(Kind::Field).next().is_some() && self.view.state == State::Asking
        });
        let question = Vec::from_iter(
            question
                .iter()
                .flat_map(|it| &it.items)
                .filter(|it| it.kind == Kind::Plain)
                .map(Item::text),
        );
        let items = documents
            .flat_map(|it| &it.items)
            .filter(|item| ![Kind::Plain, Kind::Drawn].contains(&item.kind));
        let cells = self.eye.as_ref().and_then(|eye| eye.cells_among(&self.windows));
        let items = items.filter(|item| cells.is_none_or(|cells| !cells.has(item)));
        let controls =
            Vec::from_iter(items.map(|it| {
                (without_numbers(&it.text()), it.is_disabled, it.is_ticked, it.is_covered)
            }));
        // A choice may show nowhere, so a screen that is reached by a telling one counts as another.
        Ok((
            format!(
                "{question:?} {controls:?} {steps:?} {} {:?} {}",
                self.windows.len(),
                self.view.state,
                self.may_be_new()
            ),
            steps,
        ))
    }

    fn take(&mut self, step: &Step) -> Result<(), Stop> {
        if !self.clicked.is_empty() {
            self.begin();
        }
        self.perform(step)?;
        self.instance.wait(MOMENT)?;
        self.look(false)?;
        self.instance.wait(WHILE * 4)?;
        self.look(false)?;
        // Only the last board counts, for the finished one may have shown for a moment longer.
        self.view.boards.drain(..self.view.boards.len().saturating_sub(1));
        Ok(())
    }

    fn may_hide_steps(&self) -> bool {
        let has_words = |line: &String| has(line, AGAIN) && !has(line, words::WIN);
        let documents = || self.windows.iter().map(|(_, document)| document.as_ref());
        let offers_in_words = documents().flatten().flat_map(|it| &it.items).any(|it| {
            [Kind::Plain, Kind::Drawn].contains(&it.kind) && it.lines.iter().any(has_words)
        });
        let is_unread = documents()
            .any(|it| it.is_none_or(|it| it.items.iter().any(|item| item.kind == Kind::Canvas)));
        // Any writing beside the board may be a menu, or name a key.
        let is_bare = |eye: &Eye| {
            eye.sight.last.picture.is_plain_around(eye.grid.bounds.grown(eye.grid.gap() + 4))
        };
        offers_in_words
            || is_unread
                && !self
                    .eye
                    .as_ref()
                    .is_some_and(|eye| eye.reads_text || self.is_board_shown && is_bare(eye))
    }

    fn describe(&self, cell: usize) -> String {
        format!("a click in {}", place(cell))
    }

    fn typed(&self) -> Vec<String> {
        Vec::new()
    }

    fn evidence(&mut self, caption: &str) -> Vec<Evidence> {
        let output = Some(self.instance.output())
            .filter(|text| !text.trim().is_empty() && caption != "Before");
        let printed = output
            .map(|text| Evidence::Text { caption: "What the program printed".to_owned(), text });
        let dialog = self.dialog_picture.take().or_else(|| self.instance.picture(self.dialog()?));
        let board = self
            .eye
            .as_ref()
            .map(|eye| eye.window)
            .filter(|window| self.windows.iter().any(|it| it.0 == *window));
        let picture = board
            .or(self.windows.last().map(|it| it.0))
            .and_then(|window| self.instance.picture(window));
        let pictures = [(dialog, "A dialog that it showed"), (picture, caption)];
        printed
            .into_iter()
            .chain(
                pictures
                    .into_iter()
                    .filter_map(|(picture, caption)| Some(picture?.evidence(caption))),
            )
            .collect()
    }
}
