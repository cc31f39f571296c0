//! A game being played: everything that the frontends share.
//!
//! A frontend turns device events into [`Input`]s for a [`Session`] and draws its [`View`]. It
//! sleeps in between, until the next event or the session's [deadline](Session::deadline).
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod advice;
mod choices;
pub mod deck;
mod host;
mod input;
mod keymap;
mod options;
mod play;
pub mod program;
mod replay;
mod seat;
mod session;
pub mod setup;
mod store;
pub mod text;
pub mod view;
mod worker;

pub use host::{Host, Place};
pub use input::{Command, Input, Key};
pub use options::{Game, Options, Theme};
pub use session::Session;
pub use text::cell as parse_cell;
pub use ttt_core::catch::{ARENA_HEIGHT, ARENA_WIDTH, Button as CatchButton, Point};
pub use ttt_core::tictactoe::Mark;
pub use ttt_core::{Cell, Size};
pub use ttt_program::Error;
pub use view::View;
