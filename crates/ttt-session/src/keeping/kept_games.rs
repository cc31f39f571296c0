//! The files of the recent games, which several running copies of ttt may share.
//!
//! A file is named `GAME-N.json`, and a larger N is a newer game. So no clock decides which is oldest.

use std::collections::BTreeMap;

use serde::Deserialize;
use ttt_games::{Play, Record, SAVE_FORMAT, json};
use ttt_words::Phrase;

use super::store::{self, Store};

/// How many unfinished games are kept of each preset, and how many finished ones.
pub(crate) const MOST_KEPT: usize = 10;
const UNFINISHED: &str = "games";
const FINISHED: &str = "finished";

/// Tells one game from all others of a session. The keeper numbers those that it reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayId(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub struct KeptGame {
    pub id: PlayId,
    pub record: Record,
    /// Whether it cannot be played on, which is also true of a guest's copy of Memory.
    pub is_over: bool,
}

impl KeptGame {
    pub(crate) fn of(id: PlayId, play: &Play) -> Self {
        Self { id, record: play.record().clone(), is_over: play.is_finished() }
    }

    /// Whether this is the game of a room, between the same players, as it stood at some time.
    pub(crate) fn is_copy_of(&self, game: &Record) -> bool {
        game.continues(&self.record) && game.setup.to_json() == self.record.setup.to_json()
    }
}

/// The file of each game that this copy knows, and what it last read or wrote there.
#[derive(Default)]
pub(super) struct GameFiles(BTreeMap<PlayId, (String, Vec<u8>)>);

pub(super) struct GameFile {
    name: String,
    /// The number in its name. It is `None` for an older format, whose numbers had no order.
    pub(super) order: Option<u64>,
    pub(super) content: Result<(Play, Vec<u8>), Phrase>,
}

impl GameFiles {
    /// Gives the games that can be read, oldest first, and remembers their files.
    pub(super) fn claim(&mut self, files: &[GameFile]) -> Vec<KeptGame> {
        let mut games = Vec::new();
        for (file, id) in files.iter().zip((1..).map(PlayId)) {
            if let Ok((play, bytes)) = &file.content {
                self.0.insert(id, (file.name.clone(), bytes.clone()));
                games.push(KeptGame::of(id, play));
            }
        }
        games
    }

    /// Writes a game. Nothing is removed until that has worked, so a full disk loses no game.
    pub(super) fn write(
        &mut self,
        store: &impl Store,
        game: &KeptGame,
        is_newest: bool,
    ) -> Result<(), Phrase> {
        let (text, folder) =
            (game.record.to_json(), if game.is_over { FINISHED } else { UNFINISHED });
        // If another copy has played on in the file, the file is that copy's now.
        let is_own = |(name, known): &&(String, Vec<u8>)| {
            store.read(name).ok().flatten().is_some_and(|it| it == *known || it == text.as_bytes())
        };
        let old = self.0.get(&game.id).filter(is_own).map(|(name, _)| name.clone());
        let newest = all_names(store).map(|name| number_in(&name)).max().unwrap_or(0);
        let can_stay =
            |old: &String| old.starts_with(folder) && (!is_newest || number_in(old) == newest);
        let next = || {
            format!("{folder}/{}-{}.json", game.record.setup.about().id, newest.saturating_add(1))
        };
        let name = old.clone().filter(can_stay).unwrap_or_else(next);

        store.write(&name, &text)?;
        self.0.insert(game.id, (name.clone(), text.into_bytes()));
        if old.as_ref() == Some(&name) {
            return Ok(());
        }
        old.iter().try_for_each(|old| store.remove(old))?;
        remove_oldest(store, game)
    }
}

/// Whether one game can displace the other. Quick games of tic-tac-toe must not push out a long gomoku.
pub(crate) fn compete(one: &Record, other: &Record) -> bool {
    one.setup.rules.preset().word == other.setup.rules.preset().word
}

/// Every file, oldest first.
pub(super) fn read_all(store: &impl Store) -> Vec<GameFile> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }
    let is_old = |bytes: &[u8]| {
        json::read(bytes, SAVE_FORMAT).is_ok_and(|it: Versioned| it.format < SAVE_FORMAT)
    };
    let read = |name: String| {
        let parse = |bytes: &[u8]| Ok((Play::from_json(bytes)?, bytes.to_owned()));
        let content = store::read(store, &name, parse).transpose()?;
        let is_old = content.as_ref().is_ok_and(|(_, bytes)| is_old(bytes));
        Some(GameFile { order: (!is_old).then(|| number_in(&name)), name, content })
    };
    let mut files: Vec<GameFile> = all_names(store).filter_map(read).collect();
    // The sort is stable, so the files of an older format stay in the store's own order.
    files.sort_by_key(|file| file.order);
    files
}

/// The errors of the files that would be resumed before any other, if they could be read.
pub(super) fn unreadable(files: &[GameFile]) -> Vec<Phrase> {
    let is_finished = |file: &&GameFile| {
        file.content
            .as_ref()
            .map_or(file.name.starts_with(FINISHED), |(play, _)| play.is_finished())
    };
    let unfinished = files.iter().rev().filter(|file| !is_finished(file));
    unfinished.map_while(|file| file.content.as_ref().err().cloned()).collect()
}

/// A file that cannot be read is neither counted nor removed, because it may be a newer ttt's.
fn remove_oldest(store: &impl Store, new: &KeptGame) -> Result<(), Phrase> {
    let mut files = read_all(store);
    let counts = |play: &Play| {
        play.is_finished() == new.is_over
            && play.record().has_begun()
            && compete(play.record(), &new.record)
    };
    files.retain(|file| file.content.as_ref().is_ok_and(|(play, _)| counts(play)));
    files.iter().rev().skip(MOST_KEPT).try_for_each(|file| store.remove(&file.name))
}

fn all_names(store: &impl Store) -> impl Iterator<Item = String> {
    [FINISHED, UNFINISHED].into_iter().flat_map(|folder| store.names_in(folder))
}

fn number_in(name: &str) -> u64 {
    let number = name.trim_end_matches(".json").rsplit('-').next();
    // A number too large for this type is nobody's count of games, and must not use up the rest.
    number.and_then(|number| number.parse::<u32>().ok()).map_or(0, u64::from)
}
