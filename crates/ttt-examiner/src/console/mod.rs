//! Examining a console program, by playing it in a pseudo-terminal.
//!
//! `learning` first finds the program's `dialect`: its opening questions, how it takes a move and
//! how it draws the board. Then come the `legal_games` of the `script`, and the `refusals` of
//! `bad_input`, each in a fresh process.

mod activity;
mod bad_input;
mod board;
mod dialect;
mod ending;
mod first_moves;
mod game;
mod guesses;
mod habits;
mod launcher;
mod learning;
mod legal_games;
mod midgame;
mod opening;
mod opening_search;
mod pty;
mod refusals;
mod screen;
mod script;
mod template;
mod terminal;
mod transcript;
mod winner;
mod words;

use std::io;
use std::time::Instant;

use ttt_program::Error;
use ttt_runner::parallel;
use ttt_runner::process::Program;

use self::game::Learned;
use self::launcher::Launcher;
use self::opening::Opening;
pub use self::template::MoveTemplate;
use self::terminal::State;
use crate::check::{Check, CheckId, Findings, Verdict};

/// Plays a program, and gives the checks of [`CheckId::CONSOLE`].
///
/// # Errors
///
/// If this machine cannot run it. That is never the student's fault.
pub fn examine(
    program: &Program,
    template: Option<&MoveTemplate>,
    deadline: Instant,
) -> Result<Findings, Error> {
    play(Launcher { program, deadline }, template).map_err(|cause| {
        Error::Failure(format!("cannot run {}: {cause}", program.executable.display()))
    })
}

fn play(launcher: Launcher, template: Option<&MoveTemplate>) -> io::Result<Findings> {
    let (mut terminal, first) = launcher.start(&[])?;
    if first.state != State::Reading {
        let why = format!("{} before it read any input", first.state);
        // A program that has drawn something may be watching for keys in a way that cannot be seen.
        let printed = first.lines.iter().any(|line| !line.is_empty());
        if first.state == State::OutOfTime || first.state == State::Hung && printed {
            return Ok(unplayable(terminal.check(CheckId::Moves, Verdict::Review, why)));
        }
        return Ok(Findings::DoesNotRun { why, output: terminal.transcript() });
    }
    let opening = Opening::answer(&mut terminal, first);
    drop(terminal);

    let dialect = match learning::learn(launcher, opening, template)? {
        Ok(dialect) => dialect,
        Err(moves) => return Ok(unplayable(moves)),
    };
    let learned = Learned { launcher, dialect };
    let played = legal_games::judge(&learned)?;
    if played.moves.result != Verdict::Pass {
        return Ok(unplayable(played.moves));
    }
    let mut checks = vec![played.moves, played.wins, played.draw];
    let judge = |&id: &CheckId| refusals::judge(&learned, id, &played.longest);
    for refusal in parallel::each(&CheckId::CONSOLE[checks.len()..], judge) {
        checks.push(refusal?);
    }
    Ok(Findings::Checked(checks))
}

/// Nothing else can be judged of a program whose moves cannot be trusted.
fn unplayable(moves: Check) -> Findings {
    let (result, why) = match moves.result {
        Verdict::Fail => (Verdict::Skipped, "legal moves must work first"),
        _ => (Verdict::Review, "the grader could not play the program"),
    };
    let rest = CheckId::CONSOLE[1..].iter().map(|&id| Check::new(id, result, why));
    Findings::Checked([moves].into_iter().chain(rest).collect())
}
