//! Judging each check.

pub(super) mod again;
pub(super) mod end;
pub(super) mod flicker;
pub(super) mod illegal;
pub(super) mod marks;
pub(super) mod red;
pub(super) mod speech;
pub(super) mod title;
mod wording;
