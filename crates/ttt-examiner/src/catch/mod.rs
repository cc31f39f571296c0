//! Examining Catch Me If You Can.
//!
//! `learning` finds the one among a window's `things` that moves, and what sets it off. The `checks`
//! then chase it, each run in an `arena` of its own. The program's clock stands still while the
//! pointer travels, so a button is caught in time however busy the machine is.

mod arena;
mod checks;
mod learning;
#[cfg(test)]
mod tests;
mod things;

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
        Ok(Learned::Something(sight, program)) => checks::judge(&sight, &program, &mut found),
        Err(stop) => Err(stop),
    };
    conclude(expected, CheckId::CATCH, &found, ending)
}
