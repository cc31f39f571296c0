//! The computer players and their hints.
#![cfg(test)]

mod hints;
mod memory;
mod review;
mod tictactoe;

use ttt_core::Cell;
use ttt_core::tictactoe::{Rules, TicTacToe};

fn position(size: &str, win: usize, moves: &[usize]) -> TicTacToe {
    let mut game = TicTacToe::new(Rules::new(size.parse().unwrap(), win).unwrap());
    moves.iter().for_each(|&cell| game.play(Cell::new(cell)).unwrap());
    game
}

/// Asserts that each level wins more games than the one below it. `winner` plays a game between
/// two seats with a seed, and the levels take the first seat in turn.
fn assert_each_level_beats_the_one_below(
    games: u64,
    winner: impl Fn([ttt_engine::Level; 2], u64) -> Option<usize>,
) {
    for pair in ttt_engine::Level::ALL.windows(2) {
        let mut wins = [0, 0];
        for seed in 0..games {
            let order = if seed % 2 == 0 { [0, 1] } else { [1, 0] };
            if let Some(seat) = winner(order.map(|level| pair[level]), seed) {
                wins[order[seat]] += 1;
            }
        }
        println!("{pair:?}: {wins:?} of {games}");
        assert!(wins[1] * 2 > wins[0] * 3, "{pair:?} won {wins:?}");
    }
}
