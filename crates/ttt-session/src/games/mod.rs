//! The games, each a module that implements [`Game`].

mod catch;
mod memory;
mod tictactoe;

use self::catch::CatchGame;
use self::memory::MemoryGame;
use self::tictactoe::TicTacToeGame;
use crate::command::GameId;
use crate::game::{AnySetup, Game};

/// Tic-tac-toe, which is played unless another game is asked for.
pub const TICTACTOE: GameId = TicTacToeGame::ABOUT.id;
pub(crate) const MEMORY: GameId = MemoryGame::ABOUT.id;

/// Every game with its usual setup, in the order in which they are offered.
pub fn all() -> Vec<AnySetup> {
    vec![
        AnySetup::usual::<TicTacToeGame>(),
        AnySetup::usual::<MemoryGame>(),
        AnySetup::usual::<CatchGame>(),
    ]
}
