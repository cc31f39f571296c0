//! The end-to-end tests, with one module for each suite.
//!
//! They are one program because cargo runs test programs one after another. In a single pool of
//! threads, a test that waits for a window leaves its core to one that has work to do. So no test
//! may change what its whole process shares, such as the environment or the working folder.
#![cfg(test)]

mod assignments;
mod cases;
mod checking;
mod course;
mod frontends;
mod gomocup;
mod grade_console;
mod grade_window;
mod grading;
mod look;
mod manual;
mod marking;
mod prompt;
mod released;
mod solve;
mod terminal;
mod window;
