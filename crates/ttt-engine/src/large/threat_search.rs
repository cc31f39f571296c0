//! The search along fours and threes, for wins that are too long for the full search.
//!
//! The attacker must threaten with every move. The defender tries every reply that does not lose
//! at once, fours of its own among them, so what is found is a proof.

use super::board::Board;
use super::lines::Cells;
use super::ordering::Ranking;
use super::replies::{Replies, defences, replies};
use super::score::{Choice, WIN};
use super::table::{Entry, Table};
use super::threat::Threat;
use crate::Budget;

/// A four uses up 1 of this depth. A three has several replies, and uses up more.
const DEEPEST: i32 = 40;
const COST_OF_THREE: i32 = 2;
/// That threats do not win says nothing to the full search, so it is kept under another hash.
const FAILURE_HASH: u64 = 0x5851_F42D_4C95_7F2D;

struct ThreatSearch<'a, 'b> {
    board: &'a mut Board,
    table: &'a mut Table,
    budget: &'a mut Budget<'b>,
    /// Whether any line was given up only for want of depth.
    was_cut: bool,
}

/// The mover's win by threats, if there is one and the budget finds it.
pub(super) fn win_by_threats(
    board: &mut Board,
    table: &mut Table,
    budget: &mut Budget,
) -> Option<Choice> {
    let mut search = ThreatSearch { board, table, budget, was_cut: false };
    for depth in 1..=DEEPEST {
        let win = search.attack(depth, None);
        if win.is_some() || !std::mem::take(&mut search.was_cut) || search.budget.is_used_up() {
            return win;
        }
    }
    None
}

impl ThreatSearch<'_, '_> {
    /// `near` has the cells in line with the attacker's threats so far, which a threat must build on.
    fn attack(&mut self, depth: i32, near: Option<Cells>) -> Option<Choice> {
        self.budget.spend().then_some(())?;
        let (mover, hash) = (self.board.mover(), self.board.hash());
        let threats = self.board.at_least(mover, Threat::OpenThree);
        let cells = match replies(self.board) {
            Replies::Wins(cell, moves) => return Some(Choice { cell, score: WIN - moves }),
            Replies::Loses(_) => return None,
            Replies::Block(cell) => return self.threaten(cell, depth, near),
            Replies::Defend => threats & defences(self.board),
            Replies::Free => near.map_or(threats, |near| threats & near),
        };
        if let Some(win) = self.table.get(hash).and_then(Entry::win) {
            return Some(win);
        }
        let failed = self.table.get(hash ^ FAILURE_HASH).map_or(0, |entry| entry.depth.into());
        if cells.is_empty() || depth <= failed {
            self.was_cut |= !cells.is_empty() && failed < DEEPEST;
            return None;
        }
        let was_cut_before = std::mem::take(&mut self.was_cut);
        let win = Ranking::by(self.board, cells, |_| 0).find_map(|cell| {
            let is_four = self.board.outlook(mover, cell).threat >= Threat::Four;
            let left = depth - if is_four { 1 } else { COST_OF_THREE };
            self.was_cut |= left < 0;
            (left >= 0).then(|| self.threaten(cell, left, near))?
        });
        match win {
            Some(win) => self.table.put(Entry::proof(hash, win)),
            None if self.budget.is_used_up() => {}
            None => {
                let depth = if self.was_cut { depth } else { DEEPEST } as i16;
                self.table.put(Entry { hash: hash ^ FAILURE_HASH, depth, ..Entry::default() });
            }
        }
        self.was_cut |= was_cut_before;
        win
    }

    fn threaten(&mut self, cell: usize, depth: i32, near: Option<Cells>) -> Option<Choice> {
        let near = near.unwrap_or(Cells::EMPTY) | self.board.lines.in_line_with(cell);
        self.board.play(Some(cell));
        let score = self.defend(depth, near);
        self.board.undo();
        Some(Choice { cell, score: score? - 1 })
    }

    /// The attacker's score after the defence that lasts longest, if they all lose.
    fn defend(&mut self, depth: i32, near: Cells) -> Option<i32> {
        self.budget.spend().then_some(())?;
        let cells = match replies(self.board) {
            Replies::Wins(..) | Replies::Free => return None,
            Replies::Loses(_) => return Some(WIN - 2),
            Replies::Block(cell) => Cells::from_iter([cell]),
            Replies::Defend => defences(self.board),
        };
        // Fours seldom save the game, and are slow to refute, so they come last.
        let fours = self.board.at_least(self.board.mover(), Threat::Four);
        let mut cells = Ranking::by(self.board, cells, |cell| -5000 * i32::from(fours.has(cell)));
        cells.try_fold(WIN - 4, |worst, cell| {
            self.board.play(Some(cell));
            let win = self.attack(depth, Some(near));
            self.board.undo();
            Some(worst.min(win?.score - 1))
        })
    }
}
