//! The board, the players and the deck: from flags, from the chooser, and in files.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::Size;
use ttt_core::memory::{Deal, Memory};
use ttt_engine::Level;

use crate::control::{ControlId, Edit, Gesture};
use crate::deck::{BuiltIn, Deck, DeckSource};
use crate::error::{Damage, UsageError};
use crate::flags::Flags;
use crate::game::{FormControl, FormRow, SetupRows};
use crate::json::{self, millis};
use crate::message::Message;
use crate::room::MAX_SEATS;
use crate::seat::Seat;

const MAX_PLAYERS: usize = 100;
const PEEK_STOPS: [u64; 12] =
    [250, 500, 750, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 7000, 10_000];
/// The columns and rows of the boards that are offered first.
const SIZES: [(usize, usize); 5] = [(4, 2), (4, 3), (4, 4), (6, 4), (6, 6)];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SetupFile", into = "SetupFile")]
pub(crate) struct Setup {
    pub(super) size: Size,
    /// With none, one person plays alone.
    pub(super) seats: Vec<Seat>,
    pub(super) peek: Duration,
    pub(super) deck: DeckSource,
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
        Self { size, deck: deck.source.clone(), ..self.clone() }
    }

    pub(super) fn rows(&self, deck: &Deck) -> SetupRows {
        use ControlId::{
            AddPlayer, AgainstComputer, AgainstFriends, AgainstPeople, Alone, MovePlayerDown,
            MovePlayerUp, Peek, RemovePlayer,
        };
        let player = |index| {
            let mut row = FormRow::seat(None, &self.seats, index);
            let buttons = [MovePlayerUp(index), MovePlayerDown(index), RemovePlayer(index)];
            row.controls.extend(buttons.map(FormControl::Button));
            row
        };
        let mut players: Vec<FormRow> = (0..self.seats.len()).map(player).collect();
        players.push(FormRow::buttons([AddPlayer]));
        players[0].label = Some(Message::Players);
        let sizes = SIZES.into_iter().filter_map(|(cols, rows)| Size::new(cols, rows).ok());
        let sizes: Vec<_> =
            sizes.filter(|&size| can_fill(deck, size)).map(ControlId::Size).collect();
        let chosen = Some(ControlId::Size(self.size));
        let mut first = Vec::from_iter(
            (sizes.len() > 1).then(|| FormRow::choices(Message::Cards, sizes, chosen)),
        );
        first.extend(FormRow::size(self.size));
        first.push(FormRow::against(
            [Alone, AgainstComputer, AgainstPeople, AgainstFriends],
            &self.seats,
        ));
        first.extend(FormRow::level(&self.seats));
        first.extend(players);
        SetupRows { first, more: vec![FormRow::time(Peek, self.peek)] }
    }

    /// The people among the players, and at least so many.
    fn people(&self, fewest: usize) -> Vec<Seat> {
        let mut people: Vec<Seat> =
            self.seats.iter().filter(|seat| seat.is_here()).cloned().collect();
        people.resize(people.len().max(fewest), Seat::default());
        people
    }

    pub(super) fn edited(&self, edit: &Edit, deck: &Deck) -> Option<Self> {
        let (mut setup, count) = (self.clone(), self.seats.len());
        let is_in_room = self.seats.iter().any(Seat::is_remote);
        let most = if is_in_room { MAX_SEATS } else { MAX_PLAYERS };
        match (edit.control, &edit.gesture) {
            (ControlId::Columns | ControlId::Rows, _) => {
                setup.size = edit.resized(self.size, 2).filter(|&size| can_fill(deck, size))?
            }
            (ControlId::Peek, Gesture::Step(step)) => {
                setup.peek = Duration::from_millis(step.among(&PEEK_STOPS, millis(self.peek))?)
            }
            (ControlId::Size(size), _) if can_fill(deck, size) => setup.size = size,
            (ControlId::Alone, _) => setup.seats = self.people(0).into_iter().take(1).collect(),
            (ControlId::AgainstPeople, _) => setup.seats = self.people(2),
            (ControlId::AgainstComputer, _) if self.seats.iter().any(Seat::is_computer) => {}
            (ControlId::AgainstComputer, _) => {
                setup.seats = self.people(1);
                setup.seats.splice(1.., [Seat::Computer(Level::Easy)]);
            }
            (ControlId::AgainstFriends, _) if is_in_room => {}
            (ControlId::AgainstFriends, _) => setup.seats = Seat::with_friend(&self.seats).into(),
            _ if edit.levelled(&mut setup.seats) => {}
            (ControlId::AddPlayer, _) if count < most => {
                setup.seats.push(Seat::default().placed(!is_in_room))
            }
            // The host has the first seat.
            (
                ControlId::RemovePlayer(0)
                | ControlId::MovePlayerDown(0)
                | ControlId::MovePlayerUp(1),
                _,
            ) if is_in_room => return None,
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
    Deal::check(size, deck.size()).is_ok()
}

impl Default for Setup {
    fn default() -> Self {
        let (seats, deck) = Default::default();
        Self { size: Deal::USUAL_SIZE, seats, peek: Memory::USUAL_PEEK, deck }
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
        // A stored path is absolute, so it is never a built-in deck's word.
        let source = |text: String| {
            BuiltIn::named(&text).map_or(DeckSource::File(text.into()), DeckSource::BuiltIn)
        };
        Ok(Self {
            size,
            seats: file.players,
            peek,
            deck: file.deck.map(source).unwrap_or_default(),
        })
    }
}

impl From<Setup> for SetupFile {
    fn from(setup: Setup) -> Self {
        Self {
            size: setup.size.to_string(),
            players: setup.seats,
            peek_ms: millis(setup.peek),
            deck: match setup.deck {
                DeckSource::BuiltIn(BuiltIn::Presidents) => None,
                DeckSource::BuiltIn(deck) => Some(deck.word().to_owned()),
                DeckSource::File(path) => Some(path.display().to_string()),
            },
        }
    }
}
