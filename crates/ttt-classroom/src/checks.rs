//! What each check is called, what it asks, and how to get it right.

use ttt_core::tictactoe::Tier;
use ttt_examiner::CheckId;

/// A check as a course speaks of it.
pub(crate) trait Described {
    /// As `--waive` and `--json` write it.
    fn name(self) -> &'static str;
    /// The letter that needs it, in the window assignment.
    fn tier(self) -> Option<Tier>;
    fn requirement(self) -> &'static str;
    fn hint(self) -> &'static str;
}

impl Described for CheckId {
    fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Title => "title",
            Self::Marks => "marks",
            Self::Illegal => "illegal",
            Self::End => "end",
            Self::Red => "red",
            Self::Flicker => "flicker",
            Self::Moves => "moves",
            Self::Wins => "wins",
            Self::Draw => "draw",
            Self::NotANumber => "not-a-number",
            Self::Range => "range",
            Self::Taken => "taken",
        }
    }

    fn tier(self) -> Option<Tier> {
        match self {
            Self::Grid | Self::Title => Some(Tier::C),
            Self::Marks | Self::Illegal => Some(Tier::B),
            Self::End => Some(Tier::A),
            Self::Red => Some(Tier::APlus),
            _ => None,
        }
    }

    fn requirement(self) -> &'static str {
        match self {
            Self::Grid => "The window opens on an empty 3x3 grid",
            Self::Title => "The title is TicTacToe and four digits",
            Self::Marks => "Clicks mark X, then O, in turn",
            Self::Illegal => "A click on a mark or off the grid does nothing",
            Self::End => "Three in a row stops play",
            Self::Red => "The winning marks, and nothing else, turn red",
            Self::Flicker => "Nothing flickers",
            Self::Moves => "Moves land on the board, in turn",
            Self::Wins => "Three in a row, and nothing else, wins",
            Self::Draw => "A full board ends the game",
            Self::NotANumber => "Input that is not a number is asked for again",
            Self::Range => "A number off the board is asked for again",
            Self::Taken => "A taken cell is asked for again",
        }
    }

    fn hint(self) -> &'static str {
        match self {
            Self::Grid => {
                "Draw two lines each way whenever the window is painted, from its first frame on."
            }
            Self::Title => {
                "Write TicTacToe and the last four digits of your ID with no space, as in TicTacToe2345."
            }
            Self::Marks => {
                "Keep the board in an array. A press changes the array and the turn; painting only reads them."
            }
            Self::Illegal => {
                "Return from the mouse handler before you change the turn, unless the cell exists and is empty."
            }
            Self::End => {
                "After each move test all eight lines, remember the result, and ignore presses once there is one."
            }
            Self::Red => {
                "Remember which cells won, for there may be two lines, and choose each mark's colour as you paint it."
            }
            Self::Flicker => "Turn on double buffering, or repaint only the cell that changed.",
            Self::Moves => {
                "Loop: print the board, read one move, store the mark, and change player."
            }
            Self::Wins => {
                "List the eight lines in one table and loop over it, for the player who has just moved."
            }
            Self::Draw => {
                "Count the moves that landed, not the tries, and test for a win before a full board."
            }
            Self::NotANumber => {
                "Read a whole line, try to parse it, and go round again with the same player if that fails."
            }
            Self::Range => {
                "Test both ends of the range before the number is used as an index, and keep the same player."
            }
            Self::Taken => {
                "Look at the cell before you write to it, and change player only when a mark has landed."
            }
        }
    }
}
