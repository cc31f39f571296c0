//! What each level notices, and how far it looks.

use ttt_core::tictactoe::TicTacToe;
use ttt_core::{Cell, Rng};

use super::position::Position;
use super::search::best_move;
use crate::full_rules::by_full_rules;
use crate::moment_rng::moment_rng;
use crate::{Budget, Level, Solver, Value};

const HARD_DEPTH: usize = 3;
const HARD_NODES: u64 = 10_000;
const PERFECT_NODES: u64 = 150_000;
const SOLVER_MEMORY: usize = 32 << 20;

/// The computer's move, or `None` if the game is over.
///
/// Each level has a limit of its own in nodes, so a position and a seed always give the same move.
/// `budget` can only cut that short, and the move is then the best one found so far.
///
/// ```
/// use ttt_core::Cell;
/// use ttt_core::tictactoe::TicTacToe;
/// use ttt_engine::{Budget, Level, choose_move};
///
/// let mut game = TicTacToe::default();
/// game.play(Cell::new(0))?;
/// let reply = choose_move(&game, Level::Perfect, 1, &mut Budget::unlimited());
/// assert_eq!(reply, Some(Cell::new(4)), "every other reply loses");
/// # Ok::<(), ttt_core::tictactoe::MoveError>(())
/// ```
pub fn choose_move(game: &TicTacToe, level: Level, seed: u64, budget: &mut Budget) -> Option<Cell> {
    let game = &*by_full_rules(game);
    if game.outcome().is_some() {
        return None;
    }
    let position = &mut Position::new(game);
    let rng = &mut moment_rng(seed, game.moves().len());
    let cell = match level {
        Level::Easy => easy(position, rng),
        Level::Medium => medium(position, rng),
        // About two moves in a boardful are made without looking ahead.
        Level::Hard if rng.below(position.area()) < 2 => medium(position, rng),
        Level::Hard => urgent(position, rng).or_else(|| {
            budget.stage(HARD_NODES, |budget| best_move(position, HARD_DEPTH, rng, budget))
        }),
        Level::Perfect => return Some(perfect(game, position, rng, budget)?.0),
    };
    cell.map(Cell::new)
}

/// A child sees its own win more readily than the opponent's, and plays near the action.
fn easy(position: &Position, rng: &mut Rng) -> Option<usize> {
    let win = position.winning_cells(position.mover()).pop().filter(|_| rng.below(100) < 60);
    let block = position.winning_cells(position.opponent()).pop().filter(|_| rng.below(100) < 25);
    win.or(block).or_else(|| rng.pick(&position.best_cells(12)))
}

fn medium(position: &Position, rng: &mut Rng) -> Option<usize> {
    urgent(position, rng).or_else(|| rng.pick(&position.best_cells(6)))
}

/// A win, or else a block.
fn urgent(position: &Position, rng: &mut Rng) -> Option<usize> {
    let win = rng.pick(&position.winning_cells(position.mover()));
    win.or_else(|| rng.pick(&position.winning_cells(position.opponent())))
}

/// The best move, with the position's value if the solver found it.
///
/// The search proposes, for it knows short wins and good traps. The solver has the last word.
pub(super) fn perfect(
    game: &TicTacToe,
    position: &mut Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<(Cell, Option<Value>)> {
    if let Some(cell) = urgent(position, rng) {
        return Some((Cell::new(cell), None));
    }
    // A node costs more the longer the lines are.
    let nodes = PERFECT_NODES * 5 / game.rules().win().max(5) as u64;
    let proposed = budget.stage(nodes, |budget| best_move(position, usize::MAX, rng, budget));
    let proposed = Cell::new(proposed?);
    let mut bounded = BoundedSolver::new(game);
    let solution = budget.stage(bounded.nodes, |budget| bounded.solver.solve(game, budget));
    let keeps =
        |value| value == Value::Loss || bounded.value_of(game, proposed, budget) == Some(value);
    let cell = if solution.value.is_none_or(keeps) { proposed } else { solution.best? };
    Some((cell, solution.value))
}

/// The solver, with as many nodes as it gets through in a fraction of a second.
pub(super) struct BoundedSolver {
    solver: Solver,
    pub(super) nodes: u64,
}

impl BoundedSolver {
    pub(super) fn new(game: &TicTacToe) -> Self {
        // A node costs more the more lines there are to look at.
        let lines = game.rules().lines().count() as u64;
        let nodes = if game.rules().size().area() <= 64 {
            12_000_000 / lines.max(20)
        } else {
            2_000_000 / lines
        };
        Self { solver: Solver::new(SOLVER_MEMORY), nodes }
    }

    /// What a move leads to for the player who makes it.
    pub(super) fn value_of(
        &mut self,
        game: &TicTacToe,
        cell: Cell,
        budget: &mut Budget,
    ) -> Option<Value> {
        let mut after = game.clone();
        after.play(cell).ok()?;
        Some(-budget.stage(self.nodes, |budget| self.solver.solve(&after, budget)).value?)
    }
}
