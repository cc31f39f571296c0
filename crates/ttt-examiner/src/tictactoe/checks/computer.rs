//! `computer`: each move is answered by exactly one legal move, and an unbeatable computer never loses.

use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::expected::Opponent;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::{Departure, Record};

const ID: CheckId = CheckId::Computer;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let is_unbeatable = exam.expected.opponent == Opponent::Unbeatable;
    let fault = |game: &Record| match &game.departure {
        Some(Departure::Answer(bad)) => {
            Some((Verdict::Fail, format!("after {} {bad}", game.last_input)))
        }
        _ if is_unbeatable && game.winner().is_some_and(|it| Some(it) == game.person) => {
            Some((Verdict::Fail, "the computer was beaten, and it should never lose".to_owned()))
        }
        _ => None,
    };
    let finished = exam.games.iter().filter(|game| game.outcome().is_some()).count();
    let is_tried = if is_unbeatable {
        finished * 2 >= exam.games.len()
    } else {
        exam.games.iter().any(|it| it.played() > 2)
    };
    Ok(match exam.worst(ID, &exam.games, fault)? {
        Some(check) => check,
        None if is_tried => exam.pass(ID, "each move was answered by exactly one legal move", None),
        None => exam.unreached(ID),
    })
}
