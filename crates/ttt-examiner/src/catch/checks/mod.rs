//! The checks of Catch, one to a file, and the order in which they are tried.

mod adds;
mod button;
mod dodge;
mod inside;
mod keys;
mod position;

use super::learning::{FirstSight, Program, Trigger};
use crate::check::{CatchCheck, Check, CheckId, Verdict};
use crate::driver::Stop;

pub(super) fn judge(
    sight: &FirstSight,
    program: &Program,
    found: &mut Vec<Check>,
) -> Result<(), Stop> {
    let wants = |id| program.expected.wants(CheckId::Catch(id));
    found.push(button::judge(sight, program));
    if program.button.is_none() {
        return Ok(());
    }
    found.push(dodge::judge(program)?);
    if program.trigger != Trigger::Nothing
        && (wants(CatchCheck::Inside) || wants(CatchCheck::Position))
    {
        let chase = inside::chase(program)?;
        found.push(position::judge(&chase));
        found.push(inside::judge(chase));
    }
    if dodge::can_be_caught(program.trigger) && (wants(CatchCheck::Adds) || wants(CatchCheck::Keys))
    {
        found.push(adds::judge(program)?);
        found.push(keys::judge(program)?);
    }
    Ok(())
}

fn pass(id: CatchCheck, why: impl Into<String>) -> Check {
    Check::new(CheckId::Catch(id), Verdict::Pass, why)
}
