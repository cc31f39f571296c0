//! What a player can ask for, other than a move.

use ttt_words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Go to the next of the games, as it was left.
    NextGame,
    New,
    /// Start this game again, with the same deal.
    Restart,
    /// Set the score between these players back to nothing.
    NewSeries,
    /// Take back a move, or step back in a replay.
    Undo,
    /// Make an undone move again, or step on in a replay.
    Redo,
    Hint,
    Analyse,
    /// Open the chooser.
    Setup,
    /// Go on with the last unfinished game, or from that one to the one before it.
    Resume,
    /// Ask who is to sit in a seat, which is counted from 0.
    Seat(usize),
    Replay,
    EndReplay,
    /// Find where a game went wrong, or in a review go to the next mistake.
    Review,
    /// In a review, show the game after so many moves.
    GoToMove(usize),
    /// In a review, start a game from the position that is shown, or from before its mistake.
    PlayOn,
    /// In a room, show its link and who is there.
    Room,
    Agree,
    /// In a room, say no to a proposal, or take back one's own.
    Decline,
    Leave,
    /// Ask for a room's code.
    Join,
    Menu,
    Recent,
    Open,
    Save,
    Sound,
    Animation,
    Language,
    About,
    Theme,
    Help,
    Quit,
}

/// The words on the command's button. Its message also has what it `.does`, and its `.word`.
impl From<Command> for Phrase {
    fn from(command: Command) -> Self {
        match command {
            Command::New => say!("command-new"),
            Command::Restart => say!("command-restart"),
            Command::NewSeries => say!("command-new-series"),
            Command::Undo => say!("command-undo"),
            Command::Redo => say!("command-redo"),
            Command::Hint => say!("command-hint"),
            Command::Analyse => say!("command-analyse"),
            Command::Setup => say!("command-setup"),
            Command::Resume => say!("command-resume"),
            Command::NextGame => say!("command-next-game"),
            Command::Seat(_) => say!("command-seat"),
            Command::Replay => say!("command-replay"),
            Command::EndReplay => say!("done"),
            Command::Review => say!("command-review"),
            Command::GoToMove(number) => say!("command-go-to-move", number = number),
            Command::PlayOn => say!("command-play-on"),
            Command::Room => say!("command-room"),
            Command::Agree => say!("command-agree"),
            Command::Decline => say!("command-decline"),
            Command::Leave => say!("command-leave"),
            Command::Join => say!("command-join"),
            Command::Menu => say!("command-menu"),
            Command::Recent => say!("command-recent"),
            Command::Open => say!("command-open"),
            Command::Save => say!("command-save"),
            Command::Sound => say!("command-sound"),
            Command::Animation => say!("command-animation"),
            Command::Language => say!("command-language"),
            Command::About => say!("command-about"),
            Command::Theme => say!("command-theme"),
            Command::Help => say!("command-help"),
            Command::Quit => say!("command-quit"),
        }
    }
}
