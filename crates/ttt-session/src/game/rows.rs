//! The rows of a form, as a game or a part of the session describes them.

use std::time::Duration;

use ttt_core::Size;
use ttt_engine::Level;

use crate::control::{Amount, ControlId, Edit, Gesture};
use crate::message::Message;
use crate::seat::{Seat, Who};
use crate::view::{RowStyle, Scene};

/// A label and its controls. The session finds out which of them can be used.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "as in the view's `Row`")]
pub struct FormRow {
    pub style: RowStyle,
    pub label: Option<Message>,
    pub detail: Option<Message>,
    pub picture: Option<Scene>,
    pub controls: Vec<FormControl>,
}

/// Something to use on a form.
#[derive(Clone, Debug, PartialEq)]
pub enum FormControl {
    /// A number between two arrows. Typing one takes as many steps as lead to it.
    Number(ControlId, Amount),
    /// Any other value between two arrows.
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
    /// One of its row's choices, with its words and whether it is the chosen one.
    Choice(ControlId, Message, bool),
    /// The same, as a tile.
    Tile(ControlId, Tile, bool),
    /// Something that is on or off.
    Switch(ControlId, bool),
}

/// What a tile shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// What the choice is called.
    pub name: Message,
    /// A few words more.
    pub detail: Message,
    /// What it looks like.
    pub picture: Scene,
}

/// A game's own rows of the chooser.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetupRows {
    /// Those that are always shown.
    pub first: Vec<FormRow>,
    /// Those under More.
    pub more: Vec<FormRow>,
}

impl FormRow {
    /// A row of any style.
    pub fn new(style: RowStyle, label: Option<Message>, controls: Vec<FormControl>) -> Self {
        Self { style, label, detail: None, picture: None, controls }
    }

    /// A label beside its controls.
    pub fn labelled(label: Message, controls: impl IntoIterator<Item = FormControl>) -> Self {
        Self::new(RowStyle::Labelled, Some(label), controls.into_iter().collect())
    }

    /// A line of a list.
    pub fn item(control: FormControl) -> Self {
        Self::new(RowStyle::Item, None, vec![control])
    }

    /// A paragraph.
    pub fn text(words: Message) -> Self {
        Self::new(RowStyle::Text, Some(words), Vec::new())
    }

    /// Buttons with no label.
    pub fn buttons(ids: impl IntoIterator<Item = ControlId>) -> Self {
        Self::new(RowStyle::Labelled, None, ids.into_iter().map(FormControl::Button).collect())
    }

    /// Choices that are called by their ids' names.
    pub fn choices(
        label: Message,
        ids: impl IntoIterator<Item = ControlId>,
        chosen: Option<ControlId>,
    ) -> Self {
        let choice = |id| FormControl::Choice(id, Message::ControlLabel(id), Some(id) == chosen);
        Self::labelled(label, ids.into_iter().map(choice))
    }

    /// Whom to play against. The choice follows from the seats.
    pub fn against(ids: impl IntoIterator<Item = ControlId>, seats: &[Seat]) -> Self {
        let chosen = match seats.len() {
            _ if seats.iter().any(Seat::is_remote) => ControlId::AgainstFriends,
            _ if seats.iter().any(Seat::is_computer) => ControlId::AgainstComputer,
            0 | 1 => ControlId::Alone,
            _ => ControlId::AgainstPeople,
        };
        Self::choices(Message::Against, ids, Some(chosen))
    }

    /// A count, with its name as the label.
    pub fn count(id: ControlId, count: usize) -> Self {
        Self::labelled(Message::ControlName(id), [FormControl::Number(id, Amount::Count(count))])
    }

    /// A time, with its name as the label.
    pub fn time(id: ControlId, time: Duration) -> Self {
        Self::labelled(Message::ControlName(id), [FormControl::Number(id, Amount::Time(time))])
    }

    /// The columns and the rows of a board. [`Edit::resized`] reads their edits.
    pub fn size(size: Size) -> Vec<Self> {
        vec![
            Self::count(ControlId::Columns, size.cols()),
            Self::count(ControlId::Rows, size.rows()),
        ]
    }

    /// One player's name and kind. [`Edit::reseated`] reads their edits.
    pub fn seat(label: Option<Message>, seats: &[Seat], index: usize) -> Self {
        let kind = seats[index].level().map_or(Message::Person, Message::Level);
        let kind = FormControl::Stepper(ControlId::PlayerKind(index), kind);
        // A room is for people.
        let kind = (!seats.iter().any(Seat::is_remote)).then_some(kind);
        let controls = [FormControl::name(seats, index)].into_iter().chain(kind);
        Self::new(RowStyle::Labelled, label, controls.collect())
    }

    /// The level of the computers among some seats, if there are any. [`Edit::levelled`] reads
    /// its edits.
    pub fn level(seats: &[Seat]) -> Option<Self> {
        let mut levels = seats.iter().filter_map(Seat::level);
        let first = levels.next()?;
        let chosen = levels.all(|level| level == first).then_some(ControlId::Level(first));
        let all = Level::ALL.iter().copied().map(ControlId::Level);
        Some(Self::choices(Message::Strength, all, chosen))
    }
}

impl FormControl {
    /// The line for a player's name.
    pub(crate) fn name(seats: &[Seat], index: usize) -> Self {
        let name = match &seats[index] {
            // With its spaces, for the next word may be about to follow.
            Seat::Person(name) | Seat::Remote(name) => name.clone(),
            Seat::Computer(_) => String::new(),
        };
        Self::Text(
            ControlId::PlayerName(index),
            name,
            Message::Player(Who::on_screen(seats, index)),
        )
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
                Some((index, Seat::typed(name).placed(!seats[index].is_remote())))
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

    /// Gives every computer the level that this edit asks for, and says whether it asks for one.
    pub fn levelled(&self, seats: &mut [Seat]) -> bool {
        let ControlId::Level(level) = self.control else { return false };
        for seat in seats.iter_mut().filter(|seat| seat.is_computer()) {
            *seat = Seat::Computer(level);
        }
        true
    }
}
