//! The transposition table: what earlier searches found, for positions that come up again.

use super::score::{Choice, WON};

/// What a stored score says of the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    Exact,
    AtLeast,
}

/// A position is known by all 64 bits of its hash.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) hash: u64,
    pub(super) score: i16,
    pub(super) depth: i16,
    /// The best move, or a cell that is on no board.
    pub(super) best: u16,
    pub(super) bound: Bound,
}

pub(super) const NO_CELL: u16 = u16::MAX;

impl Entry {
    /// A win or a loss, though maybe not the quickest.
    pub(super) fn proof(hash: u64, Choice { cell, score }: Choice) -> Self {
        let bound = if score > 0 { Bound::AtLeast } else { Bound::AtMost };
        Self { hash, score: score as i16, depth: 0, best: cell as u16, bound }
    }

    /// The mover's win, if it holds one.
    pub(super) fn win(self) -> Option<Choice> {
        let choice = Choice { cell: self.best.into(), score: self.score.into() };
        (self.bound != Bound::AtMost && choice.score >= WON).then_some(choice)
    }
}

/// Each place holds the deepest search that came to it, and the latest.
pub(super) struct Table(Vec<[Entry; 2]>);

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        Self(vec![
            [Entry { hash: u64::MAX, ..Entry::default() }; 2];
            (bytes / size_of::<[Entry; 2]>()).max(1)
        ])
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        self.0[self.place(hash)].into_iter().find(|entry| entry.hash == hash)
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let place = self.place(entry.hash);
        let [deepest, latest] = &mut self.0[place];
        if deepest.hash == entry.hash {
            *deepest = entry;
        } else if deepest.depth <= entry.depth {
            *latest = std::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }

    fn place(&self, hash: u64) -> usize {
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
    }
}
