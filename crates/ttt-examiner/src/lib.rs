//! Plays a running tic-tac-toe program, and gives verdicts. It knows no points.
//!
//! This crate is internal to ttt, and its interface may change in any release.
#![cfg(unix)]

mod check;
pub mod console;
#[cfg_attr(not(target_os = "linux"), path = "no_window.rs")]
pub mod window;

pub use check::{Check, CheckId, Evidence, Findings, Verdict};
