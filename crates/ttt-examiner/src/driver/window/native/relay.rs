//! A go-between on the X socket, which can pass drawing requests one at a time.
//!
//! An erased window may last for a microsecond, which no sampling catches. Holding back the next
//! request keeps each half-drawn frame still for as long as it takes to look.

use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::os::fd::AsRawFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{fs, thread};

use parking_lot::Mutex;
use ttt_runner::process::Scratch;
use x11rb::protocol::xproto::{
    CLEAR_AREA_REQUEST, CONFIGURE_WINDOW_REQUEST, DESTROY_WINDOW_REQUEST, GRAB_SERVER_REQUEST,
    IMAGE_TEXT16_REQUEST, NO_OPERATION_REQUEST,
};

use super::wire::Wire;

/// Far above the numbers of a user's own displays.
const FIRST_NUMBER: u32 = 5000;
const NUMBERS: u32 = 1000;
const MOST_THREADS: usize = 64;
const LONGEST_REQUEST: usize = 16 << 20;
const FIRST_EXTENSION_REQUEST: u8 = 128;

type Observer = Box<dyn FnMut() + Send>;

pub(crate) struct Relay {
    /// The display number at which it listens.
    pub(super) number: u32,
    /// This holds its socket as a file, for a program that has a network of its own.
    pub(super) folder: Scratch,
    listeners: [UnixListener; 2],
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    observer: Mutex<Option<Observer>>,
    threads: Mutex<Vec<PathBuf>>,
    is_holding_back: AtomicBool,
}

impl Relay {
    /// Takes a free display number, and passes its requests on to [`Self::server_number`].
    pub(super) fn start() -> io::Result<Self> {
        // An abstract socket leaves no file behind.
        let listen = |number| {
            let address = SocketAddr::from_abstract_name(socket(number))?;
            UnixListener::bind_addr(&address).map(|listener| (number, listener))
        };
        let mut attempts = (FIRST_NUMBER..FIRST_NUMBER + NUMBERS).map(listen);
        let (number, listener) =
            attempts.find(Result::is_ok).unwrap_or(Err(ErrorKind::AddrInUse.into()))?;
        // A socket's path must be short, so the folder is named by a descriptor.
        let folder = Scratch::new()?;
        let open = fs::File::open(folder.path())?;
        let in_folder =
            UnixListener::bind(format!("/proc/self/fd/{}/X{number}", open.as_raw_fd()))?;
        let relay =
            Self { number, folder, listeners: [listener, in_folder], shared: Arc::default() };
        let server = relay.server_number();
        for listener in &relay.listeners {
            let (listener, shared) = (listener.try_clone()?, Arc::clone(&relay.shared));
            relay.shared.spawn(move || {
                for client in listener.incoming().map_while(Result::ok) {
                    // A client that cannot be served sees its connection close.
                    let _ = shared.serve(client, server);
                }
            });
        }
        Ok(relay)
    }

    /// A server that chose its own number might take that of the user's display, as it does in WSL.
    pub(super) fn server_number(&self) -> u32 {
        self.number + NUMBERS
    }

    /// Has `observer` called after each drawing request, before the next is let through.
    pub(crate) fn observe(&self, observer: Option<Observer>) {
        *self.shared.observer.lock() = observer;
    }

    /// Whether requests wait for the observer, though every thread may seem to sleep.
    pub(super) fn is_holding_back(&self) -> bool {
        self.shared.is_holding_back.load(Ordering::SeqCst)
    }

    /// The folders in `/proc` of the relay's threads.
    pub(super) fn threads(&self) -> Vec<PathBuf> {
        self.shared.threads.lock().clone()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        for listener in &self.listeners {
            let _ = rustix::net::shutdown(listener, rustix::net::Shutdown::Both);
        }
    }
}

impl Shared {
    /// The list stays locked until it has the new thread. On a busy machine that thread may wait long
    /// for its first turn, and a program that waits for it must not seem to be at rest.
    fn spawn(self: &Arc<Self>, work: impl FnOnce() + Send + 'static) {
        let (shared, mut threads) = (Arc::clone(self), self.threads.lock());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let folder =
                Path::new("/proc").join(fs::read_link("/proc/thread-self").unwrap_or_default());
            let _ = sender.send(folder.clone());
            work();
            shared.threads.lock().retain(|other| *other != folder);
        });
        threads.extend(receiver.recv());
    }

    fn serve(self: &Arc<Self>, client: UnixStream, server: u32) -> io::Result<()> {
        if self.threads.lock().len() > MOST_THREADS {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        let server = UnixStream::connect_addr(&SocketAddr::from_abstract_name(socket(server))?)?;
        let (requests, replies) = (Wire::new(&client, &server)?, Wire::new(&server, &client)?);
        let shared = Arc::clone(self);
        // Each ends, with an error or without, when either side hangs up.
        self.spawn(move || drop(io::copy(&mut &replies, &mut &replies)));
        self.spawn(move || drop(shared.forward(&requests)));
        Ok(())
    }

    fn forward(&self, wire: &Wire) -> io::Result<()> {
        let mut from = BufReader::with_capacity(1 << 16, wire);
        let mut to = BufWriter::with_capacity(1 << 16, wire);
        let mut message = Vec::new();

        // The greeting gives the byte order, and the lengths of two padded strings.
        read_up_to(&mut from, &mut message, 12)?;
        let is_big_endian = message[0] == b'B';
        let number = |bytes: &[u8]| {
            let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
            if is_big_endian { bytes.iter().fold(0, push) } else { bytes.iter().rfold(0, push) }
        };
        let strings =
            [&message[6..8], &message[8..10]].map(|length| number(length).next_multiple_of(4));
        read_up_to(&mut from, &mut message, 12 + strings[0] + strings[1])?;
        to.write_all(&message)?;

        loop {
            if from.buffer().is_empty() {
                to.flush()?;
            }
            message.clear();
            read_up_to(&mut from, &mut message, 4)?;
            let mut words = number(&message[2..]);
            if words == 0 {
                // A big request has its length in the next word.
                read_up_to(&mut from, &mut message, 8)?;
                words = number(&message[4..]);
            }
            read_up_to(&mut from, &mut message, words.saturating_mul(4))?;
            if message[0] == GRAB_SERVER_REQUEST {
                // A grab would shut the grader out, perhaps for ever.
                message[0] = NO_OPERATION_REQUEST;
            }
            to.write_all(&message)?;
            if let Some(observer) = self.observer.lock().as_mut().filter(|_| may_draw(message[0])) {
                self.is_holding_back.store(true, Ordering::SeqCst);
                // The server carries out a request that it has read before it turns to another client.
                let shown = to.flush().and_then(|()| wire.drain()).map(|()| observer());
                self.is_holding_back.store(false, Ordering::SeqCst);
                shown?;
            }
        }
    }
}

fn socket(number: u32) -> String {
    format!("/tmp/.X11-unix/X{number}")
}

fn may_draw(request: u8) -> bool {
    matches!(
        request,
        DESTROY_WINDOW_REQUEST..=CONFIGURE_WINDOW_REQUEST
            | CLEAR_AREA_REQUEST..=IMAGE_TEXT16_REQUEST
            | FIRST_EXTENSION_REQUEST..
    )
}

fn read_up_to(from: &mut impl Read, message: &mut Vec<u8>, length: usize) -> io::Result<()> {
    let start = message.len();
    if !(start..=LONGEST_REQUEST).contains(&length) {
        return Err(ErrorKind::InvalidData.into());
    }
    message.resize(length, 0);
    from.read_exact(&mut message[start..])
}
