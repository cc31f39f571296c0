//! Which games a room can hold.

use crate::play::Play;
use crate::seat::Seat;

/// The most players in a room.
pub const MAX_SEATS: usize = 12;
/// The most cards in a room, which has to hold their pictures.
pub const MAX_CARDS: usize = 144;

/// Why a room cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnfitForRoom {
    /// It has no seats, or only one, or is a tier of the exercise.
    NoGameForTwo,
    /// The computer has a seat.
    HasComputer,
    /// It has too many seats or cards.
    TooLarge,
}

impl Play {
    /// Checks that a room can hold it.
    ///
    /// # Errors
    ///
    /// If it is no game for a few people, or has too many cards.
    pub fn check_for_room(&self) -> Result<(), UnfitForRoom> {
        let (game, progress) = (self.game(), self.progress());
        let cards = progress.grid.filter(|_| game.about().uses_deck()).map_or(0, |it| it.area());
        match game.seats() {
            seats if seats.len() < 2 || progress.is_exercise => Err(UnfitForRoom::NoGameForTwo),
            seats if seats.iter().any(Seat::is_computer) => Err(UnfitForRoom::HasComputer),
            seats if seats.len() > MAX_SEATS || cards > MAX_CARDS => Err(UnfitForRoom::TooLarge),
            _ => Ok(()),
        }
    }
}
