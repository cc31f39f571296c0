//! Every proof agrees with the exact solver, on random positions of boards that it can solve.

use super::*;
use crate::{Solver, Value};

/// Positions in which nobody is about to complete a line, unless that is all that there is.
fn positions() -> impl Iterator<Item = TicTacToe> {
    let boards = [
        ("2", 1, 0),
        ("3", 2, 1),
        ("5x1", 3, 1),
        ("4", 3, 2),
        ("5", 4, 5),
        ("6x5", 4, 7),
        ("6", 4, 8),
        ("6", 5, 14),
        ("7", 5, 24),
        ("8", 5, 34),
        ("8", 6, 40),
    ];
    (0..1100).filter_map(move |seed| {
        let (size, win, moves) = boards[seed % boards.len()];
        let mut game = TicTacToe::new(Rules::new(size.parse().unwrap(), win).unwrap());
        let mut rng = Rng::new(seed as u64);
        for _ in 0..moves + rng.below(1 + moves / 2) {
            let wins = |mark, cell| game.wins_through(cell, mark).next().is_some();
            let cells: Vec<Cell> = game.free_cells().filter(|&it| !wins(game.turn(), it)).collect();
            let block = cells.iter().copied().find(|&it| wins(game.turn().other(), it));
            game.play(block.or(rng.pick(&cells))?).unwrap();
        }
        Some(game)
    })
}

fn exact(game: &TicTacToe) -> Value {
    Solver::new(1 << 24).solve(game, &mut Budget::unlimited()).value.unwrap()
}

/// Checks what a search claims, and gives how many wins and losses of five moves or more it found.
fn long_proofs(mut search: impl FnMut(&TicTacToe) -> Option<Choice>) -> [usize; 2] {
    let mut found = [0, 0];
    for mut game in positions() {
        let Some(choice) = search(&game) else { continue };
        let (value, what) = (exact(&game), format!("{:?} {:?}", game.rules(), game.moves()));
        assert_eq!(choice.value(), Some(value), "{what}");
        game.play(Cell::new(choice.cell)).unwrap();
        assert_eq!(-exact(&game), value, "{what}");
        found[usize::from(value == Value::Loss)] +=
            usize::from(score::WIN - choice.score.abs() >= 5);
    }
    found
}

#[test]
fn a_win_by_threats_is_a_win() {
    let [wins, _] = long_proofs(|game| {
        win_by_threats(&mut Board::new(game), &mut Table::new(1 << 16), &mut Budget::nodes(20_000))
    });
    assert!(wins > 100, "{wins}");
}

#[test]
fn a_win_or_a_loss_by_the_full_search_is_one() {
    let [wins, losses] = long_proofs(|game| {
        let (rng, budget) = (&mut Rng::new(0), &mut Budget::nodes(10_000));
        let choice = Engine::new(1 << 16).search(game, Aim::Score, 0, rng, budget);
        choice.filter(|choice| choice.value().is_some())
    });
    assert!(wins > 100 && losses > 10, "{wins} and {losses}");
}

#[test]
fn taking_moves_back_leaves_the_board_as_it_was() {
    for game in positions().take(100) {
        let mut board = Board::new(&game);
        let state = |it: &Board| (it.hash(), it.estimate(), it.free());
        let before = state(&board);
        game.free_cells().for_each(|cell| board.play(Some(cell.index())));
        game.free_cells().for_each(|_| board.undo());
        assert!(state(&board) == before);
    }
}
