//! A browser's tab: a real session and a real client, over storage that its device's tabs share.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use ttt_games::room::{Request, Snapshot};
use ttt_games::{Play, Record};
use ttt_online::client::{Client, Device, Purpose, Trouble};
use ttt_online::hub::Frame;
use ttt_online::protocol::SILENCE;
use ttt_session::keeping::{Keeper, Store};
use ttt_session::options::{Mode, Options};
use ttt_session::room::{KeptSeat, RoomAddress, RoomEffect, RoomNews, WayIn};
use ttt_session::{Abilities, Config, Effect, Input, Phrase, Reply, Rooms, Session, Start, View};

use crate::network::{Link, Network};

const SITE: &str = "http://school.example/";

#[derive(Clone, Default)]
pub(crate) struct Storage {
    files: Rc<RefCell<BTreeMap<String, String>>>,
    pub(crate) clock: Rc<Cell<u64>>,
}

/// What a tab has done or been shown.
pub(crate) enum Seen {
    Opened(Record),
    Asked(u64, Request),
    Room(Box<Snapshot>),
    Message(String),
}

pub(crate) struct Tab {
    pub(crate) session: Session,
    keeper: Keeper<Storage>,
    key: String,
    started: Duration,
    /// The last is the session's, unless that has left it. The others have yet to tell their rooms.
    visits: Vec<Visit>,
    has_left: bool,
    finder: Option<Visit>,
    /// A browser runs no script in a tab that it has frozen.
    pub(crate) is_frozen: bool,
    /// Whether the room's game was over at the last news.
    pub(crate) is_game_over: bool,
    pub(crate) seen: Vec<Seen>,
}

struct Visit {
    client: Client,
    link: Option<Rc<RefCell<Link>>>,
    /// When to connect, or with a link when to give that up.
    due: Duration,
}

impl Tab {
    /// Loads the page at an address, such as `room=new&game=memory`.
    pub(crate) fn open(address: &str, key: &str, storage: &Storage, network: &mut Network) -> Self {
        let pairs = address.split('&').filter_map(|option| option.split_once('='));
        let (room, options): (Vec<_>, Vec<_>) = pairs
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .partition(|it| it.0 == "room");
        let (room, options) =
            (room.first().map(|it| &*it.1), Options::from_address(&options).unwrap());
        let (keeper, stored) = Keeper::open(storage.clone());
        let mut config = Config {
            rooms: if room == Some("new") { Rooms::AtOnce } else { Rooms::WhenChosen },
            random: network.chance.next_u64(),
            stored: Some(stored),
            site: Some(SITE.to_owned()),
            ..Config::new(Abilities::PAGE)
        };
        match (room, options.mode) {
            (Some(room), _) if room != "new" => {
                config.start = Start::Join(room.parse::<RoomAddress>().unwrap())
            }
            (_, Some(Mode::Play(game, preset))) => config.start = Start::New(game, Some(preset)),
            _ => {}
        }
        config.prefer_seat(|_| room.map_or(address.is_empty(), |room| room == "new"));
        let (session, effects) = Session::start(Config { options, ..config }).unwrap();
        let (key, started, visits, seen) = (key.to_owned(), network.now, Vec::new(), Vec::new());
        let mut tab = Self {
            session,
            keeper,
            key,
            started,
            visits,
            has_left: true,
            finder: None,
            is_frozen: false,
            is_game_over: false,
            seen,
        };
        tab.carry_out(effects, network);
        tab
    }

    pub(crate) fn view(&self) -> View {
        self.session.view()
    }

    pub(crate) fn send(&mut self, input: Input, network: &mut Network) {
        let effects = self.session.handle(input, network.now - self.started);
        self.carry_out(effects, network);
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = &RefCell<Link>> {
        self.visits.iter().filter_map(|visit| visit.link.as_deref())
    }

    /// Does whatever has become due.
    pub(crate) fn advance(&mut self, is_online: bool, network: &mut Network) {
        if self.is_frozen {
            return;
        }
        for visit in self.visits.iter_mut().chain(&mut self.finder) {
            visit.advance(is_online, self.keeper.store(), network, &mut self.seen);
        }
        let effects = self.session.advance(network.now - self.started);
        self.carry_out(effects, network);
    }

    fn carry_out(&mut self, effects: Vec<Effect>, network: &mut Network) {
        let mut effects = VecDeque::from(effects);
        loop {
            while let Some(effect) = effects.pop_front() {
                match effect {
                    Effect::Room(effect) => self.do_in_room(effect, network),
                    Effect::Keep(change) => self.keeper.add(change),
                    _ => {}
                }
            }
            self.keeper.write().unwrap();
            let visit = self.visits.last_mut().filter(|_| !self.has_left);
            let mut visits = self.finder.iter_mut().chain(visit);
            let Some(news) = visits.find_map(|visit| visit.client.next_news()) else { return };
            if let RoomNews::Update(update) | RoomNews::Returned(update, _) = &news {
                self.is_game_over = Play::new(update.known.game.clone()).unwrap().is_over();
                self.seen.push(Seen::Room(Box::new(update.known.clone())));
            }
            let now = network.now - self.started;
            effects.extend(self.session.handle(Input::Reply(Reply::Room(news)), now));
        }
    }

    fn do_in_room(&mut self, effect: RoomEffect, network: &mut Network) {
        let client = self.visits.last_mut().map(|visit| &mut visit.client);
        match effect {
            RoomEffect::Find(site, name) => {
                let client = Client::finding(site, name, Some(self.keeper.store()));
                self.finder = Some(Visit { client, link: None, due: network.now });
            }
            RoomEffect::Enter(way) => {
                let client = self.client(way, network.chance.next_u64());
                self.visits.push(Visit { client, link: None, due: network.now });
                self.has_left = false;
            }
            RoomEffect::Ask(asked) => {
                self.seen.push(Seen::Asked(asked.id, asked.request.clone()));
                client.unwrap().ask(asked);
            }
            RoomEffect::SendPictures(..) => {}
            RoomEffect::Leave => {
                client.unwrap().leave();
                self.has_left = true;
            }
        }
    }

    fn client(&mut self, way: WayIn, random: u64) -> Client {
        let store = self.keeper.store();
        let purpose = match way {
            WayIn::Open(game) => {
                self.seen.push(Seen::Opened(game.clone()));
                Purpose::Open {
                    site: SITE.to_owned(),
                    secret: format!("{random:016x}"),
                    listen: None,
                    game: game.into(),
                }
            }
            WayIn::Join { site, room, name, reclaims } => {
                Purpose::Join { site, room, name, reclaims }
            }
            WayIn::Return(ticket) => {
                Purpose::Return(Box::new(KeptSeat::read(store, &ticket).unwrap()))
            }
        };
        Client::new(
            purpose,
            &Device { key: self.key.clone(), random, has_page: true, is_script: false },
        )
    }
}

impl Visit {
    fn advance(
        &mut self,
        is_online: bool,
        store: &Storage,
        network: &mut Network,
        seen: &mut Vec<Seen>,
    ) {
        let now = network.now;
        if self.link.is_none() && now >= self.due && !self.client.is_done() {
            self.link = is_online.then(|| network.connect()).flatten();
            if self.link.is_none() {
                return self.lose(network);
            }
            self.due = now + SILENCE;
            self.client.connected(Some(store));
        }
        let Some(link) = self.link.clone() else { return };
        while let Some(frame) = { link.borrow_mut().receive(now) } {
            self.due = now + SILENCE;
            match frame {
                Frame::Text(text) => {
                    self.client.receive(&text, |_, _, _| None);
                    seen.push(Seen::Message(text));
                }
                Frame::Ping => network.send(&link, Frame::Ping),
                Frame::Close => return self.lose(network),
            }
        }
        while let Some(text) = self.client.next_message() {
            network.send(&link, Frame::Text(text));
        }
        if now >= self.due || self.client.is_done() {
            self.lose(network);
        }
    }

    fn lose(&mut self, network: &mut Network) {
        self.link.take().into_iter().for_each(|link| network.send(&link, Frame::Close));
        self.due = network.now + self.client.lost(Trouble::Cut, network.now).unwrap_or_default();
    }
}

impl Storage {
    pub(crate) fn seat(&self) -> Option<KeptSeat> {
        KeptSeat::read_all(self).pop()
    }
}

impl Store for Storage {
    fn names_in(&self, folder: &str) -> Vec<String> {
        self.files.borrow().keys().filter(|name| name.starts_with(folder)).cloned().collect()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Phrase> {
        Ok(self.files.borrow().get(name).cloned().map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Phrase> {
        self.files.borrow_mut().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), Phrase> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn time(&self) -> u64 {
        self.clock.get()
    }
}
