//! `title`: the assignment's pattern matches the whole title.

use crate::check::{Check, CheckId, Verdict};
use crate::expected::Expected;
use crate::tictactoe::reader::FirstSight;

pub(in crate::tictactoe) fn judge(sight: &FirstSight, expected: &Expected) -> Check {
    let seen = format!("the title is {:?}", sight.title);
    let (result, why) = match expected.title.is_all_of(sight.title.trim()) {
        true => (Verdict::Pass, seen),
        false => {
            (Verdict::Fail, format!("{seen}, and should be {}", expected.title.described_whole()))
        }
    };
    Check { evidence: vec![sight.evidence.clone()], ..Check::new(CheckId::Title, result, why) }
}
