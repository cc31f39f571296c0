//! What every game's save has in common. The format is in `docs/formats.md`.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::command::GameId;
use crate::error::Fault;
use crate::json;
use crate::moves::TimedMove;

const NEWEST_FORMAT: u64 = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct SaveFile<Fields> {
    format: u64,
    pub(crate) game: String,
    /// The game's own.
    #[serde(flatten)]
    pub(crate) fields: Fields,
    pub(crate) seed: u64,
    pub(crate) moves: Vec<TimedMove>,
}

impl<Fields: Serialize> SaveFile<Fields> {
    pub(super) fn new(
        format: u64,
        game: GameId,
        fields: Fields,
        seed: u64,
        moves: Vec<TimedMove>,
    ) -> Self {
        Self { format, game: game.0.to_owned(), fields, seed, moves }
    }

    pub(super) fn to_json(&self) -> String {
        json::write(self)
    }
}

impl SaveFile<Map<String, Value>> {
    pub(crate) fn from_json(bytes: &[u8]) -> Result<Self, Fault> {
        json::read(bytes, NEWEST_FORMAT)
    }
}
