//! What an assignment asks of a program.

use serde::Deserialize;
use ttt_core::tictactoe::Mark;

use crate::check::CheckId;
use crate::pattern::Pattern;
use crate::template::MoveTemplate;

/// What a program is to do, and which of that is checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Expected {
    /// The game that it is to play.
    pub game: Game,
    /// The checks that count, in the order in which to fix them.
    pub checks: Vec<CheckId>,
    /// Who makes every other move.
    pub opponent: Opponent,
    /// The mark that must start.
    pub first: First,
    /// How a move must be typed at a console.
    pub typed_move: Option<MoveTemplate>,
    /// Replies to the opening questions, before the examiner's own.
    pub answers: Vec<String>,
    /// Whether a Start button or fields for names may come before the board.
    pub start_screen: bool,
    /// What may follow the end of a game.
    pub after: After,
    /// A window's whole title.
    pub title: Pattern,
    /// Text that must show, and when.
    pub says: Vec<(Moment, Pattern)>,
}

/// A game that can be graded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is the game of that name")]
pub enum Game {
    #[default]
    TicTacToe,
    Memory,
    Catch,
}

/// Who makes every other move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// A second person.
    #[default]
    Person,
    /// The program, with any legal move.
    Computer,
    /// The program, which never loses.
    Unbeatable,
}

/// The mark that must start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum First {
    /// Whichever the program likes.
    #[default]
    #[serde(rename = "either")]
    Either,
    /// The cross.
    #[serde(alias = "x")]
    X,
    /// The ring.
    #[serde(alias = "o")]
    O,
    /// Either in the first game, and then the other player in the next.
    #[serde(rename = "alternate")]
    Alternate,
}

impl First {
    /// `None` if either may.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Either | Self::Alternate => None,
            Self::X => Some(Mark::X),
            Self::O => Some(Mark::O),
        }
    }
}

/// What may follow the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum After {
    /// The board stays, and takes no more moves.
    Stop,
    /// A reset or an exit is fine too.
    Again,
}

/// When a program says something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`when` says what each one is")]
pub enum Moment {
    Start,
    Turn,
    Win,
    Draw,
    NotANumber,
    Range,
    /// A window's one refusal goes by its check's name too.
    #[serde(alias = "illegal")]
    Taken,
}

impl Moment {
    /// The moment, as the end of a sentence.
    pub fn when(self) -> &'static str {
        match self {
            Self::Start => "before the first move",
            Self::Turn => "before each move",
            Self::Win => "after a win",
            Self::Draw => "after a draw",
            Self::NotANumber => "after input that is not a number",
            Self::Range => "after a number off the board",
            Self::Taken => "after a move on a taken cell",
        }
    }
}

impl Expected {
    /// Whether a check counts.
    pub fn wants(&self, id: CheckId) -> bool {
        self.checks.contains(&id)
    }

    /// Whether the program is to make every other move.
    pub fn has_computer(&self) -> bool {
        self.opponent != Opponent::Person
    }

    /// What to type into the field or the prompt that comes in this place. No two are the same.
    #[cfg(unix)]
    pub(crate) fn answer(&self, index: usize) -> String {
        let name = crate::words::NAMES.get(index).map_or("x".repeat(index), |it| (*it).to_owned());
        self.answers.get(index).cloned().unwrap_or(name)
    }
}
