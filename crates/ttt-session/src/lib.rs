//! One run of ttt: everything that the frontends share, as a state machine.
//!
//! A [`Session`] starts from a [`Config`]. It takes [`Input`]s and the time, and gives a [`View`]
//! to draw and [`Effect`]s to carry out. It has no files, threads or clock: it asks for a search
//! or a deck with an effect, and gets the result as a [`Reply`].
//!
//! ```
//! use std::time::Duration;
//!
//! use ttt_session::{Abilities, Config, Input, Key, Session};
//!
//! let (mut session, _) = Session::start(Config::new(Abilities::TERMINAL)).unwrap();
//! for digit in "03142".chars() {
//!     let _effects = session.handle(Input::Key(Key::Char(digit)), Duration::ZERO);
//! }
//! assert_eq!(session.view().caption.headline, "X wins.");
//! ```
//!
//! This crate is internal to ttt, and its interface may change in any release.
#![forbid(clippy::disallowed_methods, clippy::disallowed_types)]

mod abilities;
mod asked;
mod command;
mod config;
pub mod control;
mod effect;
pub mod files;
mod following;
mod input;
pub mod keeping;
pub mod keymap;
mod next;
pub mod options;
mod own_decks;
mod playing;
pub mod room;
mod routing;
mod screens;
mod seating;
mod series;
mod session;
mod start;
mod state;
mod theme;
pub mod view;

pub use abilities::Abilities;
pub use command::Command;
pub use config::{Config, Rooms, Start, StartError};
pub use effect::{Effect, SearchId};
pub use input::{Input, Reply};
pub use keymap::Key;
pub use session::Session;
pub use theme::Theme;
pub use ttt_core::catch::{ARENA_HEIGHT, ARENA_WIDTH, Area, Point};
pub use ttt_core::tictactoe::Mark;
pub use ttt_core::{Cell, Coordinates, Size};
pub use ttt_games::{Ending, Event};
pub use ttt_words::{Language, Phrase, say};
pub use view::View;
