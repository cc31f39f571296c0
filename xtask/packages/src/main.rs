//! `cargo xtask dist`: a tarball of each binary and, on Linux, a Debian package, in `dist/`.

mod deb;
mod tree;

use std::process::{Command, ExitCode};
use std::{env, fs};

use xtask::{Result, cargo, root, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn main() -> ExitCode {
    xtask::finish(dist())
}

fn dist() -> Result {
    let commands = [ttt::command(), ttt_gui::command(), ttt_tui::command(), ttt_cli::command()];
    let build = || cargo(&["build", "--release"]);
    run(build().args(commands.iter().flat_map(|command| ["--package", command.get_name()])))?;
    // Link-time optimisation keeps this one small. For the others it would take minutes.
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
