//! A game as it goes to a room and comes from one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::moves::TimedMove;

/// For each cell whose picture has arrived, the file that holds it on this device.
pub type ReceivedPictures = BTreeMap<usize, PathBuf>;

/// A picture that the host has dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardPicture {
    /// Where it is on the host's device.
    pub path: PathBuf,
    /// The cells that show it.
    pub cells: Vec<usize>,
}

/// What a save holds, or for a guest as much of that as has been shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentGame {
    pub(crate) game: String,
    pub(crate) fields: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u64>,
    pub(crate) moves: Vec<TimedMove>,
    /// The game's time, which decides whether a mismatch is showing.
    pub(crate) ms: u64,
}

impl SentGame {
    /// Every move so far.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }
}
