//! What outlasts a run: recent games, settings, own decks, best results, series and seats in rooms.
//!
//! The session sends each [`Change`] out as an effect. The platform gives it to a [`Keeper`], which
//! has all the rules for storing it, over a [`Store`] that only reads and writes named files.

mod keeper;
mod kept_games;
mod scorebook;
mod seats;
mod settings;
mod shelf;
mod store;

pub use self::keeper::{Change, Keeper, Stored};
pub use self::kept_games::{KeptGame, PlayId};
pub(crate) use self::kept_games::{MOST_KEPT, compete};
pub use self::scorebook::{Pairing, ScoreChange, Scorebook};
pub use self::settings::Settings;
pub use self::shelf::OwnDeck;
pub use self::store::Store;
