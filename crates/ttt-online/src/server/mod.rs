//! The server: the page's files over HTTP, and rooms over WebSocket, on one thread.

mod address;
mod connection;
mod http;
mod shared;
mod site;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::{self, LocalSet};
use tokio::time;
use ttt_games::room::RoomEnd;

pub use self::address::{LAN, LOOPBACK, links, local_link, parse_address};
use self::shared::SharedHub;
pub use self::site::Site;
use crate::hub::{Capacity, Hub};

/// Two players in each room, and as many again who are loading the page.
const CONNECTIONS_PER_ROOM: usize = 4;
const FEWEST_CONNECTIONS: usize = 256;

/// A server that has its address, and is yet to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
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
        let listen = || {
            let listener = TcpListener::bind(address)?;
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener, site, capacity })
        };
        listen().map_err(|cause: io::Error| {
            RoomEnd::CannotListen(address.to_string(), cause.to_string())
        })
    }

    /// Whether no other device can reach it.
    pub fn is_loopback(&self) -> bool {
        address::reachable(self.address).iter().all(|address| address.ip().is_loopback())
    }

    /// Where it listens, with the port that it has got.
    pub fn address(&self) -> SocketAddr {
        self.address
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
        // Many systems start a program with 1,024 descriptors or fewer. With those it serves fewer.
        let _ = rlimit::increase_nofile_limit(most as u64 + 64);
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let site = Rc::new(self.site.map(|site| site.with_rooms(self.capacity.is_open())));
        let mut chance = [0; _];
        getrandom::fill(&mut chance)?;
        let hub = Rc::new(SharedHub::new(Hub::new(self.capacity, chance)));
        let places = Arc::new(Semaphore::new(most));
        let accept = async {
            loop {
                let Ok((stream, from)) = listener.accept().await else {
                    // There is no descriptor to spare, until another connection ends.
                    time::sleep(Duration::from_millis(100)).await;
                    continue;
                };
                let Ok(place) = places.clone().try_acquire_owned() else { continue };
                // The box frees what HTTP needs, as soon as the connection has become a WebSocket.
                let (http, hub) = (Box::pin(http::serve(stream, site.clone())), hub.clone());
                task::spawn_local(async move {
                    if let Some(socket) = http.await {
                        connection::serve(socket, from.ip(), &hub).await;
                    }
                    drop(place);
                });
            }
        };
        tokio::select! { () = accept => Ok(()), () = hub.keep_time() => Ok(()) }
    }
}

/// Runs a future, and the tasks that it spawns, on this thread.
pub(crate) fn on_this_thread<T>(work: impl Future<Output = T>) -> io::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = LocalSet::new().block_on(&runtime, work);
    // A name that is still being looked up, or a picture being scaled, is no longer wanted.
    runtime.shutdown_background();
    Ok(result)
}
