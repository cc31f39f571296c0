//! The launcher's command line, and what each part of it starts.
//!
//! This crate is internal to ttt, and its interface may change in any release.

#[cfg(not(all(
    feature = "gui",
    feature = "tui",
    feature = "cli",
    feature = "online",
    feature = "teach",
    unix
)))]
mod absent;
mod engine;
mod frontend;
mod lines;
#[cfg_attr(not(feature = "online"), path = "offline.rs")]
mod online;
mod review;
mod solve;
mod teach;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use ttt_native::{Error, Options};

use crate::frontend::FrontendChoice;

/// Tic-tac-toe, Memory and Catch Me If You Can, in a window or a terminal.
#[derive(Parser)]
#[command(
    name = "ttt",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
pub struct Arguments {
    #[command(subcommand)]
    tool: Option<Tool>,

    #[command(flatten)]
    frontend: FrontendChoice,

    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Tool {
    /// Take the first seat of a game, and print a link for the others
    Host(Box<online::Host>),
    /// Take a seat in the game that a link or a code leads to
    Join(Box<online::Join>),
    /// Serve the web page and its rooms, for a class or a small server
    Serve(online::Serve),
    /// Prove the value of a tic-tac-toe position, and find a best move
    Solve(solve::Solve),
    /// Judge each move of a saved game
    Review(review::Arguments),
    /// Play gomoku for a tournament manager, over the Gomocup protocol
    Engine(engine::Arguments),
    /// Write an assignment's handout and a starter project
    Learn(teach::learn::Arguments),
    /// Grade a program, or a whole class, by playing it
    Grade(Box<teach::grading::Arguments>),
    /// Serve a page where students check their own work, from any computer
    Check(teach::grading::CheckArguments),
    /// Print a script that completes ttt's options in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

/// The command line of `ttt`.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// Does what the command line asks.
///
/// # Errors
///
/// If this build lacks the frontend or the tool, or that gives an error.
pub fn run(arguments: Arguments) -> Result<ExitCode, Error> {
    let Arguments { tool, frontend, options } = arguments;
    match tool {
        None => online::play(frontend, options)?,
        Some(Tool::Host(host)) => host.run()?,
        Some(Tool::Join(join)) => join.run()?,
        Some(Tool::Serve(serve)) => serve.run()?,
        Some(Tool::Solve(solve)) => solve.run()?,
        Some(Tool::Review(review)) => review::run(&review)?,
        Some(Tool::Engine(engine)) => engine::run(&engine)?,
        Some(Tool::Learn(learn)) => teach::learn::run(&learn)?,
        Some(Tool::Grade(grade)) => return teach::grading::run(&grade),
        Some(Tool::Check(check)) => return teach::grading::check(&check),
        Some(Tool::Completions { shell }) => {
            // Clap would panic if it wrote to a closed pipe itself.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command(), "ttt", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
