//! `cargo xtask dist`: a tarball of each binary and, on Linux, a Debian package, in `dist/`.

mod deb;
mod tree;

use std::process::{Command, ExitCode};
use std::{env, fs};

use xtask::{Result, cargo, root, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The one that is built to be small. For the others, link-time optimisation would take minutes.
const SMALL: &str = "ttt-cli";

fn main() -> ExitCode {
    xtask::finish(dist())
}

fn dist() -> Result {
    let commands = [ttt::command(), ttt_gui::command(), ttt_tui::command(), ttt_cli::command()];
    let others = commands.iter().map(|command| command.get_name()).filter(|&name| name != SMALL);
    run(cargo(&["build", "--release"]).args(others.flat_map(|name| ["--package", name])))?;
    run(&mut cargo(&["build", "--profile", "small", "--package", SMALL]))?;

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
        let folder = if command.get_name() == SMALL { &built.join("../small") } else { &built };
        tree::lay_out(&command, folder, &stage.join(&name))?;
        let tarball = dist.join(format!("{name}.tar.gz"));
        run(Command::new("tar").arg("-czf").arg(&tarball).arg("-C").arg(&stage).arg(&name))?;
        println!("{}", tarball.display());
        if cfg!(target_os = "linux") {
            println!("{}", deb::build(&command, folder, &stage, &dist)?.display());
        }
    }
    Ok(())
}
