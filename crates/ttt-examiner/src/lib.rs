//! Plays someone else's running program, and gives verdicts. It knows no points.
//!
//! A `driver` works a terminal, a window or a page, and knows no game. Each game has a folder, which
//! reads a board from what the driver shows, plays on it, and judges that with its `checks`.
//!
//! What is [`Expected`] of a program can be said on any system. Playing one takes Unix.
//!
//! This crate is internal to ttt, and its interface may change in any release.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

#[cfg(target_os = "linux")]
mod catch;
mod check;
#[cfg(unix)]
mod conclusion;
#[cfg(unix)]
pub mod console;
#[cfg(unix)]
mod driver;
mod expected;
#[cfg(target_os = "linux")]
mod memory;
mod pattern;
#[cfg(unix)]
mod routes;
mod template;
#[cfg(all(test, unix))]
mod testing;
#[cfg(unix)]
mod tictactoe;
#[cfg(unix)]
#[cfg_attr(not(target_os = "linux"), path = "no_window.rs")]
pub mod window;
#[cfg(unix)]
mod words;

pub use check::{
    CatchCheck, Check, CheckId, Evidence, Findings, MemoryCheck, Share, Verdict, Withheld,
};
pub use expected::{After, Expected, First, Game, Moment, Opponent};
pub use pattern::Pattern;
pub use template::MoveTemplate;
