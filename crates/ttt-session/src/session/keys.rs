//! What keys and typed lines do on each screen.

use ttt_core::Size;

use super::Session;
use crate::command::Command;
use crate::control::ControlId;
use crate::game::Action;
use crate::input::Input;
use crate::keymap::{self, Key, KeyAction};
use crate::refusal::Refusal;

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
        let Some(action) = keymap::action(key) else { return Ok(()) };
        let is_replay = self.screen.is_replay();
        match (action, self.grid()) {
            (KeyAction::Command(command), _) if self.offers(command) => self.command(command),
            (KeyAction::Choose | KeyAction::Move(1, 0), _) if is_replay => {
                self.command(Command::Redo)
            }
            (KeyAction::Erase | KeyAction::Move(-1, 0), _) if is_replay => {
                self.command(Command::Undo)
            }
            (KeyAction::Cancel, None) => self.edit_setup(&ControlId::Cancel.press()),
            (_, grid) => match grid.and_then(|grid| self.keyboard.press(action, grid)) {
                Some(cell) => self.make_move(Action::Choose(cell)),
                None => Ok(()),
            },
        }
    }

    pub(super) fn enter_line(&mut self, line: &str) -> Result<(), Refusal> {
        let line = ttt_text::trim(line);
        match (keymap::parse_command(line), keymap::parse_cell(line)) {
            (Some(command), _) => self.command(command),
            _ if self.screen.is_replay() => self.command(Command::Redo),
            (None, Some(cell)) => self.make_move(Action::Choose(cell)),
            (None, None) => {
                Err(Refusal::NotANumber { last: self.grid().map_or(0, |size| size.area() - 1) })
            }
        }
    }

    /// The size of the grid that is being played on.
    pub(super) fn grid(&self) -> Option<Size> {
        self.play()?.progress().grid
    }
}
