//! Grading a window, by clicking it on a private display and reading its pixels.
//!
//! `screen` runs the display and `sight` reads its pictures. `exam` chooses the games, `game`
//! plays each beside the true one, and `checks` turns the differences into verdicts.

mod checks;
mod dialog;
mod exam;
mod game;
mod launch;
mod opening;
mod screen;
mod scripts;
mod sight;

use std::time::Instant;

use ttt_program::Error;

use self::exam::Exam;
use self::launch::{Halt, Stage};
use self::screen::{Display, Tools};
use crate::grading::Findings;
use crate::grading::process::Program;

/// Says what to install if this machine cannot grade windows.
pub(crate) fn check_machine() -> Result<(), Error> {
    Tools::find().map(drop)
}

/// Plays a program. An `Err` is the grader's trouble, never the student's.
pub(crate) fn grade(program: &Program, deadline: Instant) -> Result<Findings, Error> {
    let display = Display::start(&Tools::find()?)?;
    let stage = Stage { program, display, deadline };
    let mut exam = Exam::new(&stage);
    match exam.run() {
        Ok(findings) => Ok(findings),
        Err(Halt::GaveUp(why)) => Ok(exam.sheet.findings(why)),
        Err(Halt::Broken(error)) => Err(error),
    }
}
