//! What the frontends share on a desktop: the command line, files and threads.
//!
//! A [`NativeSession`] is a [`ttt_session::Session`] whose effects are carried out.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod browsing;
mod decks;
mod host;
mod options;
#[cfg(feature = "pictures")]
pub mod pictures;
mod rooms;
mod search_thread;
mod session;
mod start;
mod storage;

use std::process::ExitCode;

use clap::Args;
pub use host::Host;
pub use options::{GuestOptions, Options};
pub use rooms::{FirstRoom, Network, RoomConnection};
pub use session::NativeSession;
pub use start::read_play;
pub use ttt_program::Error;

/// A frontend's way in.
pub type Run = fn(&Options) -> Result<(), Error>;

/// The command line of a binary that has one frontend.
pub fn frontend_command(name: &'static str, about: &'static str) -> clap::Command {
    Options::augment_args(clap::Command::new(name))
        .version(env!("CARGO_PKG_VERSION"))
        .about(about)
        .long_about(None)
}

/// The whole `main` of a binary that has one frontend.
pub fn frontend_main(command: clap::Command, run: Run) -> ExitCode {
    ttt_program::main(command, |options| run(&options).map(|()| ExitCode::SUCCESS))
}
