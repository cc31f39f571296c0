//! Starting one program afresh, as often as need be.

use std::io;
use std::time::Instant;

use ttt_runner::process::Program;

use super::terminal::{Reply, State, Terminal};
use crate::expected::Expected;

/// What one run may hold on a machine that is short of memory, with three checks running at once.
const MEGABYTES_A_RUN: u64 = 128;

#[derive(Clone, Copy)]
pub(super) struct Launcher<'a> {
    pub(super) program: &'a Program,
    pub(super) expected: &'a Expected,
    pub(super) deadline: Instant,
}

impl Launcher<'_> {
    /// Starts the program and answers its opening questions. The reply holds all that it has said.
    pub(super) fn start(self, answers: &[String]) -> io::Result<(Terminal, Reply)> {
        let (mut terminal, mut reply) = Terminal::start(self.program, self.deadline)?;
        for answer in answers {
            if reply.state == State::Reading {
                reply.append(terminal.enter(answer));
            }
        }
        Ok((terminal, reply))
    }

    /// How many runs to have at once. Those that mostly sleep cost little, so many can overlap.
    pub(super) fn width(self, sleeps: bool) -> usize {
        let room = self.program.megabytes.map_or(u64::MAX, |all| (all / MEGABYTES_A_RUN).max(1));
        room.min(if sleeps { 24 } else { 3 }) as usize
    }
}
