//! The chooser, the menu and the sheets, as forms that any frontend can draw.
//!
//! Each control carries the [`Edit`] that using it sends, or none if it is at its limit, so a
//! frontend knows nothing of sizes, seats or their limits.

use std::sync::Arc;

use super::scene::Scene;
use crate::control::{ControlId, Edit};
use crate::room::Invitation;

/// Rows of controls under a heading. While one is open, the game takes no input.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// Its heading.
    pub title: String,
    /// How much of the screen it takes.
    pub shape: Shape,
    /// The link to a room, which stands ahead of the rows with its QR code.
    pub invitation: Option<Arc<Invitation>>,
    /// Its rows, top to bottom. The last holds the buttons that leave the form.
    pub rows: Vec<Row>,
    /// Where the focus is to go.
    pub focus: FocusRequest,
    /// The keys that work a form, and in a word or two what each does.
    pub keys: Vec<(String, String)>,
}

/// How much of the screen a form takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// All of it.
    Page,
    /// The middle, over the game.
    Sheet,
    /// The corner by the menu's button.
    Menu,
}

/// A frontend moves the focus once for each new request, and otherwise leaves that to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FocusRequest {
    /// The control to move it to.
    pub control: ControlId,
    /// Tells this request from the one before.
    pub number: u64,
}

/// A label and its controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// How it is laid out.
    pub style: RowStyle,
    /// Its words, which may be none.
    pub label: String,
    /// More words, in smaller type.
    pub detail: String,
    /// A small picture of a game.
    pub picture: Option<Scene>,
    /// The controls, left to right.
    pub controls: Vec<Control>,
}

/// How a [`Row`] is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStyle {
    /// The label, and the controls beside it.
    Labelled,
    /// The games to choose from, each with its picture.
    Tiles,
    /// One control as a line of a list.
    Item,
    /// A picture, the label over its detail, and buttons.
    Entry,
    /// The label as the heading of the rows below.
    Heading,
    /// The label as a paragraph.
    Text,
}

/// Something to use on a form.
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
        /// The value in words or figures.
        value: String,
        /// What follows a number, which may be nothing. `None` if the value is no number.
        ///
        /// A number can be typed: each change sends [`ControlId::type_in`], and Enter or leaving
        /// the control sends [`ControlId::press`].
        unit: Option<String>,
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
        /// Whether it is the form's main button.
        primary: bool,
    },
    /// One of the choices of its row. It sends [`ControlId::press`].
    Choice {
        /// The words on it.
        label: String,
        /// More words, in smaller type.
        detail: String,
        /// What it leads to.
        picture: Option<Scene>,
        /// Whether it is the one that is chosen.
        selected: bool,
    },
    /// Something that is on or off, and is labelled with its name.
    Switch {
        /// Whether it is on.
        on: bool,
        /// What it sends.
        edit: Option<Edit>,
    },
}

impl Form {
    /// Every control, in the order of reading.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(|row| &row.controls)
    }
}
