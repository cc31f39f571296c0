//! The rows of a setup screen, as a game describes them.

use ttt_core::Size;
use ttt_engine::Level;

use crate::control::{ControlId, Edit, Gesture};
use crate::message::Message;
use crate::seat::{Seat, Who};

/// A label and its controls. The session finds out which of them can be used.
#[derive(Clone, Debug, PartialEq)]
pub struct SetupRow {
    /// The words at the left.
    pub label: Option<Message>,
    /// The controls, left to right.
    pub controls: Vec<SetupControl>,
}

/// Something to use on a setup screen.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupControl {
    /// A value between two arrows.
    Stepper(ControlId, Message),
    /// A line with what has been typed in it, and what to show while it is empty.
    Text(ControlId, String, Message),
    /// A button.
    Button(ControlId),
    /// A button whose words do not follow from its id.
    NamedButton {
        /// Which control it is.
        id: ControlId,
        /// The words on it.
        label: Message,
        /// What a screen reader calls it.
        name: Message,
    },
}

impl SetupRow {
    /// One stepper, with its name as the label.
    pub fn stepper(id: ControlId, value: Message) -> Self {
        let controls = vec![SetupControl::Stepper(id, value)];
        Self { label: Some(Message::ControlName(id)), controls }
    }

    /// Buttons with no label.
    pub fn buttons(ids: impl IntoIterator<Item = ControlId>) -> Self {
        Self { label: None, controls: ids.into_iter().map(SetupControl::Button).collect() }
    }

    /// The columns and the rows of a board. [`Edit::resized`] reads their edits.
    pub fn size(size: Size) -> Vec<Self> {
        vec![
            Self::stepper(ControlId::Columns, Message::Number(size.cols())),
            Self::stepper(ControlId::Rows, Message::Number(size.rows())),
        ]
    }

    /// One player's name and kind. [`Edit::reseated`] reads their edits.
    pub fn seat(label: Option<Message>, seats: &[Seat], index: usize) -> Self {
        let (name, kind) = match &seats[index] {
            // With its spaces, for the next word may be about to follow.
            Seat::Person(name) => (name.clone(), Message::Person),
            Seat::Computer(level) => (String::new(), Message::Level(*level)),
        };
        let placeholder = Message::Player(Who::in_seat(seats, index));
        let controls = vec![
            SetupControl::Text(ControlId::PlayerName(index), name, placeholder),
            SetupControl::Stepper(ControlId::PlayerKind(index), kind),
        ];
        Self { label, controls }
    }
}

impl Edit {
    /// The size that this edit asks for, if it asks for one.
    pub fn resized(&self, size: Size, column_step: usize) -> Option<Size> {
        let Gesture::Step(step) = self.gesture else { return None };
        match self.control {
            ControlId::Columns => {
                Size::new(step.apply(size.cols(), column_step)?, size.rows()).ok()
            }
            ControlId::Rows => Size::new(size.cols(), step.apply(size.rows(), 1)?).ok(),
            _ => None,
        }
    }

    /// Which seat this edit changes and to what, if it changes one.
    pub fn reseated(&self, seats: &[Seat]) -> Option<(usize, Seat)> {
        match (self.control, &self.gesture) {
            // Two edits may arrive before the form is drawn again, so a seat may be gone.
            (ControlId::PlayerName(index), Gesture::Type(name)) if index < seats.len() => {
                Some((index, Seat::typed(name)))
            }
            (ControlId::PlayerKind(index), Gesture::Step(step)) => {
                let levels = Level::ALL.iter().copied().map(Some);
                let kinds: Vec<Option<Level>> = [None].into_iter().chain(levels).collect();
                let level = step.in_list(&kinds, seats.get(index)?.level())?;
                Some((index, level.map(Seat::Computer).unwrap_or_default()))
            }
            _ => None,
        }
    }
}
