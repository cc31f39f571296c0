//! The buttons of a classic round.

use core::time::Duration;

use super::{Area, Point};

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
    pub(super) corner: Point,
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
        self.area().contains(point)
    }

    /// The rectangle that it takes.
    pub fn area(&self) -> Area {
        Area { corner: self.corner, width: Self::WIDTH, height: Self::HEIGHT }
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
