//! Advice for a learner: a move with its reason, and the value of every move.

use ttt_core::tictactoe::{Direction, TicTacToe};
use ttt_core::{Cell, Rng};

use super::levels::{BoundedSolver, perfect};
use super::position::Position;
use crate::full_rules::by_full_rules;
use crate::{Budget, Value};

/// A good move, and why it is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub cell: Cell,
    /// The most pressing reason to play there.
    pub reason: Reason,
}

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Wins(Direction),
    /// The opponent would complete a line there.
    Blocks(Direction),
    /// It makes two threats at once.
    Forks,
    /// The opponent would make two threats at once there.
    StopsFork,
    /// It makes a threat, which the opponent must answer.
    Threatens(Direction),
    /// It wins against any defence, though not at once.
    ForcesWin,
    /// It lies on open lines.
    Builds,
    /// Neither player can use it, or any other cell, to win.
    FillsIn,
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
    let position = &mut Position::new(game);
    let (cell, value) = perfect(game, position, &mut Rng::new(0), budget)?;
    Some(Hint { cell, reason: reason(game, position, cell, value) })
}

fn reason(game: &TicTacToe, position: &mut Position, cell: Cell, value: Option<Value>) -> Reason {
    let mark = game.turn();
    if let Some(direction) = game.wins_through(cell, mark).next() {
        return Reason::Wins(direction);
    }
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

/// What playing in each free cell leads to for the mover, if both then play perfectly.
/// `None` if the solver cannot tell within a second or so, as on large boards.
///
/// ```
/// use ttt_core::tictactoe::TicTacToe;
/// use ttt_engine::{Budget, Value, analyse};
///
/// let values = analyse(&TicTacToe::default(), &mut Budget::unlimited()).unwrap();
/// assert!(values.iter().all(|&(_, value)| value == Value::Draw));
/// ```
pub fn analyse(game: &TicTacToe, budget: &mut Budget) -> Option<Vec<(Cell, Value)>> {
    let game = &*by_full_rules(game);
    let mut bounded = BoundedSolver::new(game);
    let cells = game.free_cells().filter(|_| game.outcome().is_none());
    budget.stage(4 * bounded.nodes, |budget| {
        cells.map(|cell| Some((cell, bounded.value_of(game, cell, budget)?))).collect()
    })
}
