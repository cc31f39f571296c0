//! What each level notices, and how far it looks.

use ttt_core::tictactoe::TicTacToe;
use ttt_core::{Cell, Rng};

use super::position::Position;
use super::proofs::{Proof, Provers, SMALL_BOARD, after};
use super::search::best_move;
use crate::full_rules::by_full_rules;
use crate::moment_rng::moment_rng;
use crate::{Budget, Engine, Level, Value};

/// Among how many of the most appealing cells `medium` picks.
const MEDIUM_CHOICES: usize = 6;
const LARGE_MEDIUM_CHOICES: usize = 3;
const HARD_DEPTH: usize = 3;
const HARD_NODES: u64 = 10_000;
const HARD_ENGINE_NODES: u64 = 300;
const HARD_MEMORY: usize = 1 << 16;
const PERFECT_NODES: u64 = 150_000;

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
        Level::Hard => urgent(position, rng).or_else(|| hard(game, position, rng, budget)),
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
    let choices =
        if position.area() <= SMALL_BOARD { MEDIUM_CHOICES } else { LARGE_MEDIUM_CHOICES };
    urgent(position, rng).or_else(|| rng.pick(&position.best_cells(choices)))
}

/// A win, or else a block.
fn urgent(position: &Position, rng: &mut Rng) -> Option<usize> {
    let win = rng.pick(&position.winning_cells(position.mover()));
    win.or_else(|| rng.pick(&position.winning_cells(position.opponent())))
}

/// The move of `hard` when it does not slip.
fn hard(
    game: &TicTacToe,
    position: &mut Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<usize> {
    if position.area() <= SMALL_BOARD {
        return budget.stage(HARD_NODES, |budget| best_move(position, HARD_DEPTH, rng, budget));
    }
    let mut engine = Engine::new(HARD_MEMORY);
    Some(budget.stage(HARD_ENGINE_NODES, |budget| engine.choose(game, rng, budget))?.cell)
}

/// The best move, with the position's value if that was proved.
///
/// A search proposes, for it knows short wins and good traps. The solver has the last word.
pub(super) fn perfect(
    game: &TicTacToe,
    position: &mut Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<(Cell, Option<Proof>)> {
    if let Some(cell) = urgent(position, rng) {
        return Some((Cell::new(cell), None));
    }
    let mut provers = Provers::new(game);
    let proposed = if position.area() <= SMALL_BOARD {
        // A node costs more the longer the lines are.
        let nodes = PERFECT_NODES * 5 / game.rules().win().max(5) as u64;
        Cell::new(budget.stage(nodes, |budget| best_move(position, usize::MAX, rng, budget))?)
    } else {
        let choice = provers.choose(game, 1, rng, budget)?;
        if choice.value().is_some() || !Provers::suit_solver(game) {
            return Some((Cell::new(choice.cell), Proof::of(choice)));
        }
        Cell::new(choice.cell)
    };
    let Some(proof) = provers.solve(game, budget) else { return Some((proposed, None)) };
    let next = after(game, proposed)?;
    let keeps = proof.value == Value::Loss
        || provers.solve(&next, budget).is_some_and(|next| -next.value == proof.value);
    Some((if keeps { proposed } else { proof.best? }, Some(proof)))
}
