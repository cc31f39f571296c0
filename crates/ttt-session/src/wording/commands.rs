//! Commands and keys.

use super::{Phrase, say};
use crate::command::Command;
use crate::message::KeyHelp;

/// The words on its button.
impl From<Command> for Phrase {
    fn from(command: Command) -> Self {
        match command {
            Command::New => say("command-new"),
            Command::Restart => say("command-restart"),
            Command::Undo => say("command-undo"),
            Command::Redo => say("command-redo"),
            Command::Hint => say("command-hint"),
            Command::Analyse => say("command-analyse"),
            Command::Setup => say("command-setup"),
            Command::Resume => say("command-resume"),
            Command::NextGame => say("command-next-game"),
            Command::Seat(_) => say("command-seat"),
            Command::Replay => say("command-replay"),
            Command::EndReplay => say("done"),
            Command::Review => say("command-review"),
            Command::GoToMove(number) => say("command-go-to-move").with("number", number),
            Command::PlayOn => say("command-play-on"),
            Command::Room => say("command-room"),
            Command::Agree => say("command-agree"),
            Command::Decline => say("command-decline"),
            Command::Leave => say("command-leave"),
            Command::Menu => say("command-menu"),
            Command::Recent => say("command-recent"),
            Command::Open => say("command-open"),
            Command::Save => say("command-save"),
            Command::Sound => say("command-sound"),
            Command::Animation => say("command-animation"),
            Command::Language => say("command-language"),
            Command::About => say("command-about"),
            Command::Theme => say("command-theme"),
            Command::Help => say("command-help"),
            Command::Quit => say("command-quit"),
        }
    }
}

/// What the prompt takes for a command that has a word.
pub(crate) fn word(command: Command) -> Phrase {
    Phrase::from(command).part("word")
}

impl From<KeyHelp> for Phrase {
    fn from(keys: KeyHelp) -> Self {
        match keys {
            KeyHelp::MoveCursor => say("keys-cursor"),
            KeyHelp::PlayAtCursor => say("keys-play"),
            KeyHelp::PlayByDigits => say("keys-digits"),
            KeyHelp::PlayByNumber => say("keys-number"),
            KeyHelp::TypeCoordinates => say("keys-typed-coordinates"),
            KeyHelp::PlayByCoordinates => say("keys-coordinates"),
            KeyHelp::Pointer => say("keys-pointer"),
            KeyHelp::StepByArrows => say("keys-step"),
            KeyHelp::StepByEnter => say("keys-next-move"),
            KeyHelp::GoToControl => say("keys-control"),
            KeyHelp::PressControl => say("keys-press"),
            KeyHelp::CancelForm => say("keys-cancel"),
            KeyHelp::FormArrows => say("form-arrows"),
            KeyHelp::FormTab => say("form-tab"),
            KeyHelp::FormEnter => say("form-enter"),
        }
    }
}
