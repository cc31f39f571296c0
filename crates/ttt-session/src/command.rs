//! What a player can ask for, other than a move.

/// Which game it is, by its word on the command line and in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub &'static str);

/// One of the ways in which a game is offered, such as gomoku for tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PresetId {
    /// The game.
    pub game: GameId,
    /// The preset's word on the command line.
    pub word: &'static str,
}

/// Something to do other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Go to the next of the games, as it was left.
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
    /// Go to the chooser.
    Setup,
    /// Go on with the last unfinished game, or from that to the one before.
    Resume,
    /// Ask who is to sit in a seat, counted from 0.
    Seat(usize),
    /// Step through this game from its start.
    Replay,
    /// Go back from a replay to the game.
    EndReplay,
    /// Find where a finished game went wrong, or in a review go to the next mistake.
    Review,
    /// In a review, show the game after so many moves.
    GoToMove(usize),
    /// In a review, start a game from the position that is shown, or from before its mistake.
    PlayOn,
    /// In a room, show its link and who is there.
    Room,
    /// In a room, agree to what another player has proposed.
    Agree,
    /// In a room, say no to that, or take back one's own proposal.
    Decline,
    /// Leave the room.
    Leave,
    /// Open or close the menu.
    Menu,
    /// List the games that are kept.
    Recent,
    /// Choose a saved game, and go on with it.
    Open,
    /// Choose a file, and save this game in it.
    Save,
    /// Switch the sound on or off.
    Sound,
    /// Switch animation on or off.
    Animation,
    /// Choose the language.
    Language,
    /// Say what the program is.
    About,
    /// Change to the next theme.
    Theme,
    /// Show or hide the rules and the keys.
    Help,
    /// Leave the program.
    Quit,
}
