//! `ttt grade` and `ttt check`: classes, decisions, gradebooks and reports.
//!
//! The `grader` has `ttt-runner` build a submission and `ttt-examiner` play it, which gives a
//! `Tested`. The teacher's `decisions` give a `Decided`. The two make a `Graded`, which a `report`
//! shows. A `class` has a `Row` for each submission, matched to the `gradebook`. Each of the
//! `platforms` says how its own download and export are read. Two pages are served: `marking` for the
//! teacher, and `checking` for students.
//!
//! This crate is internal to ttt, and its interface may change in any release.
// Playing a program takes pseudo-terminals, sessions and signals.
#![cfg(unix)]

mod bundle;
mod checking;
mod class;
mod command;
mod csv_file;
mod decided;
mod decisions;
mod feedback;
mod formulas;
mod gradebook;
mod graded;
mod grader;
mod lateness;
mod likeness;
mod link;
mod listing;
mod marking;
mod names;
mod numbers;
mod output;
mod own_tests;
mod platform;
mod platforms;
mod report;
mod results;
mod row;
mod shapes;
mod steps;
mod test_runners;
mod tested;

pub use command::{Arguments, CheckArguments, check, run};
