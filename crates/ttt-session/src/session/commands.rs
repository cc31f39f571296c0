//! Which commands a screen has, and what they do.

use super::Session;
use super::parts::{Screen, Sheet};
use crate::command::Command;
use crate::config::Place;
use crate::control::Step;
use crate::effect::Effect;
use crate::files::FileUse;
use crate::game::{Action, AnyGame};
use crate::play::Play;
use crate::refusal::Refusal;
use crate::room::Proposal;
use crate::search::Question;
use crate::settings::Settings;
use crate::theme::Theme;

impl Session {
    /// Whether this screen has the command at all.
    pub(super) fn offers(&self, command: Command) -> bool {
        if let Some(is_offered) = self.room_offers(command) {
            return is_offered;
        }
        let (play, place) = (self.play(), self.fixed.place);
        match command {
            Command::Room | Command::Agree | Command::Decline | Command::Leave => false,
            Command::Quit => place != Place::Page,
            // A tier's window has nowhere to show the list.
            Command::Help => !self.is_exercise() || !place.is_window(),
            Command::New => play.is_some(),
            _ if self.is_exercise() => false,
            Command::Menu | Command::Recent | Command::Open
                if matches!(self.screen, Screen::Chooser(_)) =>
            {
                false
            }
            Command::Sound => place.is_window(),
            Command::Theme
            | Command::Animation
            | Command::Language
            | Command::Menu
            | Command::About => place.has_screen(),
            Command::EndReplay => {
                self.screen.is_replay() && self.screen.play_to_return_to().is_some()
            }
            // A script has `ttt review`.
            Command::Review => {
                let is_reviewed = |game: &dyn AnyGame| game.about().commands.contains(&command);
                let is_past = play.is_none_or(Play::is_over);
                place != Place::Pipe && is_past && self.shown_any_game().is_some_and(is_reviewed)
            }
            Command::GoToMove(_) | Command::PlayOn => self.screen.is_review(),
            Command::Setup | Command::Recent | Command::Open if self.screen.is_replay() => {
                self.offers(Command::EndReplay)
            }
            _ if self.screen.is_replay() => {
                matches!(command, Command::Undo | Command::Redo | Command::Restart)
            }
            Command::NextGame => true,
            Command::Recent | Command::Open => place.has_screen(),
            Command::Setup => play.is_some() && place.has_screen(),
            Command::Seat(index) => play.is_some_and(|play| index < play.game().seats().len()),
            Command::Save | Command::Replay => {
                place.has_screen() && play.is_some_and(|play| play.game().about().is_saved())
            }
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
            Screen::Play(_) if let Some(room) = &self.room => self.room_refusal(room, command),
            Screen::Play(id) if command == Command::Hint => hint_refusal(&self.plays[*id]),
            Screen::Play(id) => self.plays[*id].game().refusal(command),
            Screen::Replay(replay) => replay.refusal(command),
            Screen::Chooser(_) => None,
        }
    }

    pub(super) fn command(&mut self, command: Command) -> Result<(), Refusal> {
        if let Some(refusal) = self.refusal(command) {
            return Err(refusal);
        }
        let was_in_menu = matches!(self.sheet, Some(Sheet::Menu));
        // The player sees these take effect, and may want to try another.
        if !matches!(command, Command::Theme | Command::Sound | Command::Animation) {
            self.show_sheet(None);
        }
        self.keyboard.forget_typing();
        let is_in_room = self.room.is_some();
        match (command, &mut self.screen) {
            (Command::Restart, Screen::Replay(replay)) => replay.go_to(0),
            (Command::GoToMove(number), Screen::Replay(replay)) => replay.go_to(number),
            (Command::Undo, Screen::Replay(replay)) => replay.back(),
            (Command::Redo, Screen::Replay(replay)) => {
                self.effects.extend(replay.forward().into_iter().map(Effect::Event))
            }
            (Command::Undo, _) if is_in_room => self.agree(Some(Proposal::Undo)),
            (Command::New, _) if is_in_room => self.agree(Some(Proposal::New)),
            (Command::Room, _) if is_in_room => self.show_sheet(Some(Sheet::Room)),
            (Command::Seat(index), _) if is_in_room => self.show_seat_in_room(index),
            (Command::Agree, _) => self.agree(None),
            (Command::Decline, _) => self.decline(),
            (Command::Leave, _) => self.leave_room_by_choice()?,
            (Command::Restart, _) => self.restart(),
            (Command::Undo, _) => self.make_move(Action::Undo)?,
            (Command::Redo, _) => self.make_move(Action::Redo)?,
            (Command::NextGame, _) => self.switch_to_next_game()?,
            (Command::New, _) => self.new_game(self.chosen_setup())?,
            (Command::Setup, _) => self.open_chooser(self.chosen_setup())?,
            (Command::Resume, _) => self.resume_next_kept(),
            (Command::Hint, _) => self.ask(Question::Hint),
            (Command::Analyse, _) => self.computer.toggle_analysis(),
            (Command::Theme, _) => {
                let next = Step::More.in_list(&Theme::ALL, self.settings.theme);
                self.change_settings(|settings| settings.theme = next.unwrap_or(Theme::ALL[0]));
            }
            (Command::Sound, _) => self.change_settings(|settings| settings.sound ^= true),
            (Command::Animation, _) => self.change_settings(|settings| settings.animation ^= true),
            (Command::Menu, _) => self.show_sheet((!was_in_menu).then_some(Sheet::Menu)),
            (Command::Seat(index), _) => self.show_sheet(Some(Sheet::Seat(index))),
            (Command::Recent, _) => self.show_sheet(Some(Sheet::Recent(self.plays.recent()))),
            (Command::Language, _) => self.show_sheet(Some(Sheet::Language)),
            (Command::About, _) => self.show_sheet(Some(Sheet::About)),
            (Command::Open, _) => self.ask_for_file(FileUse::OpenGame),
            (Command::Save, _) => self.ask_for_file(FileUse::SaveGame),
            (Command::Replay | Command::EndReplay, screen) => match screen.play_to_return_to() {
                Some(id) if command == Command::Replay => self.replay(id),
                Some(id) => self.show(Screen::Play(id)),
                None => {}
            },
            (Command::Review, _) => self.review(),
            (Command::PlayOn, _) => self.play_on(),
            (Command::GoToMove(_) | Command::Room, _) => return Err(Refusal::NotAvailable),
            (Command::Help, _) => self.notices.open_help(),
            (Command::Quit, _) => self.has_quit = true,
        }
        Ok(())
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.keeping.remember(&self.settings, &mut self.effects);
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
