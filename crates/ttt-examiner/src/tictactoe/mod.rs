//! Examining tic-tac-toe.
//!
//! A `reader` first learns how the program is played. The `exam` then has each `game` played beside
//! the true one, which leaves a `record`, and the `checks` judge the records.

mod checks;
mod exam;
mod game;
mod reader;
mod record;
mod scripts;
mod speech;
mod strategy;
#[cfg(test)]
mod tests;

use ttt_program::Error;

use self::exam::Exam;
use self::reader::Learned;
use crate::check::{CheckId, Findings};
use crate::conclusion::conclude;
use crate::driver::Stop;
use crate::driver::terminal::Console;
use crate::expected::Expected;
use crate::template::MoveTemplate;

pub(crate) fn examine_console(
    console: &dyn Console,
    expected: &Expected,
    template: Option<&MoveTemplate>,
) -> Result<Findings, Error> {
    examine(reader::console::learn(console, expected, template), expected, CheckId::CONSOLE)
}

#[cfg(target_os = "linux")]
pub(crate) fn examine_window(
    host: &dyn crate::driver::window::Host,
    expected: &Expected,
) -> Result<Findings, Error> {
    examine(reader::window::learn(host, expected), expected, CheckId::WINDOW)
}

/// `all` has the checks that there are for this kind of program.
fn examine(
    learned: Result<Learned, Stop>,
    expected: &Expected,
    all: &[CheckId],
) -> Result<Findings, Error> {
    let mut found = Vec::new();
    let judged = match learned {
        Ok(Learned::Nothing { why, output }) => return Ok(Findings::DoesNotRun { why, output }),
        Ok(Learned::Something { sight, fault, reader }) => {
            found.extend(sight.iter().flat_map(|it| checks::judge_first_sight(it, expected)));
            found.extend(fault.map(|check| *check));
            reader.map_or(Ok(()), |it| checks::judge(&Exam::new(&*it, expected)?, all, &mut found))
        }
        Err(stop) => Err(stop),
    };
    conclude(expected, all, &found, judged)
}
