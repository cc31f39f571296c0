//! What keys and typed lines do on each screen.

use ttt_core::{Coordinates, Size};

use super::Session;
use super::parts::{Screen, Sheet};
use crate::command::Command;
use crate::config::Place;
use crate::control::ControlId;
use crate::game::Action;
use crate::input::Input;
use crate::keymap::{self, Key, KeyAction};
use crate::play::Play;
use crate::refusal::Refusal;
use crate::view::has_coordinates;

/// Whether an input still acts when it also closes the list of keys.
pub(super) fn passes_help(input: &Input) -> bool {
    let action = match input {
        Input::Command(command) => Some(KeyAction::Command(*command)),
        Input::Key(key) => keymap::action(*key),
        _ => None,
    };
    matches!(action, Some(KeyAction::Command(command)) if command != Command::Help)
}

impl Session {
    pub(super) fn press_key(&mut self, key: Key) -> Result<(), Refusal> {
        // A capital starts a name, whose other letters must not be commands.
        if let Key::Char(capital) = key
            && capital.is_uppercase()
        {
            match (&self.sheet, &self.screen) {
                (None, Screen::Chooser(_)) => return self.start_name(capital),
                (Some(Sheet::Room), _) => return self.start_name_in_room(capital),
                _ => {}
            }
        }
        let action = keymap::action(key).map(|action| self.meaning_here(action));
        let goes_on_typing =
            matches!(action, Some(KeyAction::Digit(_) | KeyAction::Erase | KeyAction::Cancel));
        if !goes_on_typing && let Some(command) = self.keyboard.take_waiting_command() {
            self.command(command)?;
            // Enter only says that no row will follow.
            if action == Some(KeyAction::Choose) {
                return Ok(());
            }
        }
        if let Some((letter, grid)) = self.column_of(key) {
            self.keyboard.type_column(letter, action, grid, self.clock.now());
            return Ok(());
        }
        action.map_or(Ok(()), |action| self.act_on_key(action))
    }

    /// Of two commands that share a key, the one that this screen has.
    fn meaning_here(&self, action: KeyAction) -> KeyAction {
        let KeyAction::Command(command) = action else { return action };
        keymap::sharing_key_with(command)
            .find(|&it| self.offers(it))
            .map_or(action, KeyAction::Command)
    }

    /// Carries out the command of a letter that has waited in vain for a row.
    pub(super) fn end_wait_for_row(&mut self) {
        if self.keyboard.deadline().is_some_and(|at| at <= self.clock.now())
            && let Some(command) = self.keyboard.take_waiting_command()
            && let Err(refusal) = self.command(command)
        {
            self.notices.refuse(refusal, self.is_waiting());
        }
    }

    fn act_on_key(&mut self, action: KeyAction) -> Result<(), Refusal> {
        let is_replay = self.screen.is_replay();
        let ended_play = self.play().filter(|play| play.is_over());
        match action {
            KeyAction::Command(command) if self.offers(command) => self.command(command),
            KeyAction::Cancel if self.shows_form() => self.edit(&ControlId::Cancel.press()),
            _ if self.shows_form() => Ok(()),
            KeyAction::Cancel if self.offers(Command::EndReplay) => {
                self.command(Command::EndReplay)
            }
            KeyAction::Choose | KeyAction::Move(1, 0) if is_replay => self.command(Command::Redo),
            KeyAction::Erase | KeyAction::Move(-1, 0) if is_replay => self.command(Command::Undo),
            KeyAction::Choose if ended_play.is_some_and(Play::has_just_ended) => Ok(()),
            KeyAction::Choose
                if !self.is_exercise()
                    && let Some(command) = self.primary_command() =>
            {
                if self.offers(command) {
                    self.command(command)
                } else {
                    Ok(())
                }
            }
            _ => match self.grid().and_then(|grid| self.keyboard.press(action, grid)) {
                Some(cell) => self.make_move(Action::Choose(cell)),
                None => Ok(()),
            },
        }
    }

    /// The column that a key names, where coordinates can be typed just now.
    fn column_of(&self, key: Key) -> Option<(char, Size)> {
        let Key::Char(typed) = key else { return None };
        let is_open = !self.shows_form() && self.play().is_some_and(|play| !play.is_over());
        let (letter, grid) = (keymap::by_place(typed), self.coordinate_grid().filter(|_| is_open)?);
        // A letter past the last column is one too, unless it is a key, so that `z9` is refused.
        let columns = if keymap::action(key).is_some() { grid.cols() } else { usize::MAX };
        ('a'..='z').take(columns).any(|column| column == letter).then_some((letter, grid))
    }

    pub(super) fn enter_line(&mut self, line: &str) -> Result<(), Refusal> {
        let line: String = ttt_text::trim(line).chars().map(keymap::plain).collect();
        let grid =
            self.grid().filter(|_| self.play().is_some_and(|play| play.progress().has_coordinates));
        let cell = keymap::parse_cell(&line).or_else(|| Coordinates::parse(&line)?.cell(grid?));
        let command = cell.is_none().then(|| self.command_in(&line));
        match (command.flatten(), cell) {
            (Some(command), _) => self.command(command),
            _ if self.screen.is_replay() => {
                let leaves =
                    self.refusal(Command::Redo).is_some() && self.offers(Command::EndReplay);
                self.command(if leaves { Command::EndReplay } else { Command::Redo })
            }
            (None, Some(cell)) => self.make_move(Action::Choose(cell)),
            (None, None) => {
                Err(Refusal::NotANumber { last: self.grid().map_or(0, |size| size.area() - 1) })
            }
        }
    }

    /// The command that a line names, or its answer to a room's question.
    fn command_in(&self, line: &str) -> Option<Command> {
        let answer = |yes| if yes { Command::Agree } else { Command::Decline };
        let answer = self.language.yes_or_no(line).map(answer).filter(|&it| self.offers(it));
        answer.or_else(|| keymap::parse_command(line, self.language))
    }

    /// The size of the grid that is being played on.
    pub(super) fn grid(&self) -> Option<Size> {
        self.play()?.progress().grid
    }

    /// The size of the grid that is shown, if its cells go by coordinates. A script keeps numbers.
    pub(super) fn coordinate_grid(&self) -> Option<Size> {
        let progress = self.shown_any_game()?.progress();
        progress
            .grid
            .filter(|&size| has_coordinates(size))
            .filter(|_| progress.has_coordinates && self.fixed.place != Place::Pipe)
    }
}
