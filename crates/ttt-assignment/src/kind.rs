//! The two kinds of program that can be set.

use serde::Deserialize;
use ttt_examiner::CheckId;

/// Where a program shows its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A terminal.
    Console,
    /// A native window, or a web page.
    Window,
}

impl Kind {
    /// As an assignment file writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Console => "console",
            Self::Window => "window",
        }
    }

    /// The checks that there are for it, in the order in which to fix them.
    pub(crate) fn checks(self) -> &'static [CheckId] {
        match self {
            Self::Console => CheckId::CONSOLE,
            Self::Window => CheckId::WINDOW,
        }
    }
}
