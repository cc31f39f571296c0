//! The games that every program plays. Random games miss real bugs, so each has a purpose.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ttt_core::Cell;
use ttt_core::tictactoe::{Outcome, TicTacToe};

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

pub(super) static SCRIPT: LazyLock<Script> = LazyLock::new(Script::write);

pub(super) struct Script {
    /// Each line won on moves 5, 6, 8 and 9, and so twice by each player; the shortest first.
    pub(super) wins: Vec<Vec<usize>>,
    /// A draw that ends on each cell.
    pub(super) draws: Vec<Vec<usize>>,
}

/// Three cells that one player holds while the game goes on, and the player.
type Triple = ([usize; 3], usize);

impl Script {
    fn write() -> Self {
        let games = candidates();
        let mut seen = BTreeSet::new();
        // Of the games that serve a purpose, take the one most likely to draw out a false win.
        let mut pick = |serves: &dyn Fn(&TicTacToe) -> bool| {
            let worth = |moves: &Vec<usize>| {
                let new = triples(moves).into_iter().filter(|triple| !seen.contains(triple));
                new.map(|(cells, _)| if is_near_line(cells) { 10 } else { 1 }).sum::<usize>()
            };
            let fit = games.iter().filter(|game| serves(game));
            let best = fit.map(|game| indexes(game.moves())).max_by_key(worth)?;
            seen.extend(triples(&best));
            Some(best)
        };
        let (mut wins, mut draws) = (Vec::new(), Vec::new());
        for length in [5, 6, 8, 9] {
            for (line, _) in LINES {
                let only = [line.map(Cell::new)];
                wins.extend(pick(&|g| g.moves().len() == length && g.winning_lines() == only));
            }
        }
        for last in (0..9).map(Cell::new) {
            // The first also serves for trying bad input, which is best done around the centre.
            let opens_well = |g: &TicTacToe| last.index() > 0 || g.moves()[0] == Cell::new(4);
            let is_draw = |g: &TicTacToe| g.outcome() == Some(Outcome::Draw);
            draws.extend(pick(&|g| is_draw(g) && g.moves()[8] == last && opens_well(g)));
        }
        Self { wins, draws }
    }
}

pub(super) fn indexes(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// Shorter games in which the last mover holds only the last cell and two of their others.
pub(super) fn shortcuts(moves: &[usize]) -> Vec<Vec<usize>> {
    let mut games = Vec::new();
    if let [_, _, _, _, _, _, .., last] = *moves {
        let player = (moves.len() - 1) % 2;
        for second in (player..moves.len() - 1).step_by(2) {
            for first in (player..second).step_by(2) {
                let mut game = moves[..5 + player].to_vec();
                (game[player], game[player + 2], game[player + 4]) =
                    (moves[first], moves[second], last);
                games.push(game);
            }
        }
    }
    games
}

/// Evenly spaced cells, such as 5 6 7, are what a slip in an index takes for a line.
fn is_near_line([a, b, c]: [usize; 3]) -> bool {
    b - a == c - b
}

fn triples(moves: &[usize]) -> Vec<Triple> {
    let mut all = Vec::new();
    for third in 4..moves.len() - 1 {
        let player = third % 2;
        for second in (player..third).step_by(2) {
            for first in (player..second).step_by(2) {
                let mut cells = [moves[first], moves[second], moves[third]];
                cells.sort_unstable();
                all.push((cells, player));
            }
        }
    }
    all
}

/// A few thousand finished games, evenly spread over the 9! orders of the cells.
fn candidates() -> Vec<TicTacToe> {
    let game = |mut order: usize| {
        let mut game = TicTacToe::default();
        let mut free: Vec<usize> = (0..9).collect();
        while !free.is_empty() {
            let choices = free.len();
            if game.play(Cell::new(free.remove(order % choices))).is_err() {
                break;
            }
            order /= choices;
        }
        game
    };
    (0..362_880).step_by(101).map(game).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_purpose_has_a_game() {
        assert_eq!((SCRIPT.wins.len(), SCRIPT.draws.len()), (32, 9));
    }

    #[test]
    fn both_players_hold_every_near_line_and_play_on() {
        let games = SCRIPT.wins.iter().chain(&SCRIPT.draws);
        let held: BTreeSet<Triple> = games.flat_map(|moves| triples(moves)).collect();
        let rows = [[1, 2, 3], [2, 3, 4], [4, 5, 6], [5, 6, 7]];
        for cells in rows.into_iter().chain([[0, 2, 4], [1, 3, 5], [3, 5, 7], [4, 6, 8]]) {
            assert!(held.contains(&(cells, 0)) && held.contains(&(cells, 1)), "{cells:?}");
        }
    }
}
