//! A position's value from two questions: can the mover force a win, and can the opponent?
//!
//! Nobody knows beforehand which is the easier, or what its answer is. So the searches for each
//! answer take turns, which grow longer. One that is cut short loses little, as it finds its
//! finished branches in the table the next time.

use ttt_core::Cell;
use ttt_core::tictactoe::{Mark, Rules, TicTacToe};

use super::board::Board;
use super::position::{Position, Side};
use super::potential;
use super::search::Search;
use super::table::TranspositionTable;
use super::verdict::Verdict;
use super::widening::Pass;
use crate::{Budget, Value};

/// How many nodes a share is worth in the first round.
const FIRST_TURN: u64 = 512;

/// "Can this player force a win?", and the next pass to try for each answer.
struct Question {
    attacker: Mark,
    passes: [Pass; 2],
}

/// A solver for one set of rules.
pub(super) struct Prover<const N: usize> {
    board: Board<N>,
    table: TranspositionTable<N>,
}

impl<const N: usize> Prover<N> {
    pub(super) fn new(rules: Rules, memory_bytes: usize) -> Self {
        Self { board: Board::new(rules), table: TranspositionTable::new(memory_bytes) }
    }

    /// The value of an unfinished game, and a move that keeps it.
    pub(super) fn solve(&mut self, game: &TicTacToe, budget: &mut Budget) -> Option<(Value, Cell)> {
        budget.spend().then_some(())?;
        let mover = game.turn();
        let position = Position::new(&self.board, game, mover);
        if let Some(cell) = position.threats(Side::Attacker).first() {
            return Some((Value::Win, Cell::new(cell)));
        }
        let mut best = natural_move(&position).or_else(|| game.free_cells().next())?;

        let mut open = vec![Question { attacker: mover, passes: Pass::FIRST }];
        // Strategy stealing: if O could force a win after some first move, X could do the same a
        // move sooner, as an extra mark never hurts. This holds only for the empty board.
        if !game.moves().is_empty() {
            open.push(Question { attacker: mover.other(), passes: Pass::FIRST });
        }
        let mut nodes = FIRST_TURN;
        while !open.is_empty() {
            if budget.is_used_up() {
                return None;
            }
            for mut question in std::mem::take(&mut open) {
                let Some(verdict) = self.take_turn(&mut question, game, nodes, budget) else {
                    open.push(question);
                    continue;
                };
                let found = verdict.best.map_or(best, Cell::new);
                match (question.attacker == mover, verdict.wins) {
                    (true, true) => return Some((Value::Win, found)),
                    (true, false) => {}
                    (false, true) => return Some((Value::Loss, best)),
                    (false, false) => best = found,
                }
            }
            nodes += nodes / 2;
        }
        Some((Value::Draw, best))
    }

    /// Works on a question for one round, and gives the answer if that proves it.
    fn take_turn(
        &mut self,
        question: &mut Question,
        game: &TicTacToe,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Verdict<N>> {
        let position = Position::new(&self.board, game, question.attacker);
        let mover = if game.turn() == question.attacker { Side::Attacker } else { Side::Defender };
        let table = &mut self.table;
        question.passes.iter_mut().find_map(|pass| {
            budget.stage(nodes * pass.share(), |budget| {
                loop {
                    let verdict = Search { table, budget, pass: *pass }.run(&position, mover)?;
                    if verdict.proved {
                        return Some(verdict);
                    }
                    *pass = pass.wider();
                }
            })
        })
    }
}

/// The move to make when all have the same value: a block, or else the heaviest cell.
fn natural_move<const N: usize>(position: &Position<N>) -> Option<Cell> {
    let blocks = position.threats(Side::Defender);
    let moves = if blocks.is_empty() { position.free } else { blocks };
    potential::ranked(position, moves).first().copied().map(Cell::new)
}
