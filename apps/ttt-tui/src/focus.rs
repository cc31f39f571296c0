//! Using a setup screen: which control has the focus, and what keys and clicks do to it.

use ttt_session::control::ControlId;
use ttt_session::keymap::{self, KeyAction};
use ttt_session::view::{Control, Form, Kind};
use ttt_session::{Input, Key};

/// The part of a control that is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Less,
    Body,
    More,
}

/// The control that keys go to.
#[derive(Default)]
pub(crate) struct Focus {
    /// It is known by its id, because rows come and go around it.
    id: Option<ControlId>,
    /// Its row and its place in the row, for when it goes itself.
    place: (usize, usize),
}

impl Focus {
    pub(crate) fn is_on(&self, control: &Control) -> bool {
        self.id == Some(control.id)
    }

    /// Finds the focus again on a form that may have changed.
    pub(crate) fn settle(&mut self, form: &Form) {
        let place = match self.id {
            Some(id) => find(form, |control| control.id == id),
            None => find(form, is_primary),
        };
        self.go_to(form, place.unwrap_or(self.place));
    }

    /// Moves so many controls on, round and round.
    pub(crate) fn tab(&mut self, form: &Form, step: isize) {
        let places: Vec<_> = controls(form).map(|(place, _)| place).collect();
        if let Some(index) = places.iter().position(|&place| place == self.place) {
            self.go_to(form, places[wrap_round(index, step, places.len())]);
        }
    }

    /// A key that the form has no use for is passed on to the session.
    pub(crate) fn key(&mut self, form: &Form, key: Key) -> Option<Input> {
        let (row, column) = self.place;
        let Control { id, kind, .. } = self.control(form)?;
        if let Kind::Text { value, enter, .. } = kind {
            let entered = enter.clone().filter(|_| key == Key::Enter);
            if let Some(edit) = type_in(value, key).map(|typed| id.type_in(typed)).or(entered) {
                return Some(Input::Edit(edit));
            }
        }
        use KeyAction::{Cancel, Choose, Move};
        match (keymap::action(key), kind) {
            (Some(Move(-1, 0)), Kind::Stepper { .. }) => return operate(kind, Part::Less),
            (Some(Move(1, 0) | Choose), Kind::Stepper { .. }) => return operate(kind, Part::More),
            (Some(Choose), Kind::Button { .. }) => return operate(kind, Part::Body),
            (Some(Choose), Kind::Text { .. }) => self.tab(form, 1),
            (Some(Cancel), Kind::Text { .. }) => self.go_to(form, find(form, is_primary)?),
            (Some(Move(right, down)), _) => {
                let row = wrap_round(row, down, form.rows.len());
                self.go_to(form, (row, column.saturating_add_signed(right)));
            }
            _ => return Some(Input::Key(key)),
        }
        None
    }

    pub(crate) fn paste(&self, form: &Form, pasted: &str) -> Option<Input> {
        let Control { id, kind: Kind::Text { value, .. }, .. } = self.control(form)? else {
            return None;
        };
        Some(Input::Edit(id.type_in(value.clone() + &ttt_text::printable(ttt_text::trim(pasted)))))
    }

    pub(crate) fn click(&mut self, form: &Form, id: ControlId, part: Part) -> Option<Input> {
        self.go_to(form, find(form, |control| control.id == id)?);
        operate(&self.control(form)?.kind, part)
    }

    fn control<'a>(&self, form: &'a Form) -> Option<&'a Control> {
        form.rows.get(self.place.0)?.controls.get(self.place.1)
    }

    /// Goes to a place, or to the nearest that has a control.
    fn go_to(&mut self, form: &Form, (row, column): (usize, usize)) {
        let distance = |(r, c): (usize, usize)| (r.abs_diff(row), c.abs_diff(column));
        if let Some((place, control)) = controls(form).min_by_key(|&(place, _)| distance(place)) {
            *self = Self { id: Some(control.id), place };
        }
    }
}

fn operate(kind: &Kind, part: Part) -> Option<Input> {
    match (kind, part) {
        (Kind::Stepper { less: edit, .. }, Part::Less)
        | (Kind::Stepper { more: edit, .. }, Part::More)
        | (Kind::Button { edit, .. }, _) => edit.clone().map(Input::Edit),
        _ => None,
    }
}

/// The line after a key, if the key edits it.
fn type_in(line: &str, key: Key) -> Option<String> {
    let mut line = line.to_owned();
    match key {
        Key::Char(letter) => line.push(letter),
        Key::Backspace => drop(line.pop()),
        Key::Ctrl('u') => line.clear(),
        _ => return None,
    }
    Some(line)
}

fn controls(form: &Form) -> impl Iterator<Item = ((usize, usize), &Control)> {
    form.rows.iter().enumerate().flat_map(|(index, row)| {
        row.controls.iter().enumerate().map(move |(column, control)| ((index, column), control))
    })
}

fn find(form: &Form, wanted: impl Fn(&Control) -> bool) -> Option<(usize, usize)> {
    controls(form).find_map(|(place, control)| wanted(control).then_some(place))
}

fn is_primary(control: &Control) -> bool {
    matches!(control.kind, Kind::Button { primary: true, .. })
}

fn wrap_round(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}
