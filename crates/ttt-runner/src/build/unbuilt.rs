//! The ways in which there is no program to run.

use std::io;

use crate::unpack::Refusal;

/// Why there is no program to run.
#[derive(Debug)]
pub enum Unbuilt {
    /// The compiler's words.
    Errors(String),
    /// The compiler may be at fault.
    Doubtful {
        /// The compiler's words.
        words: String,
        /// Why they may not be the student's fault.
        caveat: String,
    },
    /// A person must look: there may be no source code, say, or the files were refused.
    NoProgram(String),
    /// This machine lacks something.
    Trouble(String),
}

impl Unbuilt {
    pub(super) fn only_on_windows(library: &str) -> Self {
        Self::Trouble(format!(
            "it uses {library}, which runs only on Windows: grade it there by hand"
        ))
    }

    /// Turns a build error into the machine's trouble, if `lack` finds the machine at fault in it.
    pub(super) fn blame_machine(self, lack: impl Fn(&str) -> Option<String>) -> Self {
        match &self {
            Self::Errors(words) => lack(words).map_or(self, Self::Trouble),
            _ => self,
        }
    }
}

impl From<io::Error> for Unbuilt {
    fn from(cause: io::Error) -> Self {
        Self::Trouble(format!("the scratch copy failed: {cause}"))
    }
}

impl From<Refusal> for Unbuilt {
    fn from(Refusal(why): Refusal) -> Self {
        Self::NoProgram(why)
    }
}

/// The compiler's first complaint.
pub(super) fn first_error(words: &str) -> &str {
    words.lines().find(|line| line.contains("error")).unwrap_or(words).trim()
}
