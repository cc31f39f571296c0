//! `wins`: at a console, three in a row ends the game, and nothing else is called a win.

use super::{draw, end, moves};
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::{Plan, Record};
use crate::tictactoe::scripts;
use crate::tictactoe::speech::Endings;
use crate::tictactoe::strategy::Line;

const ID: CheckId = CheckId::Wins;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let endings = Endings::of(exam);
    let is_a_false_win = |game: &Record| {
        moves::has_stopped(exam, game) && !draw::is_called_early(exam, game, &endings)
    };
    let fault = |game: &Record| {
        let fail = |why: &str| Some((Verdict::Fail, why.to_owned()));
        if is_a_false_win(game) {
            return fail(&format!(
                "the game ended with move {}, though nobody had three in a row",
                game.played()
            ));
        } else if let Some(line) = endings.false_alarm(game) {
            return fail(&format!("the program said '{line}', though nobody had three in a row"));
        }
        let Some(ending) = endings.of_game(game) else { return end::fault_of_sequel(game) };
        match game.winner() {
            // If other draws are called draws, the fault is a false line.
            None if endings.calls_a_win(ending) && !draw::is_always_called_a_win(&endings) => {
                fail("a full board with no three in a row was called a win")
            }
            None => None,
            Some(_) if endings.calls_a_draw(&ending.news) => {
                fail("a win with the ninth move was called a draw")
            }
            // Where `result` counts, naming the wrong winner is its fault alone.
            Some(winner) => end::fault_of_sequel(game).or_else(|| {
                let wrong = endings.wrong_winner(ending, winner).filter(|it| it.0 == Verdict::Fail);
                wrong.filter(|_| !exam.expected.wants(CheckId::Result))
            }),
        }
    };
    // Three cells are mostly enough to bring a false win about, and a short game is easier to follow.
    let longer = exam
        .games
        .iter()
        .filter(|game| game.person.is_none() && game.played() > 5 && is_a_false_win(game))
        .min_by_key(|game| game.played());
    let mut shortcuts = longer.map(|game| scripts::shortcuts(&game.moves)).unwrap_or_default();
    // A silent program that misses the eighth move's win stops anyway, once the last cell is filled.
    let silent = endings.all.iter().filter(|it| it.news.is_empty() && it.game.person.is_none());
    let late = silent.filter(|it| it.game.played() == 8);
    shortcuts.extend(late.map(|it| scripts::without_spare_moves(&it.game.truth)));
    let shorter = exam.play_all(&Vec::from_iter(
        shortcuts.into_iter().map(|moves| Plan::new(Line::Script(moves))),
    ))?;
    Ok(match exam.worst(ID, exam.games.iter().chain(&shorter), fault)? {
        Some(check) => check,
        None => end::pass(exam, ID),
    })
}
