//! The arena and the buttons in it. Lengths are in the arena's own units, never pixels.

use core::time::Duration;

use crate::Rng;

/// How wide the arena is.
pub const ARENA_WIDTH: i32 = 640;
/// How high the arena is.
pub const ARENA_HEIGHT: i32 = 480;

/// How far from the pointer a button lands: more than one character of a terminal.
const CLEARANCE: i32 = 40;

/// A place, measured from the arena's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Units from the left.
    pub x: i32,
    /// Units from the top.
    pub y: i32,
}

/// A button to be caught.
///
/// ```
/// use core::time::Duration;
/// use ttt_core::catch::{Catch, Goal, Point};
///
/// let game = Catch::new(Goal::Endless, Catch::USUAL_DODGE, 1, Duration::ZERO);
/// assert!(game.buttons()[0].contains(Point { x: 63, y: 32 }));
/// assert!(!game.buttons()[0].contains(Point { x: 64, y: 32 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    corner: Point,
    pub(super) catches: usize,
    pub(super) jumps_at: Option<Duration>,
}

impl Button {
    /// How wide a button is.
    pub const WIDTH: i32 = 54;
    /// How high a button is.
    pub const HEIGHT: i32 = 23;

    pub(super) const NEW: Self = Self::at(Point { x: 10, y: 10 });

    /// A button that has never been caught, with its top left corner at a point.
    pub const fn at(corner: Point) -> Self {
        Self { corner, catches: 0, jumps_at: None }
    }

    /// The top left corner.
    pub fn corner(&self) -> Point {
        self.corner
    }

    /// How often it has been caught.
    pub fn catches(&self) -> usize {
        self.catches
    }

    /// Whether a point is on the button.
    pub fn contains(&self, point: Point) -> bool {
        self.is_within(0, point)
    }

    /// Moves to a random place, wholly inside the arena and clear of the pointer.
    pub(super) fn jump(&mut self, pointer: Option<Point>, rng: &mut Rng) {
        let mut up_to = |limit: i32| rng.below(limit as usize + 1) as i32;
        self.jumps_at = None;
        loop {
            let (x, y) = (up_to(ARENA_WIDTH - Self::WIDTH), up_to(ARENA_HEIGHT - Self::HEIGHT));
            self.corner = Point { x, y };
            if !pointer.is_some_and(|pointer| self.is_within(CLEARANCE, pointer)) {
                return;
            }
        }
    }

    fn is_within(&self, margin: i32, point: Point) -> bool {
        let Point { x, y } = self.corner;
        (x - margin..x + Self::WIDTH + margin).contains(&point.x)
            && (y - margin..y + Self::HEIGHT + margin).contains(&point.y)
    }
}

/// Which of the buttons a press at this point would catch. Where they overlap, the later is on top.
///
/// ```
/// use ttt_core::catch::{Button, Point, button_at};
///
/// let buttons = [Point { x: 0, y: 0 }, Point { x: 40, y: 0 }].map(Button::at);
/// assert_eq!(button_at(&buttons, Point { x: 39, y: 5 }), Some(0));
/// assert_eq!(button_at(&buttons, Point { x: 40, y: 5 }), Some(1));
/// assert_eq!(button_at(&buttons, Point { x: 40, y: 23 }), None);
/// ```
pub fn button_at(buttons: &[Button], point: Point) -> Option<usize> {
    buttons.iter().rposition(|button| button.contains(point))
}
