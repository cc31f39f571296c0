//! The rules and state of three games: [`tictactoe`], [`memory`] and [`catch`].
//!
//! Nothing here reads a clock, a device or a file. Time comes in as an argument, a
//! [`Duration`](core::time::Duration) since any moment the caller likes, and chance comes from a
//! seed, so the same calls always give the same game.
//!
//! ```
//! use ttt_core::Cell;
//! use ttt_core::tictactoe::{Mark, Outcome, TicTacToe};
//!
//! let mut game = TicTacToe::default();
//! for cell in [0, 3, 1, 4, 2] {
//!     game.play(Cell::new(cell))?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), ttt_core::tictactoe::MoveError>(())
//! ```
#![warn(missing_docs, clippy::missing_errors_doc)]
#![no_std]

extern crate alloc;

pub mod catch;
mod coordinates;
mod grid;
pub mod memory;
mod rng;
pub mod tictactoe;
mod tier;

pub use coordinates::Coordinates;
pub use grid::{Cell, Size, SizeError};
pub use rng::Rng;
pub use tier::Tier;
