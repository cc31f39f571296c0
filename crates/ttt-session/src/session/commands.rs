//! Which commands a screen has, and what they do.

use super::Session;
use super::parts::Screen;
use crate::command::Command;
use crate::config::Place;
use crate::control::Step;
use crate::effect::Effect;
use crate::game::Action;
use crate::play::Play;
use crate::refusal::Refusal;
use crate::search::Question;
use crate::theme::Theme;

impl Session {
    /// Whether this screen has the command at all.
    pub(super) fn offers(&self, command: Command) -> bool {
        let (play, place) = (self.play(), self.fixed.place);
        match command {
            Command::Quit => true,
            // A tier's window has nowhere to show the list.
            Command::Help => !self.is_exercise() || place != Place::Window,
            _ if self.screen.is_replay() => {
                matches!(command, Command::Undo | Command::Redo | Command::Restart | Command::Theme)
            }
            Command::New => play.is_some(),
            _ if self.is_exercise() => false,
            Command::Switch(_) | Command::NextGame => true,
            Command::Theme => place.has_screen(),
            Command::Setup => play.is_some() && place.has_screen(),
            Command::Resume => self.plays.kept_after(self.screen.shown_play()).is_some(),
            Command::Restart | Command::Undo | Command::Redo | Command::Hint | Command::Analyse => {
                play.is_some_and(|play| play.game().about().commands.contains(&command))
            }
        }
    }

    /// Why the command can do nothing just now, if it cannot.
    pub(super) fn refusal(&self, command: Command) -> Option<Refusal> {
        match &self.screen {
            _ if !self.offers(command) && self.is_exercise() => Some(Refusal::NotInExercise),
            _ if !self.offers(command) => Some(Refusal::NotAvailable),
            Screen::Play(id) if command == Command::Hint => hint_refusal(&self.plays[*id]),
            Screen::Play(id) => self.plays[*id].game().refusal(command),
            Screen::Replay(replay) => replay.refusal(command),
            Screen::Setup(_) => None,
        }
    }

    pub(super) fn command(&mut self, command: Command) -> Result<(), Refusal> {
        if let Some(refusal) = self.refusal(command) {
            return Err(refusal);
        }
        match (command, &mut self.screen) {
            (Command::Restart, Screen::Replay(replay)) => replay.rewind(),
            (Command::Undo, Screen::Replay(replay)) => replay.back(),
            (Command::Redo, Screen::Replay(replay)) => {
                self.effects.extend(replay.forward().into_iter().map(Effect::Event))
            }
            (Command::Restart, _) => self.restart(),
            (Command::Undo, _) => self.make_move(Action::Undo)?,
            (Command::Redo, _) => self.make_move(Action::Redo)?,
            (Command::Switch(game), _) => self.switch_to(game)?,
            (Command::NextGame, _) => self.switch_to(self.next_game())?,
            (Command::New, _) => self.new_game(self.chosen_setup())?,
            (Command::Setup, _) => self.open_setup(self.chosen_setup())?,
            (Command::Resume, _) => self.resume_next_kept(),
            (Command::Hint, _) => self.ask(Question::Hint),
            (Command::Analyse, _) => self.computer.toggle_analysis(),
            (Command::Theme, _) => {
                let next = Step::More.in_list(&Theme::ALL, self.settings.theme);
                self.set_theme(next.unwrap_or(Theme::ALL[0]));
            }
            (Command::Help, _) => self.notices.open_help(),
            (Command::Quit, _) => self.has_quit = true,
        }
        Ok(())
    }
}

fn hint_refusal(play: &Play) -> Option<Refusal> {
    match play.progress() {
        _ if play.is_over() => Some(Refusal::GameOver),
        progress if progress.computer.is_some() => Some(Refusal::ComputersTurn),
        progress if progress.paused => Some(Refusal::MismatchShowing),
        _ => play.game().refusal(Command::Hint),
    }
}
