//! `grid`: the window shows three rows of three cells.

use crate::check::{Check, CheckId, Verdict};
use crate::expected::Expected;
use crate::tictactoe::reader::{FirstSight, GridSight};

pub(in crate::tictactoe) fn judge(sight: &FirstSight, expected: &Expected) -> Check {
    let (result, why) = match sight.grid {
        GridSight::Bare => (Verdict::Fail, "the window shows no grid"),
        GridSight::NotFound => {
            (Verdict::Review, "no grid of three rows and three columns could be made out")
        }
        GridSight::Unseen => {
            (Verdict::Review, "the window has nine controls, but nothing shows them")
        }
        GridSight::AfterAStartScreen if !expected.start_screen => (
            Verdict::Review,
            "the window opens on something else, and shows its grid only after a key or a click",
        ),
        GridSight::Locked if !expected.start_screen => (
            Verdict::Review,
            "the grid takes clicks only after the controls beside it have been used",
        ),
        _ => (Verdict::Pass, "the window shows a 3x3 grid"),
    };
    Check { evidence: vec![sight.evidence.clone()], ..Check::new(CheckId::Grid, result, why) }
}
