//! Keeping the second half of a double click from landing on what the first has brought up.

use egui::{Event, Pos2, Ui};
use ttt_session::{Command, View};

const SECONDS: f64 = 0.45;
const DISTANCE: f32 = 8.0;

#[derive(Default)]
pub(crate) struct DoubleClickGuard {
    /// Where and when a click last put other controls on the screen.
    last: Option<(Pos2, f64)>,
}

impl DoubleClickGuard {
    /// Whether this frame's click follows such a one too closely to have been aimed.
    pub(crate) fn blocks(&self, ui: &Ui) -> bool {
        self.last.zip(click(ui)).is_some_and(|((then, earlier), (at, now))| {
            then.distance(at) < DISTANCE && now < earlier + SECONDS
        })
    }

    /// Takes note of a frame whose inputs changed the view.
    pub(crate) fn follow(&mut self, ui: &Ui, before: &View, after: &View) {
        if controls(before) != controls(after) {
            self.last = click(ui);
        }
    }
}

fn click(ui: &Ui) -> Option<(Pos2, f64)> {
    ui.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::PointerButton { pos, .. } => Some((pos, input.time)),
            _ => None,
        })
    })
}

fn controls(view: &View) -> (Option<&str>, bool, Vec<Command>) {
    let form = view.form.as_ref().map(|form| form.title.as_str());
    (form, view.help.is_some(), view.buttons.iter().map(|button| button.command).collect())
}
