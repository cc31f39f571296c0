//! `wins`: at a console, three in a row ends the game, and nothing else is called a win.

use itertools::Itertools;

use super::{Check, CheckId, Exam, Fault, Plan, Record, Stop, Verdict, draw, end, fail, moves};
use crate::tictactoe::scripts;
use crate::tictactoe::speech::endings::{calls_a_draw, calls_a_win, false_alarm, wrong_winner};
use crate::tictactoe::strategy::Line;

const ID: CheckId = CheckId::Wins;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let scripted = exam.games.iter().filter(|game| game.person.is_none());
    // Three cells are mostly enough to bring a false win about, and a short game is easier to follow.
    let longer = scripted.clone().filter(|game| game.played() > 5 && is_a_false_win(exam, game));
    let longer = longer.min_by_key(|game| game.played());
    let shortcuts = longer.into_iter().flat_map(|game| scripts::shortcuts(&game.moves));
    // A silent program that misses the eighth move's win stops anyway, once the last cell is filled.
    let late =
        scripted.filter(|it| it.winner().is_some() && it.news.is_empty() && it.played() == 8);
    let all = shortcuts.chain(late.map(|game| scripts::without_spare_moves(&game.truth)));
    let shorter = exam.play_all(&all.map(Line::Script).map(Plan::new).collect_vec())?;
    let found = exam.worst(ID, exam.games.iter().chain(&shorter), |game| fault(exam, game))?;
    Ok(end::conclude(exam, ID, found, |game| fault(exam, game)))
}

fn is_a_false_win(exam: &Exam, game: &Record) -> bool {
    moves::has_stopped(exam, game) && !draw::is_called_early(exam, game)
}

fn fault(exam: &Exam, game: &Record) -> Option<Fault> {
    if is_a_false_win(exam, game) {
        let last = game.played();
        return fail(format!("the game ended with move {last}, though nobody had three in a row"));
    } else if let Some(line) = false_alarm(exam, game) {
        return fail(format!("the program said '{line}', though nobody had three in a row"));
    } else if game.is_a_draw() && calls_a_win(exam, game) && !draw::is_always_called_a_win(exam) {
        // Other draws are called draws, so the fault is a false line.
        return fail("a full board with no three in a row was called a win");
    }
    let winner = game.winner()?;
    if calls_a_draw(exam, game) {
        return fail("a win with the ninth move was called a draw");
    }
    // Where `result` counts, naming the wrong winner is its fault alone.
    let counts = |fault: &Fault| fault.0 == Verdict::Fail && !exam.expected.wants(CheckId::Result);
    end::fault_of_sequel(game).or_else(|| wrong_winner(exam, game, winner).filter(counts))
}
