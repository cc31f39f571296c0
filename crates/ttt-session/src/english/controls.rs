//! Commands and keys.

use crate::command::Command;
use crate::message::KeyHelp;

/// The words on a command's button, and what the list of keys says that it does.
pub(super) fn command(command: Command) -> (&'static str, &'static str) {
    match command {
        Command::New => ("New game", "start a new game"),
        Command::Restart => ("Restart", "start this game again, with the same deal"),
        Command::Undo => ("Undo", "go back a move"),
        Command::Redo => ("Redo", "go forward a move"),
        Command::Hint => ("Hint", "show a good move, and why"),
        Command::Analyse => ("Analyse", "mark each free cell as a win, a draw or a loss"),
        Command::Setup => ("Setup", "choose the game and the players"),
        Command::Resume => ("Resume", "go on with an unfinished game, the last one first"),
        Command::NextGame => ("Game", "switch to the next game"),
        Command::Seat(_) => ("Player", "change who plays"),
        Command::Replay => ("Replay", "step through this game"),
        Command::EndReplay => ("Done", "go back to the game"),
        Command::Menu => ("Menu", "open the menu: recent games, open, save"),
        Command::Recent => ("Recent games", "list the last games"),
        Command::Open => ("Open", "open a saved game"),
        Command::Save => ("Save as", "save this game in a file"),
        Command::Sound => ("Sound", "switch the sound on or off"),
        Command::Animation => ("Animation", "switch animation on or off"),
        Command::About => ("About", "say what ttt is"),
        Command::Theme => ("Theme", "change the theme"),
        Command::Help => ("Help", "show this list"),
        Command::Quit => ("Quit", "leave"),
    }
}

/// The keys, and what they do.
pub(super) fn key_help(keys: KeyHelp) -> (&'static str, &'static str) {
    match keys {
        KeyHelp::MoveCursor => ("arrows, h j k l", "move the cursor"),
        KeyHelp::PlayAtCursor => ("Enter, Space", "play at the cursor"),
        KeyHelp::PlayByDigits => ("0 to 9", "play by number; past ten cells, end with Enter"),
        KeyHelp::PlayByNumber => ("a number", "play that cell or card"),
        KeyHelp::TypeCoordinates => {
            ("h8, Enter", "play by the column's letter and the row's number")
        }
        KeyHelp::PlayByCoordinates => ("h8", "play in that column and row"),
        KeyHelp::Pointer => ("pointer", "press a button before it jumps"),
        KeyHelp::StepByArrows => ("left, right", "step through the game"),
        KeyHelp::StepByEnter => ("Enter", "show the next move"),
        KeyHelp::GoToControl => ("Tab, arrows", "go to a control, or change it"),
        KeyHelp::PressControl => ("Enter, Space", "press a button"),
        KeyHelp::CancelForm => ("Esc", "cancel"),
        KeyHelp::FormArrows => ("Arrows", "Move or change"),
        KeyHelp::FormTab => ("Tab", "Next"),
        KeyHelp::FormEnter => ("Enter", "Press"),
    }
}
