//! One seat in a room: how a device asks for it, and what it has yet to send there.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use ttt_games::Record;
use ttt_games::room::{Numbered, RoomId};
use ttt_session::room::{Invitation, KeptSeat, RoomNews, Ticket, Update};

use super::mirror::Mirror;
use crate::invitation::invitation;
use crate::protocol::{self, Hello, News, Opening, Picture, Proof, ToServer};

/// What a client needs to know of the device that it runs on.
pub struct Device {
    /// The device's secret, which no server is told.
    pub key: String,
    /// Any number that differs from visit to visit.
    pub random: u64,
    /// Whether a browser finds the game at the room's link.
    pub has_page: bool,
    pub is_script: bool,
}

/// Why a device asks for a seat. A `site` is the address of a server's page.
pub enum Purpose {
    /// The `secret` must come from the system's secure generator.
    Open {
        site: String,
        secret: String,
        listen: Option<String>,
        game: Box<Record>,
    },
    Join {
        site: String,
        room: RoomId,
        name: Option<String>,
        reclaims: bool,
    },
    Return(Box<KeptSeat>),
}

pub(super) struct Seat {
    pub(super) ticket: Ticket,
    pub(super) mirror: Mirror,
    /// Each is sent again on each new connection, until the room has handled it.
    pub(super) requests: Vec<Numbered>,
    /// The host's pictures for the room's deal. They are kept, because the server may forget them.
    pictures: Vec<Picture>,
    /// What the hello has until the room has answered.
    newcomer: Option<Newcomer>,
    device: String,
    attempts: u64,
    invitation: Arc<Invitation>,
    /// It is `None` until the room has answered on this connection.
    sent: Option<Sent>,
}

#[derive(Clone, Default)]
struct Newcomer {
    name: Option<String>,
    reclaims: bool,
    game: Option<Record>,
}

/// What need not be sent again on this connection.
#[derive(Default)]
struct Sent {
    last_request: u64,
    /// The number of a deal, and the cells that have their pictures.
    pictures: (u64, Vec<usize>),
    has_left: bool,
}

impl Device {
    /// A secret and a number for one room. No two servers can tell from them that they have met the
    /// same device, or pass for it.
    fn secrets_in(&self, room: RoomId) -> (String, u64) {
        let digest = Sha256::digest(format!("{} {room}", self.key));
        let (secret, rest) = digest.split_at(16);
        (hex::encode(secret), u64::from_le_bytes(std::array::from_fn(|place| rest[place])))
    }
}

impl Seat {
    /// A seat that was kept has news at once, before any connection is made.
    pub(super) fn new(purpose: Purpose, device: &Device) -> (Self, Option<RoomNews>) {
        // A device's first person always has the same number in a room. So they find their seat even
        // if the answer to their first hello was lost.
        let is_first =
            !device.is_script && !matches!(purpose, Purpose::Join { reclaims: false, .. });
        let fresh = |site, room| {
            let number = if is_first { device.secrets_in(room).1 } else { device.random };
            // Like a seed, the number must be small enough for every reader of JSON.
            let player = Record::seed_from(number);
            Ticket { site, room, player, window: 0, secret: None, listen: None }
        };
        let (ticket, newcomer, kept) = match purpose {
            Purpose::Open { site, secret, listen, game } => {
                let ticket = fresh(site, protocol::room_of(&secret));
                let newcomer = Newcomer { game: Some(*game), ..Newcomer::default() };
                (Ticket { secret: Some(secret), listen, ..ticket }, Some(newcomer), None)
            }
            Purpose::Join { site, room, name, reclaims } => {
                (fresh(site, room), Some(Newcomer { name, reclaims, game: None }), None)
            }
            Purpose::Return(kept) => {
                let KeptSeat { ticket, known, unanswered } = *kept;
                let window = ticket.window.saturating_add(1);
                (Ticket { window, ..ticket }, None, Some((known, unanswered)))
            }
        };
        let mut seat = Self {
            mirror: Mirror::default(),
            requests: Vec::new(),
            pictures: Vec::new(),
            newcomer,
            device: device.secrets_in(ticket.room).0,
            attempts: 0,
            invitation: Arc::new(invitation(&ticket.site, ticket.room, None, device.has_page)),
            sent: None,
            ticket,
        };
        let news = kept.and_then(|(known, unanswered)| {
            (seat.mirror, seat.requests) = (Mirror::of(known), unanswered.requests.clone());
            Some(RoomNews::Returned(seat.update()?, Box::new(unanswered)))
        });
        (seat, news)
    }

    /// Whether the room has ever given it a seat.
    pub(super) fn is_seated(&self) -> bool {
        self.newcomer.is_none()
    }

    /// The answer to a hello may have been lost.
    pub(super) fn may_be_seated(&self) -> bool {
        self.is_seated() || self.attempts > 0
    }

    pub(super) fn hello(&mut self) -> Hello {
        self.attempts += 1;
        let Newcomer { name, reclaims, game } = self.newcomer.clone().unwrap_or_default();
        let known = self.mirror.known.as_ref();
        // The proof has the moves.
        let game = game.or(known.map(|known| known.game.first_moves(0)));
        let next = self.requests.iter().find(|asked| asked.request.game().is_some()).cloned();
        let secret = self.ticket.secret.clone();
        Hello {
            protocol: protocol::VERSION,
            room: self.ticket.room,
            device: self.device.clone(),
            player: self.ticket.player,
            attempt: self.ticket.first_number() + self.attempts,
            reclaims,
            name,
            open: secret.zip(game).map(|(secret, game)| Opening { secret, game, next }),
            proof: known.map(|known| Proof {
                state: known.state.clone(),
                moves: known.game.moves.clone(),
                seal: known.seal.clone(),
            }),
        }
    }

    pub(super) fn disconnected(&mut self) {
        self.sent = None;
    }

    /// It gives `None` for news that makes no sense.
    pub(super) fn follow(&mut self, mut news: News) -> Option<Box<Update>> {
        let sent = self.sent.get_or_insert_default();
        if news.game.is_some() {
            sent.pictures = (news.state.deal, std::mem::take(&mut news.pictures));
        }
        let known = self.mirror.follow(news)?;
        // The player may have got the seat that this device had under another number.
        self.ticket.player = known.state.member(known.seat)?.badge.player;
        self.requests.retain(|request| request.id > known.handled());
        self.newcomer = None;
        self.update()
    }

    fn update(&mut self) -> Option<Box<Update>> {
        let known = self.mirror.known.clone()?;
        if self.invitation.code != known.code {
            Arc::make_mut(&mut self.invitation).code.clone_from(&known.code);
        }
        let pictures = self.mirror.pictures_of(known.state.deal).clone();
        let (ticket, invitation) = (self.ticket.clone(), self.invitation.clone());
        Some(Box::new(Update { ticket, known, pictures, invitation }))
    }

    pub(super) fn add_picture(&mut self, picture: Picture) {
        self.pictures.retain(|other| other.deal >= picture.deal);
        self.pictures.push(picture);
    }

    /// Requests go ahead of pictures, so that no move waits behind them.
    pub(super) fn next_message(&mut self, is_leaving: bool) -> Option<ToServer> {
        let sent = self.sent.as_mut().filter(|sent| !sent.has_left)?;
        if let Some(request) = self.requests.iter().find(|it| it.id > sent.last_request) {
            sent.last_request = request.id;
            return Some(ToServer::Request(request.clone()));
        } else if is_leaving {
            sent.has_left = true;
            return Some(ToServer::Leave);
        }
        let (deal, covered) = &mut sent.pictures;
        let is_due =
            |it: &&Picture| it.deal == *deal && !it.cells.iter().any(|it| covered.contains(it));
        let picture = self.pictures.iter().find(is_due)?;
        covered.extend(&picture.cells);
        Some(ToServer::Picture(picture.clone()))
    }
}
