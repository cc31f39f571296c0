//! Taking in the text that shows around a board.

use std::collections::{HashMap, HashSet};

use super::eye::Eye;
use crate::driver::window::operator::Operator;
use crate::driver::window::{Item, Kind, Windows};
use crate::tictactoe::reader::Speech;
use crate::words::without_numbers;

/// Painted text that is no longer than this is a mark.
const LONGEST_MARK: usize = 2;

#[derive(Default)]
pub(super) struct Ear {
    /// The text of each item that has never changed since the board first showed.
    unchanged: HashMap<String, String>,
    /// The pictures that showed at that time.
    pictures: HashSet<String>,
    /// The lines that showed at the last look, and those that showed before the last thing was done.
    showing: Vec<String>,
    earlier: Vec<String>,
}

impl Ear {
    /// Takes what shows now for how things are at the start of a game.
    pub(super) fn begin(&mut self, windows: &Windows) {
        let items = || windows.items().filter(|item| item.kind != Kind::Drawn);
        self.unchanged =
            items().map(|item| (item.id.clone(), without_numbers(&item.text()))).collect();
        self.pictures = items().filter_map(picture).collect();
    }

    /// Something is about to be done.
    pub(super) fn expect(&mut self) {
        self.earlier.clone_from(&self.showing);
    }

    pub(super) fn has_heard_a_change(&self) -> bool {
        self.earlier != self.showing
    }

    /// Adds what shows now to what has been said. What has come and gone meanwhile is kept, after it.
    pub(super) fn hear(&mut self, operator: &Operator<Eye>, speech: &mut Speech) {
        let (windows, eye) = (&operator.windows, operator.stage.as_ref());
        self.showing.clear();
        for (window, document) in &windows.0 {
            let Some(document) = document else { continue };
            let cells = eye.filter(|eye| eye.window == *window).and_then(|eye| eye.cells(document));
            self.showing.extend((!document.title.is_empty()).then(|| document.title.clone()));
            for item in document.items.iter().filter(|it| cells.is_none_or(|all| !all.has(it))) {
                let text = item.text();
                let is_said = match item.kind {
                    Kind::Menu => false,
                    Kind::Drawn => text.chars().count() > LONGEST_MARK,
                    // What the examiner has typed is not the program's to say.
                    Kind::Field => !operator.typed.iter().any(|typed| text.ends_with(typed)),
                    _ => true,
                };
                self.showing.extend(item.lines.iter().filter(|_| is_said).cloned());
                let first = self.unchanged.get(&item.id);
                if first.is_some_and(|first| *first != without_numbers(&text)) {
                    self.unchanged.remove(&item.id);
                    speech.fresh.extend(item.lines.iter().cloned());
                }
                let is_beside =
                    |eye: &Eye| !eye.grid.cells.iter().any(|it| it.grown(4).holds(item.place));
                let is_a_new_picture = picture(item).is_some_and(|it| !self.pictures.contains(&it));
                speech.is_partly_unread |= is_a_new_picture && eye.is_some_and(is_beside);
            }
        }
        speech.lines.retain(|line| !self.showing.contains(line) && !self.earlier.contains(line));
        speech.lines.splice(..0, self.showing.iter().cloned());
    }
}

fn picture(item: &Item) -> Option<String> {
    let name = if item.kind == Kind::Canvas { &item.id } else { &item.picture };
    Some(name.clone()).filter(|name| !name.is_empty())
}
