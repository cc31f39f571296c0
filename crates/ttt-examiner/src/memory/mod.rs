//! Examining Memory.
//!
//! `learning` finds the way to the `cards`, and the `pace` at which they turn. The `survey` turns
//! them all, and tells their `faces` apart by how they `look`. Runs with the same seed have the same
//! deal, so the `checks` can then play any turns that they like, each run at a `table` of its own.

mod cards;
mod checks;
mod faces;
mod game;
mod learning;
mod look;
mod pace;
mod second_game;
mod slips;
mod surroundings;
mod survey;
mod table;
#[cfg(test)]
mod tests;

use ttt_program::Error;

use self::learning::Learned;
use crate::check::{CheckId, Findings};
use crate::conclusion::conclude;
use crate::driver::window::Host;
use crate::expected::Expected;

pub(crate) fn examine(host: &dyn Host, expected: &Expected) -> Result<Findings, Error> {
    let mut found = Vec::new();
    let ending = match learning::learn(host, expected) {
        Ok(Learned::Nothing { why, output }) => return Ok(Findings::DoesNotRun { why, output }),
        Ok(Learned::Something(sight, program)) => checks::judge(&sight, program, &mut found),
        Err(stop) => Err(stop),
    };
    conclude(expected, CheckId::MEMORY, &found, ending)
}
