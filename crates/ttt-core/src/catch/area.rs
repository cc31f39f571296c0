//! Places and rectangles in the arena. Lengths are in the arena's own units, never pixels.

use crate::Rng;

/// How wide the arena is.
pub const ARENA_WIDTH: i32 = 640;
/// How high the arena is.
pub const ARENA_HEIGHT: i32 = 480;

/// How far from the pointer a button lands: more than one character of a terminal.
const CLEARANCE: i32 = 40;
/// How far from another a button lands, so that even a terminal shows them apart.
const GAP: i32 = 10;
/// How far beside a button a finger still catches it. On a phone that makes a fingertip's width.
pub(super) const FINGER_REACH: i32 = 25;
/// An endless round fills the arena in the end, and then no free place can be found.
const MOST_TRIES: usize = 2000;

/// A place, measured from the arena's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Units from the left.
    pub x: i32,
    /// Units from the top.
    pub y: i32,
}

/// The rectangle that a button takes.
///
/// ```
/// use ttt_core::catch::{Area, Point};
///
/// let area = Area { corner: Point { x: 10, y: 10 }, width: 54, height: 23 };
/// assert!(area.contains(Point { x: 63, y: 32 }) && !area.contains(Point { x: 64, y: 32 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left corner.
    pub corner: Point,
    /// How wide it is.
    pub width: i32,
    /// How high it is.
    pub height: i32,
}

impl Area {
    /// Whether a point is in it.
    pub fn contains(self, point: Point) -> bool {
        let Point { x, y } = self.corner;
        (x..x + self.width).contains(&point.x) && (y..y + self.height).contains(&point.y)
    }

    /// Whether the two have a point in common.
    pub fn overlaps(self, other: Self) -> bool {
        let (a, b) = (self.corner, other.corner);
        (a.x < b.x + other.width && b.x < a.x + self.width)
            && (a.y < b.y + other.height && b.y < a.y + self.height)
    }

    /// The same with a margin all round.
    pub(super) fn grown(self, margin: i32) -> Self {
        let corner = Point { x: self.corner.x - margin, y: self.corner.y - margin };
        Self { corner, width: self.width + 2 * margin, height: self.height + 2 * margin }
    }

    /// The same at a random place: wholly inside the arena, clear of the pointer, and apart from
    /// the `taken` areas for as long as there is room.
    pub(super) fn jumped(mut self, pointer: Option<Point>, taken: &[Self], rng: &mut Rng) -> Self {
        let mut up_to = |limit: i32| rng.below(limit as usize + 1) as i32;
        let mut tries = 0;
        loop {
            let (x, y) = (up_to(ARENA_WIDTH - self.width), up_to(ARENA_HEIGHT - self.height));
            self.corner = Point { x, y };
            tries += 1;
            let is_near = pointer.is_some_and(|pointer| self.grown(CLEARANCE).contains(pointer));
            let is_free = || !taken.iter().any(|other| other.grown(GAP).overlaps(self));
            if !is_near && (tries > MOST_TRIES || is_free()) {
                return self;
            }
        }
    }
}
