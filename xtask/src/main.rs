//! `cargo xtask`: the chores of the workspace.

mod site;
mod typeface;

use std::process::ExitCode;

use clap::Parser;
use xtask::{Result, cargo, run};

/// Chores of the ttt workspace.
#[derive(Parser)]
enum Task {
    /// Build the release into dist/
    Dist,
    /// Build the web site into dist/web
    Web,
}

fn main() -> ExitCode {
    xtask::finish(match Task::parse() {
        Task::Dist => dist(),
        Task::Web => web(),
    })
}

/// The man pages come from the programs themselves, which the site should not have to wait for.
fn dist() -> Result {
    println!("{}", run(&mut cargo(&["run", "--release", "--package", "xtask-packages"]))?);
    Ok(())
}

fn web() -> Result {
    println!("{}", site::write(&site::build()?)?.display());
    Ok(())
}
