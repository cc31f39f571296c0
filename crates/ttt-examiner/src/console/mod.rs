//! Examining a console program, by playing it in a pseudo-terminal.
//!
//! `learning` first finds the program's `dialect`: its opening questions, how it takes a move and
//! how it draws the board. Then come the `legal_games` of the `script`, and the `refusals` of
//! `bad_input`, each in a fresh process, and a second game after the first for `again`.

mod activity;
mod again;
mod bad_input;
mod board;
mod dialect;
mod ending;
mod first_moves;
mod full_board;
mod game;
mod guesses;
mod habits;
mod launcher;
mod learning;
mod legal_games;
mod long_game;
mod midgame;
mod one_side;
mod opening;
mod opening_search;
mod pty;
mod record;
mod refusals;
mod screen;
mod script;
mod template;
mod terminal;
mod transcript;
mod winner;

use std::io;
use std::time::Instant;

use ttt_program::Error;
use ttt_runner::parallel;
use ttt_runner::process::Program;

use self::dialect::Dialect;
use self::game::Learned;
use self::launcher::Launcher;
use self::opening::Opening;
pub use self::template::MoveTemplate;
use self::terminal::State;
use crate::check::{Check, CheckId, Findings, Verdict};
use crate::expected::{Expected, Moment};
use crate::speech;

/// The checks of bad input, and when a program says that it refuses each.
const REFUSALS: [(CheckId, Moment); 3] = [
    (CheckId::NotANumber, Moment::NotANumber),
    (CheckId::Range, Moment::Range),
    (CheckId::Taken, Moment::Taken),
];

/// Plays a program, and gives the checks that are expected of it.
///
/// # Errors
///
/// If this machine cannot run it. That is never the student's fault.
pub fn examine(
    program: &Program,
    expected: &Expected,
    template: Option<&MoveTemplate>,
    deadline: Instant,
) -> Result<Findings, Error> {
    play(Launcher { program, expected, deadline }, template).map_err(|cause| {
        Error::Failure(format!("cannot run {}: {cause}", program.executable.display()))
    })
}

fn play(launcher: Launcher, template: Option<&MoveTemplate>) -> io::Result<Findings> {
    let checked =
        |all| Findings::Checked { checks: launcher.expected.select(all), withheld: Vec::new() };
    let (mut terminal, first) = launcher.start(&[])?;
    if first.state != State::Reading {
        let why = format!("{} before it read any input", first.state);
        // A program that has drawn something may be watching for keys in a way that cannot be seen.
        let printed = first.lines.iter().any(|line| !line.is_empty());
        if first.state == State::OutOfTime || first.state == State::Hung && printed {
            return Ok(checked(unplayable(terminal.check(CheckId::Moves, Verdict::Review, why))));
        }
        return Ok(Findings::DoesNotRun { why, output: terminal.transcript() });
    }
    let opening = Opening::answer(&mut terminal, first, launcher.expected);
    drop(terminal);
    Ok(checked(match learn(launcher, opening, template)? {
        Ok(dialect) => judge(&Learned { launcher, dialect })?,
        Err(moves) => unplayable(moves),
    }))
}

/// The assignment's answers are tried first, though this program may not ask those questions.
fn learn(
    launcher: Launcher,
    own: Opening,
    template: Option<&MoveTemplate>,
) -> io::Result<Result<Dialect, Check>> {
    if !launcher.expected.answers.is_empty() {
        let (mut terminal, reply) = launcher.start(&launcher.expected.answers)?;
        let rest = Opening::answer(&mut terminal, reply, launcher.expected);
        let given = Opening { answers: terminal.typed.clone(), ..rest };
        drop(terminal);
        if let Ok(dialect) = learning::learn(launcher, given, template)? {
            return Ok(Ok(dialect));
        }
    }
    learning::learn(launcher, own, template)
}

fn judge(learned: &Learned) -> io::Result<Vec<Check>> {
    let expected = learned.launcher.expected;
    let legal_games::Played { mut checks, mut said, long_game } = legal_games::judge(learned)?;
    let Some(long_game) = long_game else { return Ok(unplayable(checks.swap_remove(0))) };

    // With no refusal among the checks, `messages` is about them all.
    let is_any_wanted = REFUSALS.iter().any(|&(id, _)| expected.wants(id));
    let is_needed = |&(id, moment): &(CheckId, Moment)| {
        expected.wants(id)
            || expected.wants(CheckId::Messages) && !is_any_wanted
            || expected.wants(CheckId::Says) && expected.says.iter().any(|it| it.0 == moment)
    };
    let needed: Vec<_> = REFUSALS.into_iter().filter(is_needed).collect();
    let refuse =
        |&(id, moment): &(CheckId, Moment)| refusals::judge(learned, id, moment, &long_game);
    for refusal in parallel::each(&needed, refuse) {
        let (check, heard) = refusal?;
        checks.push(check);
        said.extend(heard);
    }

    let has_failed = checks.iter().any(|check| check.result == Verdict::Fail);
    let unreached = if has_failed { Verdict::Skipped } else { Verdict::Review };
    for id in speech::CHECKS.into_iter().filter(|&id| expected.wants(id)) {
        checks.push(match speech::judge(id, expected, &said, unreached) {
            (Verdict::Pass, why, Some(said)) => Check {
                evidence: said.evidence.evidence.clone(),
                ..Check::new(id, Verdict::Pass, why)
            },
            (result, why, Some(said)) => Check { id, result, why, ..said.evidence.clone() },
            (result, why, None) => Check::new(id, result, why),
        });
    }
    if expected.wants(CheckId::Again) {
        checks.push(again::judge(learned, &long_game)?);
    }
    Ok(checks)
}

/// Nothing else can be judged of a program whose moves cannot be trusted.
fn unplayable(moves: Check) -> Vec<Check> {
    let (result, why) = match moves.result {
        Verdict::Fail => (Verdict::Skipped, "legal moves must work first"),
        _ => (Verdict::Review, "the grader could not play the program"),
    };
    let rest = CheckId::CONSOLE[1..].iter().map(|&id| Check::new(id, result, why));
    [moves].into_iter().chain(rest).collect()
}
