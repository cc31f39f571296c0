//! The engine for large boards, such as gomoku's. `docs/engine.md` says how its parts fit.

mod board;
mod deepening;
mod fours;
mod lines;
mod naming;
mod ordering;
mod outlook;
mod pruning;
mod replies;
mod score;
mod search;
mod shape;
mod table;
mod threats;
mod weights;

use ttt_core::tictactoe::{Rules, TicTacToe};
use ttt_core::{Cell, Rng};

use self::board::Board;
use self::deepening::{Aim, deepen};
pub(crate) use self::naming::threat_name;
use self::ordering::History;
pub(crate) use self::score::Choice;
use self::search::Search;
use self::table::{Entry, Table};
use self::threats::win_by_threats;
use crate::Budget;
use crate::full_rules::by_full_rules;

/// How many nodes the search along threats may take before the full search for a move.
const THREAT_NODES: u64 = 20_000;

/// A player that thinks for as long as its budget lasts, and is at its best on large boards.
/// It remembers what it finds for as long as the rules stay the same.
///
/// ```
/// use ttt_core::Cell;
/// use ttt_core::tictactoe::{Rules, TicTacToe};
/// use ttt_engine::{Budget, Engine};
///
/// let mut game = TicTacToe::new(Rules::new("15".parse()?, 5)?);
/// for cell in [111, 0, 112, 14, 113] {
///     game.play(Cell::new(cell))?;
/// }
/// let reply = Engine::new(1 << 20).best_move(&game, &mut Budget::nodes(10_000));
/// assert!([110, 114].map(Cell::new).map(Some).contains(&reply), "it stops the open three");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    memory_bytes: usize,
    current: Option<(Rules, Table)>,
}

impl Engine {
    /// An engine whose table takes this much memory, from its first search on.
    pub fn new(memory_bytes: usize) -> Self {
        Self { memory_bytes, current: None }
    }

    /// The best move that it finds within the budget, or `None` if the game is over. It ends
    /// sooner only if there is no choice or the result is proved, so the budget needs a limit.
    pub fn best_move(&mut self, game: &TicTacToe, budget: &mut Budget) -> Option<Cell> {
        let game = &*by_full_rules(game);
        game.outcome().is_none().then_some(())?;
        Some(Cell::new(self.choose(game, &mut Rng::new(0), budget)?.cell))
    }

    /// The best move in an unfinished game.
    pub(crate) fn choose(
        &mut self,
        game: &TicTacToe,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Choice> {
        // On an empty board, all but the edge looks alike to the search.
        if game.moves().is_empty() {
            let size = game.rules().size();
            let cell = size.cell(size.cols() / 2, size.rows() / 2)?.index();
            return Some(Choice { cell, score: 0 });
        }
        self.search(game, Aim::Move, THREAT_NODES.min(budget.left() / 8), rng, budget)
    }

    /// A move with the win or the loss of an unfinished game, if so many nodes prove either.
    pub(crate) fn prove(
        &mut self,
        game: &TicTacToe,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Choice> {
        let rng = &mut Rng::new(0);
        let choice = budget.stage(nodes, |it| self.search(game, Aim::Score, nodes / 3, rng, it));
        choice.filter(|choice| choice.value().is_some())
    }

    fn search(
        &mut self,
        game: &TicTacToe,
        aim: Aim,
        threat_nodes: u64,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Choice> {
        let (rules, board) = (game.rules(), &mut Board::new(game));
        // The old table goes before the new one comes.
        self.current.take_if(|(known, _)| *known != rules);
        let (_, table) = self.current.get_or_insert_with(|| (rules, Table::new(self.memory_bytes)));
        if let Some(win) = budget.stage(threat_nodes, |it| win_by_threats(board, table, it)) {
            return Some(win);
        }
        let history = History::new(rules.size().area());
        let choice = deepen(&mut Search { board, table, history, budget }, aim, rng)?;
        if choice.value().is_some() {
            table.put(Entry::proof(board.hash(), choice));
        }
        Some(choice)
    }
}

#[cfg(test)]
mod tests;
