//! `ttt grade`: classes, decisions, gradebooks and reports. It knows no pixels.
//!
//! The `grader` has `ttt-runner` build a submission and `ttt-examiner` play it. What is so
//! `tested` and the teacher's `decisions` are `graded` by the assignment, which a `report` tells. A
//! `class` is many of those, matched to a `gradebook`.
//!
//! This crate is internal to ttt, and its interface may change in any release.
// Playing a program takes pseudo-terminals, sessions and signals.
#![cfg(unix)]

mod bundle;
mod class;
mod command;
mod csv_file;
mod decisions;
mod feedback;
mod gradebook;
mod graded;
mod grader;
mod output;
mod own_tests;
mod report;
mod student;
mod tested;

pub use command::{Arguments, run};
