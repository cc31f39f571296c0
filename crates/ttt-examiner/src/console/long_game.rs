//! Keeping a game going, to try other things in it.

use crate::computer::{KEEP_GOING, Line};

/// A way to keep a game going for as long as the program is known to play on.
pub(super) enum LongGame {
    Moves(Vec<usize>),
    Computer { has_bad_answers: bool },
}

impl LongGame {
    pub(super) fn line(&self) -> Line<'_> {
        match self {
            Self::Moves(moves) => Line::Script(moves),
            Self::Computer { .. } => KEEP_GOING,
        }
    }

    /// How many moves the grader makes.
    pub(super) fn turns(&self) -> usize {
        if let Self::Moves(moves) = self { moves.len() } else { 4 }
    }

    pub(super) fn has_bad_answers(&self) -> bool {
        matches!(self, Self::Computer { has_bad_answers: true })
    }
}
