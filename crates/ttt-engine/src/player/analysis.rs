//! What each free cell leads to.

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;

use super::proofs::{Provers, after};
use crate::full_rules::by_full_rules;
use crate::{Budget, Value};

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
    let mut provers = Provers::new(game);
    let cells = game.free_cells().filter(|_| game.outcome().is_none());
    budget.stage(4 * provers.solver_nodes, |budget| {
        cells.map(|it| Some((it, -provers.solve(&after(game, it)?, budget)?.value))).collect()
    })
}

/// Like [`analyse`] on any board, but with only those cells whose value is proved in that time.
pub fn proved_values(game: &TicTacToe, budget: &mut Budget) -> Vec<(Cell, Value)> {
    let game = &*by_full_rules(game);
    if let Some(values) = Provers::suit_solver(game).then(|| analyse(game, budget)).flatten() {
        return values;
    }
    let (mut provers, mut values) = (Provers::new(game), Vec::new());
    let mut open: Vec<Cell> = game.free_cells().filter(|_| game.outcome().is_none()).collect();
    // A quick round settles the easy cells, which leaves more nodes for each of the others.
    for rounds_in_whole in [8, 2, 1] {
        let parts = rounds_in_whole * open.len() as u64;
        open.retain(|&cell| {
            let proof = after(game, cell).and_then(|next| provers.prove(&next, parts, budget));
            values.extend(proof.map(|proof| (cell, -proof.value)));
            proof.is_none()
        });
    }
    values.sort();
    values
}
