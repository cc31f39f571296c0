//! A game being played: everything that the frontends share, as a state machine.
//!
//! A [`Session`] starts from a [`Config`]. It takes [`Input`]s and the time, and gives a [`View`]
//! to draw and [`Effect`]s to carry out. It has no files, threads or clock: it asks for a search
//! or a deck with an effect, and gets the result as a [`Reply`].
//!
//! This crate is internal to ttt, and its interface may change in any release.
#![forbid(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod address;
mod command;
mod config;
pub mod control;
pub mod deck;
pub mod effect;
pub mod error;
mod event;
pub mod files;
mod flag_name;
pub mod flags;
pub mod game;
pub mod games;
mod input;
mod json;
pub mod keymap;
mod language;
mod limits;
pub mod message;
mod moves;
mod phrase;
mod play;
mod records;
mod refusal;
mod replay;
mod review;
pub mod room;
pub mod search;
pub mod seat;
mod session;
mod settings;
mod theme;
pub mod view;
mod wording;

pub use command::{Command, GameId, PresetId};
pub use config::{Config, Mode, Place, Rooms, Start, Stored};
pub use effect::Effect;
pub use event::{Ending, Event};
pub use input::{Input, Reply};
pub use keymap::Key;
pub use language::Language;
pub use phrase::Phrase;
pub use play::{Play, PlayId};
pub use records::Records;
pub use refusal::Refusal;
pub use session::{Bookmark, Session};
pub use settings::Settings;
pub use theme::Theme;
pub use ttt_core::catch::{ARENA_HEIGHT, ARENA_WIDTH, Area, Point};
pub use ttt_core::tictactoe::Mark;
pub use ttt_core::{Cell, Coordinates, Size};
pub use view::View;
pub use wording::on_grid;
