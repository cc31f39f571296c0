//! `dodge`: the button moves after the pointer has entered it, late enough to be caught, and not otherwise.

use std::time::Duration;

use super::pass;
use crate::catch::arena::Arena;
use crate::catch::learning::{Program, Trigger};
use crate::check::Verdict::Fail;
use crate::check::{CatchCheck, Check};
use crate::driver::Stop;
use crate::driver::window::operator::SECOND;

/// A button that has gone by then is too quick for anyone.
const TOO_SOON: Duration = Duration::from_millis(90);
const JUMPS: usize = 3;

pub(super) fn can_be_caught(trigger: Trigger) -> bool {
    match trigger {
        Trigger::Pointer(time) => time > TOO_SOON,
        trigger => trigger != Trigger::Nearness,
    }
}

pub(super) fn judge(program: &Program) -> Result<Check, Stop> {
    let mut arena = Arena::open(program, 0)?;
    let mut button = arena.first_button()?;
    let fault = match program.trigger {
        Trigger::Nothing => Some("the button stayed where it was, with the pointer on it for 3 s"),
        Trigger::Click => {
            Some("the button moved when it was clicked, but not when the pointer entered it")
        }
        Trigger::Time => Some("the button moved by itself, with the pointer far away"),
        Trigger::Nearness => Some("the button moved before the pointer had entered it"),
        Trigger::Pointer(time) => (time <= TOO_SOON)
            .then_some("the button moved within a tenth of a second of the pointer's entering, so nobody can catch it"),
    };
    if let Some(why) = fault {
        return Ok(arena.finding(CatchCheck::Dodge, Fail, why));
    }
    // Where it lands, and whether it does so more than once, is for `inside` to judge.
    for _ in 0..JUMPS {
        let Some((_, landed)) = arena.hover(&button)? else { break };
        let Some(landed) = landed.filter(|it| arena.bounds.holds(it.place.grown(-2))) else {
            break;
        };
        // A button that lands under the pointer, or where it is taken to, may fairly jump again.
        let may_jump =
            arena.pointer.into_iter().chain([(0, 0)]).any(|at| landed.place.grown(4).contains(at));
        let earlier = arena.things.clone();
        arena.point_at(None)?;
        (0..2).try_for_each(|_| arena.wait(SECOND))?;
        let Some(now) = arena.follow(&landed, &earlier) else { break };
        if !may_jump && !now.is_where(&landed) {
            return Ok(arena.finding(
                CatchCheck::Dodge,
                Fail,
                "the button went on moving after it had dodged once",
            ));
        }
        button = now;
    }
    Ok(pass(CatchCheck::Dodge, "the button waited under the pointer, jumped, and then stayed"))
}
