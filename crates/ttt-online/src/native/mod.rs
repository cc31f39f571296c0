//! Rooms for the frontends on a desktop. Each visit to one has a thread, which for a host without
//! another server also serves it.

mod dial;
mod identity;
mod own_server;
mod pictures;
mod visit;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use ttt_games::Record;
use ttt_games::room::RoomEnd;
use ttt_http::Site;
use ttt_native::{Host, Network, RoomConnection};
use ttt_session::keeping::Store;
use ttt_session::room::{Invitation, KeptSeat, RoomName, Ticket, WayIn};

use self::own_server::OwnServer;
use self::visit::Visit;
use crate::client::{Client, Purpose};
use crate::{link, protocol};

/// Where a desktop's rooms are.
#[derive(Debug)]
pub struct Online {
    /// Where the first room is, if the command line asks to host one.
    first: Mutex<Option<Venue>>,
    /// Where the rooms are that the player opens in the chooser.
    chosen: Venue,
    /// The folder of the page that this device serves, if one was named.
    web: Option<PathBuf>,
    /// Is told of the first room once it is open, and of this device's other addresses.
    announce: fn(&Invitation, &[String]),
    threads: Mutex<Vec<JoinHandle<()>>>,
}

/// Where a room is served.
#[derive(Clone, Debug)]
pub enum Venue {
    /// By this program, at this address.
    Here(SocketAddr),
    /// By the server whose page has this address.
    There(String),
}

impl Online {
    /// One whose first room, if the command line asks for one, is announced to a function.
    pub fn new(
        first: Option<Venue>,
        chosen: Venue,
        web: Option<PathBuf>,
        announce: fn(&Invitation, &[String]),
    ) -> Self {
        Self { first: Mutex::new(first), chosen, web, announce, threads: Mutex::default() }
    }

    /// Waits until the rooms that were left have been told so, which takes a few seconds at most.
    pub fn finish(&self) {
        let threads =
            std::mem::take(&mut *self.threads.lock().unwrap_or_else(PoisonError::into_inner));
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }

    fn first(&self) -> MutexGuard<'_, Option<Venue>> {
        self.first.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self, visit: Visit, host: &Host) -> Box<dyn RoomConnection> {
        let (connection, thread) = visit.start(host);
        self.threads.lock().unwrap_or_else(PoisonError::into_inner).push(thread);
        Box::new(connection)
    }

    /// Without the page there is still `ttt join`, and the invitation says so.
    fn site(&self) -> Option<Site> {
        Site::find(self.web.as_deref()).unwrap_or_default()
    }

    fn open(&self, game: Record, venue: Venue) -> Result<(Purpose, Option<OwnServer>), RoomEnd> {
        let secret = identity::new_secret();
        let (site, server) = match venue {
            Venue::There(site) => (site, None),
            Venue::Here(address) => {
                // The last room may still have the port.
                if address.port() != 0 {
                    self.finish();
                }
                let mut server = OwnServer::new(address, protocol::room_of(&secret), self.site());
                server.listen()?;
                (server.links().remove(0), Some(server))
            }
        };
        let listen = server.as_ref().map(|server| server.address.to_string());
        Ok((Purpose::Open { site, secret, listen, game: game.into() }, server))
    }

    /// A room that this device has served is served again, at the same address.
    fn go_back(
        &self,
        ticket: Ticket,
        host: &Host,
    ) -> Result<(Purpose, Option<OwnServer>), RoomEnd> {
        let kept = host.store().and_then(|store| KeptSeat::read(&store, &ticket));
        let mut kept = kept.ok_or(RoomEnd::NoSuchRoom)?;
        let address = kept.ticket.listen.as_ref().and_then(|address| address.parse().ok());
        if address.is_none() {
            kept.ticket.site = ticket.site;
        }
        let server = address.map(|address| OwnServer::new(address, ticket.room, self.site()));
        Ok((Purpose::Return(Box::new(kept)), server))
    }
}

impl Network for Online {
    fn find(&self, site: String, name: RoomName, host: &Host) -> Box<dyn RoomConnection> {
        let store = host.store();
        let client = Client::finding(site, name, store.as_ref().map(|it| it as &dyn Store));
        self.start(Visit { client, server: None, on_seated: Box::new(|_, _| {}) }, host)
    }

    fn enter(&self, way: WayIn, host: &Host) -> Result<Box<dyn RoomConnection>, RoomEnd> {
        let first = self.first().take();
        let announce = first.is_some().then_some(self.announce);
        let (purpose, server) = match way {
            WayIn::Open(game) => self.open(game, first.unwrap_or(self.chosen.clone()))?,
            WayIn::Join { site, room, name, reclaims } => {
                (Purpose::Join { site, room, name, reclaims }, None)
            }
            WayIn::Return(ticket) => self.go_back(ticket, host)?,
        };
        let has_page = server.as_ref().is_none_or(OwnServer::has_page);
        let client = Client::new(purpose, &identity::device(host, has_page));
        let sites = server.as_ref().map(OwnServer::links).unwrap_or_default();
        let on_seated = Box::new(move |ticket: &Ticket, invitation: &Invitation| {
            let others = sites.iter().filter(|site| **site != ticket.site);
            let others: Vec<String> = others.map(|site| link(site, ticket.room)).collect();
            announce.into_iter().for_each(|announce| announce(invitation, &others));
        });
        Ok(self.start(Visit { client, server, on_seated }, host))
    }

    fn would_host_at(&self, ticket: &Ticket) -> bool {
        let listen = ticket.listen.as_ref().and_then(|address| address.parse::<SocketAddr>().ok());
        let is_there = match (&*self.first(), listen) {
            (Some(Venue::Here(asked)), Some(address)) => {
                asked.ip() == address.ip() && [0, address.port()].contains(&asked.port())
            }
            (Some(Venue::There(site)), None) => *site == ticket.site,
            _ => false,
        };
        is_there && ticket.secret.is_some()
    }
}
