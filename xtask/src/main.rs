//! `cargo xtask`: the chores of the workspace.

mod serve;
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
    Web {
        /// Then serve it to this machine alone, on PORT or on any that is free
        #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "0")]
        serve: Option<u16>,
    },
}

fn main() -> ExitCode {
    xtask::finish(match Task::parse() {
        Task::Dist => dist(),
        Task::Web { serve } => web(serve),
    })
}

/// The man pages come from the programs themselves, which the site should not have to wait for.
fn dist() -> Result {
    println!("{}", run(&mut cargo(&["run", "--release", "--package", "xtask-packages"]))?);
    Ok(())
}

fn web(port: Option<u16>) -> Result {
    let files = site::build()?;
    println!("{}", site::write(&files)?.display());
    port.map_or(Ok(()), |port| serve::serve(&files, port))
}
