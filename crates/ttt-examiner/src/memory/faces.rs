//! Telling which cards have the same face.

use itertools::Itertools;

use super::look::{Look, SAME};

/// Two looks may be one face if they are this many times nearer than two cards usually are.
const MUCH_NEARER: u64 = 5;

pub(super) struct Faces {
    /// The face of each card.
    pub(super) looks: Vec<Look>,
    /// The cards of each face.
    pub(super) groups: Vec<Vec<usize>>,
    /// Whether the groups are beyond doubt.
    pub(super) is_sure: bool,
    /// Whether the pixels tell no faces apart, whatever the program says of them.
    pub(super) are_drawn_alike: bool,
    /// The distance between the two nearest cards whose faces are drawn differently.
    least_difference: u64,
}

impl Faces {
    pub(super) fn of(looks: Vec<Look>) -> Self {
        let count = looks.len();
        let mut distances = vec![vec![0; count]; count];
        for (a, b) in (0..count).tuple_combinations() {
            distances[a][b] = looks[a].distance(&looks[b]);
            distances[b][a] = distances[a][b];
        }
        let all = distances.iter().flatten().copied().sorted().collect_vec();
        let near = (all.get(all.len() * 3 / 4).unwrap_or(&0) / MUCH_NEARER).max(SAME);
        let nearest = distances.iter().enumerate().map(|(card, row)| clearly_nearest(card, row));
        let nearest = nearest.collect_vec();

        let name = |card: usize| (&looks[card].text, &looks[card].picture);
        let by_name = grouped(count, |a, b| name(a) == name(b));
        let by_nearness = grouped(count, |a, b| nearest[a] == Some(b) && nearest[b] == Some(a));
        let strictly = grouped(count, |a, b| distances[a][b] <= SAME);
        let loosely = grouped(count, |a, b| distances[a][b] <= near);
        let (is_sure, groups) = if are_pairs(&by_name) {
            (true, by_name)
        } else if are_pairs(&by_nearness) {
            (by_nearness.iter().all(|pair| distances[pair[0]][pair[1]] <= near), by_nearness)
        } else if strictly == by_name {
            (true, strictly)
        } else {
            // Faces with other texts may look the same only because this machine lacks their font.
            let has_one_text =
                |group: &Vec<usize>| group.iter().map(|&it| &looks[it].text).all_equal();
            let texts_tell = !looks.iter().map(|look| &look.text).all_unique();
            (strictly == loosely && (!texts_tell || loosely.iter().all(has_one_text)), loosely)
        };
        let differences = groups.iter().tuple_combinations().map(|(a, b)| distances[a[0]][b[0]]);
        let least_difference = differences.filter(|&it| it > SAME).min().unwrap_or(0);
        let within =
            groups.iter().flat_map(|group| group.windows(2)).map(|it| distances[it[0]][it[1]]);
        let noise = within.sorted().nth(count / 4).unwrap_or(0);
        let are_drawn_alike =
            all.last().is_none_or(|&most| most <= SAME) || all[all.len() / 2] < 2 * noise;
        Self { looks, groups, is_sure, are_drawn_alike, least_difference }
    }

    /// The same, by the pixels alone.
    pub(super) fn as_drawn(looks: &[Look]) -> Self {
        Self::of(looks.iter().map(Look::without_names).collect())
    }

    pub(super) fn are_in_pairs(&self) -> bool {
        are_pairs(&self.groups)
    }

    /// As many pairs as can be made, those first whose face is on no other card.
    pub(super) fn pairs(&self) -> Vec<[usize; 2]> {
        let groups = self.groups.iter().sorted_by_key(|group| group.len() != 2);
        groups.flat_map(|group| group.as_chunks().0).copied().collect()
    }

    /// The cards that have the same face as this one, itself among them.
    pub(super) fn like(&self, card: usize) -> &[usize] {
        self.groups.iter().find(|group| group.contains(&card)).map_or(&[], |group| group)
    }

    pub(super) fn are_alike(&self, a: usize, b: usize) -> bool {
        self.like(a).contains(&b)
    }

    /// Whether two looks are nearer than any two different faces are.
    pub(super) fn look_alike(&self, one: &Look, other: &Look) -> bool {
        match self.are_drawn_alike {
            true => one.text == other.text,
            false => one.distance(other) <= (self.least_difference / 2).max(SAME / 2),
        }
    }

    /// Whether a look is nearer to some other face than to this card's own.
    pub(super) fn is_of_another(&self, card: usize, look: &Look) -> bool {
        let own = look.distance(&self.looks[card]);
        let mut others = (0..self.looks.len()).filter(|&other| !self.are_alike(card, other));
        own > SAME && others.any(|other| 2 * look.distance(&self.looks[other]) < own)
    }
}

fn are_pairs(groups: &[Vec<usize>]) -> bool {
    groups.iter().all(|group| group.len() == 2)
}

/// The card that is less than half as far from this one as any other is.
fn clearly_nearest(card: usize, distances: &[u64]) -> Option<usize> {
    let others = distances.iter().zip(0..).filter(|&(_, other)| other != card);
    let ((first, nearest), (second, _)) = others.k_smallest(2).collect_tuple()?;
    (2 * first < *second && *second > SAME / 2).then_some(nearest)
}

/// Puts each card with the first earlier one that it belongs with.
fn grouped(count: usize, belong: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for card in 0..count {
        match groups.iter_mut().find(|group| belong(group[0], card)) {
            Some(group) => group.push(card),
            None => groups.push(vec![card]),
        }
    }
    groups
}
