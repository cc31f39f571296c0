//! The depth-first search for an answer to "can the attacker force a win?".

use super::dominance::dominators;
use super::pairing::{self, Pairs};
use super::position::Position;
use super::position::Side::{self, Attacker, Defender};
use super::table::TranspositionTable;
use super::verdict::Verdict;
use super::widening::Pass;
use super::{potential, threats, zone};
use crate::Budget;
use crate::set::Set;

/// One pass over the tree. Every method gives `None` once the budget has run out.
pub(super) struct Search<'a, 'b, const N: usize> {
    pub(super) table: &'a mut TranspositionTable<N>,
    pub(super) budget: &'a mut Budget<'b>,
    pub(super) pass: Pass,
}

impl<const N: usize> Search<'_, '_, N> {
    /// Searches from the root, where a move is wanted and the table, which has none, is no help.
    pub(super) fn run(&mut self, position: &Position<N>, mover: Side) -> Option<Verdict<N>> {
        match mover {
            Attacker => self.attack(position, Self::try_attacks),
            Defender => self.defend(position),
        }
    }

    /// The attacker's turn: settles the threats on the board, and leaves the rest to `quiet`.
    fn attack(
        &mut self,
        position: &Position<N>,
        quiet: impl FnOnce(&mut Self, &Position<N>) -> Option<Verdict<N>>,
    ) -> Option<Verdict<N>> {
        self.budget.spend().then_some(())?;
        if let Some(cell) = position.threats(Attacker).first() {
            return Some(Verdict::win(Some(cell)));
        }
        let threats = position.threats(Defender);
        if let Some(block) = threats.first() {
            let verdict = if threats.has_several() {
                Verdict::held(Set::EMPTY)
            } else {
                self.defend(&position.after(Attacker, block))?
            };
            let zone = zone::keeping_tempo(position, verdict.zone | threats);
            return Some(Verdict { zone, best: Some(block), ..verdict });
        }
        match threats::forks(position).next() {
            Some((cell, _)) => Some(Verdict::win(Some(cell))),
            None => quiet(self, position),
        }
    }

    fn recall_or_search(&mut self, position: &Position<N>) -> Option<Verdict<N>> {
        let (key, start) = (position.key(), self.budget.spent());
        if let Some(verdict) = self.table.get(key, self.pass.id()) {
            return Some(verdict);
        }
        let verdict = self.bound_or_search(position)?;
        self.table.put(key, self.pass.id(), verdict, self.budget.spent() - start);
        Some(verdict)
    }

    /// Looks for a defence that needs no search, or failing that for less to search.
    fn bound_or_search(&mut self, position: &Position<N>) -> Option<Verdict<N>> {
        match pairing::find(position) {
            Pairs::Full(cells) => Some(Verdict::held(cells)),
            _ if potential::is_too_low(position) => Some(Verdict::held(position.useful(Attacker))),
            Pairs::Partial(cells) if cells.is_empty() => self.try_attacks(position),
            Pairs::Partial(cells) => {
                // Setting the pairs aside also costs the defender its own lines through them.
                let harmless = (cells & position.useful(Defender)).is_empty();
                if !harmless && !self.pass.gives_up_lines() {
                    return self.try_attacks(position);
                }
                let rest = self.attack(&position.without(cells), Self::recall_or_search)?;
                let proved = rest.proved && (harmless || !rest.wins);
                Some(Verdict { proved, zone: rest.zone | cells, ..rest })
            }
        }
    }

    /// Tries the attacker's moves until one wins, or the defences found answer all the rest.
    fn try_attacks(&mut self, position: &Position<N>) -> Option<Verdict<N>> {
        let mut held = Verdict::held(Set::EMPTY);
        let mut unanswered = position.free;
        let mut width = self.pass.width(Attacker);
        let moves = match width {
            0 => threats::forcing_moves(position, Attacker),
            _ => position.free,
        };
        let symmetries = position.symmetries();
        for cell in potential::ranked(position, moves) {
            if !unanswered.has(cell) {
                continue;
            }
            if let Some(better) = (dominators(position, cell) - unanswered).first() {
                // The argument needs the better cell to be free.
                held.zone |= Set::of(better);
                unanswered -= Set::of(cell);
                continue;
            }
            let reply = self.defend(&position.after(Attacker, cell))?;
            if reply.wins {
                return Some(Verdict { best: Some(cell), ..reply });
            }
            held.proved &= reply.proved;
            let images = symmetries.iter().map(|symmetry| symmetry.image(reply.zone));
            for zone in images.chain([reply.zone]) {
                held.zone |= zone;
                unanswered &= zone;
            }
            if width == 1 {
                break;
            }
            width = width.saturating_sub(1);
        }
        if !unanswered.is_empty() {
            held = Verdict { proved: false, ..Verdict::held(position.free) };
        }
        Some(held)
    }

    /// The defender's turn. It has no win in one move, or the attacker would have blocked it.
    fn defend(&mut self, position: &Position<N>) -> Option<Verdict<N>> {
        self.budget.spend().then_some(())?;
        if position.useful(Attacker).is_empty() {
            return Some(Verdict::held(Set::EMPTY));
        }
        let threats = position.threats(Attacker);
        if threats.has_several() {
            return Some(Verdict::win(None));
        }
        let moves = if threats.is_empty() { threats::defences(position) } else { threats };
        let mut lost = Verdict::win(None);
        let mut failed = Set::EMPTY;
        let mut width = self.pass.width(Defender);
        for cell in potential::ranked(position, moves) {
            if !failed.is_empty() && !(dominators(position, cell) & failed).is_empty() {
                continue;
            }
            if width == 0 {
                return Some(Verdict { proved: false, ..lost });
            }
            width -= 1;
            let reply = self.attack(&position.after(Defender, cell), Self::recall_or_search)?;
            if !reply.wins {
                let zone = reply.zone | Set::of(cell);
                return Some(Verdict { zone, best: Some(cell), ..reply });
            }
            lost.proved &= reply.proved;
            failed |= Set::of(cell);
        }
        Some(lost)
    }
}
