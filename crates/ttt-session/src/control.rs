//! The controls of the forms, and what can be done to one.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::Size;
use ttt_engine::Level;

use crate::command::{Command, PresetId};
use crate::deck::BuiltIn;
use crate::language::Language;
use crate::theme::Theme;

/// Which control it is. An id is unique on its form, and the same in every language.
///
/// A number is a seat, or a place in a list, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the `wording` module has the message for each")]
pub enum ControlId {
    // The chooser.
    Preset(PresetId),
    Alone,
    AgainstComputer,
    AgainstPeople,
    AgainstFriends,
    Level(Level),
    /// Who opens each game, or with `None` that they take turns.
    FirstMove(Option<usize>),
    Size(Size),
    CatchMode(CatchMode),
    More,
    Columns,
    Rows,
    InARow,
    PlayerName(usize),
    PlayerKind(usize),
    MovePlayerUp(usize),
    MovePlayerDown(usize),
    RemovePlayer(usize),
    AddPlayer,
    Peek,
    Dodge,
    BuiltInDeck(BuiltIn),
    OwnDeck,
    DeckPath,
    BrowseFolders,
    BrowseLists,
    Play,

    // The menu and the sheets.
    Command(Command),
    Theme(Theme),
    /// A language, or with `None` the system's.
    Language(Option<Language>),
    Person,
    ResumeRecent(usize),
    ReplayRecent(usize),
    ParentFolder,
    FolderEntry(usize),
    FileName,
    UseFolder,
    OpenFile,
    SaveFile,
    FreeSeat(usize),
    CopyLink,
    Done,
    Cancel,
}

/// The kinds of round that Catch has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the `wording` module has the message for each")]
pub enum CatchMode {
    Classic,
    Levels,
    Gentle,
    Endless,
}

impl CatchMode {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Levels, Self::Gentle, Self::Endless];
}

/// A number that a control sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Amount {
    /// So many of something.
    Count(usize),
    /// A time, which is shown and typed in seconds.
    Time(Duration),
}

impl Amount {
    /// The amount of this kind that was typed, with a point or a comma before any fraction.
    pub(crate) fn typed(self, text: &str) -> Option<Self> {
        let number: f64 = text.replace(',', ".").parse().ok()?;
        Some(match self {
            Self::Count(_) => Self::Count(number as usize),
            Self::Time(_) => Self::Time(Duration::from_millis((number * 1000.0).round() as u64)),
        })
    }
}

/// One use of a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The control.
    pub control: ControlId,
    /// What was done to it.
    pub gesture: Gesture,
}

/// What can be done to a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A button was pressed, or Enter in a line of text.
    Press,
    /// One of a stepper's arrows was pressed.
    Step(Step),
    /// A line now holds this text.
    Type(String),
}

/// One of a stepper's two arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The left one.
    Less,
    /// The right one.
    More,
}

impl ControlId {
    /// The edit that presses this control.
    pub fn press(self) -> Edit {
        Edit { control: self, gesture: Gesture::Press }
    }

    /// The edit that presses one of this stepper's arrows.
    pub fn step(self, step: Step) -> Edit {
        Edit { control: self, gesture: Gesture::Step(step) }
    }

    /// The edit that puts a text in this line.
    pub fn type_in(self, text: String) -> Edit {
        Edit { control: self, gesture: Gesture::Type(text) }
    }
}

impl Step {
    /// The number that is so much less or more.
    pub fn apply(self, number: usize, by: usize) -> Option<usize> {
        match self {
            Self::Less => number.checked_sub(by),
            Self::More => number.checked_add(by),
        }
    }

    /// The value before or after one in a list.
    pub fn in_list<T: Copy + PartialEq>(self, list: &[T], value: T) -> Option<T> {
        let place = list.iter().position(|&other| other == value)?;
        list.get(self.apply(place, 1)?).copied()
    }

    /// The nearest of some rising numbers that is less or more than any number.
    pub fn among(self, stops: &[u64], number: u64) -> Option<u64> {
        match self {
            Self::Less => stops.iter().copied().rfind(|&stop| stop < number),
            Self::More => stops.iter().copied().find(|&stop| stop > number),
        }
    }
}
