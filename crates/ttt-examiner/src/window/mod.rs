//! Examining a window, by clicking it on a private display and reading its pixels.
//!
//! `screen` runs the display and `sight` reads its pictures. `exam` chooses the games, `player`
//! plays each `game` beside the true one, and `checks` turns the differences into `verdicts`.

mod checks;
mod controls;
mod dialog;
mod exam;
mod flicker;
mod game;
mod launch;
mod opening;
mod player;
mod screen;
mod scripts;
mod sight;
mod verdicts;

use std::time::Instant;

use ttt_program::Error;
use ttt_runner::confinement;
use ttt_runner::process::Program;

use self::exam::Exam;
use self::launch::{Context, Stop};
use self::screen::{Display, Tools};
use crate::check::Findings;

/// Looks for what it takes to show a window.
///
/// # Errors
///
/// If something is missing. The error says what to install.
pub fn check_machine() -> Result<(), Error> {
    Tools::find().map(drop)
}

/// Plays a program, and gives the checks of [`crate::CheckId::WINDOW`].
///
/// # Errors
///
/// If this machine cannot show it. That is never the student's fault.
pub fn examine(program: &Program, deadline: Instant) -> Result<Findings, Error> {
    let play = || {
        let display = Display::start(&Tools::find()?, program.confinement.clone())?;
        let context = Context { program: display.admit(program), display, deadline };
        let mut exam = Exam::new(&context);
        match exam.run() {
            Ok(findings) => Ok(findings),
            Err(Stop::GaveUp(why)) => Ok(exam.verdicts.findings(why)),
            Err(Stop::Broken(error)) => Err(error),
        }
    };
    if program.confinement.is_some() { confinement::with_private_sockets(play) } else { play() }
}
