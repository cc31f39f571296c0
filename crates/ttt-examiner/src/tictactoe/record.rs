//! What is to be played in one run of a program, and what came of it. Both are plain data.

use ttt_core::tictactoe::{Mark, Outcome, TicTacToe};

use super::reader::{Colours, PICTURE, Slip, Speech, Way};
use super::scripts;
use super::strategy::Line;
use crate::check::Evidence;
use crate::driver::Step;

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub(super) line: Line,
    /// The most moves that the examiner makes.
    pub(super) turns: usize,
    pub(super) seed: u32,
    /// Bad input, each with the number of the examiner's moves that come before it.
    pub(super) slips: Vec<(usize, Slip)>,
    pub(super) way: Way,
    /// The games that come first in the same run, each with the steps from its end to the next.
    pub(super) earlier: Vec<(Line, Vec<Step>)>,
    pub(super) watches_flicker: bool,
    pub(super) watches_colours: bool,
    /// Whether to wait after the end, for an exit or a reset.
    pub(super) lingers: bool,
    pub(super) keeps_evidence: bool,
}

impl Plan {
    pub(super) fn new(line: Line) -> Self {
        Self { line, turns: 9, ..Self::default() }
    }
}

/// How one game went. The core calls whoever opened X, whatever the program's own signs are.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub(super) plan: Plan,
    /// What the program's game should be, with any move that went wrong.
    pub(super) truth: TicTacToe,
    /// The program's signs for the opener and for the other player.
    pub(super) signs: [Option<String>; 2],
    /// The examiner's side, against a computer.
    pub(super) person: Option<Mark>,
    /// What was said before each of the examiner's moves.
    pub(super) turns: Vec<Turn>,
    pub(super) refusals: Vec<Refusal>,
    pub(super) departure: Option<Departure>,
    /// Whether the computer's last move never showed, and is only what would have ended the game.
    pub(super) is_end_guessed: bool,
    /// The last move or bad input, in a person's words.
    pub(super) last_input: String,
    /// What was said at the end of the game, or at its departure.
    pub(super) last_words: Speech,
    /// Those of the last words that no ordinary move brings, as lines and then word by word.
    pub(super) news: Vec<String>,
    pub(super) words: Vec<String>,
    /// What followed the end, if the game got there.
    pub(super) sequel: Option<Sequel>,
    pub(super) colours: Vec<Colours>,
    /// How many moves had been made when one flickered, and the frame that shows it.
    pub(super) flicker: Option<(usize, Evidence)>,
    /// The cells that were clicked or typed, refused ones included, and a computer's.
    pub(super) moves: Vec<usize>,
    pub(super) typed: Vec<String>,
    pub(super) evidence: Vec<Evidence>,
    /// What showed at each move, if the plan keeps evidence.
    pub(super) steps: Vec<Evidence>,
    /// The games that came first in the same run.
    pub(super) earlier: Vec<Record>,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    /// How many moves had been made.
    pub(super) played: usize,
    pub(super) speech: Speech,
}

/// Bad input that was given, and what was said to it.
#[derive(Clone, Debug)]
pub(super) struct Refusal {
    /// How many moves the examiner had made before it.
    pub(super) turn: usize,
    pub(super) slip: Slip,
    /// The same in a person's words.
    pub(super) input: String,
    pub(super) speech: Speech,
}

/// How a program departs from the true game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Departure {
    /// The last move made no mark.
    Ignored {
        /// An error that the program reported meanwhile.
        error: Option<String>,
        /// Whether the game may be over. A console that asks for a move again shows that it is not.
        may_be_over: bool,
    },
    /// A cell plainly holds the wrong thing.
    Wrong { cell: usize, seen: Option<String> },
    /// Bad input changed the board.
    Accepted,
    /// The game was over, though it should not have been.
    Stopped,
    /// With a clause such as `the program crashed`.
    Broke(String),
    /// The computer's answer was not one legal move. With a clause that says how.
    Answer(&'static str),
    /// The board could not be read.
    Unread,
}

/// What a program does once its game should be over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sequel {
    /// It takes no more moves.
    Stops,
    Exits,
    /// It starts another game by itself.
    Resets,
    /// With a clause that says how the game went on.
    GoesOn(String),
    /// With a clause such as `the program crashed`.
    Breaks(String),
    Unclear,
}

impl Record {
    /// The end that the game came to, if the program kept to the true game all the way.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.sequel.as_ref().and(self.truth.outcome())
    }

    pub(super) fn winner(&self) -> Option<Mark> {
        if let Some(Outcome::Win(winner)) = self.outcome() { Some(winner) } else { None }
    }

    /// Whether the program stopped in good order, as it should at the end.
    pub(super) fn has_ended(&self) -> bool {
        !matches!(self.sequel, Some(Sequel::GoesOn(_) | Sequel::Breaks(_)))
    }

    pub(super) fn is_a_draw(&self) -> bool {
        self.outcome() == Some(Outcome::Draw)
    }

    pub(super) fn goes_on(&self) -> bool {
        matches!(self.sequel, Some(Sequel::GoesOn(_)))
    }

    /// Whether the program plainly left the true game, and was not only hard to read.
    pub(super) fn has_departed(&self) -> bool {
        self.departure.as_ref().is_some_and(|it| *it != Departure::Unread)
    }

    /// Whether a mark is a picture, which is told from the other only by its colours.
    pub(super) fn has_pictures(&self) -> bool {
        self.signs.iter().flatten().any(|sign| sign.starts_with(PICTURE))
    }

    pub(super) fn played(&self) -> usize {
        self.truth.moves().len()
    }

    /// The moves that landed and left the game going.
    pub(super) fn sound_moves(&self) -> Vec<usize> {
        let mut moves = scripts::indexes(self.truth.moves());
        // A click that is ignored may be the first sign that the move before it ended the game.
        let unsound = match self.departure {
            Some(Departure::Ignored { .. }) => 2,
            None if self.sequel.is_none() => 0,
            _ => 1,
        };
        moves.truncate(moves.len().saturating_sub(unsound));
        moves
    }

    /// Takes back a guessed last move, so that the game has stopped too soon.
    pub(super) fn take_back_the_guess(&mut self) {
        self.truth.undo();
        self.moves.pop();
        (self.sequel, self.departure) = (None, Some(Departure::Stopped));
    }

    pub(super) fn sign(&self, side: Mark) -> Option<&str> {
        self.signs[usize::from(side == Mark::O)].as_deref()
    }

    /// Who a side of the core stands for, in a person's words.
    pub(super) fn player(&self, side: Mark) -> &'static str {
        match (self.person, side) {
            (Some(person), _) if person == side => "the player",
            (Some(_), _) => "the computer",
            (None, Mark::X) => "the first player",
            (None, Mark::O) => "the second player",
        }
    }
}
