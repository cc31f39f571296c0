//! The controls of the forms.

use super::{Phrase, say};
use crate::command::Command;
use crate::control::{Amount, CatchMode, ControlId};
use crate::files::FileUse;

/// What a screen reader calls it.
impl From<ControlId> for Phrase {
    fn from(id: ControlId) -> Self {
        use ControlId::*;
        match id {
            Preset(preset) => preset.word.into(),
            Alone => say("against-clock"),
            AgainstComputer => say("the-computer"),
            AgainstPeople | Person => say("someone-here"),
            AgainstFriends => say("friends-device"),
            Level(level) => Self::from(level).capital(),
            FirstMove(Some(seat)) => say("numbered-player").with("number", seat + 1),
            FirstMove(None) => say("take-turns"),
            Size(size) => size.area().into(),
            CatchMode(mode) => mode.into(),
            More => say("more-options"),
            Columns => say("columns"),
            Rows => say("rows"),
            InARow => say("win-length"),
            PlayerName(seat) => say("player-name").with("number", seat + 1),
            PlayerKind(seat) => say("player-kind").with("number", seat + 1),
            MovePlayerUp(seat) => say("move-player-up").with("number", seat + 1),
            MovePlayerDown(seat) => say("move-player-down").with("number", seat + 1),
            RemovePlayer(seat) => say("remove-player").with("number", seat + 1),
            AddPlayer => say("add-player"),
            Peek => say("peek"),
            Dodge => say("dodge"),
            BuiltInDeck(deck) => deck.into(),
            OwnDeck => say("own-deck"),
            DeckPath => say("deck-path"),
            BrowseFolders => say("your-pictures"),
            BrowseLists => say("your-list"),
            Play => say("play"),

            Command(command) => command.into(),
            Theme(theme) => say(format!("theme-{}", theme.word())),
            Language(Some(language)) => language.name().into(),
            Language(None) => say("language-of-system"),
            ResumeRecent(_) => say("command-resume"),
            ReplayRecent(_) => say("command-replay"),
            ParentFolder => say("parent-folder"),
            FolderEntry(index) => say("folder-entry").with("number", index + 1),
            FileName => say("file-name"),
            UseFolder => say("use-folder"),
            OpenFile => say("command-open"),
            SaveFile => say("save-file"),
            FreeSeat(_) => say("free-seat"),
            CopyLink => say("copy-link"),
            Done => say("done"),
            Cancel => say("close"),
        }
    }
}

/// The words on a control, which its row may allow to be shorter than its name.
pub(super) fn label(id: ControlId) -> Phrase {
    use ControlId::{DeckPath, MovePlayerDown, MovePlayerUp, RemovePlayer};
    match id {
        MovePlayerUp(_) | MovePlayerDown(_) | RemovePlayer(_) | DeckPath => {
            Phrase::from(id).part("label")
        }
        ControlId::Command(Command::Open | Command::Save) => say("asks-more").with("label", id),
        _ => id.into(),
    }
}

/// The number as it is typed.
impl From<Amount> for Phrase {
    fn from(amount: Amount) -> Self {
        match amount {
            Amount::Count(count) => count.into(),
            Amount::Time(time) => Self::decimal((time.as_millis() as f64 / 1000.0).to_string()),
        }
    }
}

pub(super) fn adjusted(numbers: Vec<(ControlId, Amount)>) -> Phrase {
    let changed = |(id, amount)| Phrase::from(id).part("changed").with("value", amount);
    say("adjusted").with("numbers", Phrase::list(numbers.into_iter().map(changed)))
}

pub(super) fn file_title(purpose: FileUse) -> Phrase {
    match purpose {
        FileUse::OpenGame => say("open-game-title"),
        FileUse::SaveGame => say("save-game-title"),
        FileUse::DeckFolder => say("deck-folder-title"),
        FileUse::DeckList => say("deck-list-title"),
    }
}

impl From<CatchMode> for Phrase {
    fn from(mode: CatchMode) -> Self {
        match mode {
            CatchMode::Classic => say("round-classic"),
            CatchMode::Levels => say("round-levels"),
            CatchMode::Gentle => say("round-gentle"),
            CatchMode::Endless => say("round-endless"),
        }
    }
}
