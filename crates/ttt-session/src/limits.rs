//! Limits that flags, files and messages all go by.

use std::ops::RangeInclusive;

/// The milliseconds that `--peek` and `--dodge` may be.
pub const DELAY_MS: RangeInclusive<u64> = 0..=600_000;
