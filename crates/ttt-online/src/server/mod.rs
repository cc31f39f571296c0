//! The server: the page's files over HTTP, and rooms over WebSocket, on one thread.

mod connection;
mod http;
mod shared;

use std::io;
use std::net::SocketAddr;
use std::rc::Rc;

use tokio::task;
use ttt_games::room::RoomEnd;
use ttt_http::{Arrival, Listener, Site, on_this_thread};

use self::shared::SharedHub;
use crate::hub::{Capacity, Hub};

/// The site's own copy says that there are no rooms, as is true of a plain file server.
const ROOMS: &str = "rooms.js";
/// Two players in each room, and as many again who are loading the page.
const CONNECTIONS_PER_ROOM: usize = 4;
const FEWEST_CONNECTIONS: usize = 256;

/// A server that has its address, and is yet to run.
pub struct Server {
    listener: Listener,
    site: Option<Site>,
    capacity: Capacity,
}

impl Server {
    /// Starts to listen.
    ///
    /// # Errors
    ///
    /// If the address is in use, or is not this machine's.
    pub fn bind(
        address: SocketAddr,
        site: Option<Site>,
        capacity: Capacity,
    ) -> Result<Self, RoomEnd> {
        let listener = Listener::bind(address)
            .map_err(|cause| RoomEnd::CannotListen(address.to_string(), cause.to_string()))?;
        Ok(Self { listener, site, capacity })
    }

    /// Where it listens, with the port that it has got.
    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    /// Serves until the process ends.
    ///
    /// # Errors
    ///
    /// If the system cannot watch the socket.
    pub fn run(self) -> io::Result<()> {
        on_this_thread(self.serve())?
    }

    /// It returns only once a server for a single room has lost that.
    pub(crate) async fn serve(self) -> io::Result<()> {
        let most = (self.capacity.rooms() * CONNECTIONS_PER_ROOM).max(FEWEST_CONNECTIONS);
        let arrivals = self.listener.open(most)?;
        let can_open = self.capacity.is_open();
        let rooms = format!("export const canJoin = true;\nexport const canOpen = {can_open};\n");
        let site = Rc::new(self.site.map(|site| site.with(ROOMS, rooms)));
        let mut chance = [0; _];
        getrandom::fill(&mut chance)?;
        let hub = Rc::new(SharedHub::new(Hub::new(self.capacity, chance)));
        let accept = async {
            loop {
                let Arrival { stream, from, place } = arrivals.next().await;
                // The box frees what HTTP needs, as soon as the connection has become a WebSocket.
                let (http, hub) = (Box::pin(http::serve(stream, site.clone())), hub.clone());
                task::spawn_local(async move {
                    if let Some(socket) = http.await {
                        connection::serve(socket, from, &hub).await;
                    }
                    drop(place);
                });
            }
        };
        tokio::select! { () = accept => Ok(()), () = hub.keep_time() => Ok(()) }
    }
}
