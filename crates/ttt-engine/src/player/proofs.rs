//! What can be proved of a position in a fraction of a second.

use ttt_core::tictactoe::TicTacToe;
use ttt_core::{Cell, Rng};

use crate::large::Choice;
use crate::{Budget, Engine, Solver, Value};

/// A board with no more cells than this is small: the solver finishes it at once.
pub(super) const SMALL_BOARD: usize = 25;
/// Up to here the solver often finishes in time.
const MEDIUM_BOARD: usize = 64;
const SOLVER_MEMORY: usize = 32 << 20;
const ENGINE_MEMORY: usize = 8 << 20;
/// How many nodes the engine gets through in about half a second of gomoku.
const ENGINE_NODES: u64 = 500_000;

/// A position's value, and unless the game is over a move that keeps it.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) value: Value,
    pub(super) best: Option<Cell>,
    /// How many moves a win takes at the most, if that is known.
    pub(super) moves: Option<usize>,
}

/// The solver and the engine for one set of rules, with as many nodes as each has time for.
pub(super) struct Provers {
    solver: Solver,
    engine: Engine,
    pub(super) solver_nodes: u64,
    engine_nodes: u64,
}

impl Provers {
    pub(super) fn new(game: &TicTacToe) -> Self {
        // A node costs more the more lines there are to look at, and the longer they are.
        let (rules, lines) = (game.rules(), game.rules().lines().count() as u64);
        let is_medium = rules.size().area() <= MEDIUM_BOARD;
        let slowness = if rules.win() == 5 { 1 } else { 2 + rules.win().pow(2) as u64 / 16 };
        Self {
            solver: Solver::new(SOLVER_MEMORY),
            engine: Engine::new(ENGINE_MEMORY),
            solver_nodes: if is_medium { 12_000_000 / lines.max(20) } else { 2_000_000 / lines },
            engine_nodes: ENGINE_NODES / slowness / if is_medium { 2 } else { 1 },
        }
    }

    /// Whether the solver has a chance of finishing.
    pub(super) fn suit_solver(game: &TicTacToe) -> bool {
        game.rules().size().area() <= MEDIUM_BOARD || game.free_cells().count() <= SMALL_BOARD
    }

    /// By the solver alone.
    pub(super) fn solve(&mut self, game: &TicTacToe, budget: &mut Budget) -> Option<Proof> {
        let solution = budget.stage(self.solver_nodes, |budget| self.solver.solve(game, budget));
        Some(Proof { value: solution.value?, best: solution.best, moves: None })
    }

    /// By whichever suits the position, with one of so many parts of its nodes.
    pub(super) fn prove(
        &mut self,
        game: &TicTacToe,
        parts: u64,
        budget: &mut Budget,
    ) -> Option<Proof> {
        if Self::suit_solver(game) || game.outcome().is_some() {
            return budget.stage(self.solver_nodes / parts, |budget| self.solve(game, budget));
        }
        Proof::of(self.engine.prove(game, self.engine_nodes / parts, budget)?)
    }

    /// The engine's move, with one of so many parts of its nodes.
    pub(super) fn choose(
        &mut self,
        game: &TicTacToe,
        parts: u64,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Choice> {
        budget.stage(self.engine_nodes / parts, |budget| self.engine.choose(game, rng, budget))
    }
}

impl Proof {
    pub(super) fn of(choice: Choice) -> Option<Self> {
        let best = Some(Cell::new(choice.cell));
        Some(Self { value: choice.value()?, best, moves: choice.moves_to_win() })
    }
}

/// The game after one more move.
pub(super) fn after(game: &TicTacToe, cell: Cell) -> Option<TicTacToe> {
    let mut after = game.clone();
    after.play(cell).ok().map(|_| after)
}
