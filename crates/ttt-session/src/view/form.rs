//! A setup screen, as a form that any frontend can draw.
//!
//! Each control carries the [`Edit`] that using it sends, or none if it is at its limit, so a
//! frontend knows nothing of sizes, seats or their limits.

use crate::control::{ControlId, Edit};

/// A setup screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// Its heading.
    pub title: String,
    /// Its rows, top to bottom. The last holds the button that leaves the form.
    pub rows: Vec<Row>,
    /// The keys that work a form, and in a word or two what each does.
    pub keys: Vec<(String, String)>,
}

/// A label and its controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The words at the left, which may be none.
    pub label: String,
    /// The controls, left to right.
    pub controls: Vec<Control>,
}

/// Something to use on a setup screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Which control it is, for keeping the focus on it.
    pub id: ControlId,
    /// What a screen reader calls it.
    pub name: String,
    /// How it looks and what it sends.
    pub kind: Kind,
}

/// The kinds of [`Control`].
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A value between two arrows.
    Stepper {
        /// The value in words.
        value: String,
        /// What the left arrow sends.
        less: Option<Edit>,
        /// What the right arrow sends.
        more: Option<Edit>,
    },
    /// A line to type in. Each change sends [`ControlId::type_in`].
    Text {
        /// What has been typed.
        value: String,
        /// What to show faintly while it is empty.
        placeholder: String,
        /// What Enter in the line sends.
        enter: Option<Edit>,
    },
    /// A button.
    Button {
        /// The words on it.
        label: String,
        /// What it sends.
        edit: Option<Edit>,
        /// Whether it is the form's main button, which has the focus at first.
        primary: bool,
    },
}
