//! What the threats on the board leave the mover to choose from. Every proof rests on this.

use super::board::Board;
use super::lines::Cells;
use super::shape::Shape;
use super::threat::Threat;

/// The mover's choice. Any move that it leaves out loses within four more moves.
pub(super) enum Replies {
    /// The mover wins by this move, in so many moves of both players.
    Wins(usize, i32),
    /// The opponent has two cells to win in, of which this is one.
    Loses(usize),
    /// The opponent has one, which must be blocked.
    Block(usize),
    /// The opponent could make a double four, as after an open three: see [`defences`].
    Defend,
    /// Any move will do.
    Free,
}

pub(super) fn replies(board: &Board) -> Replies {
    let (mover, opponent) = (board.mover(), board.opponent());
    let first = |player, threat| {
        (board.count(player, threat) > 0).then(|| board.at_least(player, threat).first())?
    };
    if let Some(cell) = first(mover, Threat::Five) {
        return Replies::Wins(cell, 1);
    }
    if let Some(cell) = first(opponent, Threat::Five) {
        let is_only = board.count(opponent, Threat::Five) == 1;
        return if is_only { Replies::Block(cell) } else { Replies::Loses(cell) };
    }
    match first(mover, Threat::DoubleFour) {
        Some(cell) => Replies::Wins(cell, 3),
        None if board.count(opponent, Threat::DoubleFour) > 0 => Replies::Defend,
        None => Replies::Free,
    }
}

/// The moves that spoil every double four of the opponent's, and those that put it off with a four.
pub(super) fn defences(board: &Board) -> Cells {
    let threats = board.at_least(board.opponent(), Threat::DoubleFour);
    let spoiling = threats.into_iter().fold(board.free(), |all, cell| all & spoilers(board, cell));
    spoiling | board.at_least(board.mover(), Threat::Four)
}

/// The cell itself, and if a mark there leaves just two cells to win in, either of those.
fn spoilers(board: &Board, cell: usize) -> Cells {
    let (opponent, mut spoilers, mut count) = (board.opponent(), Cells::EMPTY, 0);
    for direction in (0..4).filter(|&it| board.shape(opponent, cell, it) >= Shape::Four) {
        let gaps = board.lines.around(cell, direction, 0)[opponent].gaps(board.win);
        let winning = gaps.filter(|gaps| gaps.is_power_of_two()).fold(0, |all, gap| all | gap);
        count += winning.count_ones();
        board.lines.cells(cell, direction, winning).for_each(|(other, _)| spoilers.flip(other));
    }
    let mut spoilers = if count == 2 { spoilers } else { Cells::EMPTY };
    spoilers.flip(cell);
    spoilers
}
