//! `adds`: a few catches add another button, which dodges too.

use super::pass;
use crate::catch::arena::Arena;
use crate::catch::learning::{Program, Trigger};
use crate::catch::things::Thing;
use crate::check::Verdict::Fail;
use crate::check::{CatchCheck, Check};
use crate::driver::Stop;
use crate::driver::window::operator::SECOND;

pub(super) const MOST_CATCHES: usize = 10;

pub(super) fn judge(program: &Program) -> Result<Check, Stop> {
    let mut arena = Arena::open(program, 0)?;
    let first = arena.first_button()?;
    let mut catches = 0;
    while let [button] = &arena.buttons_like(&first)[..]
        && catches < MOST_CATCHES
    {
        catch(&mut arena, button)?;
        catches += 1;
    }
    let buttons = arena.buttons_like(&first);
    if buttons.len() < 2 {
        let why = format!("no second button had come after catch number {catches}");
        return Ok(arena.finding(CatchCheck::Adds, Fail, why));
    }
    // If the first button does not dodge either, that is the fault of `dodge`.
    for button in
        buttons.iter().rev().take(2).filter(|_| matches!(program.trigger, Trigger::Pointer(_)))
    {
        let Some(button) = arena.follow(button, &buttons) else { continue };
        let is_within_reach = button.place.overlap(arena.bounds).grown(-3).area() > 0;
        if is_within_reach && arena.hover(&button)?.is_none() {
            let why = "a second button came, but one of the two did not dodge";
            return Ok(arena.finding(CatchCheck::Adds, Fail, why));
        }
    }
    Ok(pass(CatchCheck::Adds, format!("catch number {catches} added a button, which dodged too")))
}

/// Clicks a button, and waits out its timer with the pointer away.
pub(super) fn catch(arena: &mut Arena, button: &Thing) -> Result<(), Stop> {
    arena.click(button)?;
    let time = if let Trigger::Pointer(time) = arena.program.trigger { time } else { SECOND / 4 };
    // A program that reads the mouse once a frame needs one to see the release.
    arena.wait(SECOND / 20)?;
    arena.point_at(None)?;
    arena.wait(time)
}
