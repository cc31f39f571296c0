//! What a submission's build and its program may both touch and hold.

use std::ffi::OsString;
use std::path::Path;

use crate::confinement::Confinement;
use crate::process::Program;

#[derive(Clone)]
pub(super) struct Allowance {
    pub(super) confinement: Confinement,
    /// See [`Program::megabytes`].
    pub(super) megabytes: Option<u64>,
}

impl Allowance {
    /// A program that is held to it.
    pub(super) fn program<A: Into<OsString>>(
        &self,
        executable: &Path,
        arguments: impl IntoIterator<Item = A>,
        folder: &Path,
    ) -> Program {
        let mut program =
            Program::new(executable, arguments, folder).confined(Some(self.confinement.clone()));
        program.megabytes = self.megabytes;
        program
    }
}
