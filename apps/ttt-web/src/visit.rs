//! A visit to a room of the server that the page came from.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use ttt_decks::CardPicture;
use ttt_games::room::{Numbered, RoomEnd, RoomId};
use ttt_online::client::{Client, Device, Purpose, Trouble};
use ttt_online::protocol::{self, JPEG_SIDE, PNG_SIDE, Picture, SILENCE};
use ttt_session::room::{KeptSeat, RoomNews, WayIn};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::{Browser, Socket, random_bytes};
use crate::storage::Storage;

/// Dropping it leaves the room. Closing the page does not, for it may be loaded again.
pub(crate) struct Visit(Rc<RefCell<Visitor>>);

struct Visitor {
    client: Client,
    browser: Browser,
    storage: Storage,
    socket: Option<Socket>,
}

impl Visit {
    pub(crate) fn start(client: Client, browser: &Browser, storage: &Storage) -> Self {
        let (browser, storage) = (browser.clone(), storage.clone());
        let visitor = Visitor { client, browser: browser.clone(), storage, socket: None };
        let visitor = Rc::new(RefCell::new(visitor));
        if visitor.borrow().client.is_done() {
            return Self(visitor);
        }
        // The socket holds the visitor until it is closed.
        let listener = visitor.clone();
        let listener = Closure::<dyn Fn(String, String) -> Option<f64>>::new(
            move |event: String, text: String| listener.borrow_mut().follow(&event, &text),
        );
        let address = protocol::socket_of(&browser.site());
        let socket = browser.connect(&address, milliseconds(SILENCE), listener.into_js_value());
        visitor.borrow_mut().socket = Some(socket);
        Self(visitor)
    }

    pub(crate) fn next_news(&self) -> Option<RoomNews> {
        self.0.borrow_mut().client.next_news()
    }

    pub(crate) fn ask(&self, request: Numbered) {
        self.0.borrow_mut().with_client(|client| client.ask(request));
    }

    pub(crate) fn send_pictures(&self, deal: u64, pictures: Vec<CardPicture>) {
        let (visitor, browser) = (Rc::downgrade(&self.0), self.0.borrow().browser.clone());
        spawn_local(async move {
            for CardPicture { path, cells } in pictures {
                let data = browser.shrink(&path.to_string_lossy(), JPEG_SIDE, PNG_SIDE).await;
                let Some(visitor) = Weak::upgrade(&visitor) else { return };
                if let Some(data) = data.ok().and_then(|data| data.as_string()) {
                    let picture = Picture { deal, cells, data: data.into() };
                    visitor.borrow_mut().with_client(|client| client.send_picture(picture));
                }
            }
        });
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.0.borrow_mut().with_client(Client::leave);
    }
}

impl Visitor {
    /// Takes in an event of the socket. After a loss, it gives the time until the next try.
    fn follow(&mut self, event: &str, text: &str) -> Option<f64> {
        let (browser, storage) = (self.browser.clone(), self.storage.clone());
        let room = self.client.ticket().map(|ticket| ticket.room.to_string()).unwrap_or_default();
        let keep_picture = |deal, cell, data: &str| {
            browser.hold_picture(&format!("{room}-{deal}"), cell, data).ok().map(Into::into)
        };
        let mut pause = None;
        self.with_client(|client| match event {
            "open" => client.connected(Some(&storage)),
            "message" => client.receive(text, keep_picture),
            _ => {
                pause = client.lost(Trouble::Cut, Duration::from_millis(js_sys::Date::now() as u64))
            }
        });
        if self.client.has_news() {
            browser.wake();
        }
        pause.map(milliseconds)
    }

    /// Does something with the client, and sends what it then has to send.
    fn with_client(&mut self, act: impl FnOnce(&mut Client)) {
        act(&mut self.client);
        if let Some(socket) = self.socket.as_ref().filter(|socket| socket.is_open()) {
            std::iter::from_fn(|| self.client.next_message()).for_each(|text| socket.send(&text));
        }
        if let Some(socket) = self.socket.take_if(|_| self.client.is_done()) {
            socket.close();
        }
    }
}

/// The client that asks for a seat.
pub(crate) fn client(way: WayIn, browser: &Browser, storage: &Storage) -> Result<Client, RoomEnd> {
    let new_secret = || RoomId::from_random(random_bytes()).to_string();
    let purpose = match way {
        WayIn::Open(game) => Purpose::Open {
            site: browser.site(),
            secret: new_secret(),
            listen: None,
            game: game.into(),
        },
        WayIn::Join { site, room, name, reclaims } => Purpose::Join { site, room, name, reclaims },
        WayIn::Return(ticket) => {
            Purpose::Return(Box::new(KeptSeat::read(storage, &ticket).ok_or(RoomEnd::NoSuchRoom)?))
        }
    };
    let (key, random) = (storage.device_key(new_secret()), u64::from_le_bytes(random_bytes()));
    Ok(Client::new(purpose, &Device { key, random, has_page: true, is_script: false }))
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
