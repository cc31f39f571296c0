//! One step on the way through a program's questions and screens.

use std::fmt;

/// Something that is done before a game, or between two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Type(String),
    /// Uses the control that has this label, or the one so many after it that has the same.
    Use(String, usize),
    /// Fills the fields, and makes a choice where none is made.
    Fill,
    /// The same, with this in every field.
    FillWith(String),
    ClickTheMiddle,
    CloseTheWindow,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Type(text) if text.is_empty() || text == "\n" => write!(f, "Enter"),
            Self::Type(text) => write!(f, "'{}'", text.trim_end_matches('\n')),
            Self::Use(label, _) if label.is_empty() => write!(f, "a button"),
            Self::Use(label, _) => write!(f, "the control '{}'", ttt_text::fit(label, 40)),
            Self::Fill | Self::FillWith(_) => write!(f, "filling in the form"),
            Self::ClickTheMiddle => write!(f, "a click in the middle"),
            Self::CloseTheWindow => write!(f, "closing a window"),
        }
    }
}
