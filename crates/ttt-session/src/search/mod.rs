//! Questions for the engine, and its answers.

mod hint_lines;
mod json;

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;
use ttt_engine::{Budget, Judgement, Level, Reason, Value, Verdict};

pub use self::json::answer_json;
use crate::message::Message;
use crate::view::MoveFault;

/// What the session wants to know about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The move of a computer player of this level.
    Move(Level),
    /// A good move, and why.
    Hint,
    /// What each free cell leads to.
    Analysis,
    /// Which of the moves so far were mistakes.
    Review,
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
    /// What each free cell leads to, where that was proved.
    Analysis(Vec<(Cell, Value)>),
    /// The mistakes of a game, in order.
    Review(Vec<Mistake>),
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

/// A move that lost, or missed a win.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Which move of the game it was, counted from 1.
    pub number: usize,
    /// What it did.
    pub fault: MoveFault,
    /// What to play instead.
    pub better: Advice,
}

/// Tells one search from all others of a session, so that a late answer cannot be mistaken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchId(pub(crate) u64);

impl Work {
    /// The search, unless there is no need of one.
    pub(crate) fn search(self) -> Option<Search> {
        match self {
            Self::Search(search) => Some(search),
            Self::Done(_) => None,
        }
    }
}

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
            Question::Analysis => Some(Answer::Analysis(ttt_engine::proved_values(game, budget))),
            Question::Review => {
                let mistake = |(verdict, number): (Verdict, usize)| {
                    let (better, loses) = (verdict.better?, verdict.judgement == Judgement::Loses);
                    Some(self.mistake(number, loses, better.cell, better.reason))
                };
                let verdicts = ttt_engine::review(game, budget).into_iter();
                Some(Answer::Review(verdicts.zip(1..).filter_map(mistake).collect()))
            }
        }
    }

    fn mistake(&self, number: usize, loses: bool, cell: Cell, reason: Reason) -> Mistake {
        let mut before = self.game.clone();
        while before.moves().len() >= number && before.undo().is_some() {}
        let lines = hint_lines::of(&before, cell, reason);
        Mistake {
            number,
            fault: if loses { MoveFault::Loses } else { MoveFault::MissesWin },
            better: Advice {
                cell,
                lines,
                reason: Message::BetterMove(cell, reason, before.turn()),
            },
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
