//! Getting from one screen to another: answering dialogs, filling in forms and pressing buttons.

use std::cmp::Reverse;
use std::time::Duration;

use super::cells::Cells;
use super::controls::{self, Control};
use super::run::{MOMENT, Session};
use crate::check::CheckId;
use crate::driver::Stop;
use crate::driver::window::{Action, Document, Kind, Point, Rect, Window};
use crate::tictactoe::reader::Step;
use crate::words::{self, AGAIN, has};

/// Time enough for a program that asks where the mouse is only ten times a second.
const PRESS: Duration = Duration::from_millis(120);
const INSTANT: Duration = Duration::ZERO;

impl Session<'_> {
    pub(super) fn click(&mut self, window: Window, (x, y): Point) -> Result<(), Stop> {
        // Two quick clicks at one spot are a double click, to Mono even at the same spot of two controls.
        self.aside = 1 - self.aside;
        let point = (x + self.aside, y);
        if self.windows.len() > 1 {
            self.instance.act(Action::Raise(window));
            self.instance.wait(INSTANT)?;
        }
        for (action, time) in [
            (Action::PointAt(window, point), INSTANT),
            (Action::Press, PRESS),
            (Action::Release, PRESS),
            (Action::Park, INSTANT),
        ] {
            self.instance.act(action);
            self.instance.wait(time)?;
        }
        Ok(())
    }

    fn type_text(&mut self, text: &str) -> Result<(), Stop> {
        for key in text.chars() {
            self.instance.act(Action::Type(key));
            self.instance.wait(INSTANT)?;
        }
        Ok(())
    }

    /// The newest window that keeps the others from being used. Without a document, any but the board's does.
    pub(super) fn dialog(&self) -> Option<Window> {
        let board = self
            .eye
            .as_ref()
            .map(|eye| eye.window)
            .filter(|board| self.windows.iter().any(|it| it.0 == *board));
        let blocks = |(window, document): &&(Window, Option<Document>)| {
            let has_board = document.as_ref().is_some_and(|it| Cells::find(it).is_some());
            Some(*window) != board
                && !self.permanent.contains(window)
                && document.as_ref().map_or(board.is_some(), |it| it.is_modal && !has_board)
        };
        self.windows.iter().rfind(blocks).map(|(window, _)| *window)
    }

    /// The controls of a dialog if one is open, and otherwise those of every window, the newest first.
    pub(super) fn controls(&mut self) -> Vec<Control> {
        let (dialog, mut all) = (self.dialog(), Vec::new());
        for (window, document) in
            self.windows.iter().rev().filter(|it| dialog.is_none_or(|dialog| dialog == it.0))
        {
            let eye = self.eye.as_ref().filter(|eye| eye.window == *window);
            let own = document.as_ref().map_or(Vec::new(), |it| {
                controls::of(*window, it, eye.and_then(|eye| eye.cells(it)))
            });
            // A program may paint its buttons, and they are then in no document.
            let may_paint = own.iter().all(|it| it.item.kind != Kind::Button)
                && eye.is_none_or(|eye| !eye.reads_text);
            let picture = may_paint.then(|| self.instance.picture(*window)).flatten();
            let board = eye.filter(|_| self.is_board_shown).map(|eye| eye.grid.bounds);
            let guessed =
                picture.map_or(Vec::new(), |picture| controls::guess(*window, &picture, board));
            all.extend(own.into_iter().chain(
                guessed.into_iter().filter(|it| document.is_none() || it.item.kind == Kind::Button),
            ));
        }
        all
    }

    /// Gets an open dialog out of the way and says so, unless it offers a choice and `may_choose` is not set.
    pub(super) fn answer_dialog(&mut self, may_choose: bool, attempt: usize) -> Result<bool, Stop> {
        let Some(dialog) = self.dialog() else { return Ok(false) };
        let is_read =
            self.windows.iter().any(|(window, document)| *window == dialog && document.is_some());
        let mut buttons = self.controls();
        buttons.retain(|control| control.item.kind == Kind::Button);
        if is_read && buttons.len() > 1 && !may_choose {
            return Ok(false);
        }
        self.dialog_picture = self.instance.picture(dialog).or(self.dialog_picture.take());
        self.view.speech.is_partly_unread |= !is_read;
        let likeliest = buttons
            .iter()
            .min_by_key(|it| (words::cost(&it.label, self.expected), -it.item.place.y))
            .cloned();
        self.failed_answers = if self.last_dialog == Some(dialog) && attempt > 0 {
            self.failed_answers + 1
        } else {
            0
        };
        self.last_dialog = Some(dialog);
        match (self.failed_answers + if is_read { 2 } else { 0 }, likeliest) {
            (0, _) => self.type_text("\n")?,
            // It may insist on a name.
            (1, _) => self.type_text(&(self.expected.answer(attempt / 2) + "\n"))?,
            (2, Some(button)) => {
                self.fill()?;
                self.use_control(&button)?;
            }
            (2 | 3, _) => self.instance.act(Action::Close(dialog)),
            _ => self.permanent.push(dialog),
        }
        self.instance.wait(MOMENT)?;
        Ok(true)
    }

    pub(super) fn use_control(&mut self, control: &Control) -> Result<(), Stop> {
        if control.item.kind == Kind::Menu {
            self.instance.act(Action::Choose(&control.item.id));
            return self.instance.wait(MOMENT);
        }
        let mut place = control.item.place;
        if self.reveal(control.window, place)? {
            let mut items =
                self.windows.iter().flat_map(|(_, document)| document).flat_map(|it| &it.items);
            place = items.find(|item| item.id == control.item.id).map_or(place, |item| item.place);
        }
        // A field is clicked after any text that it holds.
        let x = if control.item.kind == Kind::Field {
            place.right() - place.height.min(place.width) / 3
        } else {
            place.centre().0
        };
        self.click(control.window, (x, place.centre().1))
    }

    /// Brings an area into view and says so, unless it is in view already.
    pub(super) fn reveal(&mut self, window: Window, area: Rect) -> Result<bool, Stop> {
        let bounds = self
            .windows
            .iter()
            .find(|it| it.0 == window)
            .and_then(|it| Some(it.1.as_ref()?.bounds));
        // Fonts are wider here than on Windows, so a window of a fixed size may cut its controls off.
        let is_hidden = bounds.is_some_and(|it| it.grown(2).overlap(area) != area);
        if is_hidden {
            self.instance.act(Action::Reveal(window, area));
            self.instance.wait(MOMENT)?;
            self.windows = self.instance.windows()?;
        }
        Ok(is_hidden)
    }

    /// Types into each empty field, and ticks the boxes if none is ticked.
    fn fill(&mut self) -> Result<(), Stop> {
        let mut all = self.controls();
        let has_a_tick = all.iter().any(|control| control.item.is_ticked);
        let wants_names = self.expected.wants(CheckId::Names) || !self.expected.answers.is_empty();
        // Of boxes that undo each other, the one that is ticked last counts.
        all.sort_by_key(|it| {
            (it.item.kind == Kind::Tick).then(|| Reverse(words::cost(&it.label, self.expected)))
        });
        for control in all {
            let is_empty = control.item.lines.is_empty();
            match control.item.kind {
                Kind::Field if is_empty || wants_names => {
                    let answer = self.expected.answer(self.ear.typed.len());
                    self.use_control(&control)?;
                    self.type_text(&format!("{}{answer}", if is_empty { "" } else { " " }))?;
                    self.ear.typed.push(answer);
                }
                Kind::Tick if !has_a_tick => self.use_control(&control)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// What can be done on the present screen, each with its cost.
    pub(super) fn possible_steps(&mut self, is_between_games: bool) -> Vec<(u32, Step)> {
        let all = self.controls();
        let is_untouched = |it: &Control| {
            it.item.kind == Kind::Field
                && !self.ear.typed.iter().any(|typed| it.label.ends_with(typed))
        };
        let ticks = || all.iter().filter(|it| it.item.kind == Kind::Tick);
        let is_a_form = !self.has_filled
            && (all.iter().any(is_untouched)
                || ticks().count() > 0 && !ticks().any(|it| it.item.is_ticked));
        let mut steps = Vec::from_iter(is_a_form.then_some((0, Step::Fill)));
        for (index, control) in all
            .iter()
            .enumerate()
            .filter(|(_, it)| it.item.kind != Kind::Field && !it.item.is_ticked)
        {
            let cost = if is_between_games && has(&control.label, AGAIN) {
                0
            } else {
                words::cost(&control.label, self.expected)
            };
            let earlier = all[..index].iter().filter(|other| other.label == control.label).count();
            let is_aside = control.item.kind != Kind::Button && cost > 0;
            steps.push((
                cost + u32::from(is_a_form) + u32::from(is_aside),
                Step::Use(control.label.clone(), earlier),
            ));
        }
        let mut keys = vec!["\n", " "];
        keys.extend(if is_between_games { ["r", "n"] } else { ["1", "x\n"] });
        steps.extend(keys.into_iter().map(|key| (3, Step::Type(key.to_owned()))));
        steps.push((3, Step::ClickTheMiddle));
        steps.extend((self.windows.len() > 1).then_some((3, Step::CloseTheWindow)));
        steps
    }

    pub(super) fn perform(&mut self, step: &Step) -> Result<(), Stop> {
        let Some(newest) = self.dialog().or(self.windows.last().map(|(window, _)| *window)) else {
            return Ok(());
        };
        self.has_filled = *step == Step::Fill;
        match step {
            Step::Type(text) => self.type_text(text),
            Step::Fill => self.fill(),
            Step::Use(label, earlier) => {
                let control = self
                    .controls()
                    .into_iter()
                    .filter(|control| control.label == *label)
                    .nth(*earlier);
                control.map_or(Ok(()), |control| self.use_control(&control))
            }
            Step::ClickTheMiddle => {
                let board = self
                    .eye
                    .as_ref()
                    .filter(|eye| eye.window == newest)
                    .map(|eye| eye.grid.cells[4]);
                let area = board
                    .or_else(|| Some(self.instance.picture(newest)?.bounds))
                    .unwrap_or_default();
                self.click(newest, area.centre())
            }
            Step::CloseTheWindow => {
                self.instance.act(Action::Close(newest));
                Ok(())
            }
        }
    }
}
