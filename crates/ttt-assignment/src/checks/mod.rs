//! What each check is called, what it asks, and how to get it right.

mod catch;
mod memory;

use ttt_examiner::{CheckId, Expected, First, Opponent, Pattern};

/// The words that handouts and reports use for a check.
pub trait Described {
    /// As an assignment file, `--waive` and `--json` write it.
    fn name(self) -> &'static str;
    /// What it asks, in a line.
    fn requirement(self, expected: &Expected) -> String;
    /// How to get it right, in any language.
    fn hint(self, expected: &Expected) -> &'static str;
}

/// The same, for a check whose words do not depend on the assignment.
struct Words {
    name: &'static str,
    requirement: &'static str,
    hint: &'static str,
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
            Self::Computer => "computer",
            Self::Result => "result",
            Self::Messages => "messages",
            Self::Says => "says",
            Self::Again => "again",
            Self::Turn => "turn",
            Self::Names => "names",
            Self::Tally => "tally",
            Self::Memory(id) => memory::words(id).name,
            Self::Catch(id) => catch::words(id).name,
        }
    }

    fn requirement(self, expected: &Expected) -> String {
        let words = match self {
            Self::Grid if expected.start_screen => "The window shows an empty 3x3 grid",
            Self::Grid => "The window opens on an empty 3x3 grid",
            Self::Title if expected.title.as_str() != Pattern::USUAL_TITLE => {
                return format!("The title is {}", expected.title.described_whole());
            }
            Self::Title => "The title is TicTacToe and four digits",
            Self::Marks => match expected.first {
                First::X => "Clicks mark X, then O, in turn",
                First::O => "Clicks mark O, then X, in turn",
                First::Either => "Clicks mark X and O in turn",
                First::Alternate => {
                    "Clicks mark X and O in turn, and the players take turns to start"
                }
            },
            Self::Illegal => "A click on a mark or off the grid does nothing",
            Self::End => "Three in a row stops play",
            Self::Red => "The winning marks, and nothing else, turn red",
            Self::Flicker => "Nothing flickers",
            Self::Moves => {
                let first = match expected.first {
                    First::X => ", from X",
                    First::O => ", from O",
                    First::Either => "",
                    First::Alternate => ", and the players take turns to start",
                };
                let typed = expected.typed_move.as_ref().map(|it| format!(". Type {it}"));
                return format!(
                    "Moves land on the board, in turn{first}{}",
                    typed.unwrap_or_default()
                );
            }
            Self::Wins => "Three in a row, and nothing else, wins",
            Self::Draw => "A full board ends the game",
            Self::NotANumber => "Input that is not a number is asked for again",
            Self::Range => "A number off the board is asked for again",
            Self::Taken => "A taken cell is asked for again",
            Self::Computer if expected.opponent == Opponent::Unbeatable => {
                "The computer answers each move, and never loses"
            }
            Self::Computer => "The computer answers each move with a legal one",
            Self::Result => "The end names the winner, or says it is a draw",
            Self::Messages => "Each refusal says something",
            Self::Says => "The given texts show at their moments",
            Self::Again => "Another game can be started, and starts clean",
            Self::Turn => "It says whose turn it is",
            Self::Names => "It asks for the players' names, and uses them",
            Self::Tally => "It keeps the score from game to game",
            Self::Memory(id) => memory::words(id).requirement,
            Self::Catch(id) => catch::words(id).requirement,
        };
        words.to_owned()
    }

    fn hint(self, expected: &Expected) -> &'static str {
        match self {
            Self::Grid => {
                "Draw two lines each way whenever the window is painted, from its first frame on."
            }
            Self::Title if expected.title.as_str() != Pattern::USUAL_TITLE => {
                "Give the window the title that the handout asks for, and no more."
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
                "Start with the right player. Then loop: print the board, read one move in the form \
                 that is asked for, store the mark, and change player."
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
            Self::Computer => {
                "After a move that has landed and not ended the game, choose one of the empty cells. To never lose, try each to the end of the game (minimax)."
            }
            Self::Result => {
                "Announce the player who has just moved before you change the turn, and give a draw words of its own."
            }
            Self::Messages => {
                "Wherever a move is refused, say why, and keep that in view until the next try."
            }
            Self::Turn => {
                "Change the player first, and then show who is to move, before every move."
            }
            Self::Names => {
                "Keep each name beside its player's mark, and use it in the prompt or the result."
            }
            Self::Tally => {
                "Keep a count for each player outside the function that starts a game, add to the winner's, and show both."
            }
            Self::Says => "Copy each text from the handout, letter for letter.",
            Self::Again => {
                "Put all that a game starts from in one function: the board, the turn, the count of moves and the result. Call it for every game."
            }
            Self::Memory(id) => memory::words(id).hint,
            Self::Catch(id) => catch::words(id).hint,
        }
    }
}
