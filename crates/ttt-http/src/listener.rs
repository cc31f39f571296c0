//! Taking connections, up to a limit.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A socket that has its address, and is yet to be served.
pub struct Listener {
    socket: std::net::TcpListener,
    address: SocketAddr,
}

/// The connections that come to a listener.
pub struct Arrivals {
    socket: TcpListener,
    places: Arc<Semaphore>,
}

/// One connection.
pub struct Arrival {
    /// The connection itself.
    pub stream: TcpStream,
    /// Who has made it.
    pub from: IpAddr,
    /// It counts towards the limit until this is dropped.
    pub place: OwnedSemaphorePermit,
}

impl Listener {
    /// Starts to listen.
    ///
    /// # Errors
    ///
    /// If the address is in use, or is not this machine's.
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let socket = std::net::TcpListener::bind(address)?;
        socket.set_nonblocking(true)?;
        Ok(Self { address: socket.local_addr()?, socket })
    }

    /// Where it listens, with the port that it has got.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Starts to take connections, up to so many at once.
    ///
    /// # Errors
    ///
    /// If the system cannot watch the socket.
    pub fn open(self, most: usize) -> io::Result<Arrivals> {
        // Many systems start a program with 1,024 descriptors or fewer. With those it serves fewer.
        let _ = rlimit::increase_nofile_limit(2 * most as u64 + 64);
        Ok(Arrivals {
            socket: TcpListener::from_std(self.socket)?,
            places: Arc::new(Semaphore::new(most)),
        })
    }
}

impl Arrivals {
    /// Waits for the next one that there is a place for. The others are closed.
    pub async fn next(&self) -> Arrival {
        loop {
            let Ok((stream, from)) = self.socket.accept().await else {
                // There is no descriptor to spare, until another connection ends.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            if let Ok(place) = self.places.clone().try_acquire_owned() {
                return Arrival { stream, from: from.ip(), place };
            }
        }
    }
}
