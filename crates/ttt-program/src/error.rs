//! The ways in which a program ends badly.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// An error that ends the program. Its text names the cause and what to do.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command line asks for something that cannot be.
    #[error("{0}")]
    Usage(String),
    /// A failure at run time that has an explanation.
    #[error("{0}")]
    Failure(String),
    /// A failure that nobody planned for.
    #[error("Unknown Error: {0}")]
    Unknown(#[from] io::Error),
}

impl Error {
    /// Bad usage, for this reason.
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// A failure, for this reason.
    pub fn failure(cause: impl Display) -> Self {
        Self::Failure(cause.to_string())
    }

    /// A file that cannot be used, for this reason.
    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::Failure(format!("{}: {cause}", path.display()))
    }
}
