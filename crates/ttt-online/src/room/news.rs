//! What a room tells each connection: what has changed since it was last told, and nothing secret.

use std::collections::BTreeSet;

use ttt_games::Record;
use ttt_games::json::millis;
use ttt_games::room::{Badge, HOST, RoomEnd, for_guest};

use super::{ConnectionId, Room};
use crate::protocol::{News, Picture, ToClient};

/// How much of a room one connection has been told.
#[derive(Default)]
pub(crate) struct Sent {
    edition: u64,
    moves: usize,
    cards: usize,
    /// The number of a deal, and the cells whose pictures have gone out.
    pictures: (u64, BTreeSet<usize>),
}

impl Room {
    /// The next message that brings a connection up to date, however much it has missed. It is the
    /// last for now, unless it is a picture.
    pub(crate) fn news_for(&self, connection: ConnectionId, sent: &mut Sent) -> Option<ToClient> {
        let seat = self.seat_on(connection)?;
        let picture = (seat != HOST).then(|| self.next_picture(sent)).flatten();
        Some(
            picture
                .map_or_else(|| ToClient::Room(Box::new(self.news(seat, sent))), ToClient::Picture),
        )
    }

    /// Why the conversation on a connection is over, if it is.
    pub(crate) fn end_for(&self, connection: ConnectionId, badge: &Badge) -> Option<RoomEnd> {
        match (self.seat_on(connection), self.seat_of(badge)) {
            (Some(_), _) => self.end.as_ref().map(|(end, _)| end.clone()),
            (None, Some(_)) => Some(RoomEnd::Replaced),
            (None, None) => Some(RoomEnd::Full),
        }
    }

    fn next_picture(&self, sent: &mut Sent) -> Option<Picture> {
        let (deal, held) = (self.state.deal, &self.pictures.by_cell);
        if sent.pictures.0 != deal {
            sent.pictures = (deal, BTreeSet::new());
        }
        if held.is_empty() || sent.pictures.1.len() == self.seen.len() {
            return None;
        }
        let mut cells = self.seen.iter().map(|cell| cell.index());
        let cell = cells.find(|&cell| held.contains_key(&cell) && sent.pictures.1.insert(cell))?;
        Some(Picture { deal, cells: vec![cell], data: held[&cell].clone() })
    }

    fn news(&self, seat: usize, sent: &mut Sent) -> News {
        let (record, is_host) = (self.play.record(), seat == HOST);
        let mut news = News {
            seat,
            presence: self.end.as_ref().map_or_else(|| self.presence(), |(_, last)| last.clone()),
            code: self.code.clone(),
            state: self.state.clone(),
            seal: self.sealer.seal(&self.state),
            ms: millis(self.play.time()),
            game: None,
            pictures: Vec::new(),
            moves: Vec::new(),
            cards: Vec::new(),
        };
        if sent.edition != self.edition {
            let game = news.game.insert(if is_host { Record::clone } else { for_guest }(record));
            self.state.apply_to(game);
            news.pictures.extend(self.pictures.by_cell.keys().filter(|_| is_host));
        } else {
            news.moves = record.moves[sent.moves..].to_vec();
            if let Some(deal) = record.deal.as_ref().filter(|_| !is_host) {
                let reveal = |place: usize| deal.reveal(self.seen[place], &self.seen[..place]);
                news.cards = (sent.cards..self.seen.len()).map(reveal).collect();
            }
        }
        (sent.edition, sent.moves, sent.cards) =
            (self.edition, record.moves.len(), self.seen.len());
        news
    }
}
