//! The assignments.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use ttt_examiner::CheckId;

/// One of the two assignments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Assignment {
    /// Tic-tac-toe in a window, graded in tiers
    Window,
    /// Tic-tac-toe at a prompt
    Console,
}

impl Assignment {
    /// The assignment's checks, in the order in which to fix them.
    pub(crate) fn checks(self) -> &'static [CheckId] {
        match self {
            Self::Window => &CheckId::WINDOW,
            Self::Console => &CheckId::CONSOLE,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Window => "window",
            Self::Console => "console",
        }
    }

    /// What the assignment asks for and no check judges.
    pub(crate) fn to_read(self) -> &'static [&'static str] {
        match self {
            Self::Window => &[
                "The background is white.",
                "A cell is marked on the press of the primary button, not on its release.",
                "One layout gives each cell's rectangle, for drawing and for hit testing.",
            ],
            Self::Console => &[
                "A number off the board and a taken cell are two exception classes, or typed errors.",
                "Any other failure is caught, and prints Unknown Error and its cause.",
            ],
        }
    }
}
