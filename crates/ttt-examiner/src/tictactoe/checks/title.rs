//! `title`: the assignment's pattern matches the whole title.

use super::{Check, CheckId, Expected, Verdict};

pub(super) fn judge(title: &str, expected: &Expected) -> Check {
    let seen = format!("the title is {title:?}");
    if expected.title.is_all_of(title.trim()) {
        return Check::new(CheckId::Title, Verdict::Pass, seen);
    }
    let why = format!("{seen}, and should be {}", expected.title.described_whole());
    Check::new(CheckId::Title, Verdict::Fail, why)
}
