//! Memory: pairs of cards lie face down, and players turn two at a time to find them.

mod deal;
mod game;

pub use deal::{Deal, DealError, Face};
pub use game::{Card, Memory, Seen, Sighting, TurnError};
