//! The best results, by game and by category.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::command::GameId;
use crate::error::Fault;
use crate::game::{Measure, Score};
use crate::json;
use crate::message::Message;

/// Format 1 has only times.
const FORMAT_WITH_POINTS: u64 = 2;
/// A file of format 1 has these, even if they are empty.
const REQUIRED_GAMES: [&str; 2] = ["memory", "catch"];

/// The best results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Records {
    format: u64,
    #[serde(flatten)]
    games: BTreeMap<String, BTreeMap<String, Record>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Record {
    Time {
        ms: u64,
        #[serde(flatten)]
        tie_break: BTreeMap<String, usize>,
    },
    Points {
        points: usize,
    },
}

impl Record {
    fn beats(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Time { ms, tie_break }, Self::Time { ms: best, tie_break: best_tie_break }) => {
                (ms, tie_break) < (best, best_tie_break)
            }
            (Self::Points { points }, Self::Points { points: best }) => points > best,
            _ => true,
        }
    }
}

impl Default for Records {
    fn default() -> Self {
        let games = REQUIRED_GAMES.map(|game| (game.to_owned(), BTreeMap::new())).into();
        Self { format: 1, games }
    }
}

impl Records {
    /// Reads a records file.
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a newer release.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Fault> {
        json::read(bytes, FORMAT_WITH_POINTS)
    }

    /// The text of the records file.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// Enters a result if it is the best of its category so far, and says whether it is.
    pub fn enter(&mut self, game: GameId, score: &Score) -> bool {
        let result = match score.measure {
            Measure::Time { ms, tie_break: (name, count) } => {
                Record::Time { ms, tie_break: [(name.to_owned(), count)].into() }
            }
            Measure::Points(points) => {
                self.format = FORMAT_WITH_POINTS;
                Record::Points { points }
            }
        };
        let records = self.games.entry(game.0.to_owned()).or_default();
        let is_best = records.get(&score.category).is_none_or(|best| result.beats(best));
        if is_best {
            records.insert(score.category.clone(), result);
        }
        is_best
    }

    /// The result to beat in a score's category.
    pub(crate) fn best(&self, game: GameId, score: &Score) -> Option<Message> {
        Some(match *self.games.get(game.0)?.get(&score.category)? {
            Record::Time { ms, .. } => Message::Best(Duration::from_millis(ms)),
            Record::Points { points } => Message::BestScore(points),
        })
    }
}
