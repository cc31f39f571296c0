//! What the chores share.

pub mod notices;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

/// The programs that are built to be quick.
pub const PROGRAMS: [&str; 3] = ["ttt", "ttt-gui", "ttt-tui"];
/// The one that is built to be small. For the others, link-time optimisation would take minutes.
pub const SMALL_PROGRAM: &str = "ttt-cli";

/// A chore's result. An error is a sentence for whoever ran it.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The workspace's folder.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

/// Cargo with these arguments, in the workspace and with its locked versions.
pub fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments).arg("--locked").current_dir(root());
    cargo
}

/// The target that cargo builds for unless it is told another.
///
/// # Errors
///
/// If cargo does not say.
pub fn host_target() -> Result<String> {
    let about = run(Command::new(env!("CARGO")).arg("-vV"))?;
    Ok(about
        .lines()
        .find_map(|line| line.strip_prefix("host: "))
        .ok_or("cargo has no host")?
        .to_owned())
}

/// Runs a tool, and returns what it printed.
///
/// # Errors
///
/// If it is not installed, or fails.
pub fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|cause| format!("cannot run {name} ({cause}): install it"))?;
    if !output.status.success() {
        return Err(format!("{name} failed: {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// Reports how a chore ended.
pub fn finish(result: Result) -> ExitCode {
    let Err(cause) = result else { return ExitCode::SUCCESS };
    eprintln!("xtask: {cause}");
    ExitCode::FAILURE
}
