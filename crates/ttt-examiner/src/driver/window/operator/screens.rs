//! Getting from one screen to another: filling in forms and pressing buttons.

use std::cmp::Reverse;

use itertools::Itertools;

use super::controls::{self, Control};
use super::{MOMENT, Operator, SLOW_PRESS, Stage};
use crate::driver::window::{Action, Item, Kind};
use crate::driver::{Step, Stop};
use crate::words::{AGAIN, NAMES, has, without_numbers};

impl<S: Stage> Operator<'_, S> {
    /// The controls of a dialog if one is open, and otherwise those of every window, the newest first.
    pub(crate) fn controls(&mut self) -> Vec<Control> {
        let (dialog, mut all) = (self.dialog(), Vec::new());
        let windows = self.windows.0.iter().rev().filter(|it| dialog.is_none_or(|at| at == it.0));
        for (window, document) in windows {
            let stage = self.stage.as_ref().filter(|stage| stage.window() == *window);
            let read = |document| {
                controls::of(*window, document, |item| {
                    stage.is_some_and(|it| it.has(document, item))
                })
            };
            let own = document.as_ref().map(read).unwrap_or_default();
            // A program may paint its buttons, and they are then in no document.
            let may_paint = own.iter().all(|it| it.item.kind != Kind::Button)
                && !stage.is_some_and(S::is_made_of_controls);
            let picture = may_paint.then(|| self.instance.picture(*window)).flatten();
            let taken = stage.filter(|stage| stage.is_shown()).map(S::bounds);
            let guessed = picture.into_iter().flat_map(|it| controls::guess(*window, &it, taken));
            all.extend(own);
            all.extend(guessed.filter(|it| document.is_none() || it.item.kind == Kind::Button));
        }
        all
    }

    pub(crate) fn use_control(&mut self, control: &Control) -> Result<(), Stop> {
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
        self.click(*window, (if item.kind == Kind::Field { end } else { middle }, y), SLOW_PRESS)
    }

    /// Types into each empty field, and ticks the boxes if none is ticked. Without a `text`, it
    /// types the replies.
    pub(super) fn fill(&mut self, text: Option<&str>) -> Result<(), Stop> {
        let mut all = self.controls();
        let has_a_tick = all.iter().any(|control| control.item.is_ticked);
        // Of boxes that undo each other, the one that is ticked last counts.
        all.sort_by_key(|it| {
            (it.item.kind == Kind::Tick).then(|| Reverse(self.replies.cost(&it.label)))
        });
        for control in all {
            let is_empty = control.item.lines.is_empty();
            match control.item.kind {
                Kind::Field if is_empty || self.replies.insists() => {
                    let answer = text.map_or(self.replies.text(self.typed.len()), str::to_owned);
                    self.use_control(&control)?;
                    self.type_text(&format!("{}{answer}", if is_empty { "" } else { " " }))?;
                    self.typed.push(answer);
                }
                Kind::Tick if !has_a_tick => self.use_control(&control)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// What can be done on the present screen, each with its cost.
    pub(crate) fn possible_steps(&mut self, is_between_games: bool) -> Vec<(u32, Step)> {
        let all = self.controls();
        let is_untouched = |it: &Control| {
            it.item.kind == Kind::Field && !self.typed.iter().any(|typed| it.label.ends_with(typed))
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
            let cost = if is_wanted { 0 } else { self.replies.cost(label) };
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

    /// What tells the present screen from others, given the steps that are possible on it.
    pub(crate) fn place(&self, steps: &[(u32, Step)]) -> String {
        let document = self.stage_window().and_then(|window| self.windows.document(window));
        let stage = self.stage.as_ref().zip(document);
        let is_a_control =
            |it: &&Item| !it.is_only_text() && !stage.is_some_and(|(own, all)| own.has(all, it));
        let look =
            |it: &Item| (without_numbers(&it.text()), it.is_disabled, it.is_ticked, it.is_covered);
        let controls = self.windows.items().filter(is_a_control).map(look).collect_vec();
        // Two questions in a row may have the same controls, so each answer leads to a new place.
        let answers = self.typed.len().min(NAMES.len());
        format!("{controls:?} {steps:?} {} {answers}", self.windows.0.len())
    }

    pub(crate) fn perform(&mut self, step: &Step) -> Result<(), Stop> {
        let Some(newest) = self.dialog().or(self.windows.newest()) else { return Ok(()) };
        self.has_filled = matches!(step, Step::Fill | Step::FillWith(_));
        match step {
            Step::Type(text) => self.type_text(text),
            Step::Fill => self.fill(None),
            Step::FillWith(text) => self.fill(Some(text)),
            Step::Use(label, earlier) => {
                let mut alike = self.controls().into_iter().filter(|it| it.label == *label);
                alike.nth(*earlier).map_or(Ok(()), |control| self.use_control(&control))
            }
            Step::ClickTheMiddle => {
                let stage = self.stage.as_ref().filter(|stage| stage.window() == newest);
                let whole = || Some(self.instance.picture(newest)?.bounds);
                let area = stage.map(S::bounds).or_else(whole).unwrap_or_default();
                self.click(newest, area.centre(), SLOW_PRESS)
            }
            Step::CloseTheWindow => {
                self.instance.act(Action::Close(newest));
                Ok(())
            }
        }
    }
}
