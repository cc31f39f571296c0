//! `cargo xtask dist`: a tarball of each binary and, on Linux, a Debian package, in `dist/`.

mod deb;
mod tree;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Chores of the ttt workspace.
#[derive(Parser)]
enum Task {
    /// Build the release into dist/
    Dist,
}

fn main() -> ExitCode {
    let Task::Dist = Task::parse();
    let Err(cause) = dist() else { return ExitCode::SUCCESS };
    eprintln!("xtask: {cause}");
    ExitCode::FAILURE
}

fn dist() -> Result {
    let commands = [ttt::command(), ttt_gui::command(), ttt_tui::command(), ttt_cli::command()];
    let build = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--release", "--locked"]).current_dir(root());
        cargo
    };
    run(build().args(commands.iter().flat_map(|command| ["--package", command.get_name()])))?;
    // Link-time optimisation keeps this one under 2 MB. For the others it would take minutes.
    run(build().args(["--package", "ttt-cli", "--config", "profile.release.lto=true"]))?;

    // This program was built into the same folder.
    let built = env::current_exe()?.with_file_name("");
    let (stage, dist) = (built.join("stage"), root().join("dist"));
    if stage.exists() {
        fs::remove_dir_all(&stage)?;
    }
    fs::create_dir_all(&dist)?;
    for command in commands {
        let name =
            format!("{}-{VERSION}-{}-{}", command.get_name(), env::consts::ARCH, env::consts::OS);
        tree::lay_out(&command, &built, &stage.join(&name))?;
        let tarball = dist.join(format!("{name}.tar.gz"));
        run(Command::new("tar").arg("-czf").arg(&tarball).arg("-C").arg(&stage).arg(&name))?;
        println!("{}", tarball.display());
        if cfg!(target_os = "linux") {
            println!("{}", deb::build(&command, &built, &stage, &dist)?.display());
        }
    }
    Ok(())
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

/// Runs a tool, and returns what it printed.
fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(std::process::Stdio::inherit()).output();
    let output = output.map_err(|cause| format!("cannot run {name} ({cause}): install it"))?;
    if !output.status.success() {
        return Err(format!("{name} failed: {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
