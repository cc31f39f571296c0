//! `computer`: each move is answered by exactly one legal move, and an unbeatable computer never loses.

use super::{Check, CheckId, Departure, Exam, Record, Stop, fail, moves};
use crate::expected::Opponent;

const ID: CheckId = CheckId::Computer;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let is_unbeatable = exam.expected.opponent == Opponent::Unbeatable;
    let fault = |game: &Record| match &game.departure {
        Some(Departure::Answer(bad)) => fail(format!("after {} {bad}", game.last_input)),
        _ if moves::has_broken_computer(exam, game) => moves::fault(exam, game),
        _ if is_unbeatable && game.winner().is_some_and(|it| Some(it) == game.person) => {
            fail("the computer was beaten, and it should never lose")
        }
        _ => None,
    };
    let is_tried = !is_unbeatable || exam.finished().count() * 2 >= exam.games.len();
    let shown = exam.games.iter().find(|game| is_tried && game.played() > 2);
    let pass = exam.pass(ID, "each move was answered by exactly one legal move", shown);
    Ok(exam.worst(ID, &exam.games, fault)?.unwrap_or(pass))
}
