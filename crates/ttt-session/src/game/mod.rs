//! What a session needs of a game. Each game is one module that implements [`Game`].
//!
//! Times here are game time, which is zero when the game begins.

mod any;
mod definition;
mod rows;
mod save_file;

pub use self::any::{AnyGame, AnySetup, SetupMethods};
pub use self::definition::{About, Game, Measure, Preset, Progress, Score, play_moves};
pub use self::rows::{FormControl, FormRow, SetupRows, Tile};
pub(crate) use self::save_file::SaveFile;
pub use crate::moves::{Action, TimedMove};
