//! A session whose effects the browser carries out.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use ttt_games::{Play, Series};
use ttt_online::client::Client;
use ttt_session::files::{FileChoice, FileUse};
use ttt_session::keeping::{Change, Keeper};
use ttt_session::room::{RoomEffect, RoomNews};
use ttt_session::{Effect, Event, Input, Reply, Session, View, say};
use ttt_window::{PictureJob, Platform, SAMPLE_RATE};
use wasm_bindgen_futures::spawn_local;

use crate::address::Address;
use crate::browser::Browser;
use crate::storage::{Bookmark, Storage};
use crate::visit::{self, Visit};
use crate::{decks, picking};

/// Each canvas in turn shows the same session.
#[derive(Clone)]
pub(crate) struct SharedSession(Rc<RefCell<WebSession>>);

pub(crate) struct WebSession {
    session: Session,
    browser: Browser,
    storage: Storage,
    keeper: Option<Keeper<Storage>>,
    address: Address,
    visit: Option<Visit>,
    /// The visit that finds out where a room's name or code leads.
    finder: Option<Visit>,
    /// The bookmark that was written last.
    bookmark: Option<Bookmark>,
    has_told_of_refusal: bool,
    /// The replies that the session has yet to be given.
    replies: Rc<RefCell<VecDeque<Reply>>>,
}

impl WebSession {
    pub(crate) fn new(
        session: Session,
        browser: Browser,
        storage: Storage,
        keeper: Option<Keeper<Storage>>,
        address: Address,
    ) -> Self {
        let replies = Rc::default();
        Self {
            session,
            browser,
            storage,
            keeper,
            address,
            visit: None,
            finder: None,
            bookmark: None,
            has_told_of_refusal: false,
            replies,
        }
    }

    fn reply(&self, reply: Reply) {
        self.replies.borrow_mut().push_back(reply);
    }

    fn next_news(&self) -> Option<Reply> {
        self.finder.iter().chain(&self.visit).find_map(Visit::next_news).map(Reply::Room)
    }

    /// The page's address and its tab name the room, so that loading it again leads back there.
    fn note_place(&mut self) {
        match self.session.ticket() {
            Some(ticket) => {
                self.address.set_room(Some(ticket.room));
                self.storage.write_player(ticket.player);
                self.bookmark = None;
            }
            None if self.session.is_in_room() => {}
            None => self.address.set_room(None),
        }
        self.address.tidy(|option| self.session.is_overruled(option));
        if !self.session.is_in_room() {
            self.write_bookmark();
        }
    }

    /// Carries out effects, and hands over the replies that are there at once.
    pub(crate) fn carry_out(&mut self, effects: Vec<Effect>, now: Duration) -> Vec<Event> {
        let (mut effects, mut events) = (VecDeque::from(effects), Vec::new());
        loop {
            while let Some(effect) = effects.pop_front() {
                events.extend(self.begin(effect));
            }
            let reply = self.replies.borrow_mut().pop_front().or_else(|| self.next_news());
            let Some(reply) = reply else {
                self.note_place();
                // Writing the bookmark may have failed.
                if self.replies.borrow().is_empty() { return events } else { continue }
            };
            let is_refusal = reply == Reply::Notice(say!("storage-refused"));
            if !(is_refusal && std::mem::replace(&mut self.has_told_of_refusal, true)) {
                effects.extend(self.session.handle(Input::Reply(reply), now));
            }
        }
    }

    fn begin(&mut self, effect: Effect) -> Option<Event> {
        let browser = self.browser.clone();
        match effect {
            Effect::Event(event) => return Some(event),
            Effect::Search(id, search) => self.reply_later(async move {
                let answer =
                    browser.search(&serde_json::to_string(&search).unwrap_or_default()).await;
                let answer =
                    answer.ok().and_then(|json| serde_json::from_str(&json.as_string()?).ok());
                Some(Reply::Searched(id, answer))
            }),
            Effect::StopSearch => browser.stop_search(),
            Effect::OpenDeck(path) => self.reply_later(async move {
                Some(Reply::Deck(path.clone(), decks::open(&browser, &path).await))
            }),
            Effect::OpenSave(path) => {
                self.reply_later(async move { Some(picking::open_save(&browser, &path).await) })
            }
            // The browser itself decides where a download goes, or asks.
            Effect::ChooseFile(request) if request.purpose == FileUse::SaveGame => {
                self.reply(Reply::File(request.purpose, FileChoice::Chosen(request.name.into())))
            }
            Effect::ChooseFile(request) => self
                .reply_later(async move { Some(picking::pick(&browser, request.purpose).await) }),
            Effect::Room(effect) => self.do_in_room(effect),
            Effect::SaveAs(_, record, path) => {
                browser.download(&path.to_string_lossy(), &record.to_json());
                self.reply(Reply::Notice(say!("saved", path = &*path)));
            }
            Effect::Keep(change) => {
                self.keep_files(&change);
                let keeper = self.keeper.as_mut()?;
                keeper.add(change);
                keeper.write().unwrap_or_else(|error| self.reply(Reply::Notice(error)));
            }
            // These need paths or a script, and a page has neither.
            Effect::ListFolder(..) | Effect::Save(..) | Effect::Warn(_) => {}
        }
        None
    }

    /// Picked files are stored for as long as their deck is on the shelf.
    fn keep_files(&self, change: &Change) {
        // Asking at the first move would put Firefox's question over the game.
        if matches!(change, Change::Shelf(..) | Change::Scorebook(_)) {
            self.browser.ask_to_persist();
        }
        let Change::Shelf(path, deck) = change else { return };
        // A list that was typed has no files.
        if !path.starts_with('/') {
            return;
        }
        let (browser, path, is_kept) = (self.browser.clone(), path.clone(), deck.is_some());
        self.reply_later(async move {
            let done = if is_kept {
                browser.keep_folder(&path).await
            } else {
                browser.remove_folder(&path).await
            };
            done.err().map(|_| Reply::Notice(say!("storage-refused")))
        });
    }

    fn do_in_room(&mut self, effect: RoomEffect) {
        match (effect, &self.visit) {
            (RoomEffect::Find(site, name), _) => {
                let client = Client::finding(site, name, Some(&self.storage));
                self.finder = Some(Visit::start(client, &self.browser, &self.storage));
            }
            (RoomEffect::Enter(way), _) => match visit::client(way, &self.browser, &self.storage) {
                Ok(client) => self.visit = Some(Visit::start(client, &self.browser, &self.storage)),
                Err(end) => self.reply(Reply::Room(RoomNews::Ended(end))),
            },
            (RoomEffect::Ask(request), Some(visit)) => visit.ask(request),
            (RoomEffect::SendPictures(deal, all), Some(visit)) => visit.send_pictures(deal, all),
            (RoomEffect::Leave, _) | (_, None) => self.visit = None,
        }
    }

    fn reply_later(&self, work: impl Future<Output = Option<Reply>> + 'static) {
        let (replies, browser) = (self.replies.clone(), self.browser.clone());
        spawn_local(async move {
            let done = work.await;
            replies.borrow_mut().extend(done);
            browser.wake();
        });
    }

    fn write_bookmark(&mut self) {
        let Some((_, record)) = self.session.current_game() else { return };
        // A tier has no button for a new game, so on a phone a reload is the only way to one.
        let is_finished_tier =
            record.setup.tier.is_some() && Play::new(record.clone()).is_ok_and(|it| it.is_over());
        let is_worth_keeping =
            (record.has_begun() || record.series != Series::default()) && !is_finished_tier;
        let (query, game) = (self.address.to_string(), record.setup.about().id.to_owned());
        let bookmark = Bookmark { query, game, save: is_worth_keeping.then(|| record.to_json()) };
        if self.bookmark.as_ref() != Some(&bookmark) {
            // A tier must be the same for the whole class, so it leaves nothing to other tabs.
            let is_shared = record.setup.tier.is_none();
            if let (Err(error), true) =
                (self.storage.write_bookmark(&bookmark, is_shared), is_shared)
            {
                self.reply(Reply::Notice(error));
            }
            self.bookmark = Some(bookmark);
        }
    }
}

impl From<WebSession> for SharedSession {
    fn from(session: WebSession) -> Self {
        Self(Rc::new(RefCell::new(session)))
    }
}

impl SharedSession {
    pub(crate) fn address(&self) -> String {
        self.0.borrow().address.to_string()
    }
}

impl Platform for SharedSession {
    fn handle(&mut self, input: Input, now: Duration) -> Vec<Event> {
        let web = &mut *self.0.borrow_mut();
        let effects = web.session.handle(input, now);
        web.carry_out(effects, now)
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        let web = &mut *self.0.borrow_mut();
        web.replies.borrow_mut().extend(web.next_news());
        let effects = web.session.advance(now);
        let is_idle = effects.is_empty() && web.replies.borrow().is_empty();
        if is_idle { Vec::new() } else { web.carry_out(effects, now) }
    }

    fn deadline(&self) -> Option<Duration> {
        self.0.borrow().session.deadline()
    }

    fn view(&self) -> View {
        self.0.borrow().session.view()
    }

    fn play_sound(&self, samples: Vec<f32>) {
        self.0.borrow().browser.play_sound(&samples, SAMPLE_RATE);
    }

    fn load_pictures(&self, job: PictureJob) {
        let browser = self.0.borrow().browser.clone();
        spawn_local(async move {
            for path in &job.paths {
                if !job.deliver(path.clone(), picking::decode(&browser, path, job.side).await) {
                    return;
                }
                browser.wake_in(0.0);
            }
        });
    }
}
