//! What all the screens of a session share. Each screen keeps the rest of its state to itself.

mod computer;
mod notices;
mod plays;
mod room;

use std::path::Path;
use std::time::Duration;

use serde_json::{Map, Value};
use ttt_games::room::Request;
use ttt_games::rules::About;
use ttt_games::{Event, Play, Record};
use ttt_words::{Language, Phrase, say};

pub(crate) use self::computer::Computer;
pub(crate) use self::notices::Notices;
pub(crate) use self::plays::Plays;
pub(crate) use self::room::Room;
use crate::abilities::Abilities;
use crate::config::Rooms;
use crate::control::ControlId;
use crate::effect::Effect;
use crate::files::{self, FileRequest, FileUse};
use crate::keeping::{Change, KeptGame, OwnDeck, PlayId, ScoreChange, Scorebook, Settings};
use crate::next::Next;
use crate::room::{RoomAddress, RoomEffect, WayIn};
use crate::theme::Theme;

pub(crate) struct State {
    pub(crate) abilities: Abilities,
    pub(crate) rooms: Rooms,
    pub(crate) system_language: Language,
    pub(crate) system_is_dark: bool,
    pub(crate) system_is_still: bool,
    /// The address of the page, if this is one.
    pub(crate) site: Option<String>,
    pub(crate) language: Language,
    pub(crate) student_id: Option<String>,
    pub(crate) ascii: bool,
    /// The game whose plays also go to the file that the command line named.
    pub(crate) saved_game: Option<&'static About>,

    pub(crate) settings: Settings,
    /// The settings as they were last stored. It is `None` in a run that keeps nothing.
    pub(crate) stored_settings: Option<Map<String, Value>>,
    pub(crate) scorebook: Scorebook,
    pub(crate) shelf: Vec<OwnDeck>,
    pub(crate) plays: Plays,
    pub(crate) computer: Computer,
    pub(crate) room: Option<Room>,
    /// Whether the platform is finding out which room a name leads to.
    pub(crate) is_finding: bool,
    /// Whether the platform is asking for a seat.
    pub(crate) is_entering: bool,
    /// The game as it was when Save as was chosen, until the player has named the file.
    pub(crate) to_save: Option<(PlayId, Record)>,

    /// The time since the session was started, in whole milliseconds as a save holds them.
    pub(crate) now: Duration,
    pub(crate) notices: Notices,
    /// Where the focus was last sent, and how many times it has been. `None` is a form's first control.
    pub(crate) focus: (Option<ControlId>, u64),
    pub(crate) has_quit: bool,
    /// What the current call will return.
    pub(crate) effects: Vec<Effect>,
}

impl State {
    pub(crate) fn play(&self) -> Option<&Play> {
        self.plays.current().map(|(_, play)| play)
    }

    /// A tier must look the same for a whole class, so it does not follow the system.
    pub(crate) fn theme(&self) -> Theme {
        let is_tier = self.play().is_some_and(|play| play.setup().tier.is_some());
        self.settings.theme.unwrap_or(if self.system_is_dark && !is_tier {
            Theme::Dark
        } else {
            Theme::Light
        })
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.settings.animation.unwrap_or(!self.system_is_still)
    }

    pub(crate) fn text(&self, phrase: impl Into<Phrase>) -> String {
        self.language.text(phrase)
    }

    /// Tells of something that is no part of the game. A script's output must not get such lines.
    pub(crate) fn warn(&mut self, notice: Phrase) {
        match self.abilities.person {
            true => self.notices.tell(notice),
            false => self.effects.push(Effect::Warn(self.text(notice))),
        }
    }

    pub(crate) fn send_focus(&mut self, control: Option<ControlId>) {
        self.focus = (control, self.focus.1 + 1);
    }

    pub(crate) fn announce(&mut self, events: Vec<Event>) {
        self.effects.extend(events.into_iter().map(Effect::Event));
    }

    pub(crate) fn ask_for_file(&mut self, purpose: FileUse) -> Next {
        if purpose == FileUse::SaveGame {
            self.to_save = self.plays.current().map(|(id, play)| (id, play.record().clone()));
        }
        let (title, name) =
            (self.text(purpose.title()), files::name_to_offer(purpose, self.play()));
        self.effects.push(Effect::ChooseFile(FileRequest { purpose, title, name }));
        Next::Stay
    }

    pub(crate) fn list_folder(&mut self, purpose: FileUse, folder: Option<&Path>) -> Next {
        self.effects.push(Effect::ListFolder(purpose, folder.map(Path::to_owned)));
        Next::Stay
    }

    pub(crate) fn is_keeping(&self) -> bool {
        self.stored_settings.is_some()
    }

    pub(crate) fn keep(&mut self, change: Change) {
        if self.is_keeping() {
            self.effects.push(Effect::Keep(change));
        }
    }

    /// Keeps a game among the recent ones. Only a person's move adds one.
    pub(crate) fn keep_game(&mut self, game: KeptGame, by_person: bool) {
        if let Some(game) = self.plays.keep(game, by_person) {
            self.keep(Change::Game { is_newest: by_person || game.is_over, game });
        }
    }

    /// The server on which to look for a room. A page can reach only its own.
    pub(crate) fn server_for(&self, address: &RoomAddress) -> Result<String, Phrase> {
        let typed_before = || self.settings.server.parse::<RoomAddress>().ok()?.site;
        let site = self.site.clone().or(address.site.clone()).or_else(typed_before);
        site.ok_or(say!("room-needs-server"))
    }

    pub(crate) fn enter_room(&mut self, way: WayIn) {
        self.is_entering = true;
        self.effects.push(Effect::Room(RoomEffect::Enter(way)));
    }

    /// Passes a request on to the room, and keeps it until that has answered.
    pub(crate) fn ask_room(&mut self, request: Request) {
        let asked = self.room.as_mut().map(|room| room.queue(request, self.now));
        self.effects.extend(asked.map(|it| Effect::Room(RoomEffect::Ask(it))));
    }

    pub(crate) fn enter_in_scorebook(&mut self, change: ScoreChange) {
        self.scorebook.enter(&change);
        self.keep(Change::Scorebook(change));
    }

    /// Stores the settings that have changed since they were last stored.
    pub(crate) fn store_settings(&mut self) {
        self.store_settings_where(|_| true);
    }

    pub(crate) fn store_settings_where(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let Some(stored) = &mut self.stored_settings else { return };
        let mut changed = self.settings.keys();
        changed.retain(|key, value| is_wanted(key) && stored.get(key) != Some(value));
        if !changed.is_empty() {
            stored.extend(changed.clone());
            self.keep(Change::Settings(changed));
        }
    }

    /// Whether the game goes on, but nobody here can move just now.
    pub(crate) fn is_waiting(&self) -> bool {
        self.play().is_some_and(Play::is_waiting)
            || self.room.as_ref().is_some_and(Room::has_free_seat)
    }
}
