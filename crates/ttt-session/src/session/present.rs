//! From the session's state to its view.

use super::Session;
use super::parts::{Screen, Sheet};
use crate::command::Command;
use crate::config::Place;
use crate::message::Message;
use crate::play::Play;
use crate::view::{Caption, Form, Phase, Scene, View};
use crate::wording;

impl Session {
    /// What there is to see now.
    pub fn view(&self) -> View {
        let grid = self.coordinate_grid();
        let blank = || (Scene::Blank, Caption::new(Message::Verbatim(String::new())));
        let (mut scene, caption) = match &self.screen {
            _ if matches!(self.sheet, Some(Sheet::Room)) => blank(),
            Screen::Play(id) => self.play_view(&self.plays[*id]),
            Screen::Replay(replay) => (replay.scene(), replay.caption()),
            Screen::Chooser(_) => blank(),
        };
        if let Scene::Board(board) = &mut scene {
            board.coordinates = grid.is_some();
        }
        let has_cursor = self.grid().is_some() && !self.play().is_some_and(Play::is_over);
        View {
            title: self.language.text(self.title()),
            language: self.language,
            theme: self.settings.theme,
            ascii: self.fixed.ascii,
            bare: self.is_exercise(),
            sound: self.is_switched_on(Command::Sound) && !self.is_exercise(),
            animation: self.settings.animation && !self.is_exercise(),
            game: self.game_button(),
            tools: self.tool_buttons(),
            buttons: self.board_buttons(),
            quit: self.button(Command::Quit),
            scene,
            caption: caption.map(|message| self.language.text(wording::on_grid(message, grid))),
            is_replay: self.screen.is_replay(),
            seats_can_change: self.offers(Command::Seat(0)),
            ending: self.play().and_then(|play| play.progress().ending),
            form: self.form(),
            notice: self.notice(),
            cursor: self.keyboard.cursor().filter(|_| has_cursor),
            help: self.notices.shows_help().then(|| self.help()),
            phase: self.phase(),
            room: self.room_view(),
        }
    }

    fn play_view(&self, play: &Play) -> (Scene, Caption<Message>) {
        let (mut scene, mut caption) = (play.game().scene(), play.game().caption(play.time()));
        self.computer.annotate(&mut scene);
        self.adjust_caption(&mut caption);
        caption.facts.extend(self.keeping.best(play));
        (scene, caption)
    }

    fn form(&self) -> Option<Form> {
        match (&self.sheet, &self.screen) {
            (Some(sheet), _) => self.sheet_form(sheet),
            (None, Screen::Chooser(chooser)) => Some(chooser.form(
                self.settings.setups(),
                self.decks.loaded(),
                self.fixed.place,
                self.friend_note(),
                &self.focus,
                self.language,
            )),
            (None, _) => None,
        }
    }

    fn title(&self) -> Message {
        self.shown_setup().title(self.play().map(Play::game), self.fixed.student_id.as_deref())
    }

    fn notice(&self) -> Option<String> {
        let text = |message| self.language.text(wording::on_grid(message, self.coordinate_grid()));
        let told: Vec<String> = self.notices.all().cloned().map(text).collect();
        let standing = || {
            self.keyboard
                .notice()
                .or(self.computer.notice())
                .or(self.room_notice())
                .filter(|_| self.sheet.is_none())
                .map(text)
        };
        if told.is_empty() { standing() } else { Some(told.join(" ")) }
    }

    fn phase(&self) -> Phase {
        let piped = self.fixed.place == Place::Pipe;
        let is_computers_turn = self.play().is_some_and(|play| play.progress().computer.is_some());
        match &self.screen {
            _ if self.has_quit => Phase::Quit,
            Screen::Replay(replay) if piped && replay.is_at_end() => Phase::Over,
            Screen::Replay(_) if piped => Phase::Pause,
            _ if let Some(phase) = self.room_phase() => phase,
            _ if self.decks.is_waiting() || self.computer.is_searching() => Phase::Thinking,
            _ if self.play().is_some_and(Play::is_over) => Phase::Over,
            _ if self.computer.has_failed() && is_computers_turn => Phase::Stuck,
            _ if self.is_waiting() => Phase::Pause,
            _ => Phase::Input,
        }
    }
}
