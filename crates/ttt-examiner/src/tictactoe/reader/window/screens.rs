//! Getting from one screen to another: filling in forms and pressing buttons.

use std::cmp::Reverse;
use std::time::Duration;

use super::controls::{self, Control};
use super::eye::Eye;
use super::run::{MOMENT, Session};
use crate::check::CheckId;
use crate::driver::Stop;
use crate::driver::window::{Action, Kind, Point, Rect, Window};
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
        if self.windows.0.len() > 1 {
            self.instance.act(Action::Raise(window));
            self.instance.wait(INSTANT)?;
        }
        let actions =
            [Action::PointAt(window, point), Action::Press, Action::Release, Action::Park];
        for (action, time) in actions.into_iter().zip([INSTANT, PRESS, PRESS, INSTANT]) {
            self.instance.act(action);
            self.instance.wait(time)?;
        }
        Ok(())
    }

    pub(super) fn type_text(&mut self, text: &str) -> Result<(), Stop> {
        for key in text.chars() {
            self.instance.act(Action::Type(key));
            self.instance.wait(INSTANT)?;
        }
        Ok(())
    }

    /// The controls of a dialog if one is open, and otherwise those of every window, the newest first.
    pub(super) fn controls(&mut self) -> Vec<Control> {
        let (dialog, mut all) = (self.dialog(), Vec::new());
        let windows = self.windows.0.iter().rev().filter(|it| dialog.is_none_or(|at| at == it.0));
        for (window, document) in windows {
            let eye = self.eye.as_ref().filter(|eye| eye.window == *window);
            let read =
                |document| controls::of(*window, document, eye.and_then(|it| it.cells(document)));
            let own = document.as_ref().map(read).unwrap_or_default();
            // A program may paint its buttons, and they are then in no document.
            let may_paint = own.iter().all(|it| it.item.kind != Kind::Button)
                && eye.is_none_or(|eye| !eye.reads_text);
            let picture = may_paint.then(|| self.instance.picture(*window)).flatten();
            let board = eye.filter(|_| self.is_board_shown).map(Eye::bounds);
            let guessed = picture.into_iter().flat_map(|it| controls::guess(*window, &it, board));
            all.extend(own);
            all.extend(guessed.filter(|it| document.is_none() || it.item.kind == Kind::Button));
        }
        all
    }

    pub(super) fn use_control(&mut self, control: &Control) -> Result<(), Stop> {
        let Control { window, item, .. } = control;
        if item.kind == Kind::Menu {
            self.instance.act(Action::Choose(&item.id));
            return self.instance.wait(MOMENT);
        }
        let has_moved = self.reveal(*window, item.place)?;
        let place =
            self.windows.items().find(|it| has_moved && it.id == item.id).unwrap_or(item).place;
        // A field is clicked after any text that it holds.
        let ((middle, y), end) =
            (place.centre(), place.right() - place.height.min(place.width) / 3);
        self.click(*window, (if item.kind == Kind::Field { end } else { middle }, y))
    }

    /// Brings an area into view and says so, unless it is in view already.
    pub(super) fn reveal(&mut self, window: Window, area: Rect) -> Result<bool, Stop> {
        // Fonts are wider here than on Windows, so a window of a fixed size may cut its controls off.
        let is_hidden =
            self.windows.document(window).is_some_and(|it| !it.bounds.grown(2).holds(area));
        if is_hidden {
            self.instance.act(Action::Reveal(window, area));
            self.instance.wait(MOMENT)?;
            self.windows = self.instance.windows()?;
        }
        Ok(is_hidden)
    }

    /// Types into each empty field, and ticks the boxes if none is ticked.
    pub(super) fn fill(&mut self) -> Result<(), Stop> {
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
        let lacks_a_tick = ticks().count() > 0 && !ticks().any(|it| it.item.is_ticked);
        let is_a_form =
            !self.has_filled && (all.iter().any(is_untouched) || lacks_a_tick && !is_between_games);
        let mut steps = Vec::from_iter(is_a_form.then_some((0, Step::Fill)));
        let is_alone = all.iter().filter(|it| it.item.kind == Kind::Button).count() == 1;
        for (index, Control { label, item, .. }) in all.iter().enumerate() {
            let is_wanted =
                is_between_games && has(label, AGAIN) || is_alone && item.kind == Kind::Button;
            let cost = if is_wanted { 0 } else { words::cost(label, self.expected) };
            let is_aside = item.kind != Kind::Button && cost > 0;
            let earlier = all[..index].iter().filter(|other| other.label == *label).count();
            if item.kind != Kind::Field && !item.is_ticked {
                let step = Step::Use(label.clone(), earlier);
                steps.push((cost + u32::from(is_a_form) + u32::from(is_aside), step));
            }
        }
        let mut keys = vec!["\n", " "];
        keys.extend(if is_between_games { ["r", "n"] } else { ["1", "x\n"] });
        steps.extend(keys.into_iter().map(|key| (3, Step::Type(key.to_owned()))));
        steps.push((3, Step::ClickTheMiddle));
        steps.extend((self.windows.0.len() > 1).then_some((3, Step::CloseTheWindow)));
        steps
    }

    pub(super) fn perform(&mut self, step: &Step) -> Result<(), Stop> {
        let Some(newest) = self.dialog().or(self.windows.newest()) else { return Ok(()) };
        self.has_filled = *step == Step::Fill;
        match step {
            Step::Type(text) => self.type_text(text),
            Step::Fill => self.fill(),
            Step::Use(label, earlier) => {
                let mut alike = self.controls().into_iter().filter(|it| it.label == *label);
                alike.nth(*earlier).map_or(Ok(()), |control| self.use_control(&control))
            }
            Step::ClickTheMiddle => {
                let eye = self.eye.as_ref().filter(|eye| eye.window == newest);
                let whole = || Some(self.instance.picture(newest)?.bounds);
                let area = eye.map(|eye| eye.grid.cells[4]).or_else(whole).unwrap_or_default();
                self.click(newest, area.centre())
            }
            Step::CloseTheWindow => {
                self.instance.act(Action::Close(newest));
                Ok(())
            }
        }
    }
}
