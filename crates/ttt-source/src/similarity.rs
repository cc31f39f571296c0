//! Which programs of a class are alike. Honest ones share much, so a rare passage counts for more.

use rustc_hash::FxHashMap;

use crate::fingerprint::Fingerprint;

/// Each program is paired with at most so many of the likeliest others.
const MOST_OTHERS: usize = 3;
const LEAST_PERCENT: u8 = 15;
/// A program with fewer rare passages than this is too short for a high percentage.
const FEWEST_PASSAGES: f32 = 60.0;
/// Rarity is counted as if the class had so many more programs, since a small one shows little.
const UNSEEN_PROGRAMS: f32 = 10.0;

/// Two programs that are alike, by their places in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The earlier of the two.
    pub one: usize,
    /// The later.
    pub other: usize,
    /// How much of them is the same.
    pub percent: u8,
}

/// The pairs that are alike, the likeliest first. The list starts with so many `solutions`, and a
/// program that is like one of those is paired with it, however many others are likelier.
pub fn similar(programs: &[&Fingerprint], solutions: usize) -> Vec<Pair> {
    // Exact copies count once, so that many copies cannot make their passages seem common.
    let mut copies = FxHashMap::<&Fingerprint, Vec<usize>>::default();
    (0..programs.len()).for_each(|place| copies.entry(programs[place]).or_default().push(place));
    let mut groups = Vec::from_iter(copies);
    groups.sort_by_key(|(_, places)| places[0]);
    let index = Index::of(&Vec::from_iter(groups.iter().map(|&(program, _)| program)));

    let mut pairs = Vec::new();
    for (group, (program, places)) in groups.iter().enumerate() {
        let mut likeliest = index.percentages(program, group);
        likeliest
            .sort_unstable_by_key(|&(other, percent)| (u8::MAX - percent, other != group, other));
        let others = || {
            likeliest.iter().flat_map(|&(other, percent)| {
                groups[other].1.iter().map(move |&other| (other, percent))
            })
        };
        let solution = others().find(|&(other, _)| other < solutions);
        for &place in places.iter().filter(|&&place| place >= solutions) {
            let students = others().filter(|&(other, _)| other != place && other >= solutions);
            let found = students.take(MOST_OTHERS).chain(solution);
            pairs.extend(found.map(|(other, percent)| Pair {
                one: place.min(other),
                other: place.max(other),
                percent,
            }));
        }
    }
    pairs.sort_unstable_by_key(|it| (u8::MAX - it.percent, it.one, it.other));
    pairs.dedup();
    pairs
}

struct Index {
    /// The programs that have each passage.
    holders: FxHashMap<u64, Vec<u32>>,
    /// What each program's passages weigh together.
    weights: Vec<f32>,
}

impl Index {
    fn of(programs: &[&Fingerprint]) -> Self {
        let mut holders = FxHashMap::<u64, Vec<u32>>::default();
        for (program, number) in programs.iter().zip(0..) {
            program.0.iter().for_each(|&passage| holders.entry(passage).or_default().push(number));
        }
        let total = |program: &&Fingerprint| {
            let own: f32 =
                program.0.iter().map(|it| weight(holders[it].len(), programs.len())).sum();
            own.max(FEWEST_PASSAGES * weight(2, programs.len()))
        };
        Self { weights: programs.iter().map(total).collect(), holders }
    }

    /// Each program that is like this one, itself included, with how much the two share.
    fn percentages(&self, program: &Fingerprint, number: usize) -> Vec<(usize, u8)> {
        let mut shared = vec![0.0; self.weights.len()];
        for holders in program.0.iter().map(|passage| &self.holders[passage]) {
            let weight = weight(holders.len(), shared.len());
            holders.iter().for_each(|&other| shared[other as usize] += weight);
        }
        // The smaller of the two is the measure, so that adding code to a copy does not hide it.
        let percent = |other: usize| {
            (100.0 * shared[other] / self.weights[number].min(self.weights[other])).round() as u8
        };
        (0..shared.len())
            .map(|other| (other, percent(other)))
            .filter(|it| it.1 >= LEAST_PERCENT)
            .collect()
    }
}

/// What a passage weighs if so many programs of a class have it. One that only one program has
/// weighs no more than one that two share, or a copy's small changes would outweigh the rest.
fn weight(holders: usize, class: usize) -> f32 {
    ((class as f32 + UNSEEN_PROGRAMS) / holders.max(2) as f32).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(programs: &[Vec<u64>]) -> Vec<(usize, usize, u8)> {
        let all = Vec::from_iter(programs.iter().cloned().map(Fingerprint));
        similar(&Vec::from_iter(&all), 0).iter().map(|it| (it.one, it.other, it.percent)).collect()
    }

    #[test]
    fn what_a_whole_class_shares_counts_for_little() {
        // Everyone has the same 300 passages, and 100 of their own. The last has copied half of the first's.
        let mut class = Vec::from_iter(
            (1..=100).map(|n| Vec::from_iter((0..300).chain(n * 1000..n * 1000 + 100))),
        );
        class.push(Vec::from_iter((0..300).chain(950..1050)));
        assert_eq!(pairs(&class), [(0, 100, 53)]);
    }

    #[test]
    fn every_one_of_many_copies_is_found_and_no_empty_program() {
        let mut class = vec![Vec::from_iter(0..100); 50];
        class.extend([Vec::new(), Vec::new(), vec![1, 2], vec![1, 2]]);
        let found = pairs(&class);
        assert!(found.iter().all(|&(_, other, percent)| other < 50 && percent == 100), "{found:?}");
        assert!((1..50).all(|copy| found.contains(&(0, copy, 100))));
    }
}
