//! Advice for a learner: a move with its reason.

use ttt_core::tictactoe::TicTacToe;
use ttt_core::{Cell, Rng};

use super::levels::perfect;
use super::position::Position;
use super::proofs::{Proof, SMALL_BOARD};
use crate::full_rules::by_full_rules;
use crate::large::threat_name;
use crate::{Budget, Reason, Value};

/// A good move, and why it is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub cell: Cell,
    /// The most pressing reason to play there.
    pub reason: Reason,
}

/// The move that [`Level::Perfect`](crate::Level::Perfect) would make, or `None` if the game is over.
///
/// ```
/// use ttt_core::Cell;
/// use ttt_core::tictactoe::{Direction, TicTacToe};
/// use ttt_engine::{Budget, Reason, hint};
///
/// let mut game = TicTacToe::default();
/// for cell in [0, 4, 1] {
///     game.play(Cell::new(cell))?;
/// }
/// let hint = hint(&game, &mut Budget::unlimited()).unwrap();
/// assert_eq!((hint.cell, hint.reason), (Cell::new(2), Reason::Blocks(Direction::Row)));
/// # Ok::<(), ttt_core::tictactoe::MoveError>(())
/// ```
pub fn hint(game: &TicTacToe, budget: &mut Budget) -> Option<Hint> {
    let game = &*by_full_rules(game);
    if game.outcome().is_some() {
        return None;
    }
    let (cell, proof) = perfect(game, &mut Position::new(game), &mut Rng::new(0), budget)?;
    Some(Hint { cell, reason: reason(game, cell, proof) })
}

pub(super) fn reason(game: &TicTacToe, cell: Cell, proof: Option<Proof>) -> Reason {
    if let Some(direction) = game.wins_through(cell, game.turn()).next() {
        return Reason::Wins(direction);
    }
    let is_large = game.rules().size().area() > SMALL_BOARD;
    let name = is_large.then(|| threat_name(game, cell)).flatten();
    match (name, proof.and_then(|proof| proof.moves)) {
        (Some(name @ (Reason::BlocksFour | Reason::MakesOpenFour)), _) | (Some(name), None) => name,
        (_, Some(moves)) => Reason::WinsIn(moves),
        (None, None) => plain_reason(game, cell, proof.map(|proof| proof.value)),
    }
}

/// In words that fit any board.
fn plain_reason(game: &TicTacToe, cell: Cell, value: Option<Value>) -> Reason {
    let (mark, position) = (game.turn(), &mut Position::new(game));
    if let Some(direction) = game.wins_through(cell, mark.other()).next() {
        return Reason::Blocks(direction);
    }
    let (me, you) = (position.mover(), position.opponent());
    let threats = position.after(cell.index(), |after| after.winning_cells(me));
    let mut after = game.clone();
    let threat = after.play(cell).ok().and(threats.first());
    let direction = threat.and_then(|&threat| after.wins_through(Cell::new(threat), mark).next());
    match direction {
        _ if threats.len() > 1 => Reason::Forks,
        _ if position.forks(you, cell.index()) => Reason::StopsFork,
        Some(direction) => Reason::Threatens(direction),
        None if value == Some(Value::Win) => Reason::ForcesWin,
        None if position.free().all(|cell| position.appeal(cell) == 0) => Reason::FillsIn,
        None => Reason::Builds,
    }
}
