//! `end`: in a window, three in a row stops play, and nothing else does.

use super::{Check, CheckId, Departure, Exam, Fault, Record, Stop, fail, moves, review};
use crate::check::{Share, Verdict};
use crate::expected::After;
use crate::tictactoe::record::Sequel;
use crate::tictactoe::scripts::{self, LINES};
use crate::tictactoe::speech::endings;
use crate::tictactoe::strategy;

const ID: CheckId = CheckId::End;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let fault = |game: &Record| fault(exam, game);
    Ok(conclude(exam, ID, exam.worst(ID, &exam.games, fault)?, fault))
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

/// The verdict that has been `found`, with the share of the lines that work. If none has, it is a pass.
pub(super) fn conclude(
    exam: &Exam,
    id: CheckId,
    found: Option<Check>,
    fault: impl Fn(&Record) -> Option<Fault>,
) -> Check {
    let wins = exam.games.iter().filter(|game| game.winner().is_some());
    let Some(found) = found else {
        let why = "three in a row ended the game for both players, and nothing else did";
        return exam.pass(id, why, wins.clone().next());
    };
    // A fault with the ninth move is about the full board, whichever line it completes.
    let works = |(line, _): &([usize; 3], &str)| {
        let has_it = |game: &&Record| {
            game.played() < 9 && scripts::winning_lines(&game.truth).contains(&line.to_vec())
        };
        let is_sound = |game| fault(game).is_none_or(|it| it.0 != Verdict::Fail);
        wins.clone().filter(has_it).map(is_sound).reduce(|one, other| one && other)
    };
    let seen = Vec::from_iter(LINES.iter().filter_map(works));
    // A computer may never let some of the lines come about, and those do not count.
    let of = if exam.expected.has_computer() { seen.len().max(1) } else { LINES.len() };
    // A false win costs a line too, so that no failure earns full marks.
    let right = seen.into_iter().filter(|&works| works).count().min(of - 1);
    Check { share: (found.result == Verdict::Fail).then_some(Share { right, of }), ..found }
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
