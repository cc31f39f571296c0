//! Grading a console program, by playing it in a pseudo-terminal.
//!
//! The grader first learns the program's [`dialect`]: its opening questions, how it takes a move
//! and how it draws the board. It then plays the [`games`] of the [`script`], and types
//! [`bad_input`], each in a fresh process.

mod activity;
mod bad_input;
mod board;
mod dialect;
mod ending;
mod games;
mod guesses;
mod midgame;
mod opening;
mod pty;
mod refusals;
mod screen;
mod script;
mod table;
mod template;
mod terminal;
mod transcript;
mod words;

use std::io;
use std::time::Instant;

use ttt_program::Error;

use crate::grading::process::Program;
use crate::grading::{Check, CheckId, Findings, Verdict, pool};
use dialect::Dialect;
use opening::Opening;
use table::Subject;
pub(crate) use template::MoveTemplate;
use terminal::{State, Terminal};

const REFUSALS: [CheckId; 3] = [CheckId::NotANumber, CheckId::Range, CheckId::Taken];

/// Plays a program. An `Err` is the grader's trouble, never the student's.
pub(crate) fn grade(
    program: &Program,
    template: Option<&MoveTemplate>,
    deadline: Instant,
) -> Result<Findings, Error> {
    play(program, template, deadline).map_err(|cause| {
        Error::Failure(format!("cannot run {}: {cause}", program.executable.display()))
    })
}

fn play(
    program: &Program,
    template: Option<&MoveTemplate>,
    deadline: Instant,
) -> io::Result<Findings> {
    let (mut terminal, first) = Terminal::start(program, deadline)?;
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

    let dialect = match Dialect::learn(program, deadline, &opening, template)? {
        Ok(dialect) => dialect,
        Err(moves) => return Ok(unplayable(moves)),
    };
    let subject = Subject { program, dialect, deadline };
    let played = games::judge(&subject)?;
    if played.moves.result != Verdict::Pass {
        return Ok(unplayable(played.moves));
    }
    let mut checks = vec![played.moves, played.wins, played.draw];
    for refusal in pool::each(&REFUSALS, |&id| refusals::judge(&subject, id, &played.longest)) {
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
    let rest = [CheckId::Wins, CheckId::Draw].into_iter().chain(REFUSALS);
    let rest = rest.map(|id| Check::new(id, result, why));
    Findings::Checked([moves].into_iter().chain(rest).collect())
}
