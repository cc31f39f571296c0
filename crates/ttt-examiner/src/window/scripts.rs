//! The games that every window is put through, as cells from 0 to 8.

/// Each line once, shortest game first. On the way some pass through three marks that are next to
/// each other only by number, such as 5 6 7.
pub(super) const WINS: [&[usize]; 8] = [
    &[0, 3, 1, 4, 2],
    &[0, 1, 3, 2, 6],
    &[2, 0, 5, 1, 8],
    O_WINS,
    &[0, 1, 2, 4, 3, 7],
    &[1, 0, 2, 4, 3, 8],
    X_WINS_WITH_A_SPARE_MARK,
    O_WINS_WITH_A_SPARE_MARK,
];
pub(super) const O_WINS: &[usize] = &[0, 3, 1, 4, 8, 5];
pub(super) const X_WINS_WITH_A_SPARE_MARK: &[usize] = &[5, 0, 6, 1, 7, 3, 8];
const O_WINS_WITH_A_SPARE_MARK: &[usize] = &[0, 2, 1, 3, 5, 4, 7, 6];
pub(super) const TWO_LINES: &[usize] = &[0, 1, 2, 3, 6, 5, 8, 7, 4];
pub(super) const WIN_ON_A_FULL_BOARD: &[usize] = &[0, 1, 2, 3, 4, 5, 7, 6, 8];
pub(super) const DRAW: &[usize] = &[0, 1, 2, 4, 3, 5, 7, 6, 8];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ttt_core::Cell;
    use ttt_core::tictactoe::{Outcome, TicTacToe};

    use super::*;

    fn played(moves: &[usize]) -> TicTacToe {
        let mut game = TicTacToe::default();
        moves.iter().for_each(|&cell| game.play(Cell::new(cell)).unwrap());
        game
    }

    #[test]
    fn the_games_end_as_their_names_say() {
        let lines: HashSet<_> =
            WINS.into_iter().flat_map(|moves| played(moves).winning_lines()).collect();
        assert_eq!(lines.len(), 8);
        assert_eq!(played(TWO_LINES).winning_lines().len(), 2);
        assert_eq!(played(DRAW).outcome(), Some(Outcome::Draw));
    }
}
