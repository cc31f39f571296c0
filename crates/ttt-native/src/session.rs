//! A session whose effects are carried out.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread::JoinHandle;
use std::time::Duration;

use ttt_games::room::RoomEnd;
use ttt_program::Error;
use ttt_session::files::FileChoice;
use ttt_session::room::{RoomEffect, RoomNews};
use ttt_session::{Effect, Event, Input, Language, Phrase, Reply, Session, View, say};

use crate::background::{Replies, RunningSearch};
use crate::host::Host;
use crate::options::Options;
use crate::rooms::{self, Network, RoomConnection};
use crate::start::{Started, start};
use crate::storage::Writer;
use crate::{browsing, decks, file};

/// A [`Session`] with a disk and threads. Its verbs give only the events, because it has carried out
/// all other effects.
///
/// Every `now` is the time since the session was started.
pub struct NativeSession {
    session: Session,
    host: Host,
    replies: Replies,
    received: Receiver<Reply>,
    search: Option<RunningSearch>,
    dialog: Option<JoinHandle<()>>,
    /// The threads that are reading a deck, a save or a folder.
    readers: Vec<JoinHandle<()>>,
    writer: Writer,
    network: Option<Arc<dyn Network>>,
    room: Option<Box<dyn RoomConnection>>,
    /// The visit that finds out where a name leads, until it has answered.
    finder: Option<Box<dyn RoomConnection>>,
}

impl NativeSession {
    /// A session at its first screen, at time zero.
    pub fn start(options: &Options, host: Host) -> Result<Self, Error> {
        let Started { session, effects, keeper, file } = start(options, &host)?;
        let (replies, received) = Replies::new(host.wake.clone());
        let writer = Writer::new(keeper, file, &host, replies.clone());
        let network = options.rooms.as_ref().map(|rooms| rooms.network.clone());
        let (search, dialog, readers, room, finder) = Default::default();
        let mut native = Self {
            session,
            host,
            replies,
            received,
            search,
            dialog,
            readers,
            writer,
            network,
            room,
            finder,
        };
        native.carry_out(effects, Duration::ZERO);
        // A room that the command line asks for has answered before anything is shown, or is an error.
        while native.session.is_entering_room() {
            let finder = native.finder.take();
            match finder.as_ref().or(native.room.as_ref()).and_then(|it| it.news().recv().ok()) {
                Some(RoomNews::Ended(end)) => return Err(native.error(end)),
                Some(news) => native.handle(Input::Reply(Reply::Room(news)), Duration::ZERO),
                None => return Err(native.error(RoomEnd::Unreachable(String::new()))),
            };
        }
        let is_outside = native.is_in_room() && native.session.ticket().is_none();
        match is_outside.then(|| native.view().room?.end).flatten() {
            Some(end) => Err(native.error(end)),
            None => Ok(native),
        }
    }

    /// Lets time pass until `now`, then acts on an input.
    pub fn handle(&mut self, input: Input, now: Duration) -> Vec<Event> {
        let effects = self.session.handle(input, now);
        self.carry_out(effects, now)
    }

    /// Takes in what other threads have to say, and lets time pass until `now`.
    pub fn advance(&mut self, now: Duration) -> Vec<Event> {
        let mut events = self.take_replies(now);
        if let Some(news) = self.next_news() {
            events.extend(self.handle(Input::Reply(Reply::Room(news)), now));
        }
        let effects = self.session.advance(now);
        events.extend(self.carry_out(effects, now));
        events
    }

    /// When to call [`Self::advance`] if nothing else happens. `None` means never.
    pub fn deadline(&self) -> Option<Duration> {
        self.session.deadline()
    }

    pub fn view(&self) -> View {
        self.session.view()
    }

    pub fn is_in_room(&self) -> bool {
        self.session.is_in_room()
    }

    /// The width and height that the player last gave the window.
    pub fn window_size(&self) -> Option<[u32; 2]> {
        self.session.window_size()
    }

    pub fn language(&self) -> Language {
        self.session.language()
    }

    /// Waits until the disk has been read and written, so that the view tells of any trouble.
    pub fn flush(&mut self, now: Duration) {
        loop {
            self.readers.drain(..).for_each(|reader| drop(reader.join()));
            self.writer.flush();
            let Ok(reply) = self.received.try_recv() else { return };
            self.handle(Input::Reply(reply), now);
        }
    }

    /// Waits until everything is on the disk. What the view can no longer tell goes to standard
    /// error. It is an error if the file that the player named lacks the last move.
    pub fn finish(&self) -> Result<(), Error> {
        if let Some(error) = self.writer.flush() {
            return Err(self.error(say!("moves-not-saved", error = error)));
        }
        for reply in self.received.try_iter() {
            if let Reply::Notice(notice) = reply {
                ttt_program::warn(&self.language().text(notice));
            }
        }
        Ok(())
    }

    /// An error that ends the program, in the player's language.
    pub fn error(&self, cause: impl Into<Phrase>) -> Error {
        Error::Failure(self.language().text(cause))
    }

    fn take_replies(&mut self, now: Duration) -> Vec<Event> {
        self.readers.retain(|reader| !reader.is_finished());
        let replies: Vec<Reply> = self.received.try_iter().collect();
        replies.into_iter().flat_map(|reply| self.handle(Input::Reply(reply), now)).collect()
    }

    fn carry_out(&mut self, effects: Vec<Effect>, now: Duration) -> Vec<Event> {
        let (mut effects, mut events) = (VecDeque::from(effects), Vec::new());
        while let Some(effect) = effects.pop_front() {
            if let Effect::Event(event) = effect {
                events.push(event);
            } else if let Some(reply) = self.begin(effect) {
                effects.extend(self.session.handle(Input::Reply(reply), now));
            }
        }
        events
    }

    /// Starts on an effect, and gives its reply if that is there at once.
    fn begin(&mut self, effect: Effect) -> Option<Reply> {
        match effect {
            Effect::Search(id, search) => {
                self.search = Some(self.replies.search(id, search, self.host.search))
            }
            Effect::StopSearch => self.search = None,
            Effect::OpenDeck(path) => {
                self.read(move || Reply::Deck(path.clone(), decks::open(&path)))
            }
            Effect::OpenSave(path) => self.read(move || {
                let play = file::read_plain_play(&browsing::with_home(&path));
                Reply::Save(path, play.map(|play| Box::new(play.record().clone())))
            }),
            Effect::ListFolder(purpose, folder) => {
                self.read(move || Reply::Listing(purpose, browsing::list(folder)))
            }
            Effect::ChooseFile(request) => match self.host.file_dialog {
                None => return Some(Reply::File(request.purpose, FileChoice::NoDialog)),
                Some(_) if self.dialog.as_ref().is_some_and(|open| !open.is_finished()) => {}
                Some(show) => {
                    self.dialog = Some(
                        self.replies.later(move || Reply::File(request.purpose, show(&request))),
                    )
                }
            },
            Effect::Keep(_) | Effect::Save(..) | Effect::SaveAs(..) => self.writer.write(effect),
            Effect::Warn(line) => ttt_program::warn(&line),
            Effect::Room(effect) => self.do_in_room(effect),
            Effect::Event(_) => {}
        }
        None
    }

    fn read(&mut self, work: impl FnOnce() -> Reply + Send + 'static) {
        self.readers.push(self.replies.later(work));
    }

    fn do_in_room(&mut self, effect: RoomEffect) {
        match (effect, &self.room) {
            (RoomEffect::Find(site, name), _) => {
                self.finder = self.network.as_ref().map(|it| it.find(site, name, &self.host))
            }
            (RoomEffect::Enter(way), _) => {
                let network = self.network.as_ref().ok_or(RoomEnd::Busy);
                let entered = network.and_then(|network| network.enter(way, &self.host));
                self.room = Some(entered.unwrap_or_else(rooms::failed));
                (self.host.wake)();
            }
            (RoomEffect::Ask(request), Some(room)) => room.ask(request),
            (RoomEffect::SendPictures(deal, all), Some(room)) => room.send_pictures(deal, all),
            (RoomEffect::Leave, _) | (_, None) => self.room = None,
        }
    }

    /// One piece of news is taken at a time, so that each move is shown. A window takes many wakes
    /// for one, so it is woken again for the next piece.
    fn next_news(&mut self) -> Option<RoomNews> {
        let news_of =
            |visit: &Option<Box<dyn RoomConnection>>| visit.as_ref()?.news().try_recv().ok();
        let found = news_of(&self.finder).inspect(|_| self.finder = None);
        found.or_else(|| news_of(&self.room)).inspect(|_| (self.host.wake)())
    }
}

/// Whoever ends the program leaves their room. Only a program that is killed keeps its seat.
impl Drop for NativeSession {
    fn drop(&mut self) {
        let effects = self.session.leave_room();
        self.carry_out(effects, Duration::ZERO);
    }
}
