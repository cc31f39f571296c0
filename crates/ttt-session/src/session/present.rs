//! From the session's state to its view.

use super::Session;
use super::parts::Screen;
use crate::command::Command;
use crate::config::Place;
use crate::english::text;
use crate::game::AnyGame;
use crate::keymap::{self, BINDINGS};
use crate::message::{KeyHelp, Message};
use crate::play::Play;
use crate::view::{Button, Caption, Phase, Scene, View};

const BAR: [Command; 9] = [
    Command::New,
    Command::Restart,
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::Analyse,
    Command::Setup,
    Command::Resume,
    Command::Help,
];

impl Session {
    /// What there is to see now.
    pub fn view(&self) -> View {
        let (scene, caption) = match &self.screen {
            Screen::Play(id) => self.play_view(&self.plays[*id]),
            Screen::Replay(replay) => (replay.scene(), replay.caption().map(text)),
            Screen::Setup(setup) => {
                let form = setup.form(self.decks.loaded(), self.settings.theme);
                (Scene::Setup(form), Caption::default())
            }
        };
        let games = self.settings.setups().iter().map(|game| Command::Switch(game.about().id));
        let has_cursor = self.grid().is_some() && !self.play().is_some_and(Play::is_over);
        View {
            title: text(self.title()),
            theme: self.settings.theme,
            ascii: self.fixed.ascii,
            bare: self.is_exercise(),
            games: self.buttons(games),
            buttons: self.buttons(BAR),
            quit: self.button(Command::Quit),
            scene,
            caption,
            notice: self.notice(),
            cursor: self.keyboard.cursor().filter(|_| has_cursor),
            help: self.notices.shows_help().then(|| self.help()),
            phase: self.phase(),
        }
    }

    fn play_view(&self, play: &Play) -> (Scene, Caption) {
        let (mut scene, mut caption) = (play.game().scene(), play.game().caption(play.time()));
        self.computer.annotate(&mut scene);
        caption.facts.extend(self.keeping.best(play).map(Message::Best));
        (scene, caption.map(text))
    }

    fn title(&self) -> Message {
        let game: Option<&dyn AnyGame> = self.play().map(Play::game);
        self.shown_setup().title(game, self.fixed.student_id.as_deref())
    }

    fn notice(&self) -> Option<String> {
        let told: Vec<String> = self.notices.all().cloned().map(text).collect();
        let standing = || self.keyboard.notice().or(self.computer.notice()).map(text);
        if told.is_empty() { standing() } else { Some(told.join(" ")) }
    }

    fn phase(&self) -> Phase {
        let piped = self.fixed.place == Place::Pipe;
        let is_computers_turn = self.play().is_some_and(|play| play.progress().computer.is_some());
        match &self.screen {
            _ if self.has_quit => Phase::Quit,
            Screen::Replay(replay) if piped && replay.is_at_end() => Phase::Over,
            Screen::Replay(_) if piped => Phase::Pause,
            _ if self.decks.is_waiting() || self.computer.is_searching() => Phase::Thinking,
            _ if self.play().is_some_and(Play::is_over) => Phase::Over,
            _ if self.computer.has_failed() && is_computers_turn => Phase::Stuck,
            _ if self.is_waiting() => Phase::Pause,
            _ => Phase::Input,
        }
    }

    fn buttons(&self, commands: impl IntoIterator<Item = Command>) -> Vec<Button> {
        let offered = commands.into_iter().filter(|&command| self.offers(command));
        offered.map(|command| self.button(command)).collect()
    }

    fn button(&self, command: Command) -> Button {
        let label = match command {
            Command::Switch(game) => self.settings.setup(game).map(|game| game.name()),
            Command::New => Some(self.shown_setup().new_label()),
            Command::Undo if self.screen.is_replay() => Some(Message::Back),
            Command::Redo if self.screen.is_replay() => Some(Message::Forward),
            _ => None,
        };
        Button {
            label: text(label.unwrap_or(Message::Button(command))),
            command,
            key: keymap::key_for(command),
            enabled: self.refusal(command).is_none(),
            selected: match command {
                Command::Switch(game) => game == self.shown_game(),
                Command::Analyse => self.computer.is_analysing(),
                _ => false,
            },
        }
    }

    fn help(&self) -> Vec<(String, String)> {
        use KeyHelp::*;
        let has_keys = self.fixed.place.has_screen();
        let moves: &[KeyHelp] = match &self.screen {
            Screen::Replay(_) if has_keys => &[StepByArrows],
            Screen::Replay(_) => &[StepByEnter],
            Screen::Play(_) if self.grid().is_none() => &[Pointer],
            Screen::Play(_) if has_keys => &[MoveCursor, PlayAtCursor, PlayByDigits],
            Screen::Play(_) => &[PlayByNumber],
            Screen::Setup(_) => &[GoToControl, PressControl, CancelForm],
        };
        let moves =
            moves.iter().map(|&keys| (text(Message::Keys(keys)), text(Message::KeysDo(keys))));
        let commands =
            BINDINGS.iter().filter(|binding| self.offers(binding.command)).map(|binding| {
                let keys = if has_keys { binding.key.to_string() } else { binding.word.to_owned() };
                (keys, text(Message::Does(binding.command)))
            });
        moves.chain(commands).collect()
    }
}
