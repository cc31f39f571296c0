//! Which games a room can hold.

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
