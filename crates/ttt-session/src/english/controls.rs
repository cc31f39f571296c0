//! Commands, keys and the controls of the setup screens.

use crate::command::Command;
use crate::control::ControlId;
use crate::message::KeyHelp;

/// The words on a command's button, and what the list of keys says that it does.
pub(super) fn command(command: Command) -> (&'static str, &'static str) {
    match command {
        Command::New => ("New", "start a new game"),
        Command::Restart => ("Restart", "start this game again, with the same deal"),
        Command::Undo => ("Undo", "go back a move"),
        Command::Redo => ("Redo", "go forward a move"),
        Command::Hint => ("Hint", "show a good move, and why"),
        Command::Analyse => ("Analyse", "mark each free cell as a win, a draw or a loss"),
        Command::Setup => ("Setup", "choose the board and the players"),
        Command::Resume => ("Resume", "go on with an unfinished game, the last one first"),
        Command::Switch(_) | Command::NextGame => ("Game", "switch to the next game"),
        Command::Theme => ("Theme", "change the theme"),
        Command::Help => ("Keys", "show this list"),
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

/// What a screen reader calls a control.
pub(super) fn name(id: ControlId) -> String {
    match id {
        ControlId::Columns => "Columns".into(),
        ControlId::Rows => "Rows".into(),
        ControlId::InARow => "In a row".into(),
        ControlId::PlayerName(seat) => format!("Name of player {}", seat + 1),
        ControlId::PlayerKind(seat) => format!("Player {}", seat + 1),
        ControlId::MovePlayerUp(seat) => format!("Move player {} up", seat + 1),
        ControlId::MovePlayerDown(seat) => format!("Move player {} down", seat + 1),
        ControlId::RemovePlayer(seat) => format!("Remove player {}", seat + 1),
        ControlId::AddPlayer => "Add player".into(),
        ControlId::SwapPlayers => "Swap players".into(),
        ControlId::Peek => "Peek".into(),
        ControlId::Dodge => "Dodge".into(),
        ControlId::Goal => "Goal".into(),
        ControlId::DeckPath => "Deck folder or list file".into(),
        ControlId::Browse => "Browse".into(),
        ControlId::Presidents => "Presidents".into(),
        ControlId::ParentFolder => "Up one folder".into(),
        ControlId::FolderEntry(index) => format!("Entry {}", index + 1),
        ControlId::MoreEntries => "More are not shown: type the path instead".into(),
        ControlId::UseFolder => "Use this folder".into(),
        ControlId::Theme => "Theme".into(),
        ControlId::Play => "Play".into(),
        ControlId::Cancel => "Cancel".into(),
    }
}

/// The words on a button, which its row may allow to be shorter than its name.
pub(super) fn label(id: ControlId) -> String {
    match id {
        ControlId::MovePlayerUp(_) => "Up".into(),
        ControlId::MovePlayerDown(_) => "Down".into(),
        ControlId::RemovePlayer(_) => "Remove".into(),
        _ => name(id),
    }
}
