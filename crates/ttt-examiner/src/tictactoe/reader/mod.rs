//! Turning what a driver shows into a board, and a move into what the driver must do.

pub(super) mod console;
#[cfg(target_os = "linux")]
pub(super) mod window;

use ttt_core::tictactoe::Mark;

use crate::check::{Check, CheckId, Evidence, Fault, Verdict};
use crate::driver::{Step, Stop};
use crate::template::Field;
use crate::words;

/// Why a program for one player is not judged by an assignment for two.
pub(super) const UNWANTED_COMPUTER: &str =
    "the program plays against the computer, and the assignment is for two people";

/// The sign of a mark that is no text, X or O begins with this.
pub(super) const PICTURE: &str = "picture";

/// What a reader has made of a program.
pub(super) enum Learned<'a> {
    /// It never got as far as a question or a window.
    Nothing { why: String, output: String },
    Something {
        /// How a window looked before any game.
        sight: Option<FirstSight>,
        /// What is wrong with how it takes a move, or why it cannot be played.
        fault: Option<Box<Check>>,
        reader: Option<Box<dyn Reader + 'a>>,
    },
}

pub(super) struct FirstSight {
    pub(super) title: String,
    pub(super) grid: GridSight,
    pub(super) evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GridSight {
    AtOnce,
    AfterAStartScreen,
    /// It shows at once, but takes no clicks until other controls have been used.
    Locked,
    /// Nine controls are there, and look like the background.
    Unseen,
    NotFound,
    /// The window shows next to nothing.
    Bare,
}

/// Knows how one program is played.
pub(super) trait Reader: Sync {
    /// Starts the program afresh, and takes it to its board.
    fn start(&self, seed: u32) -> Result<Box<dyn Run + '_>, Stop>;
    /// How many runs there may be at once.
    fn width(&self) -> usize;
    fn is_a_console(&self) -> bool;
    /// The input that a check asks the program to refuse, the plainest first.
    fn slips(&self, id: CheckId) -> Vec<Slip>;
    /// The ways in which a game might go on after such input, the likeliest first.
    fn ways(&self) -> &[Way];
    /// The names that the program was given for its players, in order.
    fn names(&self) -> Vec<String>;
}

/// One run of a program.
pub(super) trait Run {
    /// All that has shown since the last thing was done.
    fn view(&self) -> &View;
    /// Makes a move, whether or not the game is over.
    fn play(&mut self, cell: usize, watch: Watch) -> Result<(), Stop>;
    /// Gives bad input after these moves, and before the one in the cell `next`.
    fn slip(&mut self, slip: &Slip, way: Way, moves: &[usize], next: usize)
    -> Result<String, Stop>;
    /// Lets more time pass, and says so, unless there has been time enough since the last thing was done.
    fn wait(&mut self) -> Result<bool, Stop> {
        Ok(false)
    }
    /// Whether another game may have begun.
    fn may_be_new(&self) -> bool;
    /// What tells the present question or screen from others, and what can be done there, with costs.
    fn steps(&mut self) -> Result<(String, Vec<(u32, Step)>), Stop>;
    fn take(&mut self, step: &Step) -> Result<(), Stop>;
    /// Whether the program may offer more than those steps.
    fn may_hide_steps(&self) -> bool {
        false
    }
    /// A move in a person's words: `the move '5'`, or `a click in the centre cell`.
    fn describe(&self, cell: usize) -> String;
    /// At a console, what has been typed since the first board.
    fn typed(&self) -> Vec<String> {
        Vec::new()
    }
    /// At a console, all that has been shown.
    fn transcript(&self) -> Option<Evidence> {
        None
    }
    /// The same, in one piece for each thing that was typed.
    fn exchanges(&self) -> Vec<Evidence> {
        Vec::new()
    }
    /// What a window shows now.
    fn pictures(&mut self, _caption: &str) -> Vec<Evidence> {
        Vec::new()
    }
}

/// The cells, row by row as they are on the screen.
pub(super) type Board = [Content; 9];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Content {
    #[default]
    Empty,
    /// With the program's own sign for it.
    Mark(String),
    Unclear,
}

impl Content {
    pub(super) fn sign(&self) -> Option<&str> {
        if let Self::Mark(sign) = self { Some(sign) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct View {
    /// Every board that has shown, in order.
    pub(super) boards: Vec<Board>,
    pub(super) speech: Speech,
    pub(super) state: State,
    /// The error that a program has reported and lived on after.
    pub(super) error: Option<String>,
    /// Each look at the marks' colours, the first from before the move.
    pub(super) colours: Vec<Colours>,
    /// The frame in which the move erased the board, if it did.
    pub(super) flicker: Option<Evidence>,
}

/// What a program has said at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Speech {
    /// The text outside the board.
    pub(super) lines: Vec<String>,
    /// The board's own lines, at a console.
    pub(super) drawing: Vec<String>,
    /// Those lines that are in a place whose text has never changed before.
    pub(super) fresh: Vec<String>,
    /// Whether something else has appeared, such as a picture, that may say more.
    pub(super) is_partly_unread: bool,
}

impl Speech {
    pub(super) fn has_name(&self, name: &str) -> bool {
        let name = words::split(name).join(" ");
        self.lines.iter().any(|line| words::has(line, &name))
    }

    /// The fault if words are lacking here. A person must look if some could not be read.
    pub(super) fn lacks(&self, why: impl Into<String>) -> Fault {
        (if self.is_partly_unread { Verdict::Review } else { Verdict::Fail }, why.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    /// It asks for a move, or its board is open to clicks.
    #[default]
    Playing,
    /// It asks something else, or its board is hidden.
    Asking,
    Exited,
    /// With a clause such as `the program crashed`.
    Broken(String),
}

impl State {
    pub(super) fn has_ended(&self) -> bool {
        matches!(self, Self::Exited | Self::Broken(_))
    }
}

/// One look at the colours of a board.
#[derive(Clone, Debug, Default)]
pub(super) struct Colours {
    /// Whether each cell's mark is red. `None` if it has none, or if that cannot be told.
    pub(super) marks: [Option<bool>; 9],
    /// Whether each cell's background has turned red.
    pub(super) backgrounds: [bool; 9],
}

/// What else to look at during a move. Pixels cost time, so they are not read without need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Watch {
    #[default]
    Nothing,
    Flicker,
    Colours,
}

/// Input that a program must refuse.
#[derive(Clone, Debug)]
pub(super) enum Slip {
    /// This in place of the first line of a move.
    Line(&'static str),
    /// A move with this in place of one field.
    Field(Field, String),
    /// The cell that was marked so many moves ago: 1 is the opponent's, and 2 the player's own.
    Taken(usize),
    /// A click on the background, at this point of the window as it was before any move.
    Outside((i32, i32)),
}

/// How to carry on after bad input, which a console's prompts may not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Way {
    #[default]
    FollowPrompts,
    /// Press Enter, for a program that pauses without saying so.
    PressEnter,
    /// Of a move on several lines, type the bad line again but right.
    RetypeLine,
    /// Stop at the bad line, and type a whole new move.
    StartAgain,
    /// Type the rest of the bad move, and then a whole new one.
    FinishFirst,
}

/// The mark that a sign stands for.
pub(super) fn mark(sign: &str) -> Option<Mark> {
    match sign.trim_end_matches('\u{FE0F}') {
        "X" | "x" | "×" | "✕" | "✖" | "✗" | "✘" | "╳" | "❌" | "Х" | "х" => {
            Some(Mark::X)
        }
        "O" | "o" | "0" | "○" | "◯" | "〇" | "⭕" | "Ο" | "О" | "о" => Some(Mark::O),
        _ => None,
    }
}

/// How many cells of a board hold a mark.
pub(super) fn marks(board: &Board) -> usize {
    board.iter().filter_map(Content::sign).count()
}

/// A cell as a person would point it out.
pub(super) fn place(cell: usize) -> String {
    let (row, column) =
        (["top", "middle", "bottom"][cell / 3], ["left", "middle", "right"][cell % 3]);
    if cell == 4 { "the centre cell".to_owned() } else { format!("the {row} {column} cell") }
}
