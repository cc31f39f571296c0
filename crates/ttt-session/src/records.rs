//! The best results, by game and by category.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::command::GameId;
use crate::error::Fault;
use crate::game::Score;
use crate::json;

const FORMAT: u64 = 1;
/// A file of format 1 has these, even if they are empty.
const REQUIRED_GAMES: [&str; 2] = ["memory", "catch"];

/// The best results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Records {
    format: u64,
    #[serde(flatten)]
    games: BTreeMap<String, BTreeMap<String, Record>>,
}

// The fields are in the order in which results are compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Record {
    ms: u64,
    #[serde(flatten)]
    tie_break: BTreeMap<String, usize>,
}

impl Default for Records {
    fn default() -> Self {
        let games = REQUIRED_GAMES.map(|game| (game.to_owned(), BTreeMap::new())).into();
        Self { format: FORMAT, games }
    }
}

impl Records {
    /// Reads a records file.
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a newer release.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Fault> {
        json::read(bytes, FORMAT)
    }

    /// The text of the records file.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// Enters a result if it is the best of its category so far, and says whether it is.
    pub fn enter(&mut self, game: GameId, score: &Score) -> bool {
        let (name, count) = score.tie_break;
        let result = Record { ms: score.ms, tie_break: [(name.to_owned(), count)].into() };
        let records = self.games.entry(game.0.to_owned()).or_default();
        let is_best = records.get(&score.category).is_none_or(|best| result < *best);
        if is_best {
            records.insert(score.category.clone(), result);
        }
        is_best
    }

    /// The time to beat in a score's category.
    pub(crate) fn best(&self, game: GameId, score: &Score) -> Option<Duration> {
        Some(Duration::from_millis(self.games.get(game.0)?.get(&score.category)?.ms))
    }
}
