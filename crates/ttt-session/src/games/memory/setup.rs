//! The board, the players and the deck: from flags, from the setup screen, and in files.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::Size;
use ttt_core::memory::{Deal, Memory};

use crate::control::{ControlId, Edit, Gesture};
use crate::deck::Deck;
use crate::error::{Damage, UsageError};
use crate::flags::Flags;
use crate::game::{SetupControl, SetupRow};
use crate::json::{self, millis};
use crate::message::Message;
use crate::seat::Seat;

const MAX_PLAYERS: usize = 100;
const PEEK_STOPS: [u64; 9] = [250, 500, 750, 1000, 1500, 2000, 3000, 5000, 10_000];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SetupFile", into = "SetupFile")]
pub(crate) struct Setup {
    pub(super) size: Size,
    /// With none, one person plays alone.
    pub(super) seats: Vec<Seat>,
    pub(super) peek: Duration,
    pub(super) deck: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupFile {
    size: String,
    players: Vec<Seat>,
    peek_ms: u64,
    deck: Option<String>,
}

impl Setup {
    pub(super) fn with_flags(&self, flags: &Flags) -> Result<Self, UsageError> {
        let size = flags.size.unwrap_or(self.size);
        Deal::check_size(size).map_err(UsageError::Deal)?;
        let seats = flags.seats().unwrap_or(self.seats.clone());
        if seats.len() > MAX_PLAYERS {
            return Err(UsageError::TooManyPlayers { limit: MAX_PLAYERS });
        }
        let peek = flags.peek.map_or(self.peek, Duration::from_millis);
        Ok(Self { size, seats, peek, deck: self.deck.clone() })
    }

    /// Shrinks the board, its longer side first, until the deck can fill it.
    pub(super) fn with_deck(&self, deck: &Deck) -> Self {
        let smaller = |size: &Size| match (size.cols(), size.rows()) {
            (cols, rows) if cols > rows.max(2) + 1 => Size::new(cols - 2, rows).ok(),
            (cols, rows) => Size::new(cols, rows - 1).ok(),
        };
        let mut sizes = std::iter::successors(Some(self.size), smaller);
        let size = sizes.find(|&size| can_fill(deck, size)).unwrap_or(self.size);
        Self { size, deck: deck.path.clone(), ..self.clone() }
    }

    pub(super) fn rows(&self) -> Vec<SetupRow> {
        use ControlId::{AddPlayer, MovePlayerDown, MovePlayerUp, Peek, RemovePlayer};
        let player = |index| {
            let mut row = SetupRow::seat(None, &self.seats, index);
            let buttons = [MovePlayerUp(index), MovePlayerDown(index), RemovePlayer(index)];
            row.controls.extend(buttons.map(SetupControl::Button));
            row
        };
        let mut players: Vec<SetupRow> = (0..self.seats.len()).map(player).collect();
        players.push(SetupRow::buttons([AddPlayer]));
        players[0].label = Some(Message::Players);
        let peek = SetupRow::stepper(Peek, Message::Milliseconds(millis(self.peek)));
        [SetupRow::size(self.size), players, vec![peek]].concat()
    }

    pub(super) fn edited(&self, edit: &Edit, deck: &Deck) -> Option<Self> {
        let (mut setup, count) = (self.clone(), self.seats.len());
        match (edit.control, &edit.gesture) {
            (ControlId::Columns | ControlId::Rows, _) => {
                setup.size = edit.resized(self.size, 2).filter(|&size| can_fill(deck, size))?
            }
            (ControlId::Peek, Gesture::Step(step)) => {
                setup.peek = Duration::from_millis(step.among(&PEEK_STOPS, millis(self.peek))?)
            }
            (ControlId::AddPlayer, _) if count < MAX_PLAYERS => setup.seats.push(Seat::default()),
            (ControlId::RemovePlayer(index), _) if index < count => drop(setup.seats.remove(index)),
            (ControlId::MovePlayerUp(index), _) if (1..count).contains(&index) => {
                setup.seats.swap(index - 1, index)
            }
            (ControlId::MovePlayerDown(index), _) if index < count.saturating_sub(1) => {
                setup.seats.swap(index, index + 1)
            }
            _ => {
                let (index, seat) = edit.reseated(&self.seats)?;
                setup.seats[index] = seat;
            }
        }
        Some(setup)
    }
}

fn can_fill(deck: &Deck, size: Size) -> bool {
    Deal::check(size, deck.entries.len()).is_ok()
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: Deal::USUAL_SIZE, seats: Vec::new(), peek: Memory::USUAL_PEEK, deck: None }
    }
}

impl TryFrom<SetupFile> for Setup {
    type Error = Damage;

    fn try_from(file: SetupFile) -> Result<Self, Damage> {
        let size = file.size.parse().map_err(Damage::Size)?;
        Deal::check_size(size).map_err(Damage::Deal)?;
        if file.players.len() > MAX_PLAYERS {
            return Err(Damage::TooManyPlayers { limit: MAX_PLAYERS });
        }
        let peek = json::delay("peek_ms", file.peek_ms)?;
        Ok(Self { size, seats: file.players, peek, deck: file.deck.map(PathBuf::from) })
    }
}

impl From<Setup> for SetupFile {
    fn from(setup: Setup) -> Self {
        Self {
            size: setup.size.to_string(),
            players: setup.seats,
            peek_ms: millis(setup.peek),
            deck: setup.deck.map(|path| path.display().to_string()),
        }
    }
}
