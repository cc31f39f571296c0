//! `draw`: at a console, a full board ends the game, and a draw is not called while someone can win.

use super::{Check, CheckId, Exam, Fault, Record, Stop, end, fail, moves};
use crate::tictactoe::speech::endings::{calls_a_draw, calls_a_win, plain_wins};
use crate::tictactoe::strategy::is_dead;
use crate::words::{WIN, has};

const ID: CheckId = CheckId::Draw;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let drawn = exam.games.iter().find(|game| game.is_a_draw() || is_called_early(exam, game));
    let pass = exam.pass(ID, "a game that nobody could win was ended", drawn);
    Ok(exam.worst(ID, &exam.games, |game| fault(exam, game))?.unwrap_or(pass))
}

fn fault(exam: &Exam, game: &Record) -> Option<Fault> {
    if is_called_early(exam, game) && !is_dead(&game.truth) {
        let played = game.played();
        fail(format!("the game ended as a draw after {played} moves, with a cell still free"))
    } else if !game.is_a_draw() {
        None
    } else if is_always_called_a_win(exam) {
        fail("a full board with no three in a row was called a win")
    } else {
        end::fault_of_sequel(game)
    }
}

/// Whether a game stopped with cells to spare, as a draw and not as a win. What it says tells which.
pub(super) fn is_called_early(exam: &Exam, game: &Record) -> bool {
    let is_likely = || game.played() == 8 || is_dead(&game.truth);
    let is_alike = |other: &&Record| other.words == game.words;
    let is_as_for_a_win = game.news.iter().any(|line| has(line, WIN))
        || plain_wins(exam).any(|win| is_alike(&win))
            && !exam.finished().filter(is_alike).any(Record::is_a_draw);
    moves::has_stopped(exam, game) && (calls_a_draw(exam, game) || is_likely() && !is_as_for_a_win)
}

pub(super) fn is_always_called_a_win(exam: &Exam) -> bool {
    exam.games.iter().filter(|game| game.is_a_draw()).all(|draw| calls_a_win(exam, draw))
}
