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
mod threat;
mod threat_search;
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
use self::threat_search::win_by_threats;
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

/// Every proof agrees with the exact solver, on random positions of boards that it can solve.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Solver, Value};

    /// Positions in which nobody is about to complete a line, unless that is all that there is.
    fn positions() -> impl Iterator<Item = TicTacToe> {
        let boards = [
            ("2", 1, 0),
            ("3", 2, 1),
            ("5x1", 3, 1),
            ("4", 3, 2),
            ("5", 4, 5),
            ("6x5", 4, 7),
            ("6", 4, 8),
            ("6", 5, 14),
            ("7", 5, 24),
            ("8", 5, 34),
            ("8", 6, 40),
        ];
        (0..1100).filter_map(move |seed| {
            let (size, win, moves) = boards[seed % boards.len()];
            let mut game = TicTacToe::new(Rules::new(size.parse().unwrap(), win).unwrap());
            let mut rng = Rng::new(seed as u64);
            for _ in 0..moves + rng.below(1 + moves / 2) {
                let wins = |mark, cell| game.wins_through(cell, mark).next().is_some();
                let cells: Vec<Cell> =
                    game.free_cells().filter(|&it| !wins(game.turn(), it)).collect();
                let block = cells.iter().copied().find(|&it| wins(game.turn().other(), it));
                game.play(block.or(rng.pick(&cells))?).unwrap();
            }
            Some(game)
        })
    }

    fn exact(game: &TicTacToe) -> Value {
        Solver::new(1 << 24).solve(game, &mut Budget::unlimited()).value.unwrap()
    }

    /// Checks what a search claims, and gives how many wins and losses of five moves or more it found.
    fn long_proofs(mut search: impl FnMut(&TicTacToe) -> Option<Choice>) -> [usize; 2] {
        let mut found = [0, 0];
        for mut game in positions() {
            let Some(choice) = search(&game) else { continue };
            let (value, what) = (exact(&game), format!("{:?} {:?}", game.rules(), game.moves()));
            assert_eq!(choice.value(), Some(value), "{what}");
            game.play(Cell::new(choice.cell)).unwrap();
            assert_eq!(-exact(&game), value, "{what}");
            found[usize::from(value == Value::Loss)] +=
                usize::from(score::WIN - choice.score.abs() >= 5);
        }
        found
    }

    #[test]
    fn a_win_by_threats_is_a_win() {
        let [wins, _] = long_proofs(|game| {
            win_by_threats(
                &mut Board::new(game),
                &mut Table::new(1 << 16),
                &mut Budget::nodes(20_000),
            )
        });
        assert!(wins > 100, "{wins}");
    }

    #[test]
    fn a_win_or_a_loss_by_the_full_search_is_one() {
        let [wins, losses] = long_proofs(|game| {
            let (rng, budget) = (&mut Rng::new(0), &mut Budget::nodes(10_000));
            let choice = Engine::new(1 << 16).search(game, Aim::Score, 0, rng, budget);
            choice.filter(|choice| choice.value().is_some())
        });
        assert!(wins > 100 && losses > 10, "{wins} and {losses}");
    }

    #[test]
    fn taking_moves_back_leaves_the_board_as_it_was() {
        for game in positions().take(100) {
            let mut board = Board::new(&game);
            let state = |it: &Board| (it.hash(), it.estimate(), it.free());
            let before = state(&board);
            game.free_cells().for_each(|cell| board.play(Some(cell.index())));
            game.free_cells().for_each(|_| board.undo());
            assert!(state(&board) == before);
        }
    }
}
