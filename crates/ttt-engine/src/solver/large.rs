//! On a large board the search along threats finds wins that the exact search never would, but
//! only the exact search can prove a draw. So they take turns, which grow longer.

use ttt_core::Cell;
use ttt_core::tictactoe::{Rules, TicTacToe};

use super::prover::Prover;
use crate::{Budget, Engine, Value};

const FIRST_TURN: u64 = 4096;
const MOST_ENGINE_BYTES: usize = 32 << 20;

pub(super) struct LargeProver<const N: usize> {
    engine: Engine,
    exact: Prover<N>,
    /// An exact node takes about as long as one of the engine's for every 20 of these.
    lines: u64,
}

impl<const N: usize> LargeProver<N> {
    pub(super) fn new(rules: Rules, memory_bytes: usize) -> Self {
        let engine_bytes = (memory_bytes / 4).min(MOST_ENGINE_BYTES);
        Self {
            engine: Engine::new(engine_bytes),
            exact: Prover::new(rules, memory_bytes - engine_bytes),
            lines: rules.lines().count().max(1) as u64,
        }
    }

    /// The value of an unfinished game, and a move that keeps it.
    pub(super) fn solve(&mut self, game: &TicTacToe, budget: &mut Budget) -> Option<(Value, Cell)> {
        let mut nodes = FIRST_TURN;
        while !budget.is_used_up() {
            if let Some(choice) = self.engine.prove(game, nodes, budget) {
                return Some((choice.value()?, Cell::new(choice.cell)));
            }
            // Its share of the time is small at first, where wins are found, and grows to most.
            let share = (nodes / FIRST_TURN).ilog2().saturating_sub(6).pow(2) + 4;
            let exact_nodes = nodes.saturating_mul(share.into()) / self.lines;
            if let Some(proof) = budget.stage(exact_nodes, |it| self.exact.solve(game, it)) {
                return Some(proof);
            }
            nodes = nodes.saturating_mul(2);
        }
        None
    }
}
