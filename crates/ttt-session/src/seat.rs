//! Who is playing.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ttt_core::tictactoe::Mark;
use ttt_engine::Level;

use crate::error::ValueError;
use crate::event::Ending;

pub(crate) const MAX_NAME: usize = 100;
const COMPUTER: &str = "computer:";

/// One player of a game. In files it is written as `--player` takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Seat {
    /// A person, whose name may be empty.
    Person(String),
    /// A person on another device. A file has them as a person like any other.
    Remote(String),
    /// The computer.
    Computer(Level),
}

/// How a message refers to a player. A number counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// By the name that a person gave.
    Named(String),
    /// As the only person among computers.
    You,
    /// By the mark.
    Mark(Mark),
    /// By the number of the seat.
    Numbered(usize),
    /// As the computer, with the seat's number if there are several.
    Computer(Level, Option<usize>),
}

impl Seat {
    /// A person, with as much of a name as has been typed. It must not read back as the computer.
    pub fn typed(name: &str) -> Self {
        let name: String = ttt_text::printable(name).chars().take(MAX_NAME).collect();
        let reads_as_computer = ttt_text::trim(&name).to_lowercase().starts_with(COMPUTER);
        Self::Person(if reads_as_computer { name.replace(':', "") } else { name })
    }

    pub(crate) fn is_computer(&self) -> bool {
        self.level().is_some()
    }

    pub(crate) fn is_here(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    pub(crate) fn is_remote(&self) -> bool {
        matches!(self, Self::Remote(_))
    }

    /// The same player, who if a person is here or on another device.
    pub(crate) fn placed(&self, is_here: bool) -> Self {
        match self {
            Self::Person(name) | Self::Remote(name) if is_here => Self::Person(name.clone()),
            Self::Person(name) | Self::Remote(name) => Self::Remote(name.clone()),
            Self::Computer(_) => self.clone(),
        }
    }

    /// The first of these players who is here, and one friend on another device.
    pub(crate) fn with_friend(seats: &[Self]) -> [Self; 2] {
        let host = seats.iter().find(|seat| seat.is_here()).cloned();
        [host.unwrap_or_default(), Self::Remote(String::new())]
    }

    pub(crate) fn level(&self) -> Option<Level> {
        match self {
            Self::Person(_) | Self::Remote(_) => None,
            Self::Computer(level) => Some(*level),
        }
    }

    /// The name that a person gave.
    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Self::Person(name) | Self::Remote(name) => {
                Some(ttt_text::trim(name)).filter(|name| !name.is_empty())
            }
            Self::Computer(_) => None,
        }
    }

    /// The ending of a game that this player has won.
    pub(crate) fn win(&self) -> Ending {
        if self.is_here() { Ending::PersonWon } else { Ending::OpponentWon }
    }
}

impl Who {
    /// What the scoreboard calls the player in one of these seats.
    pub(crate) fn in_seat(seats: &[Seat], index: usize) -> Self {
        let computers = seats.iter().filter(|seat| seat.is_computer()).count();
        match (seats[index].name(), seats[index].level()) {
            (Some(name), _) => Self::Named(name.to_owned()),
            (None, Some(level)) => Self::Computer(level, (computers > 1).then_some(index + 1)),
            (None, None) => Self::Numbered(index + 1),
        }
    }

    /// The same on a screen, which speaks to a person who is the only one in front of it.
    pub(crate) fn on_screen(seats: &[Seat], index: usize) -> Self {
        let people = seats.iter().filter(|seat| seat.is_here()).count();
        let is_alone = people == 1 && seats.len() > 1 && seats[index].is_here();
        match Self::in_seat(seats, index) {
            Self::Numbered(_) if is_alone => Self::You,
            // In a room, the name may be one that the host has given.
            Self::Named(_) if is_alone && seats.iter().any(Seat::is_remote) => Self::You,
            who => who,
        }
    }
}

impl Default for Seat {
    fn default() -> Self {
        Self::Person(String::new())
    }
}

impl FromStr for Seat {
    type Err = ValueError;

    fn from_str(name: &str) -> Result<Self, ValueError> {
        let name = ttt_text::printable(ttt_text::trim(name));
        match name.to_lowercase().strip_prefix(COMPUTER) {
            Some(level) => level.trim().parse().map(Self::Computer).map_err(|_| ValueError::Level),
            None if name.chars().count() <= MAX_NAME => Ok(Self::Person(name)),
            None => Err(ValueError::LongName),
        }
    }
}

impl TryFrom<String> for Seat {
    type Error = ValueError;

    fn try_from(name: String) -> Result<Self, ValueError> {
        name.parse()
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Person(name) | Seat::Remote(name) => name,
            Seat::Computer(level) => format!("{COMPUTER}{level}"),
        }
    }
}
