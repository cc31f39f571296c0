//! What a session needs of a network. Only the launcher has one, so no frontend has any such code.

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use ttt_decks::CardPicture;
use ttt_games::room::{Numbered, RoomEnd};
use ttt_session::room::{RoomAddress, RoomName, RoomNews, Ticket, WayIn};

use crate::host::Host;

pub trait Network: Debug + Send + Sync {
    /// Starts to find out where a name leads. The answer is the visit's only news.
    fn find(&self, site: String, name: RoomName, host: &Host) -> Box<dyn RoomConnection>;

    /// Starts a visit to a room, and does not wait for that to answer.
    fn enter(&self, way: WayIn, host: &Host) -> Result<Box<dyn RoomConnection>, RoomEnd>;

    /// Whether a ticket is a host's, for a room just where the command line asks for one.
    fn would_host_at(&self, ticket: &Ticket) -> bool;
}

/// A seat in a room, until it is dropped.
pub trait RoomConnection {
    /// Passes on a request, once and in the order given.
    fn ask(&self, request: Numbered);

    /// Starts to scale down the pictures of a deal, and to send them.
    fn send_pictures(&self, deal: u64, pictures: Vec<CardPicture>);

    /// What the room has said. The host is woken for each piece of news.
    fn news(&self) -> &Receiver<RoomNews>;
}

/// What the command line asks of rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FirstRoom {
    Host,
    Join(RoomAddress),
}

#[derive(Clone, Debug)]
pub(crate) struct RoomOptions {
    pub(crate) network: Arc<dyn Network>,
    pub(crate) first: Option<FirstRoom>,
}

/// A visit whose only news is that it could not begin.
pub(crate) fn failed(end: RoomEnd) -> Box<dyn RoomConnection> {
    let (sender, news) = mpsc::channel();
    let _ = sender.send(RoomNews::Ended(end));
    Box::new(news)
}

/// A bare channel is a visit that gives its news, and ignores requests.
impl RoomConnection for Receiver<RoomNews> {
    fn ask(&self, _: Numbered) {}

    fn send_pictures(&self, _: u64, _: Vec<CardPicture>) {}

    fn news(&self) -> &Receiver<RoomNews> {
        self
    }
}
