//! The transposition table: verdicts on positions with the attacker to move.
//!
//! Whole keys are compared, so a clash of hashes can lose a verdict but never give a wrong one.

use super::position::Key;
use super::verdict::Verdict;
use crate::set::Set;

/// How many neighbouring slots a key may lie in.
const WAYS: usize = 4;
/// How many times larger the table becomes when it grows.
const GROWTH: usize = 4;
const FEWEST_BUCKETS: usize = 64;

#[derive(Clone, Copy)]
struct Entry<const N: usize> {
    key: Key<N>,
    zone: Set<N>,
    /// How many nodes the verdict took; 0 in an empty slot.
    work: u32,
    /// The one pass in which an unproved verdict counts.
    pass: u16,
    wins: bool,
    proved: bool,
}

impl<const N: usize> Entry<N> {
    const EMPTY: Self = Self {
        key: [Set::EMPTY; 2],
        zone: Set::EMPTY,
        work: 0,
        pass: 0,
        wins: false,
        proved: false,
    };

    fn answers(&self, key: Key<N>, pass: u16) -> bool {
        self.key == key && self.work > 0 && (self.proved || self.pass == pass)
    }
}

pub(super) struct TranspositionTable<const N: usize> {
    buckets: Vec<[Entry<N>; WAYS]>,
    most_buckets: usize,
    filled: usize,
}

impl<const N: usize> TranspositionTable<N> {
    pub(super) fn new(memory_bytes: usize) -> Self {
        // The largest size leaves room for all the smaller ones that it grew through.
        let bytes = memory_bytes / GROWTH * (GROWTH - 1);
        let most_buckets = (bytes / size_of::<[Entry<N>; WAYS]>()).max(1);
        let mut buckets = most_buckets;
        while buckets / GROWTH >= FEWEST_BUCKETS {
            buckets /= GROWTH;
        }
        Self { buckets: vec![[Entry::EMPTY; WAYS]; buckets], most_buckets, filled: 0 }
    }

    pub(super) fn get(&self, key: Key<N>, pass: u16) -> Option<Verdict<N>> {
        let entry = self.buckets[self.index(key)].iter().find(|entry| entry.answers(key, pass))?;
        Some(Verdict { wins: entry.wins, proved: entry.proved, zone: entry.zone, best: None })
    }

    pub(super) fn put(&mut self, key: Key<N>, pass: u16, verdict: Verdict<N>, work: u64) {
        if self.filled > self.buckets.len() * WAYS / 2 {
            self.grow();
        }
        let Verdict { wins, proved, zone, .. } = verdict;
        let work = u32::try_from(work + 1).unwrap_or(u32::MAX);
        self.insert(Entry { key, zone, work, pass, wins, proved });
    }

    fn index(&self, key: Key<N>) -> usize {
        let hash = key[1].mix_into(key[0].mix_into(0));
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Replaces the verdict that is cheapest to find again.
    fn insert(&mut self, entry: Entry<N>) {
        let index = self.index(entry.key);
        if let Some(slot) = self.buckets[index].iter_mut().min_by_key(|slot| slot.work) {
            self.filled += usize::from(slot.work == 0);
            *slot = entry;
        }
    }

    fn grow(&mut self) {
        let (size, mut larger) = (self.buckets.len() * GROWTH, Vec::new());
        if size > self.most_buckets {
            return;
        }
        // If the system has less memory than the cap allows, the search goes on with what it has.
        if larger.try_reserve_exact(size).is_err() {
            self.most_buckets = self.buckets.len();
            return;
        }
        larger.resize(size, [Entry::EMPTY; WAYS]);
        self.filled = 0;
        let old = std::mem::replace(&mut self.buckets, larger);
        old.into_iter()
            .flatten()
            .filter(|entry| entry.work > 0)
            .for_each(|entry| self.insert(entry));
    }
}
