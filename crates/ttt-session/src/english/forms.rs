//! The controls of the forms.

use ttt_text::capital;

use super::controls;
use crate::command::Command;
use crate::control::{Amount, CatchMode, ControlId};
use crate::files::FileUse;

/// What a screen reader calls a control.
pub(super) fn name(id: ControlId) -> String {
    use ControlId::*;
    match id {
        Preset(preset) => capital(preset.word),
        Alone => "The clock".into(),
        AgainstComputer => "The computer".into(),
        AgainstPeople => "Someone here".into(),
        Level(level) => capital(level.name()),
        FirstMove(Some(seat)) => format!("Player {}", seat + 1),
        FirstMove(None) => "Take turns".into(),
        Size(size) => size.area().to_string(),
        CatchMode(mode) => catch_mode(mode).0.into(),
        More => "More options".into(),
        Columns => "Columns".into(),
        Rows => "Rows".into(),
        InARow => "In a row".into(),
        PlayerName(seat) => format!("Name of player {}", seat + 1),
        PlayerKind(seat) => format!("Who is player {}", seat + 1),
        MovePlayerUp(seat) => format!("Move player {} up", seat + 1),
        MovePlayerDown(seat) => format!("Move player {} down", seat + 1),
        RemovePlayer(seat) => format!("Remove player {}", seat + 1),
        AddPlayer => "Add player".into(),
        Peek => "Cards stay up for".into(),
        Dodge => "Buttons wait for".into(),
        Presidents => "Presidents".into(),
        OwnDeck => "Your own deck".into(),
        DeckPath => "Deck folder or list file".into(),
        BrowseFolders => "Your pictures...".into(),
        BrowseLists => "Your list...".into(),
        Play => "Play".into(),

        Command(command) => controls::command(command).0.into(),
        Theme(theme) => capital(theme.word()),
        Person => "Someone here".into(),
        ResumeRecent(_) => "Resume".into(),
        ReplayRecent(_) => "Replay".into(),
        ParentFolder => "Up one folder".into(),
        FolderEntry(index) => format!("Entry {}", index + 1),
        FileName => "File name".into(),
        UseFolder => "Use this folder".into(),
        OpenFile => "Open".into(),
        SaveFile => "Save".into(),
        Done => "Done".into(),
        Cancel => "Close".into(),
    }
}

/// The words on a control, which its row may allow to be shorter than its name.
pub(super) fn label(id: ControlId) -> String {
    match id {
        ControlId::MovePlayerUp(_) => "Up".into(),
        ControlId::MovePlayerDown(_) => "Down".into(),
        ControlId::RemovePlayer(_) => "Remove".into(),
        ControlId::DeckPath => "Deck's path".into(),
        ControlId::Command(Command::Open | Command::Save) => name(id) + "...",
        _ => name(id),
    }
}

/// A number as it is typed, and its unit.
pub(super) fn amount(amount: Amount) -> (String, &'static str) {
    match amount {
        Amount::Count(count) => (count.to_string(), ""),
        Amount::Time(time) => ((time.as_millis() as f64 / 1000.0).to_string(), "s"),
    }
}

pub(super) fn adjusted(numbers: &[(ControlId, Amount)]) -> String {
    let one = |&(id, number): &(ControlId, Amount)| {
        let (figures, unit) = amount(number);
        format!("{} {figures} {unit}", name(id).to_lowercase()).trim_end().to_owned()
    };
    format!("Changed to fit: {}.", numbers.iter().map(one).collect::<Vec<_>>().join(", "))
}

pub(super) fn file_title(purpose: FileUse) -> &'static str {
    match purpose {
        FileUse::OpenGame => "Open a game",
        FileUse::SaveGame => "Save this game",
        FileUse::DeckFolder => "Choose a folder of pictures",
        FileUse::DeckList => "Choose a list",
    }
}

/// A kind of round's name, and its rules.
pub(super) fn catch_mode(mode: CatchMode) -> (&'static str, &'static str) {
    match mode {
        CatchMode::Classic => (
            "Classic",
            "Press the newest button before it jumps away. \
             Catch five buttons three times each, as fast as you can.",
        ),
        CatchMode::Levels => (
            "Levels",
            "Catch the button five times to reach the next of ten levels, where it is smaller and \
             quicker. A streak scores more, and each escape costs a life.",
        ),
        CatchMode::Gentle => (
            "Gentle",
            "Catch the big, slow button ten times. There is no clock, and nothing to lose.",
        ),
        CatchMode::Endless => (
            "Endless",
            "Press the newest button before it jumps away. Three catches add another, for ever.",
        ),
    }
}
