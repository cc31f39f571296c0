//! The solver against known answers and a naive search.
#![cfg(test)]

mod gomoku;
mod known;
mod limits;
mod naive;
mod tiers;

use ttt_core::Cell;
use ttt_core::tictactoe::{Rules, TicTacToe};

const MEMORY: usize = 64 << 20;

fn game(size: &str, win: usize, moves: &str) -> TicTacToe {
    let mut game = TicTacToe::new(Rules::new(size.parse().unwrap(), win).unwrap());
    cells(moves).into_iter().for_each(|cell| game.play(cell).unwrap());
    game
}

fn cells(list: &str) -> Vec<Cell> {
    list.split_whitespace().map(|cell| Cell::new(cell.parse().unwrap())).collect()
}
