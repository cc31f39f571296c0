//! A proxy that records what a server sends, and can be made a bad network.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use ttt_core::Rng;

/// It passes each connection on to one server.
pub struct Proxy {
    own: String,
    server: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// With one, WebSockets are delayed, and are cut in the middle of any message.
    chance: Option<Rng>,
    is_down: bool,
    /// Whether what the server sends is lost, or else what the client sends, if either is.
    drops_from_server: Option<bool>,
    open: Vec<TcpStream>,
    cuts: usize,
    captured: Vec<u8>,
}

impl Proxy {
    /// One before the server that a link leads to.
    pub fn before(link: &str) -> Self {
        let server = link.split('/').nth(2).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy =
            Self { own: listener.local_addr().unwrap().to_string(), server, state: Arc::default() };
        let (server, state) = (proxy.server.clone(), proxy.state.clone());
        thread::spawn(move || {
            for client in listener.incoming().flatten().filter(|_| !state.lock().unwrap().is_down) {
                let (server, state) = (TcpStream::connect(&server), state.clone());
                thread::spawn(move || server.map(|server| connect(client, server, state)));
            }
        });
        proxy
    }

    /// The same, cutting and delaying at moments that follow from a seed.
    pub fn unreliable(self, seed: u64) -> Self {
        self.state().chance = Some(Rng::new(seed));
        self
    }

    /// A link of its server's, through this proxy.
    pub fn link(&self, link: &str) -> String {
        link.replace(&self.server, &self.own)
    }

    /// Cuts every connection and lets no new one through, or lets them through again.
    pub fn set_down(&self, is_down: bool) {
        let mut state = self.state();
        (state.is_down, state.drops_from_server) = (is_down, None);
        state.open.drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }

    /// Loses all that the server sends, until the next [`Self::set_down`].
    pub fn drop_answers(&self) {
        self.state().drops_from_server = Some(true);
    }

    /// The same, for what the clients send.
    pub fn drop_requests(&self) {
        self.state().drops_from_server = Some(false);
    }

    /// How many connections chance has cut.
    pub fn cuts(&self) -> usize {
        self.state().cuts
    }

    /// All that the server has sent on WebSockets.
    pub fn captured(&self) -> String {
        String::from_utf8_lossy(&self.state().captured).into_owned()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

fn connect(client: TcpStream, server: TcpStream, state: Arc<Mutex<State>>) {
    let mut start = [0; 11];
    let is_socket = client.peek(&mut start).is_ok() && &start == b"GET /socket";
    let streams = [&client, &server].map(|stream| stream.try_clone().unwrap());
    state.lock().unwrap().open.extend(streams);
    let state = is_socket.then_some(&*state);
    thread::scope(|scope| {
        scope.spawn(|| pass_on(&client, &server, state, false));
        pass_on(&server, &client, state, true);
    });
}

fn pass_on(
    mut from: &TcpStream,
    mut to: &TcpStream,
    state: Option<&Mutex<State>>,
    is_from_server: bool,
) {
    let mut buffer = vec![0; 1 << 16];
    to.set_nodelay(true).unwrap();
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let (mut passed, mut delay) = (length, 0);
        if let Some(mut state) = state.map(|state| state.lock().unwrap()) {
            if state.drops_from_server == Some(is_from_server) {
                continue;
            }
            if let Some(chance) = &mut state.chance {
                delay = chance.below(12);
                passed = if chance.below(8) == 0 { chance.below(length) } else { length };
            }
            state.cuts += usize::from(passed < length);
            state.captured.extend(buffer[..passed].iter().filter(|_| is_from_server));
        }
        thread::sleep(Duration::from_millis(delay as u64));
        if to.write_all(&buffer[..passed]).is_err() || passed < length {
            break;
        }
    }
    let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}
