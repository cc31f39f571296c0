//! `grid`: the window shows three rows of three cells.

use super::{Check, CheckId, Expected, Verdict};
use crate::tictactoe::reader::GridSight;

pub(super) fn judge(sight: GridSight, expected: &Expected) -> Check {
    let doubt = match sight {
        GridSight::Bare => {
            return Check::new(CheckId::Grid, Verdict::Fail, "the window shows no grid");
        }
        GridSight::NotFound => "no grid of three rows and three columns could be made out",
        GridSight::Unseen => "the window has nine controls, but nothing shows them",
        GridSight::AfterAStartScreen if !expected.start_screen => {
            "the window opens on something else, and shows its grid only after a key or a click"
        }
        GridSight::Locked if !expected.start_screen => {
            "the grid takes clicks only after the controls beside it have been used"
        }
        _ => return Check::new(CheckId::Grid, Verdict::Pass, "the window shows a 3x3 grid"),
    };
    Check::new(CheckId::Grid, Verdict::Review, doubt)
}
