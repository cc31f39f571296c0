//! `end`: in a window, three in a row stops play, and nothing else does.

use super::{Check, CheckId, Departure, Exam, Fault, Record, Stop, fail, moves, review};
use crate::expected::After;
use crate::tictactoe::record::Sequel;
use crate::tictactoe::scripts::{self, LINES};
use crate::tictactoe::speech::endings;
use crate::tictactoe::strategy;

const ID: CheckId = CheckId::End;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    Ok(exam.worst(ID, &exam.games, |game| fault(exam, game))?.unwrap_or(pass(exam, ID)))
}

fn fault(exam: &Exam, game: &Record) -> Option<Fault> {
    if moves::has_stopped(exam, game) {
        let mut truth = game.truth.clone();
        if game.departure != Some(Departure::Stopped) {
            truth.undo();
        }
        let last = truth.moves().len();
        return fail(format!("the game stopped after move {last}, before anyone had won"))
            .filter(|_| !strategy::is_dead(&truth));
    } else if let Some(line) = endings::false_alarm(exam, game) {
        return fail(format!("the program said '{line}' before anyone had won"));
    }
    let (must_stay, win) = (exam.expected.after == After::Stop, event(game));
    match game.winner().and(game.sequel.as_ref())? {
        Sequel::Exits if must_stay => {
            review(format!("the program exits after {win}, so later clicks could not be tried"))
        }
        Sequel::Resets if must_stay => {
            review(format!("the board resets for a new game after {win}"))
        }
        _ => fault_of_sequel(game),
    }
}

/// The verdict where no win has shown a fault.
pub(super) fn pass(exam: &Exam, id: CheckId) -> Check {
    let why = "three in a row ended the game for both players, and nothing else did";
    exam.pass(id, why, exam.games.iter().find(|game| game.winner().is_some()))
}

/// What was wrong with what followed the end of a game.
pub(super) fn fault_of_sequel(game: &Record) -> Option<Fault> {
    let end = event(game);
    match game.sequel.as_ref()? {
        Sequel::GoesOn(how) | Sequel::Breaks(how) => fail(format!("after {end}, {how}")),
        Sequel::Unclear => {
            review(format!("after {end}, it was not clear whether the game had ended"))
        }
        Sequel::Stops | Sequel::Exits | Sequel::Resets => None,
    }
}

/// What should have ended a game.
fn event(game: &Record) -> String {
    let won = scripts::winning_lines(&game.truth);
    match game.winner().zip(LINES.iter().find(|(line, _)| won.contains(&line.to_vec()))) {
        Some((winner, (_, line))) => format!("{} completed {line}", game.player(winner)),
        None => "the board filled up with no winner".to_owned(),
    }
}
