//! The controls of the forms, and what can be done to one.

use ttt_decks::BuiltIn;
use ttt_engine::Level;
use ttt_words::Language;

use crate::command::Command;
use crate::theme::Theme;

/// Which control it is. An id is unique on its form, and the same in every language.
///
/// A number is a seat, or a place in a list, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ControlId {
    /// The tile of the preset that has this word.
    Preset(&'static str),
    /// The game's own field of this name, if that is a number.
    Number(&'static str),
    /// One of the options of the game's own field of this name.
    Choice(&'static str, u64),
    Alone,
    AgainstComputer,
    AgainstPeople,
    AgainstFriends,
    Level(Level),
    /// Who opens each game, or with `None` that they take turns.
    FirstMove(Option<usize>),
    More,
    PlayerName(usize),
    PlayerKind(usize),
    MovePlayerUp(usize),
    MovePlayerDown(usize),
    RemovePlayer(usize),
    AddPlayer,
    BuiltInDeck(BuiltIn),
    OwnDeck(usize),
    EditDeck,
    TypeList,
    DeckPath,
    BrowseFolders,
    BrowseLists,
    Play,

    DeckName,
    ListText,
    Separator,
    Heading,
    /// The column of a pair's first or second card.
    Column(usize),
    Site,
    RemoveDeck,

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
    FreeSeat(usize),
    RoomCode,
    Server,
    /// The way back to one of this device's seats.
    BackToSeat(usize),
    AnotherPlayer,
    CopyLink,
    /// The main button of a sheet.
    Done,
    Cancel,
}

/// One use of a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub control: ControlId,
    pub gesture: Gesture,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A button was pressed, or Enter in a line of text.
    Press,
    Step(Step),
    /// A line now holds this text.
    Type(String),
}

/// One of a stepper's two arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Less,
    More,
}

impl ControlId {
    pub fn press(self) -> Edit {
        Edit { control: self, gesture: Gesture::Press }
    }

    pub fn step(self, step: Step) -> Edit {
        Edit { control: self, gesture: Gesture::Step(step) }
    }

    pub fn type_in(self, text: String) -> Edit {
        Edit { control: self, gesture: Gesture::Type(text) }
    }
}

impl Step {
    /// The nearest of some rising values that is less, or more, than a value.
    pub(crate) fn among<T: Copy + PartialOrd>(self, stops: &[T], value: T) -> Option<T> {
        match self {
            Self::Less => stops.iter().copied().rfind(|&stop| stop < value),
            Self::More => stops.iter().copied().find(|&stop| stop > value),
        }
    }
}
