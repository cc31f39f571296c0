//! `ttt grade`: assignments, classes, gradebooks and reports. It knows no pixels.
//!
//! The `grader` has `ttt-runner` build a submission and `ttt-examiner` play it. The verdicts make
//! a `grade`, which a `report` tells. A `class` is many of those, matched to a `gradebook`.
//!
//! This crate is internal to ttt, and its interface may change in any release.
// Playing a program takes pseudo-terminals, sessions and signals.
#![cfg(unix)]

mod assignment;
mod bundle;
mod checks;
mod class;
mod command;
mod grade;
mod gradebook;
mod graded;
mod grader;
mod output;
mod report;
mod student;

pub use command::{Arguments, run};
