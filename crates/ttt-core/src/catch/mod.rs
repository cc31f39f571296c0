//! Catch Me If You Can: press a button before it gets away from the pointer.

mod arena;
mod game;

pub use arena::{ARENA_HEIGHT, ARENA_WIDTH, Button, Point, button_at};
pub use game::{Catch, Goal};
