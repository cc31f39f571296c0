//! What a player can ask for, other than a move.

/// Which game it is, by its word on the command line and in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub &'static str);

/// Something to do other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Go to a game, as it was left.
    Switch(GameId),
    /// Go to the next of the games.
    NextGame,
    /// Start another game with the same setup.
    New,
    /// Start this game again, with the same deal.
    Restart,
    /// Take back a move, or step back in a replay.
    Undo,
    /// Play an undone move again, or step on in a replay.
    Redo,
    /// Ask for a good move and the reason for it.
    Hint,
    /// Show or hide what each free cell leads to.
    Analyse,
    /// Go to the setup screen.
    Setup,
    /// Go on with the last unfinished game, or from that to the one before.
    Resume,
    /// Change to the next theme.
    Theme,
    /// Show or hide the list of keys.
    Help,
    /// Leave the program.
    Quit,
}
