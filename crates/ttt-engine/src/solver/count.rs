//! Counting games and positions, a move at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ttt_core::tictactoe::TicTacToe;

use super::board::{Board, cells_with};
use crate::Budget;
use crate::full_rules::by_full_rules;
use crate::set::{Set, WIDE};

/// How much can still happen in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The sequences of moves that lead to a win or a full board.
    pub games: u128,
    /// The positions that can arise, the first one included. Mirror images count separately.
    pub positions: u64,
}

/// Counts the games and positions that can follow from this one.
///
/// Gives `None` if that takes more than the budget or the memory, or the games overflow a `u128`.
///
/// ```
/// use ttt_core::tictactoe::TicTacToe;
/// use ttt_engine::{Budget, count};
///
/// let all = count(&TicTacToe::default(), 1 << 20, &mut Budget::unlimited());
/// assert_eq!(all.map(|all| (all.games, all.positions)), Some((255_168, 5478)));
/// ```
pub fn count(game: &TicTacToe, memory_bytes: usize, budget: &mut Budget) -> Option<Count> {
    match game.rules().size().area() {
        _ if by_full_rules(game).outcome().is_some() => Some(Count { games: 1, positions: 1 }),
        ..=64 => count_in::<1>(game, memory_bytes, budget),
        _ => count_in::<WIDE>(game, memory_bytes, budget),
    }
}

/// An unfinished position, and how many sequences of moves lead to it.
struct Reached<const N: usize> {
    mover: Set<N>,
    waiting: Set<N>,
    ways: u128,
}

fn count_in<const N: usize>(
    game: &TicTacToe,
    memory_bytes: usize,
    budget: &mut Budget,
) -> Option<Count> {
    let board = Board::<N>::new(game.rules());
    let [mover, waiting] =
        [game.turn(), game.turn().other()].map(|mark| cells_with(game, Some(mark)));
    let mut layer = vec![Reached { mover, waiting, ways: 1 }];
    let mut count = Count { games: 0, positions: 1 };
    for free in (0..game.free_cells().count()).rev() {
        let room = (memory_bytes / size_of::<Reached<N>>()).checked_sub(layer.len())?;
        // Room for the most that may come, since growing would need the memory twice over.
        let room = room.min(layer.len() * (free + 1));
        let mut next = Vec::new();
        next.try_reserve_exact(room).ok()?;
        for_each_successor(&layer, board.area(), |reached| {
            budget.spend().then_some(())?;
            count.positions += 1;
            if free == 0 || board.lines.iter().any(|&line| (line - reached.waiting).is_empty()) {
                count.games = count.games.checked_add(reached.ways)?;
            } else {
                (next.len() < room).then(|| next.push(reached))?;
            }
            Some(())
        })?;
        next.shrink_to_fit();
        layer = next;
        layer.sort_unstable_by_key(|reached| (reached.mover, reached.waiting));
    }
    Some(count)
}

/// Visits once each position that is one move on from a sorted layer.
///
/// Marking the same cell in each position keeps their order. So the successors are a sorted list
/// for each cell, and merging those lists brings equal positions together without a hash table.
fn for_each_successor<const N: usize>(
    layer: &[Reached<N>],
    area: usize,
    mut visit: impl FnMut(Reached<N>) -> Option<()>,
) -> Option<()> {
    let head = |cell: usize, from: usize| {
        let index =
            (from..layer.len()).find(|&at| !(layer[at].mover | layer[at].waiting).has(cell))?;
        Some(Reverse(((layer[index].mover | Set::of(cell), layer[index].waiting), cell, index)))
    };
    let mut heads: BinaryHeap<_> = (0..area).filter_map(|cell| head(cell, 0)).collect();
    let mut ways: u128 = 0;
    while let Some(Reverse((marks, cell, index))) = heads.pop() {
        ways = ways.checked_add(layer[index].ways)?;
        heads.extend(head(cell, index + 1));
        if heads.peek().is_none_or(|Reverse((next, ..))| *next != marks) {
            visit(Reached { mover: marks.1, waiting: marks.0, ways })?;
            ways = 0;
        }
    }
    Some(())
}
