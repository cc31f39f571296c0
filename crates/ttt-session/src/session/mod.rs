//! The session, and its four verbs: handle, advance, deadline and view.
//!
//! Each of its parts owns its state, in a module of `parts`. The modules beside this one only say
//! how the parts work together.

mod buttons;
mod choosing;
mod commands;
mod files;
mod help;
mod keys;
mod moves;
mod parts;
mod present;
mod recent;
mod reviewing;
mod room_requests;
mod room_sheet;
mod room_view;
mod rooms;
mod sheets;
mod start;
mod switching;

use std::time::Duration;

use self::parts::{
    Clock, Computer, Decks, Keeping, Keyboard, Notices, Plays, Room, Screen, Sheet, WantedFocus,
};
use crate::command::GameId;
use crate::config::Place;
use crate::effect::Effect;
use crate::game::{Action, AnyGame};
use crate::input::{Input, Reply};
use crate::keymap::Key;
use crate::language::Language;
use crate::message::Message;
use crate::play::{Play, PlayId};
use crate::refusal::Refusal;
use crate::settings::Settings;

/// One run of the program, from its first screen until the player leaves.
///
/// Every `now` is the time since the session was started.
pub struct Session {
    fixed: Fixed,
    clock: Clock,
    screen: Screen,
    sheet: Option<Sheet>,
    focus: WantedFocus,
    settings: Settings,
    language: Language,
    plays: Plays,
    decks: Decks,
    computer: Computer,
    keeping: Keeping,
    keyboard: Keyboard,
    notices: Notices,
    room: Option<Room>,
    /// The game as it was when Save as was chosen, until the player has named the file.
    to_save: Option<(PlayId, String)>,
    /// Whether the player has gone to another window, and has done nothing here since.
    is_away: bool,
    has_quit: bool,
    /// What the current call will return.
    effects: Vec<Effect>,
}

/// What it takes to come back to the game on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    /// Which game it is.
    pub game: GameId,
    /// Its save, if a new game would not be as good.
    pub save: Option<String>,
    /// Whether it is a tier of the exercise.
    pub is_exercise: bool,
}

/// What the start decides for the whole session.
struct Fixed {
    place: Place,
    has_rooms: bool,
    system_language: Language,
    student_id: Option<String>,
    ascii: bool,
}

impl Session {
    /// Lets time pass until `now`, then acts on an input.
    #[must_use = "nothing is searched or saved unless the effects are carried out"]
    pub fn handle(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        // The computer does not move here: the player acted on the board as it was shown.
        self.pass_time(now);
        let is_deliberate =
            !matches!(input, Input::Point(_) | Input::Away | Input::Resized(_) | Input::Reply(_));
        self.is_away &= !is_deliberate && !matches!(input, Input::Point(Some(_)));
        let is_used_up = is_deliberate && self.dismiss_notices(&input);
        if !is_used_up && let Err(refusal) = self.act(input) {
            self.notices.refuse(refusal, self.is_waiting());
        }
        self.finish_call()
    }

    /// Lets time pass until `now`. The computer makes at most one move.
    #[must_use = "nothing is searched or saved unless the effects are carried out"]
    pub fn advance(&mut self, now: Duration) -> Vec<Effect> {
        self.pass_time(now);
        self.end_wait_for_row();
        self.make_computer_move();
        // Into a pipe, a replay steps by itself.
        if let (Screen::Replay(replay), Place::Pipe) = (&mut self.screen, self.fixed.place) {
            self.effects.extend(replay.forward().into_iter().map(Effect::Event));
        }
        self.finish_call()
    }

    /// When to call [`Session::advance`] if nothing else happens. `None` means never.
    pub fn deadline(&self) -> Option<Duration> {
        let play = self.play().filter(|play| !self.is_held_up(play))?;
        let change = play.next_change().filter(|_| self.room.is_none());
        let wait = change.into_iter().chain(self.computer.time_to_move(play)).min();
        wait.map(|wait| self.clock.now() + wait).into_iter().chain(self.keyboard.deadline()).min()
    }

    /// For a platform that may be closed and opened again at any moment.
    pub fn bookmark(&self) -> Bookmark {
        let play = self.screen.play_to_return_to().map(|id| &self.plays[id]);
        let is_own = self.room.as_ref().is_none_or(Room::is_host);
        let begun = play.filter(|play| is_own && (play.has_begun() || play.progress().has_series));
        Bookmark {
            game: play.map_or_else(|| self.shown_game(), Play::game_id),
            save: begun.and_then(Play::to_json),
            is_exercise: self.is_exercise(),
        }
    }

    /// The language that it speaks just now.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The width and height that the player last gave the window.
    pub fn window_size(&self) -> Option<[u32; 2]> {
        self.settings.window
    }

    fn pass_time(&mut self, now: Duration) {
        let passed = self.clock.advance(now);
        // A room keeps its game's time.
        let Some(id) = self.screen.running_play().filter(|_| self.room.is_none()) else { return };
        if self.is_held_up(&self.plays[id]) {
            return self.plays[id].hold_up();
        }
        let was_over = self.plays[id].is_over();
        self.effects.extend(self.plays[id].pass_time(passed).into_iter().map(Effect::Event));
        if !was_over {
            self.enter_record(id);
        }
    }

    /// A race for the pointer waits while the player cannot see it.
    fn is_held_up(&self, play: &Play) -> bool {
        let is_hidden = self.is_away || self.shows_form() || self.notices.shows_help();
        is_hidden && play.game().about().needs_pointer
    }

    /// Takes away the notices and the list of keys, and says whether that was all the input was for.
    fn dismiss_notices(&mut self, input: &Input) -> bool {
        // A frontend may say more than once that a number is finished, and its notice must stay.
        if matches!(input, Input::Edit(edit) if self.only_ends_typing(edit)) {
            return false;
        }
        if self.notices.clear() && *input == Input::Key(Key::Escape) {
            return true;
        }
        // Whatever closes the list of keys must not also act on the board that it hid.
        self.notices.close_help() && self.fixed.place.has_screen() && !keys::passes_help(input)
    }

    fn act(&mut self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Key(key) => self.press_key(key)?,
            Input::Line(line) => self.enter_line(&line)?,
            Input::Command(command) => self.command(command)?,
            Input::Focus(_)
            | Input::Cell(_)
            | Input::Press(_)
            | Input::Touch(_)
            | Input::Point(_)
                if self.shows_form() => {}
            Input::Focus(cell) => self.keyboard.follow_focus(cell, self.grid()),
            Input::Cell(cell) => {
                self.keyboard.follow_pointer(cell, self.grid());
                self.press(Action::Choose(cell));
            }
            Input::Press(at) => self.press(Action::Press(at)),
            Input::Touch(at) => self.press(Action::Touch(at)),
            Input::Point(at) => self.point(at),
            Input::Away => self.is_away = true,
            Input::Resized(size) => {
                self.settings.window = Some(size);
                self.keeping.remember_window(size, &mut self.effects);
            }
            Input::Edit(edit) => self.edit(&edit)?,
            Input::Deck(path) => self.drop_deck(path)?,
            Input::Reply(Reply::Searched(id, answer)) => self.receive_search(id, answer),
            Input::Reply(Reply::Deck(path, deck)) => self.receive_deck(&path, deck)?,
            Input::Reply(Reply::Listing(purpose, listing)) => {
                self.receive_listing(purpose, listing)
            }
            Input::Reply(Reply::File(purpose, choice)) => self.receive_file(purpose, choice)?,
            Input::Reply(Reply::Save(path, bytes)) => self.receive_save(&path, bytes),
            Input::Reply(Reply::Room(news)) => self.receive_news(news)?,
            Input::Reply(Reply::Storage(news)) => self.notices.tell(Message::Storage(news)),
        }
        Ok(())
    }

    fn finish_call(&mut self) -> Vec<Effect> {
        self.ask_what_is_needed();
        if !self.is_waiting() {
            self.notices.end_wait();
        }
        std::mem::take(&mut self.effects)
    }

    /// The game on the screen, unless it is a replay.
    fn play(&self) -> Option<&Play> {
        self.screen.shown_play().map(|id| &self.plays[id])
    }

    /// The game on the screen, in play or in a replay.
    fn shown_any_game(&self) -> Option<&dyn AnyGame> {
        match &self.screen {
            Screen::Replay(replay) => Some(replay.game()),
            _ => self.play().map(Play::game),
        }
    }

    fn is_waiting(&self) -> bool {
        self.play().is_some_and(Play::is_waiting)
            || self.room.as_ref().is_some_and(Room::has_free_seat)
    }

    fn is_exercise(&self) -> bool {
        self.play().is_some_and(|play| play.progress().is_exercise)
    }
}
