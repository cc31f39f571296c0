//! One device's visit to a room, across any number of connections. A platform carries its messages,
//! and gives its news to the session.

mod mirror;
mod seat;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use ttt_games::room::{Numbered, RoomEnd};
use ttt_session::keeping::Store;
use ttt_session::room::{KeptSeat, Outage, RoomName, RoomNews, Ticket};

use self::seat::Seat;
pub use self::seat::{Device, Purpose};
use crate::protocol::{self, Picture, ToClient, ToServer};

const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// A network may be down, or a host away, for as long as a room would wait.
const PATIENCE: Duration = Duration::from_secs(3600);
/// Nobody is there to end a script whose server has gone, so it waits only as long as a restart takes.
const PATIENCE_OF_SCRIPT: Duration = Duration::from_secs(30);
const PATIENCE_WITHOUT_SEAT: Duration = Duration::from_secs(5);
/// For telling the room that the player has left.
pub const TIME_TO_LEAVE: Duration = Duration::from_secs(3);

/// Why there is no connection.
pub enum Trouble {
    /// One was made and broke, or the platform does not say.
    Cut,
    /// The machine is there, and nothing listens.
    Refused(String),
    Other(String),
}

pub struct Client {
    errand: Errand,
    site: String,
    is_script: bool,
    news: VecDeque<RoomNews>,
    /// The message that goes out before any other.
    urgent: Option<ToServer>,
    /// Whether the server has just said that it does not have the room.
    is_forgotten: bool,
    /// What the session was last told of a lack of news, and since when there has been none.
    outage: Option<(Outage, Duration)>,
    is_leaving: bool,
    is_done: bool,
}

enum Errand {
    /// To find a room. The device's seats go with the answer.
    Find(RoomName, Vec<KeptSeat>),
    Sit(Box<Seat>),
}

impl Client {
    /// One that finds out where a name leads. Only for a code does it need the server at `site`.
    pub fn finding(site: String, name: RoomName, store: Option<&dyn Store>) -> Self {
        let seats = store.map(KeptSeat::read_all).unwrap_or_default();
        let mut client = Self::of(Errand::Find(name.clone(), seats.clone()), site, false);
        if let RoomName::Id(room) = name {
            client.finish(RoomNews::Found(room, seats));
        }
        client
    }

    /// One that asks for a seat.
    pub fn new(purpose: Purpose, device: &Device) -> Self {
        let (seat, first_news) = Seat::new(purpose, device);
        let site = seat.ticket.site.clone();
        let client = Self::of(Errand::Sit(Box::new(seat)), site, device.is_script);
        Self { news: first_news.into_iter().collect(), ..client }
    }

    fn of(errand: Errand, site: String, is_script: bool) -> Self {
        let (news, urgent, outage) = Default::default();
        let [is_forgotten, is_leaving, is_done] = [false; 3];
        Self { errand, site, is_script, news, urgent, is_forgotten, outage, is_leaving, is_done }
    }

    /// The address of the server's page.
    pub fn site(&self) -> &str {
        &self.site
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        if let Errand::Sit(seat) = &self.errand { Some(&seat.ticket) } else { None }
    }

    /// Queues a request. It stays in the queue until the room has handled it.
    pub fn ask(&mut self, request: Numbered) {
        if let Some(seat) = self.seat() {
            seat.requests.push(request);
        }
    }

    pub fn send_picture(&mut self, picture: Picture) {
        if let Some(seat) = self.seat() {
            seat.add_picture(picture);
        }
    }

    /// Gives up the seat, as soon as the room can be told.
    pub fn leave(&mut self) {
        (self.is_leaving, self.outage) = (true, None);
        self.is_done |= self.seat().is_none_or(|seat| !seat.may_be_seated());
    }

    /// A connection has been made. `store` tells whether a later window has the seat by now.
    pub fn connected(&mut self, store: Option<&dyn Store>) {
        let is_taken_over = |(store, ticket)| KeptSeat::is_taken_over(store, ticket);
        if store.zip(self.ticket()).is_some_and(is_taken_over) {
            return self.finish(RoomNews::Ended(RoomEnd::Replaced));
        }
        // A page replaces its connection when it wakes, without having lost it.
        self.seat().into_iter().for_each(Seat::disconnected);
        self.is_forgotten = false;
        self.urgent = match &mut self.errand {
            Errand::Find(RoomName::Id(_), _) => None,
            Errand::Find(RoomName::Code(code), _) => {
                Some(ToServer::Find { protocol: protocol::VERSION, code: code.clone() })
            }
            Errand::Sit(seat) => Some(ToServer::Hello(Box::new(seat.hello()))),
        };
    }

    /// Takes in a message. `keep_picture` puts a deal's picture of a cell, in Base64, into a file.
    pub fn receive(
        &mut self,
        text: &str,
        keep_picture: impl FnOnce(u64, usize, &str) -> Option<PathBuf>,
    ) {
        let message = serde_json::from_str(text).unwrap_or(ToClient::End(RoomEnd::Malformed));
        match (message, &mut self.errand) {
            _ if self.is_done => {}
            (ToClient::Room(news), Errand::Sit(seat)) => match seat.follow(*news) {
                Some(update) => {
                    self.outage = None;
                    self.news.push_back(RoomNews::Update(update));
                }
                None => self.end(RoomEnd::Malformed),
            },
            (ToClient::Picture(picture), Errand::Sit(seat)) => {
                seat.mirror.take_picture(&picture, keep_picture)
            }
            (
                ToClient::End(RoomEnd::NoSuchRoom | RoomEnd::Reopening | RoomEnd::Busy),
                Errand::Sit(seat),
            ) if seat.is_seated() => self.is_forgotten = true,
            (ToClient::End(RoomEnd::Full), Errand::Sit(seat)) if seat.is_seated() => {
                self.end(RoomEnd::Freed)
            }
            (ToClient::End(end), _) => self.end(end),
            (ToClient::Found(room), Errand::Find(_, seats)) => {
                let seats = std::mem::take(seats);
                self.finish(RoomNews::Found(room, seats));
            }
            (ToClient::NoSpace, _) => self.news.push_back(RoomNews::PicturesRefused),
            (ToClient::Bye, _) => self.is_done = self.is_leaving,
            _ => {}
        }
    }

    /// A connection has ended, or none could be made. This gives the pause before the next try, or
    /// `None` if there is to be none. `now` is the time from any one start.
    pub fn lost(&mut self, trouble: Trouble, now: Duration) -> Option<Duration> {
        self.seat().into_iter().for_each(Seat::disconnected);
        let is_seated = self.seat().is_some_and(|seat| seat.is_seated());
        let is_forgotten = std::mem::take(&mut self.is_forgotten);
        let kind = if is_forgotten { Outage::Forgotten } else { Outage::Silent };
        let (told, since) = self.outage.map_or((None, now), |(told, since)| (Some(told), since));
        if is_seated && told != Some(kind) && !self.is_done {
            self.news.push_back(RoomNews::Lost(kind));
        }
        (self.outage, self.urgent) = (Some((kind, since)), None);
        let is_server_gone = is_forgotten || matches!(trouble, Trouble::Refused(_));
        let patience = match trouble {
            _ if self.is_leaving => TIME_TO_LEAVE,
            _ if is_seated && self.is_script && is_server_gone => PATIENCE_OF_SCRIPT,
            _ if is_seated => PATIENCE,
            Trouble::Cut => PATIENCE_WITHOUT_SEAT,
            Trouble::Refused(_) | Trouble::Other(_) => Duration::ZERO,
        };
        let lost_for = now.saturating_sub(since);
        if lost_for >= patience && !self.is_done {
            self.finish(RoomNews::Ended(RoomEnd::Unreachable(match trouble {
                Trouble::Cut => String::new(),
                Trouble::Refused(cause) | Trouble::Other(cause) => cause,
            })));
        }
        (!self.is_done).then(|| (lost_for / 2).clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
    }

    /// The next message to send on this connection, if there is one just now.
    pub fn next_message(&mut self) -> Option<String> {
        let (is_done, is_leaving) = (self.is_done, self.is_leaving);
        let urgent = self.urgent.take();
        let message = urgent.or_else(|| self.seat().filter(|_| !is_done)?.next_message(is_leaving));
        message.as_ref().map(protocol::to_json)
    }

    pub fn has_news(&self) -> bool {
        !self.news.is_empty()
    }

    pub fn next_news(&mut self) -> Option<RoomNews> {
        self.news.pop_front()
    }

    /// Whether the connection can be closed for good, once its last message has gone out.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Ends the visit, and sends `leave` so that the room stops waiting for this player.
    fn end(&mut self, end: RoomEnd) {
        self.urgent = Some(ToServer::Leave);
        self.finish(RoomNews::Ended(end));
    }

    fn finish(&mut self, last: RoomNews) {
        self.news.push_back(match (last, &self.errand) {
            (RoomNews::Ended(end), Errand::Find(..)) => RoomNews::NotFound(end),
            (last, _) => last,
        });
        self.is_done = true;
    }

    fn seat(&mut self) -> Option<&mut Seat> {
        if let Errand::Sit(seat) = &mut self.errand { Some(seat) } else { None }
    }
}
