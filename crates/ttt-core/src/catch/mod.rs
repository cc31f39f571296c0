//! Catch Me If You Can: press a button before it gets away from the pointer.
//!
//! A [`Catch`] is the classic round, and a [`Chase`] goes through levels.

mod area;
mod button;
mod chase;
mod game;
mod levels;

pub use area::{ARENA_HEIGHT, ARENA_WIDTH, Area, Point};
pub use button::{Button, button_at};
pub use chase::Chase;
pub use game::{Catch, Goal};
pub use levels::Difficulty;
