//! Reading what earlier runs left, and storing changes to it. A desktop and a page both use this.

use serde_json::{Map, Value};
use ttt_games::{Play, Record, Series, games};
use ttt_words::{Phrase, say};

use super::kept_games::{self, GameFile, GameFiles, KeptGame, PlayId};
use super::scorebook::{Pairing, ScoreChange, Scorebook};
use super::seats;
use super::settings::Settings;
use super::shelf::{self, OwnDeck};
use super::store::{self, Store};
use crate::room::{KeptSeat, Ticket};

const SETTINGS: &str = "settings.json";
const SCOREBOOK: &str = "records.json";

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Keep a game in place of its last record. Only a person's move makes it the newest, because
    /// the order must not change while Resume goes round.
    Game {
        game: KeptGame,
        is_newest: bool,
    },
    /// Set these keys of the settings and no others, because another copy may have changed the rest.
    Settings(Map<String, Value>),
    Scorebook(ScoreChange),
    /// Put the deck of a path on the shelf, or with `None` take it off.
    Shelf(String, Option<OwnDeck>),
    /// Keep the seat of a ticket, or with `None` forget it.
    Seat(Ticket, Option<Box<KeptSeat>>),
}

/// What earlier runs left.
#[derive(Debug, Default)]
pub struct Stored {
    pub settings: Settings,
    pub scorebook: Scorebook,
    /// The finished and the unfinished games, oldest first.
    pub games: Vec<KeptGame>,
    pub shelf: Vec<OwnDeck>,
    /// The seats in rooms that may still be there, oldest first.
    pub seats: Vec<KeptSeat>,
    /// The errors of games that would be resumed first, but cannot be read.
    pub unreadable_games: Vec<Phrase>,
    /// The errors of the settings, the scorebook, the shelf and the seats.
    pub unreadable: Vec<Phrase>,
}

pub struct Keeper<S> {
    store: S,
    files: GameFiles,
    /// The changes that are not stored yet. One that fails stays here, and is tried with the next.
    waiting: Vec<Change>,
    has_failed: bool,
}

impl<S: Store> Keeper<S> {
    /// Reads the store, and writes nothing. A file that cannot be read is left as it is.
    pub fn open(store: S) -> (Self, Stored) {
        let mut keeper =
            Self { store, files: GameFiles::default(), waiting: Vec::new(), has_failed: false };
        let files = kept_games::read_all(&keeper.store);
        let games = keeper.files.claim(&files);
        let mut stored =
            Stored { games, unreadable_games: kept_games::unreadable(&files), ..Stored::default() };

        match keeper.read_settings() {
            Ok(keys) => {
                let errors = stored.settings.set_keys(keys).into_iter();
                stored
                    .unreadable
                    .extend(errors.map(|error| error.in_file(&keeper.store.path(SETTINGS))));
            }
            Err(error) => stored.unreadable.push(error),
        }
        match keeper.read_scorebook() {
            Ok(scorebook) => stored.scorebook = scorebook,
            Err(error) => stored.unreadable.push(say!("scores-not-kept", error = error)),
        }
        for (_, deck) in shelf::read_all(&keeper.store) {
            match deck {
                Ok(deck) => stored.shelf.push(deck),
                Err(error) => stored.unreadable.push(error),
            }
        }
        for entry in migration(&stored, &files) {
            stored.scorebook.enter(&entry);
            keeper.waiting.push(Change::Scorebook(entry));
        }
        for seat in seats::read_all(&keeper.store) {
            match seat {
                Ok((seat, true)) => stored.seats.push(seat),
                Ok((seat, false)) => keeper.retire(seat, &mut stored.games),
                Err(error) => stored.unreadable.push(error),
            }
        }
        (keeper, stored)
    }

    /// Gives up a seat whose room is long gone. Its game joins the recent ones.
    fn retire(&mut self, seat: KeptSeat, games: &mut Vec<KeptGame>) {
        let play = Play::new(seat.known.game_to_keep()).ok();
        if let Some(play) = play.filter(|play| play.record().has_begun()) {
            let new_id = PlayId(games.iter().map(|game| game.id.0).max().unwrap_or(0) + 1);
            let earlier = games.iter().rposition(|it| it.is_copy_of(play.record()));
            let game = KeptGame::of(earlier.map_or(new_id, |place| games.remove(place).id), &play);
            games.push(game.clone());
            self.add(Change::Game { game, is_newest: true });
        }
        self.add(Change::Seat(seat.ticket, None));
    }

    pub fn store(&self) -> &S {
        &self.store
    }

    /// Adds a change to those that the next [`Self::write`] stores.
    pub fn add(&mut self, mut change: Change) {
        // Only the last record of a game is written, so that a slow disk can catch up.
        if let Change::Game { game, is_newest } = &mut change {
            let is_earlier = |other: &mut Change| matches!(other, Change::Game { game: it, .. } if it.id == game.id);
            for earlier in self.waiting.extract_if(.., is_earlier) {
                *is_newest |= matches!(earlier, Change::Game { is_newest: true, .. });
            }
        }
        // A deck that could not be written must not come back after it has been removed.
        if let Change::Shelf(path, _) = &change {
            self.waiting.retain(|other| !matches!(other, Change::Shelf(it, _) if it == path));
        }
        if let Change::Seat(ticket, _) = &change {
            let is_earlier =
                |it: &Change| matches!(it, Change::Seat(it, _) if it.is_for_same_seat(ticket));
            self.waiting.retain(|other| !is_earlier(other));
        }
        self.waiting.push(change);
    }

    pub fn has_changes(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Stores all that is waiting. It gives an error only when storing stops working, so that the
    /// player is told once.
    pub fn write(&mut self) -> Result<(), Phrase> {
        let mut first_error = None;
        for change in std::mem::take(&mut self.waiting) {
            // A seat's file may have the only copy of a game that could not be written.
            let lacks_game = self.waiting.iter().any(|it| matches!(it, Change::Game { .. }));
            if lacks_game && matches!(change, Change::Seat(_, None)) {
                self.waiting.push(change);
            } else if let Err(error) = self.write_one(&change) {
                first_error.get_or_insert(error);
                self.waiting.push(change);
            }
        }
        let had_failed = std::mem::replace(&mut self.has_failed, first_error.is_some());
        first_error.filter(|_| !had_failed).map_or(Ok(()), Err)
    }

    /// Each file is changed as it is now, because another copy may have changed it too. One that
    /// cannot be read was named at the start, and is left as it is.
    fn write_one(&mut self, change: &Change) -> Result<(), Phrase> {
        match change {
            Change::Game { game, is_newest } => self.files.write(&self.store, game, *is_newest),
            Change::Settings(changed) => self.read_settings().map_or(Ok(()), |mut keys| {
                keys.extend(changed.clone());
                self.store.write(SETTINGS, &Settings::keys_to_json(keys))
            }),
            Change::Scorebook(entry) => self.read_scorebook().map_or(Ok(()), |mut scorebook| {
                scorebook.enter(entry);
                self.store.write(SCOREBOOK, &scorebook.to_json())
            }),
            Change::Shelf(path, deck) => shelf::write(&self.store, path, deck.as_ref()),
            Change::Seat(ticket, seat) => seats::write(&self.store, ticket, seat.as_deref()),
        }
    }

    fn read_settings(&self) -> Result<Map<String, Value>, Phrase> {
        Ok(store::read(&self.store, SETTINGS, Settings::keys_from_json)?.unwrap_or_default())
    }

    fn read_scorebook(&self) -> Result<Scorebook, Phrase> {
        Ok(store::read(&self.store, SCOREBOOK, Scorebook::from_json)?.unwrap_or_default())
    }
}

impl Stored {
    /// The newest unfinished game that is not being played in a room.
    pub fn newest_game(&self) -> Option<&Record> {
        let unfinished = self.games.iter().rev().filter(|it| !it.is_over).map(|it| &it.record);
        unfinished
            .filter(|record| record.has_begun())
            .find(|record| !self.seats.iter().any(|seat| seat.is_playing(record)))
    }

    /// Takes out the errors, as notices for the player.
    pub(crate) fn take_notices(&mut self) -> Vec<Phrase> {
        let errors = self.unreadable_games.drain(..).chain(self.unreadable.drain(..));
        errors.map(|error| say!("storage-unreadable", error = error)).collect()
    }
}

/// The entries that bring a scorebook from before format 3 up to date. A best time did not say which
/// deck it was made with, so it counts for the one last used. A series was only in its games' saves,
/// and began anew in each run, so each pairing gets its longest one.
fn migration(stored: &Stored, files: &[GameFile]) -> Vec<ScoreChange> {
    if !stored.scorebook.is_old() {
        return Vec::new();
    }
    let bests = games::ALL.iter().filter(|game| stored.scorebook.has_bests(game.id));
    let bests = bests.map(|game| (game.id, stored.settings.setup(game).rules.variant()));
    let bests = bests
        .filter(|(_, variant)| !variant.is_empty())
        .map(|(game, it)| ScoreChange::AlsoFor(game, it));
    let old_files = files.iter().filter(|file| file.order.is_none());
    let plays = old_files.filter_map(|file| Some(&file.content.as_ref().ok()?.0));
    let mut series: Vec<_> = plays.filter(|play| play.series() != Series::default()).collect();
    series.sort_by_key(|play| play.series().games());
    bests
        .chain(
            series
                .iter()
                .rev()
                .map(|play| ScoreChange::Adopt(Pairing::of(play.setup()), play.series())),
        )
        .collect()
}
