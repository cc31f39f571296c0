//! `end`: in a window, three in a row stops play, and nothing else does.

use super::moves;
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::expected::After;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::{Departure, Record, Sequel};
use crate::tictactoe::scripts::{self, LINES};
use crate::tictactoe::speech::Endings;
use crate::tictactoe::strategy;

const ID: CheckId = CheckId::End;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let endings = Endings::of(exam);
    let fault = |game: &Record| {
        if moves::has_stopped(exam, game) {
            let mut truth = game.truth.clone();
            if game.departure != Some(Departure::Stopped) {
                truth.undo();
            }
            let why = format!(
                "the game stopped after move {}, before anyone had won",
                truth.moves().len()
            );
            return (!strategy::is_dead(&truth)).then_some((Verdict::Fail, why));
        } else if let Some(line) = endings.false_alarm(game) {
            return Some((
                Verdict::Fail,
                format!("the program said '{line}' before anyone had won"),
            ));
        }
        let must_stay = game.winner().and(Some(exam.expected.after == After::Stop))?;
        match game.sequel {
            Some(Sequel::Exits) if must_stay => Some((
                Verdict::Review,
                format!(
                    "the program exits after {}, so later clicks could not be tried",
                    event(game)
                ),
            )),
            Some(Sequel::Resets) if must_stay => Some((
                Verdict::Review,
                format!("the board resets for a new game after {}", event(game)),
            )),
            _ => fault_of_sequel(game),
        }
    };
    Ok(exam.worst(ID, &exam.games, fault)?.unwrap_or_else(|| pass(exam, ID)))
}

/// The verdict where no win has shown a fault.
pub(super) fn pass(exam: &Exam, id: CheckId) -> Check {
    match exam.games.iter().find(|game| game.winner().is_some()) {
        Some(game) => exam.pass(
            id,
            "three in a row ended the game for both players, and nothing else did",
            Some(game),
        ),
        None => exam.unreached(id),
    }
}

/// What was wrong with what followed the end of a game.
pub(super) fn fault_of_sequel(game: &Record) -> Option<(Verdict, String)> {
    let (result, what) = match game.sequel.as_ref()? {
        Sequel::GoesOn(how) | Sequel::Breaks(how) => (Verdict::Fail, how.as_str()),
        Sequel::Unclear => (Verdict::Review, "it was not clear whether the game had ended"),
        Sequel::Stops | Sequel::Exits | Sequel::Resets => return None,
    };
    Some((result, format!("after {}, {what}", event(game))))
}

/// What should have ended a game.
fn event(game: &Record) -> String {
    let Some(winner) = game.winner() else {
        return "the board filled up with no winner".to_owned();
    };
    let won = Vec::from_iter(game.truth.winning_lines().iter().map(|line| scripts::indexes(line)));
    let name = LINES.iter().find(|(line, _)| won.iter().any(|won| won == line));
    format!("{} completed {}", game.player(winner), name.map_or("a line", |(_, name)| name))
}
