//! Which part is in view of something too large for the screen.

use ttt_session::view::Scene;
use ttt_session::{Cell, View};

#[derive(Default)]
pub(crate) struct Scroll {
    /// The first column and row in view.
    pub(super) first: (usize, usize),
    /// The first line of a form that is in view.
    first_line: usize,
    /// The cell to keep in view.
    pub(super) wanted: Option<Cell>,
    /// The hint, the last move and the cursor, as they last were.
    seen: [Option<Cell>; 3],
}

impl Scroll {
    /// Follows the hint, the last move or the cursor, whichever changed last.
    pub(crate) fn follow(&mut self, view: &View) {
        let now = match &view.scene {
            Scene::Board(board) => [board.hint, board.last, view.cursor],
            Scene::Cards(cards) => [cards.hint, cards.last, view.cursor],
            Scene::Arena(_) | Scene::Blank => [None; 3],
        };
        let changed = now.iter().zip(self.seen).find_map(|(new, old)| new.filter(|_| *new != old));
        self.wanted = changed.or(self.wanted);
        self.seen = now;
        if view.form.is_none() {
            self.first_line = 0;
        }
    }

    /// Brings any line of a form into view, and gives the first line that is.
    pub(crate) fn show_line(&mut self, line: Option<usize>, visible: usize, total: usize) -> usize {
        self.first_line = slide(self.first_line, line.unwrap_or(self.first_line), visible, total);
        self.first_line
    }
}

/// Moves a window of `visible` things out of `total` just far enough to hold the wanted one.
pub(super) fn slide(first: usize, wanted: usize, visible: usize, total: usize) -> usize {
    first.max((wanted + 1).saturating_sub(visible)).min(wanted).min(total.saturating_sub(visible))
}
