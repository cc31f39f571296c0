//! A system other than Linux confines nothing.

use std::io;

use super::Confinement;

pub(crate) struct Restrictions;

impl Restrictions {
    pub(crate) fn prepare(_: &Confinement, _sets_file_modes: bool) -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn enter(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// It keeps a program from no file.
pub fn guards_files() -> bool {
    false
}

/// What this system cannot keep a program from, as a sentence.
pub fn lack(_has_display: bool) -> Option<&'static str> {
    Some("Only Linux can confine a submission, so it runs with all your rights.")
}

/// Does the work.
pub fn with_private_sockets<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    work()
}
