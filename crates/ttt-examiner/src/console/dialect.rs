//! All that the grader knows of how a program talks.

use super::board::{Keys, Layout};
use super::habits::Habits;
use super::template::MoveTemplate;

pub(super) struct Dialect {
    /// The answers to its opening questions.
    pub(super) answers: Vec<String>,
    pub(super) template: MoveTemplate,
    pub(super) layout: Layout,
    pub(super) keys: Keys,
    pub(super) habits: Habits,
}

impl Dialect {
    /// The lines that mark a cell of the screen.
    pub(super) fn lines(&self, cell: usize) -> Vec<String> {
        self.template.fill(self.keys[cell])
    }
}
