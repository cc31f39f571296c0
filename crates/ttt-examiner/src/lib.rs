//! Plays someone else's running program, and gives verdicts. It knows no points.
//!
//! There are three layers. A `driver` works a terminal, a window or a page, and knows no game. A
//! game's `reader` turns what the driver shows into a board, and its `checks` judge the games.
//!
//! What is [`Expected`] of a program can be said on any system. Playing one takes Unix.
//!
//! This crate is internal to ttt, and its interface may change in any release.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

mod check;
#[cfg(unix)]
pub mod console;
#[cfg(unix)]
mod driver;
mod expected;
mod pattern;
#[cfg(unix)]
mod routes;
mod template;
#[cfg(unix)]
mod tictactoe;
#[cfg(unix)]
#[cfg_attr(not(target_os = "linux"), path = "no_window.rs")]
pub mod window;
#[cfg(unix)]
mod words;

pub use check::{Check, CheckId, Evidence, Findings, Verdict, Withheld};
pub use expected::{After, Expected, First, Moment, Opponent};
pub use pattern::Pattern;
pub use template::MoveTemplate;
