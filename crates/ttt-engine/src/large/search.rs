//! Principal-variation search: the first move in full, and the others only to show them worse.
//!
//! It takes short cuts wherever a score is an estimate, and none where it is a proof: a win is a
//! move after which the opponent is lost, and a loss is claimed only once every move has failed.

use super::board::Board;
use super::fours::win_by_fours;
use super::lines::Cells;
use super::ordering::History;
use super::pruning::{self, PLY};
use super::replies::{Replies, defences, replies};
use super::score::{WIN, WON, earlier, unproved};
use super::table::{Bound, Entry, NO_CELL, Table};
use super::threat::Threat;
use crate::Budget;

/// No line is followed further, so that the stack stays small.
const LONGEST_LINE: i32 = 100;

pub(super) struct Search<'a, 'b> {
    pub(super) board: &'a mut Board,
    pub(super) table: &'a mut Table,
    pub(super) history: History,
    pub(super) budget: &'a mut Budget<'b>,
}

/// What is asked of one position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// How much further to look, with a [`PLY`] for each ordinary move.
    pub(super) depth: i32,
    /// How many moves it is below the root, from which a proof's moves are counted.
    pub(super) height: i32,
    /// A score matters only if it is above this,
    pub(super) alpha: i32,
    /// and is enough if it reaches this.
    pub(super) beta: i32,
}

impl Node {
    /// Whether its exact score is wanted, as it is only along the best line.
    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same, asking only whether the score is above `alpha`.
    fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

impl Search<'_, '_> {
    /// The score of a move, or with `None` of a pass, which uses up so much depth.
    pub(super) fn after(&mut self, cell: Option<usize>, node: Node, cost: i32) -> i32 {
        self.board.play(cell);
        let (depth, height) = (node.depth - cost, node.height + 1);
        let score = -self.score(Node { depth, height, alpha: -node.beta, beta: -node.alpha });
        self.board.undo();
        score
    }

    /// The same for a move that is expected to be worse than an earlier one.
    pub(super) fn after_later(
        &mut self,
        cell: usize,
        node: Node,
        cost: i32,
        reduction: i32,
    ) -> i32 {
        let mut score = self.after(Some(cell), node.narrowed(), cost + reduction);
        if score > node.alpha && reduction > 0 {
            score = self.after(Some(cell), node.narrowed(), cost);
        }
        if score > node.alpha && score < node.beta {
            score = self.after(Some(cell), node, cost);
        }
        score
    }

    /// The mover's score. It means nothing once the budget is used up.
    fn score(&mut self, node: Node) -> i32 {
        if !self.budget.spend() || self.board.free().is_empty() {
            return 0;
        }
        let is_threatened = match replies(self.board) {
            Replies::Wins(_, moves) => return WIN - (node.height + moves),
            Replies::Loses(_) => return (node.height + 2) - WIN,
            _ if node.height >= LONGEST_LINE => return unproved(self.board.estimate()),
            // A block is no choice, so it uses up no depth.
            Replies::Block(cell) => return self.after(Some(cell), node, 0),
            Replies::Defend => true,
            Replies::Free => false,
        };
        // No win is left that is shorter than one already found.
        if node.alpha >= WIN - (node.height + 5) {
            return node.alpha;
        }
        if node.depth <= 0 {
            return self.leaf(node);
        }
        let known = self.table.get(self.board.hash());
        if let Some(score) = known.and_then(|entry| settled(entry, node)) {
            return score;
        }
        if !is_threatened
            && !node.is_principal()
            && let Some(score) = self.short_cut(node)
        {
            return score;
        }
        let first = known.map(|entry| entry.best).filter(|&best| best != NO_CELL).map(usize::from);
        let (score, best) = self.try_moves(node, first, is_threatened);
        self.remember(node, score, best.or(first));
        score
    }

    fn leaf(&mut self, node: Node) -> i32 {
        let estimate = unproved(self.board.estimate());
        if estimate >= node.beta && !node.is_principal() {
            return estimate;
        }
        win_by_fours(self.board, self.budget).map_or(estimate, |moves| WIN - (node.height + moves))
    }

    /// A score for a quiet position that is so far from the window that its moves hardly matter.
    fn short_cut(&mut self, node: Node) -> Option<i32> {
        let estimate = unproved(self.board.estimate());
        if node.beta.abs() >= WON - 1 {
            return None;
        }
        if estimate - pruning::safe_lead(node.depth) >= node.beta {
            return Some(estimate);
        }
        if estimate + pruning::hopeless_gap(node.depth) <= node.alpha {
            return Some(self.leaf(node));
        }
        // A mark never hurts its owner, so whoever can afford to pass can afford to move.
        let may_pass = estimate >= node.beta && self.board.move_back(1).is_some();
        let passed = may_pass.then(|| self.after(None, node, pruning::cost_of_pass(node.depth)));
        passed.filter(|&score| score >= node.beta).map(unproved)
    }

    /// The best score, and its move if that raised `alpha`.
    fn try_moves(
        &mut self,
        mut node: Node,
        first: Option<usize>,
        is_threatened: bool,
    ) -> (i32, Option<usize>) {
        let (mover, opponent) = (self.board.mover(), self.board.opponent());
        let mut left = if is_threatened { defences(self.board) } else { self.board.free() };
        let (mut best_score, mut best, mut tried) = ((node.height + 4) - WIN, None, Cells::EMPTY);
        let (mut first, mut ranking, mut count) = (first.filter(|&cell| left.has(cell)), None, 0);
        while !left.is_empty() && !self.budget.is_used_up() {
            // Moves are passed over only once there is one that is not known to lose.
            let may_skip = best_score > -WON;
            if may_skip
                && !is_threatened
                && count >= pruning::width(node.depth, node.is_principal())
            {
                break;
            }
            let next = first.take().or_else(|| ranking.as_mut().and_then(Iterator::next));
            let Some(cell) = next else {
                // The cells that are near no mark come last.
                let near = left
                    & (self.board.at_least(mover, Threat::Quiet)
                        | self.board.at_least(opponent, Threat::Quiet));
                ranking =
                    Some(self.history.rank(self.board, if near.is_empty() { left } else { near }));
                continue;
            };
            left.flip(cell);
            let threat = self.board.outlook(mover, cell).threat;
            let cost = pruning::cost(threat, is_threatened);
            let reduction = pruning::reduction(node.depth, count, threat, is_threatened);
            let score = match count {
                0 => self.after(Some(cell), node, cost),
                _ => self.after_later(cell, node, cost, reduction),
            };
            (count, best_score) = (count + 1, best_score.max(score));
            if score > node.alpha {
                (node.alpha, best) = (score, Some(cell));
            }
            if score >= node.beta {
                let weight = node.depth / PLY + 1;
                self.history.note(self.board, cell, true, weight * weight);
                tried
                    .into_iter()
                    .for_each(|it| self.history.note(self.board, it, false, weight * weight));
                break;
            }
            tried.flip(cell);
        }
        (best_score, best)
    }

    fn remember(&mut self, node: Node, score: i32, best: Option<usize>) {
        let bound = match score {
            _ if self.budget.is_used_up() => return,
            _ if score >= node.beta => Bound::AtLeast,
            _ if score <= node.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(Entry {
            hash: self.board.hash(),
            score: earlier(score, -node.height) as i16,
            depth: node.depth as i16,
            best: best.map_or(NO_CELL, |cell| cell as u16),
            bound,
        });
    }
}

/// An entry's score, if that answers all that is asked. A proof holds at any depth.
fn settled(entry: Entry, node: Node) -> Option<i32> {
    let score = earlier(entry.score.into(), node.height);
    let is_deep = i32::from(entry.depth) >= node.depth && !node.is_principal();
    let is_high = entry.bound != Bound::AtMost && score >= node.beta && (is_deep || score >= WON);
    let is_low = entry.bound != Bound::AtLeast && score <= node.alpha && (is_deep || score <= -WON);
    (is_high || is_low).then_some(score)
}
