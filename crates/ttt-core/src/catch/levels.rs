//! What each level of a chase asks for.

use core::time::Duration;

/// Which levels a [`Chase`](super::Chase) has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// Ten levels, each with a smaller and quicker button than the last, and three lives.
    Rising,
    /// One level with a large, slow button, in which nothing can be lost.
    Gentle,
}

/// One level.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub(super) width: i32,
    pub(super) height: i32,
    /// How long the button stays in one place.
    pub(super) stay: Duration,
    /// How long it waits under the pointer.
    pub(super) dodge: Duration,
    /// How many catches end the level.
    pub(super) catches: usize,
}

/// The width, the stay and the dodge, in milliseconds.
const RISING: [(i32, u64, u64); 10] = [
    (170, 3000, 1200),
    (150, 2500, 1000),
    (132, 2100, 850),
    (116, 1800, 700),
    (102, 1550, 600),
    (90, 1350, 500),
    (80, 1200, 420),
    (70, 1100, 360),
    (62, 1000, 300),
    (54, 900, 250),
];

impl Difficulty {
    /// How many levels there are.
    pub fn levels(self) -> usize {
        match self {
            Self::Rising => RISING.len(),
            Self::Gentle => 1,
        }
    }

    /// How many lives a player starts with, if any can be lost.
    pub fn lives(self) -> Option<usize> {
        (self == Self::Rising).then_some(3)
    }

    /// A level by its number, from 1.
    pub(super) fn level(self, number: usize) -> Level {
        let ((width, stay, dodge), catches) = match self {
            Self::Rising => (RISING[number - 1], 5),
            Self::Gentle => ((240, 5000, 2500), 10),
        };
        let [stay, dodge] = [stay, dodge].map(Duration::from_millis);
        Level { width, height: width * 3 / 5, stay, dodge, catches }
    }
}
