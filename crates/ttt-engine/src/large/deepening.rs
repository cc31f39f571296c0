//! Iterative deepening: search the root again and again, each time further, until the budget ends.

use ttt_core::Rng;

use super::ordering::Ranking;
use super::pruning::{self, PLY};
use super::replies::{Replies, defences, replies};
use super::score::{Choice, WIN, WON};
use super::search::{Node, Search};

const DEEPEST: i32 = 60 * PLY;
/// How far from the last score the next is expected.
const WINDOW: i32 = 60;
/// How much chance adds to a cell's appeal, which varies the computer's games.
const CHANCE: usize = 8;

/// What the search is for. An only move needs no search, but its score does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Move,
    Score,
}

/// `None` if the board is full.
pub(super) fn deepen(search: &mut Search, aim: Aim, rng: &mut Rng) -> Option<Choice> {
    let board = &*search.board;
    let (cells, is_defence) = match replies(board) {
        Replies::Wins(cell, moves) => return Some(Choice { cell, score: WIN - moves }),
        Replies::Loses(cell) => return Some(Choice { cell, score: 2 - WIN }),
        Replies::Block(cell) => ([cell].into_iter().collect(), true),
        Replies::Defend if !defences(board).is_empty() => (defences(board), true),
        Replies::Defend | Replies::Free => (board.free(), false),
    };
    let mut cells: Vec<usize> = Ranking::by(board, cells, |_| rng.below(CHANCE) as i32).collect();
    let mut choice = Choice { cell: *cells.first()?, score: 0 };
    if cells.len() == 1 && aim == Aim::Move {
        return Some(choice);
    }
    let free = board.free().into_iter().count() as i32;
    for depth in (PLY..=DEEPEST.min(4 * PLY * free)).step_by(PLY as usize) {
        let (mut below, mut above) = (WINDOW, WINDOW);
        loop {
            let (alpha, beta) = ((choice.score - below).max(-WIN), (choice.score + above).min(WIN));
            let node = Node { depth, height: 0, alpha, beta };
            let score = search_root(search, &mut cells, node, is_defence);
            choice.cell = cells[0];
            match score {
                None => return Some(choice),
                Some(score) if score <= alpha => below = (choice.score - score).max(below) * 2,
                Some(score) if score >= beta && score < WON => above = (score - choice.score) * 2,
                Some(score) => break choice.score = score,
            }
        }
        if choice.score.abs() >= WON {
            break;
        }
    }
    Some(choice)
}

/// Brings the best move to the front, and gives its score unless the budget runs out.
fn search_root(
    search: &mut Search,
    cells: &mut [usize],
    mut node: Node,
    is_defence: bool,
) -> Option<i32> {
    let mut best = -WIN;
    for index in 0..cells.len() {
        if best > -WON && index as i32 >= pruning::width(node.depth, true) {
            break;
        }
        let threat = search.board.outlook(search.board.mover(), cells[index]).threat;
        let cost = pruning::cost(threat, is_defence);
        let score = match index {
            0 => search.after(Some(cells[0]), node, cost),
            _ => {
                let reduction =
                    pruning::reduction(node.depth, index as i32, threat, is_defence) / 2;
                search.after_later(cells[index], node, cost, reduction)
            }
        };
        if search.budget.is_used_up() {
            return None;
        }
        // Any move that holds is better than one that is known to lose.
        if score > node.alpha || best <= -WON && score > best {
            cells[..=index].rotate_right(1);
        }
        (best, node.alpha) = (best.max(score), node.alpha.max(score));
        if score >= node.beta {
            break;
        }
    }
    Some(best)
}
