//! The search for small boards: alpha-beta, one move deeper each time, until the budget runs out.

use ttt_core::Rng;

use super::forcing::forced_win;
use super::position::Position;
use crate::Budget;

/// The score of a win at once. Each move that it takes costs a point, so shorter wins are better.
const WIN: i32 = 100_000_000;
const DECIDED: i32 = WIN - 1000;
/// On a board with no more cells than this every move is tried, so the shortest win is found.
const TINY_BOARD: usize = 16;
/// How many of the most appealing cells are tried as the first move. Only an empty board of 25
/// cells has more.
const ROOT_WIDTH: usize = 24;
/// How many are tried as each later move, unless the board is tiny.
const WIDTH: usize = 9;
/// How many threats in a row are followed where the search ends.
const THREATS: usize = 5;

/// The best move that a search of at most so many moves finds.
pub(super) fn best_move(
    position: &mut Position,
    depth: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<usize> {
    let mut cells = position.best_cells(ROOT_WIDTH);
    // Among equals the first wins, so this is what varies the computer's games.
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&cell| -position.appeal(cell));
    for depth in 1..=depth.min(position.free_count()) {
        let mut alpha = -WIN;
        for index in 0..cells.len() {
            let score = -position
                .after(cells[index], |after| search(after, depth - 1, 1, -WIN, -alpha, budget));
            if budget.is_used_up() {
                return cells.first().copied();
            }
            if score > alpha {
                alpha = score;
                cells[..=index].rotate_right(1);
            }
        }
        // A deeper search can only find a shorter end if there is room for one.
        if alpha.abs() > DECIDED && WIN - alpha.abs() <= depth as i32 + 2 {
            break;
        }
    }
    cells.first().copied()
}

/// The mover's score, `played` moves below the root.
fn search(
    position: &mut Position,
    depth: usize,
    played: i32,
    mut alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> i32 {
    if position.free_count() == 0 || !budget.spend() {
        return 0;
    }
    if !position.winning_cells(position.mover()).is_empty() {
        return WIN - (played + 1);
    }
    let beta = beta.min(WIN - (played + 3));
    let (cells, depth) = match position.winning_cells(position.opponent())[..] {
        [_, _, ..] => return -(WIN - (played + 2)),
        _ if alpha >= beta => return alpha,
        // A block is no choice, so it uses up no depth.
        [block] => (vec![block], depth),
        [] if depth == 0 => {
            let forced = forced_win(position, THREATS, budget);
            return forced.map_or(position.estimate(), |moves| WIN - (played + moves));
        }
        [] if position.area() <= TINY_BOARD => (position.best_cells(TINY_BOARD), depth - 1),
        [] => (position.best_cells(WIDTH), depth - 1),
    };
    for cell in cells {
        let score =
            -position.after(cell, |after| search(after, depth, played + 1, -beta, -alpha, budget));
        alpha = alpha.max(score);
        if alpha >= beta {
            break;
        }
    }
    alpha
}
