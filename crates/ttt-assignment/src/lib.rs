//! An assignment as a file: what it asks, and what that is worth. `ttt learn` writes a handout from
//! it, and `ttt grade` grades by it.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod assignment;
mod checks;
mod exercise;
mod fault;
mod file;
mod item;
mod late;
mod opening;
mod own_items;
mod reading;
mod scale;

pub use assignment::Assignment;
pub use checks::Described;
pub use exercise::{Exercise, Kind};
pub use fault::nearest;
pub use item::{Command, Item, Judge};
pub use late::LatePenalty;
pub use scale::{Grade, Scale, Step, Tier, round};
