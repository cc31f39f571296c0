//! How much a program may use.

use std::fmt;

pub(super) const MAX_PROCESSES: usize = 64;
pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;

/// What a process is to the grader, which decides its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The program being graded.
    Student,
    /// A compiler, at work on a student's code.
    Compiler,
    /// A display or a window manager, which is asked to end before it is killed.
    Server,
}

/// Why a program was killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// It held more than so many megabytes.
    Memory(u64),
    /// It started too many processes.
    Processes,
}

impl Role {
    pub(super) fn megabytes(self) -> u64 {
        match self {
            Self::Student | Self::Server => 1024,
            Self::Compiler => 6144,
        }
    }
}

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory(megabytes) => write!(f, "it used more than {megabytes} MB of memory"),
            Self::Processes => write!(f, "it started more than {MAX_PROCESSES} processes"),
        }
    }
}
