//! `draw`: at a console, a full board ends the game, and a draw is not called while someone can win.

use super::{end, moves};
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::Record;
use crate::tictactoe::speech::Endings;
use crate::tictactoe::strategy;
use crate::words::{WIN, has};

const ID: CheckId = CheckId::Draw;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let endings = Endings::of(exam);
    let fault = |game: &Record| match is_called_early(exam, game, &endings) {
        true if strategy::is_dead(&game.truth) => None,
        true => Some((
            Verdict::Fail,
            format!(
                "the game ended as a draw after {} moves, with a cell still free",
                game.played()
            ),
        )),
        false if !game.is_a_draw() => None,
        false if is_always_called_a_win(&endings) => {
            Some((Verdict::Fail, "a full board with no three in a row was called a win".to_owned()))
        }
        false => end::fault_of_sequel(game),
    };
    let drawn =
        exam.games.iter().find(|game| game.is_a_draw() || is_called_early(exam, game, &endings));
    Ok(match exam.worst(ID, &exam.games, fault)? {
        Some(check) => check,
        None if drawn.is_some() => exam.pass(ID, "a game that nobody could win was ended", drawn),
        None => exam.unreached(ID),
    })
}

/// Whether a game stopped with cells to spare, as a draw and not as a win. What it says tells which.
pub(super) fn is_called_early(exam: &Exam, game: &Record, endings: &Endings) -> bool {
    let news = endings.ordinary.news(&game.last_words);
    let is_as_for_a_win = news.iter().any(|line| has(line, WIN));
    let is_likely = game.played() == 8 || strategy::is_dead(&game.truth);
    moves::has_stopped(exam, game) && (endings.calls_a_draw(&news) || is_likely && !is_as_for_a_win)
}

pub(super) fn is_always_called_a_win(endings: &Endings) -> bool {
    endings.all.iter().filter(|it| it.game.is_a_draw()).all(|draw| endings.calls_a_win(draw))
}
