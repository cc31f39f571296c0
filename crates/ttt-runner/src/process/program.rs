//! A program that is ready to run.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::limits::{Excess, Role};
use super::running::Running;
use super::scratch::Scratch;
use crate::confinement::{Confinement, Sockets};

const MAX_OUTPUT_BYTES: u64 = 64 << 10;
const LAST_BYTES: u64 = 4 << 10;
/// All that a program sees of the grader's environment: where the tools are.
const PASSED_ON: [&str; 5] = ["PATH", "JAVA_HOME", "DOTNET_ROOT", "PYENV_ROOT", "PYENV_VERSION"];

/// A program that is ready to run, as often as need be.
#[derive(Clone, Debug)]
pub struct Program {
    /// The executable.
    pub executable: PathBuf,
    /// What it may touch. With none, it has all the user's rights.
    pub confinement: Option<Confinement>,
    /// The memory that it and its other runs may hold together, on a machine that is short of it.
    pub megabytes: Option<u64>,
    arguments: Vec<OsString>,
    folder: PathBuf,
    environment: Vec<(OsString, OsString)>,
}

impl Program {
    /// A program that runs in a folder, unconfined.
    pub fn new<A: Into<OsString>>(
        executable: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item = A>,
        folder: &Path,
    ) -> Self {
        Self {
            executable: executable.into(),
            confinement: None,
            megabytes: None,
            arguments: arguments.into_iter().map(Into::into).collect(),
            folder: folder.to_owned(),
            environment: Vec::new(),
        }
    }

    /// The same program with a variable added to its clean environment.
    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    /// The same program with one more folder in a variable that lists some, as `PYTHONPATH` does.
    pub(crate) fn with_folder_in(self, name: &str, folder: &Path) -> Self {
        let listed = self.environment.iter().rfind(|(other, _)| other == name);
        let others = listed.into_iter().flat_map(|(_, folders)| env::split_paths(folders));
        let folders = env::join_paths([folder.to_owned()].into_iter().chain(others));
        self.with_variable(name, folders.unwrap_or(folder.into()))
    }

    /// The same program within a confinement, which lets it use its own executable.
    pub fn confined(mut self, confinement: Option<Confinement>) -> Self {
        self.confinement = confinement;
        self.confinement.iter_mut().for_each(|it| it.allow_tool(&self.executable));
        self
    }

    /// The same program, let use a tool wherever that is installed.
    pub fn using(mut self, tool: &Path) -> Self {
        self.confinement.iter_mut().for_each(|it| it.allow_tool(tool));
        self
    }

    /// The same program, let read more files or folders.
    pub(crate) fn reading(mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        if let Some(confinement) = &mut self.confinement {
            paths.into_iter().for_each(|path| confinement.allow_reading(path.as_ref()));
        }
        self
    }

    /// The same program, let write in one more folder or to one more device.
    pub fn writing(mut self, path: &Path) -> Self {
        self.confinement.iter_mut().for_each(|it| it.allow_writing(path));
        self
    }

    /// The same program, let make local sockets. See [`crate::confinement::with_private_sockets`].
    pub fn with_local_sockets(self) -> Self {
        self.with_sockets(Sockets::Private { displays: None })
    }

    /// The same program, on a display. Given a folder that holds the display's socket, it can reach
    /// no other.
    pub fn on_display(self, number: u32, folder: Option<&Path>) -> Self {
        let private = |folder: &Path| Sockets::Private { displays: Some(folder.to_owned()) };
        self.with_sockets(folder.map_or(Sockets::Shared, private))
            .with_variable("DISPLAY", format!(":{number}"))
    }

    fn with_sockets(mut self, sockets: Sockets) -> Self {
        if let Some(confinement) = &mut self.confinement {
            confinement.sockets = sockets;
        }
        self
    }

    /// Starts the program with an empty home folder of its own. `connect` sets its standard streams.
    ///
    /// # Errors
    ///
    /// If the system cannot start it, or cannot confine it as it said that it could.
    pub fn start(&self, role: Role, connect: impl FnOnce(&mut Command)) -> io::Result<Running> {
        let home = Scratch::new()?;
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).current_dir(&self.folder).env_clear();
        command.envs(PASSED_ON.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs([("LANG", "C.UTF-8"), ("TERM", "xterm")]);
        command.envs([("HOME", home.path()), ("TMPDIR", home.path())]);
        command.envs(self.environment.iter().cloned());
        connect(&mut command);
        let mut confinement = self.confinement.clone();
        confinement.iter_mut().for_each(|it| it.allow_writing(home.path()));
        Running::start(command, role, self.megabytes, confinement.as_ref(), home)
    }

    /// Runs the program with no input, for at most so long.
    ///
    /// # Errors
    ///
    /// If it cannot be started.
    pub fn finish(&self, role: Role, limit: Duration) -> io::Result<Finished> {
        let (mut out, mut err) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let streams = (out.try_clone()?, err.try_clone()?);
        // A tool may change the mode of a file that it holds open, so its input is not `/dev/null`.
        let input = tempfile::tempfile()?;
        let mut running = self.start(role, |command| {
            command.stdin(input).stdout(streams.0).stderr(streams.1);
        })?;
        let (status, excess) = (running.wait(limit), running.excess());
        drop(running);
        let words = start_and_end_of(&mut err)? + &start_and_end_of(&mut out)?;
        let has_failed = status.is_some_and(|status| !status.success());
        let was_hindered = has_failed && self.confinement.iter().any(|it| it.explains(&words));
        Ok(Finished { status, excess, words, was_hindered })
    }
}

/// How a program that was run to its end came out.
pub struct Finished {
    /// `None` if its time ran out.
    pub status: Option<ExitStatus>,
    /// Why it was stopped, if it was.
    pub excess: Option<Excess>,
    /// Standard error's words, and then standard output's.
    pub words: String,
    /// Whether it failed in a way that its confinement may have caused.
    pub was_hindered: bool,
}

/// Every executable of this name on the `PATH`, the one that a shell would run first.
pub fn find_tools(name: &str) -> Vec<PathBuf> {
    which::which_all_global(name).into_iter().flatten().collect()
}

/// The start of what a program has printed into a file.
///
/// # Errors
///
/// If the file cannot be read.
pub fn start_of(output: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    output.rewind()?;
    output.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A compiler's first words matter most, and a test runner's last.
fn start_and_end_of(output: &mut File) -> io::Result<String> {
    let (start, mut end) = (start_of(output)?, Vec::new());
    let length = output.metadata()?.len();
    output.seek(SeekFrom::Start(length.saturating_sub(LAST_BYTES).max(MAX_OUTPUT_BYTES)))?;
    output.take(LAST_BYTES).read_to_end(&mut end)?;
    let gap = if length > MAX_OUTPUT_BYTES + LAST_BYTES { "\n[...]\n" } else { "" };
    Ok(start + gap + &String::from_utf8_lossy(&end))
}
