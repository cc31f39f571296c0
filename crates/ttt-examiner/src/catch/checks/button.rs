//! `button`: the window opens with one button.

use crate::catch::learning::{FirstSight, Program, Trigger};
use crate::catch::things::Thing;
use crate::check::Verdict::{Fail, Pass, Review};
use crate::check::{CatchCheck, Check, CheckId};

pub(super) fn judge(sight: &FirstSight, program: &Program) -> Check {
    let count = sight.buttons.len();
    let is_like_it = |other: &&Thing| program.button.as_ref().is_none_or(|it| it.is_like(other));
    let (alike, moves) =
        (sight.buttons.iter().filter(is_like_it).count(), program.trigger != Trigger::Nothing);
    let (result, why) = if sight.is_bare && count == 0 {
        (Fail, "the window shows no button".to_owned())
    } else if !program.route.is_empty() && !program.expected.start_screen {
        (Review, "the button plays only after a start screen".to_owned())
    } else if count == 1 || moves && (count == 0 || program.is_painted && alike == 1) {
        (Pass, "the window opened with one button".to_owned())
    } else if count == 0 || program.is_painted && !moves {
        (
            Review,
            "the grader could not tell which thing is the button, since nothing moved".to_owned(),
        )
    } else if alike > 1 {
        (Fail, format!("the window opened with {count} buttons"))
    } else {
        (Review, format!("the window opened with {count} buttons, of which one plays"))
    };
    Check {
        evidence: sight.evidence.clone(),
        ..Check::new(CheckId::Catch(CatchCheck::Button), result, why)
    }
}
