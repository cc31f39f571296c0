//! Questions for the engine, and its answers.

mod hint_lines;
mod json;

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;
use ttt_engine::{Budget, Level, Reason, Value};

pub use self::json::answer_json;
use crate::message::Message;

/// What the session wants to know about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The move of a computer player of this level.
    Move(Level),
    /// A good move, and why.
    Hint,
    /// What each free cell leads to.
    Analysis,
}

/// How a game answers a [`Question`].
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// At once.
    Done(Answer),
    /// By a search, which takes too long for the thread that draws.
    Search(Search),
}

/// A search, with all that it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// What to find out.
    pub question: Question,
    /// The position.
    pub game: TicTacToe,
    /// Decides between moves that are equally good.
    pub seed: u64,
}

/// What the engine found.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The computer's move.
    Move(Cell),
    /// A hint.
    Hint(Advice),
    /// What each free cell leads to.
    Analysis(Vec<(Cell, Value)>),
    /// The position was too hard to analyse.
    TooHard,
}

/// What a hint shows and says.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The cell to point at.
    pub cell: Cell,
    /// The two ends of each line that it speaks of.
    pub lines: Vec<[Cell; 2]>,
    /// What to say.
    pub reason: Message,
}

/// Tells one search from all others of a session, so that a late answer cannot be mistaken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchId(pub(crate) u64);

impl Search {
    /// Searches. It finds no move or hint if the budget stops it first.
    pub fn run(&self, budget: &mut Budget) -> Option<Answer> {
        let Self { question, game, seed } = self;
        match *question {
            Question::Move(level) => {
                ttt_engine::choose_move(game, level, *seed, budget).map(Answer::Move)
            }
            Question::Hint => {
                ttt_engine::hint(game, budget).map(|hint| self.hint(hint.cell, hint.reason))
            }
            Question::Analysis => {
                Some(ttt_engine::analyse(game, budget).map_or(Answer::TooHard, Answer::Analysis))
            }
        }
    }

    fn hint(&self, cell: Cell, reason: Reason) -> Answer {
        let lines = hint_lines::of(&self.game, cell, reason);
        Answer::Hint(Advice {
            cell,
            lines,
            reason: Message::HintForMark(cell, reason, self.game.turn()),
        })
    }
}
