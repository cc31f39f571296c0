//! The pictures that the host has sent for the cards of one deal.

use std::collections::BTreeMap;
use std::sync::Arc;

use ttt_core::Cell;
use ttt_games::room::HOST;

use super::{ConnectionId, Room};
use crate::protocol::Picture;

const MOST_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(super) struct Pictures {
    /// The pictures are in Base64.
    pub(super) by_cell: BTreeMap<usize, Arc<str>>,
    bytes: usize,
}

impl Room {
    pub(crate) fn picture_bytes(&self) -> usize {
        self.pictures.bytes
    }

    /// Whether a picture is the host's, is for this deal, and is not there yet.
    pub(crate) fn wants(&self, connection: ConnectionId, picture: &Picture) -> bool {
        let cards = self.play.record().deal.as_ref().map_or(0, |deal| deal.pairs().len());
        let is_bare = |cell: &usize| *cell < cards && !self.pictures.by_cell.contains_key(cell);
        (self.seat_on(connection), picture.deal) == (Some(HOST), self.state.deal)
            && (1..=2).contains(&picture.cells.len())
            && picture.cells.iter().all(is_bare)
    }

    pub(crate) fn has_space_for(&self, picture: &Picture) -> bool {
        self.pictures.bytes + picture.data.len() <= MOST_BYTES
    }

    /// Adds a picture, and says whether any guest is waiting for it.
    pub(crate) fn add_picture(&mut self, Picture { cells, data, .. }: Picture) -> bool {
        self.pictures.bytes += data.len();
        self.pictures.by_cell.extend(cells.iter().map(|&cell| (cell, data.clone())));
        cells.iter().any(|&cell| self.seen.contains(&Cell::new(cell)))
    }
}
