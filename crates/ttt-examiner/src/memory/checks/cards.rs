//! `cards`: an even number of covered cards lie in a grid, and look alike.

use crate::check::Verdict::{Fail, Pass, Review};
use crate::check::{Check, CheckId, MemoryCheck};
use crate::memory::learning::{FirstSight, Program};

/// There is a `program` only if the cards turn, and until then they may be something else.
pub(super) fn judge(sight: &FirstSight, program: Option<&Program>) -> Check {
    let count = sight.backs.len();
    let wants_no_screen = program.is_some_and(|it| !it.expected.start_screen);
    let (result, why) = if sight.is_bare {
        (Fail, "the window shows no cards".to_owned())
    } else if count == 0 {
        (Review, "no cards were found: the grader looks for four or more of one size".to_owned())
    } else if sight.shows_pairs() {
        (
            Fail,
            "the cards are not covered: their pairs can be seen before any is pressed".to_owned(),
        )
    } else if count % 2 == 1 {
        let is_sure = program.is_some() && sight.seem_covered && sight.is_a_grid;
        (
            if is_sure { Fail } else { Review },
            format!("there are {count} cards, so one has no partner"),
        )
    } else if !sight.seem_covered {
        (Review, format!("the {count} cards do not look alike before they are pressed"))
    } else if !sight.is_a_grid {
        (Review, format!("the {count} cards do not seem to lie in rows and columns"))
    } else if sight.is_after_a_screen && wants_no_screen {
        (Review, "the cards come only after a start screen".to_owned())
    } else {
        (Pass, format!("{count} covered cards lie in a grid"))
    };
    Check {
        evidence: sight.evidence.clone(),
        ..Check::new(CheckId::Memory(MemoryCheck::Cards), result, why)
    }
}
