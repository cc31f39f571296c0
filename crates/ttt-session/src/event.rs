//! What has just happened in a game, for sound and animation to follow.

use ttt_core::Cell;
use ttt_core::catch::Point;

/// Something that has just happened. A game that is only opened or shown again has no events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A cell was marked, or a card was turned.
    Moved(Cell),
    /// A move was taken back.
    Undone(Cell),
    /// These two cards are a pair.
    Pair([Cell; 2]),
    /// These two cards are not.
    Mismatch([Cell; 2]),
    /// A press here caught a button.
    Caught(Point),
    /// A button jumped away in time. Its corner was here.
    Escaped(Point),
    /// A press here was on no button.
    Missed(Point),
    /// The game ended.
    Ended(Ending),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A person beat the other players.
    PersonWon,
    /// The computer did.
    ComputerWon,
    /// Nobody won.
    Drawn,
    /// A game without opponents was played to its end.
    Finished,
}
