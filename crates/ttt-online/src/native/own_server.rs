//! The server of a host who has no other. It has one room.

use std::io;
use std::net::SocketAddr;

use tokio::task::{self, JoinHandle};
use ttt_games::room::{RoomEnd, RoomId};
use ttt_http::Site;

use crate::hub::Capacity;
use crate::server::Server;

pub(super) struct OwnServer {
    pub(super) address: SocketAddr,
    room: RoomId,
    site: Option<Site>,
    bound: Option<Server>,
    running: Option<JoinHandle<io::Result<()>>>,
}

impl OwnServer {
    pub(super) fn new(address: SocketAddr, room: RoomId, site: Option<Site>) -> Self {
        Self { address, room, site, bound: None, running: None }
    }

    pub(super) fn has_page(&self) -> bool {
        self.site.is_some()
    }

    pub(super) fn links(&self) -> Vec<String> {
        ttt_http::links(self.address)
    }

    pub(super) fn listen(&mut self) -> Result<(), RoomEnd> {
        let server = Server::bind(self.address, self.site.clone(), Capacity::Only(self.room))?;
        (self.address, self.bound) = (server.address(), Some(server));
        Ok(())
    }

    /// Starts to serve, unless it does already. An earlier window may still have the port, and
    /// then serves the room until it ends.
    pub(super) fn keep_running(&mut self) {
        if self.running.is_none() && (self.bound.is_some() || self.listen().is_ok()) {
            self.running = self.bound.take().map(|server| task::spawn_local(server.serve()));
        }
    }

    /// Waits until the room is gone, and its guests have been told.
    pub(super) async fn finish(self) {
        if let Some(running) = self.running {
            let _ = running.await;
        }
    }
}
