//! The two ways in which the game is offered: as tic-tac-toe, and as gomoku.

use ttt_core::tictactoe::{Mark, Rules};
use ttt_core::{Cell, Size};

use crate::game::{Preset, Tile};
use crate::message::Message;
use crate::view::{Board, Scene, Square};

pub(super) const TICTACTOE: &str = "tictactoe";
pub(super) const GOMOKU: &str = "gomoku";

pub(super) fn all() -> Vec<Preset> {
    let tile = |name, win, picture| Tile { name, detail: Message::InARowTagline(win), picture };
    vec![
        Preset {
            word: TICTACTOE,
            summary: "Get your marks in a row",
            tile: tile(Message::TicTacToe, 3, picture(3, &[0, 2, 4, 6])),
        },
        Preset {
            word: GOMOKU,
            summary: "Tic-tac-toe on 15x15, with five in a row",
            tile: tile(Message::Gomoku, 5, picture(7, &[24, 25, 16, 17, 32, 31, 8, 19])),
        },
    ]
}

/// Five in a row is gomoku wherever there is room for it to be played like that.
pub(super) fn of(rules: Rules) -> &'static str {
    let size = rules.size();
    if rules.win() == 5 && size.cols().min(size.rows()) >= 9 { GOMOKU } else { TICTACTOE }
}

pub(super) fn rules(word: &str) -> Rules {
    Rules::for_size(square(if word == GOMOKU { 15 } else { 3 })).unwrap_or_default()
}

fn square(side: usize) -> Size {
    Size::new(side, side).expect("the presets' boards are small")
}

fn picture(side: usize, moves: &[usize]) -> Scene {
    let size = square(side);
    let square = |cell: Cell| match moves.iter().position(|&index| index == cell.index()) {
        Some(number) => Square::Marked([Mark::X, Mark::O][number % 2]),
        None => Square::Free,
    };
    Scene::Board(Board::new(size, size.cells().map(square).collect()))
}
