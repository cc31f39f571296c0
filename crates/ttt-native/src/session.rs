//! A session whose effects are carried out.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use ttt_program::Error;
use ttt_session::error::Failure;
use ttt_session::files::FileChoice;
use ttt_session::message::StorageNews;
use ttt_session::room::{RoomEffect, RoomEnd, RoomNews, Update};
use ttt_session::{Effect, Event, Input, Language, Place, Reply, Session, View};

use crate::browsing::{self, Dialog};
use crate::decks;
use crate::host::Host;
use crate::options::Options;
use crate::rooms::{self, Network, RoomConnection};
use crate::search_thread::SearchThread;
use crate::start::{Started, start};
use crate::storage::{Writer, file};

/// A [`Session`] with a disk and threads. Its verbs give only the events, for it has carried out
/// all other effects.
///
/// Every `now` is the time since the session was started.
pub struct NativeSession {
    session: Session,
    host: Host,
    search: Option<SearchThread>,
    dialog: Option<Dialog>,
    writer: Option<Writer>,
    network: Option<Arc<dyn Network>>,
    room: Option<Box<dyn RoomConnection>>,
}

impl NativeSession {
    /// A session at its first screen, at time zero.
    ///
    /// # Errors
    ///
    /// If the options do not fit together, or name a file or a room that cannot be used.
    pub fn start(options: &Options, host: Host) -> Result<Self, Error> {
        let Started { session, mut effects, writer, unreadable, room } = start(options, &host)?;
        let network = options.rooms.as_ref().map(|rooms| rooms.network.clone());
        let mut native = Self { session, host, search: None, dialog: None, writer, network, room };
        // A room that the command line asks for is open before anything is shown, or is an error.
        let is_opening = |effect: &mut Effect| matches!(effect, Effect::Room(RoomEffect::Open(_)));
        if let Some(Effect::Room(opening)) = effects.extract_if(.., is_opening).last() {
            let opened = native.do_in_room(opening).and_then(|()| native.first_update());
            let update = opened.map_err(|end| native.error(Failure::Room(end)))?;
            let news = Input::Reply(Reply::Room(RoomNews::Update(update)));
            effects.extend(native.session.handle(news, Duration::ZERO));
        }
        native.carry_out(effects, Duration::ZERO);
        native.tell(unreadable.into_iter().map(StorageNews::Unreadable).collect(), Duration::ZERO);
        Ok(native)
    }

    /// Lets time pass until `now`, then acts on an input.
    pub fn handle(&mut self, input: Input, now: Duration) -> Vec<Event> {
        let effects = self.session.handle(input, now);
        self.carry_out(effects, now)
    }

    /// Takes in what other threads have to say, and lets time pass until `now`.
    pub fn advance(&mut self, now: Duration) -> Vec<Event> {
        let found = self.search.as_ref().and_then(SearchThread::reply);
        let chosen = self.dialog.as_ref().and_then(Dialog::reply);
        self.dialog.take_if(|_| chosen.is_some());
        let replies = found.into_iter().chain(chosen).chain(self.next_news().map(Reply::Room));
        let mut events: Vec<Event> =
            replies.flat_map(|reply| self.handle(Input::Reply(reply), now)).collect();
        let effects = self.session.advance(now);
        events.extend(self.carry_out(effects, now));
        self.tell(self.take_news(), now);
        events
    }

    /// When to call [`Self::advance`] if nothing else happens. `None` means never.
    pub fn deadline(&self) -> Option<Duration> {
        self.session.deadline()
    }

    /// What there is to see now.
    pub fn view(&self) -> View {
        self.session.view()
    }

    /// The width and height that the player last gave the window.
    pub fn window_size(&self) -> Option<[u32; 2]> {
        self.session.window_size()
    }

    /// Waits until everything is on the disk, so that the view tells of any trouble.
    pub fn flush(&mut self, now: Duration) {
        self.writer.as_ref().map(Writer::flush);
        self.tell(self.take_news(), now);
    }

    /// Waits until everything is on the disk. What the view can no longer tell goes to standard
    /// error.
    ///
    /// # Errors
    ///
    /// If the file that the player named lacks the last move.
    pub fn finish(&self) -> Result<(), Error> {
        let unsaved = self.writer.as_ref().and_then(Writer::flush);
        let untold = self.take_news().into_iter().filter(|news| !is_save_failure(news));
        untold.for_each(|news| ttt_program::warn(&self.language().text(news)));
        unsaved.map_or(Ok(()), |error| Err(self.error(Failure::MovesNotSaved(error))))
    }

    /// The language that it speaks just now.
    pub fn language(&self) -> Language {
        self.session.language()
    }

    /// A failure, in the player's language.
    pub fn error(&self, failure: Failure) -> Error {
        Error::Failure(self.language().text(failure))
    }

    fn carry_out(&mut self, effects: Vec<Effect>, now: Duration) -> Vec<Event> {
        let (mut effects, mut events) = (VecDeque::from(effects), Vec::new());
        while let Some(effect) = effects.pop_front() {
            let mut reply = |reply| effects.extend(self.session.handle(Input::Reply(reply), now));
            match effect {
                Effect::Search(id, search) => {
                    self.search = Some(SearchThread::start(id, search, self.host.clone()))
                }
                Effect::StopSearch => self.search = None,
                Effect::OpenDeck(path) => reply(Reply::Deck(path.clone(), decks::open(&path))),
                Effect::OpenSave(path) => {
                    reply(Reply::Save(path.clone(), file::read_plain(&browsing::with_home(&path))))
                }
                Effect::ChooseFile(request) => match self.host.file_dialog {
                    Some(_) if self.dialog.is_some() => {}
                    Some(show) => {
                        self.dialog = Some(Dialog::open(request, show, self.host.clone()))
                    }
                    None => reply(Reply::File(request.purpose, FileChoice::NoDialog)),
                },
                Effect::ListFolder(purpose, folder) => {
                    reply(Reply::Listing(purpose, browsing::list(folder)))
                }
                Effect::Store(change) => {
                    let start = || Writer::start(None, None, self.host.wake.clone());
                    self.writer.get_or_insert_with(start).write(change);
                }
                Effect::Room(effect) => {
                    if let Err(end) = self.do_in_room(effect) {
                        let news = Input::Reply(Reply::Room(RoomNews::Ended(end)));
                        effects.extend(self.session.handle(news, now));
                    }
                }
                Effect::Event(event) => events.push(event),
            }
        }
        events
    }

    fn do_in_room(&mut self, effect: RoomEffect) -> Result<(), RoomEnd> {
        match (effect, &self.room) {
            (RoomEffect::Open(game), _) => {
                self.room =
                    Some(self.network.as_ref().ok_or(RoomEnd::Busy)?.open(game, &self.host)?)
            }
            (RoomEffect::Ask(request), Some(room)) => room.ask(request),
            (RoomEffect::SendPictures(deal, all), Some(room)) => room.send_pictures(deal, all),
            (RoomEffect::Leave, _) | (_, None) => self.room = None,
        }
        Ok(())
    }

    fn first_update(&self) -> Result<Box<Update>, RoomEnd> {
        rooms::first_update(self.room.as_deref().ok_or(RoomEnd::NoSuchRoom)?)
    }

    /// One piece at a time, so that each move is shown. A window takes many wakes for one.
    fn next_news(&self) -> Option<RoomNews> {
        self.room.as_ref()?.news().try_recv().ok().inspect(|_| (self.host.wake)())
    }

    fn take_news(&self) -> Vec<StorageNews> {
        self.writer.as_ref().map(Writer::take_news).unwrap_or_default()
    }

    fn tell(&mut self, all_news: Vec<StorageNews>, now: Duration) {
        for news in all_news {
            // A script's standard output holds only what it always has, and `new` is no trouble.
            if self.host.place != Place::Pipe || is_save_failure(&news) {
                self.handle(Input::Reply(Reply::Storage(news)), now);
            } else if !matches!(news, StorageNews::LastGameMoved(_)) {
                ttt_program::warn(&self.language().text(news));
            }
        }
    }
}

fn is_save_failure(news: &StorageNews) -> bool {
    matches!(news, StorageNews::SaveFailed(_))
}
