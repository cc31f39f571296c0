//! `cargo xtask`: the chores of the workspace.

mod site;
mod typeface;

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use clap::Parser;
use xtask::{PROGRAMS, Result, SMALL_PROGRAM, cargo, run};

/// Chores of the ttt workspace.
#[derive(Parser)]
enum Task {
    /// Build the release into dist/
    Dist {
        /// Pack the site that is in this folder, and do not build it
        #[arg(long, value_name = "DIR")]
        web: Option<PathBuf>,
    },
    /// Build the web site into dist/web
    Web,
}

fn main() -> ExitCode {
    xtask::finish(match Task::parse() {
        Task::Dist { web } => dist(web),
        Task::Web => web().map(drop),
    })
}

/// The man pages come from the programs' own code, so the packing is built with them.
fn dist(site: Option<PathBuf>) -> Result {
    const PACKER: &str = "xtask-packages";
    let site = site.map_or_else(web, Ok)?;
    if !site.join("index.html").is_file() {
        return Err(
            format!("{} holds no site: build one with cargo xtask web", site.display()).into()
        );
    }
    let packages = PROGRAMS.into_iter().chain([PACKER]).flat_map(|name| ["--package", name]);
    run(cargo(&["build", "--profile", "dist"]).args(packages))?;
    let mut small =
        cargo(&["rustc", "--profile", "small", "--package", SMALL_PROGRAM, "--bin", SMALL_PROGRAM]);
    if cfg!(target_os = "linux") {
        // At a fixed address it needs no table of relocations, which is 200 kB. It gives up a random
        // address for that, which matters little in a program without any network code.
        small.args(["--", "-Clink-arg=-Wl,-T,packaging/small.ld", "-Crelocation-model=static"]);
    }
    run(&mut small)?;
    let packer =
        env::current_exe()?.with_file_name("../dist").join(format!("{PACKER}{EXE_SUFFIX}"));
    println!("{}", run(Command::new(packer).arg(site))?);
    Ok(())
}

fn web() -> Result<PathBuf> {
    let folder = site::write(&site::build()?)?;
    println!("{}", folder.display());
    Ok(folder)
}
