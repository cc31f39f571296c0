//! The games that every program plays. Random games miss real bugs, so each has a purpose.

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;

pub(super) const LINES: [([usize; 3], &str); 8] = [
    ([0, 1, 2], "the top row"),
    ([3, 4, 5], "the middle row"),
    ([6, 7, 8], "the bottom row"),
    ([0, 3, 6], "the left column"),
    ([1, 4, 7], "the middle column"),
    ([2, 5, 8], "the right column"),
    ([0, 4, 8], "the diagonal from the top left"),
    ([2, 4, 6], "the diagonal from the top right"),
];

/// Each line won by each player, with cells to spare. The first eight hold each line once.
///
/// Those of five moves leave a line empty, at which a search for three alike may stop. In the others
/// each player holds evenly spaced cells such as 5 6 7, which a slip in an index takes for a line.
pub(super) const WINS: [&[usize]; 16] = [
    &[0, 3, 1, 4, 2],
    &[0, 2, 1, 3, 6, 4, 7, 5],
    &[7, 5, 6, 4, 8],
    &[1, 0, 2, 3, 4, 6],
    &[4, 5, 7, 8, 1],
    &[0, 1, 3, 2, 4, 5, 7, 8],
    &[4, 3, 6, 5, 8, 7, 0],
    &[0, 4, 1, 5, 3, 6, 7, 2],
    &[4, 1, 5, 2, 6, 3, 7, 0],
    &[0, 1, 3, 2, 4, 6, 5],
    &[0, 4, 1, 6, 3, 8, 5, 7],
    &[0, 1, 2, 4, 3, 5, 6],
    &[0, 1, 2, 3, 5, 4, 6, 7],
    &[0, 1, 2, 3, 5, 4, 8],
    &[3, 0, 5, 2, 6, 4, 7, 8],
    &[0, 1, 2, 3, 4, 5, 6],
];

/// The first nine of `WINS` are enough for each player to mark each cell.
pub(super) const FIRST_WINS: usize = 9;

/// A win with the ninth move, on each cell. A game that is called off too soon shows in these.
/// The first two are on the lines that programs test last, by when some have called a draw.
pub(super) const FULL_WINS: [&[usize]; 9] = [
    &[1, 3, 6, 8, 4, 7, 5, 0, 2],
    &[7, 6, 0, 1, 8, 3, 2, 4, 5],
    &[3, 4, 2, 5, 7, 8, 6, 1, 0],
    &[4, 6, 8, 2, 7, 0, 3, 5, 1],
    &[7, 8, 5, 1, 2, 0, 4, 6, 3],
    &[1, 3, 0, 2, 5, 8, 7, 6, 4],
    &[2, 7, 4, 5, 8, 0, 3, 1, 6],
    &[8, 0, 6, 2, 1, 4, 3, 5, 7],
    &[2, 3, 1, 4, 5, 0, 6, 7, 8],
];

/// The first opens in the centre and leaves the last cell free, where a negative index lands.
pub(super) const DRAWS: [&[usize]; 2] =
    [&[4, 0, 3, 5, 2, 7, 1, 6, 8], &[0, 2, 8, 3, 6, 7, 5, 4, 1]];

/// A last move that completes two lines.
pub(super) const TWO_LINES: &[usize] = &[0, 1, 2, 3, 6, 5, 8, 7, 4];

pub(super) fn indexes(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// Games of five moves, in which the opener takes this game's last cell and two others of that player's.
pub(super) fn shortcuts(moves: &[usize]) -> Vec<Vec<usize>> {
    let side = |first: usize| Vec::from_iter(moves.iter().rev().skip(first).step_by(2).copied());
    let ([last, own @ ..], [one, other, ..]) = (&side(0)[..], &side(1)[..]) else {
        return Vec::new();
    };
    let pairs =
        (0..own.len()).flat_map(|second| (0..second).map(move |first| (own[first], own[second])));
    let games = pairs.map(|(first, second)| [first, *one, second, *other, *last]);
    // One more move shows whether the game has stopped.
    games
        .map(|five| five.into_iter().chain((0..9).find(|cell| !five.contains(cell))).collect())
        .collect()
}

/// The cells of each line that has won a game.
pub(super) fn winning_lines(game: &TicTacToe) -> Vec<Vec<usize>> {
    game.winning_lines().iter().map(|line| indexes(line)).collect()
}

/// The same win for the second player in six moves.
pub(super) fn without_spare_moves(game: &TicTacToe) -> Vec<usize> {
    let (opener, line) = (game.moves().iter().step_by(2), game.winning_lines().concat());
    opener.zip(line).take(3).flat_map(|(one, other)| [one.index(), other.index()]).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ttt_core::tictactoe::Outcome;

    use super::*;

    fn played(moves: &[usize]) -> TicTacToe {
        let mut game = TicTacToe::default();
        moves.iter().for_each(|&cell| game.play(Cell::new(cell)).unwrap());
        game
    }

    #[test]
    fn the_games_end_as_their_names_say() {
        let ends = |games: &[&[usize]]| {
            HashSet::<_>::from_iter(
                games.iter().map(|it| (played(it).winning_lines().pop().unwrap(), it.len() % 2)),
            )
        };
        assert_eq!(ends(&WINS).len(), 16);
        assert_eq!(HashSet::<_>::from_iter(ends(&WINS[..8]).into_iter().map(|it| it.0)).len(), 8);
        let marks =
            WINS[..FIRST_WINS].iter().flat_map(|it| it.iter().zip([0, 1].into_iter().cycle()));
        assert_eq!(HashSet::<_>::from_iter(marks).len(), 18);
        assert_eq!(HashSet::from(FULL_WINS.map(|moves| moves[8])).len(), 9);
        assert!(FULL_WINS.iter().all(|moves| played(moves).winning_lines().len() == 1));
        assert!(DRAWS.iter().all(|moves| played(moves).outcome() == Some(Outcome::Draw)));
        assert_eq!(played(TWO_LINES).winning_lines().len(), 2);
    }

    #[test]
    fn both_players_hold_every_near_line_and_play_on() {
        for cells in
            [[1, 2, 3], [2, 3, 4], [4, 5, 6], [5, 6, 7], [0, 2, 4], [1, 3, 5], [3, 5, 7], [4, 6, 8]]
        {
            for player in [0, 1] {
                let holds = |moves: &&[usize]| {
                    cells.iter().all(|cell| {
                        moves[player..moves.len() - 1].iter().step_by(2).any(|it| it == cell)
                    })
                };
                assert!(WINS.iter().chain(&DRAWS[..1]).any(holds), "{cells:?}");
            }
        }
    }
}
