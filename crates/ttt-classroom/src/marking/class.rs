//! What stays the same about a class while it is marked.

use std::collections::HashMap;

use sha2::{Digest, Sha256};
use ttt_examiner::Verdict;

use crate::class::Examined;
use crate::decisions::{Column, Decisions, Field};
use crate::likeness::{Alike, Likeness, NOTABLE_PERCENT, Other};
use crate::row::Row;
use crate::tested::Test;

/// Here a student is a place in `everyone`.
pub(super) struct Class<'a> {
    pub(super) everyone: &'a [Examined<'a>],
    pub(super) likeness: &'a Likeness,
    /// What stands for each student in an address. It gives no name away, and it changes with the
    /// work, so that a page from before a resubmission cannot mark the new one.
    pub(super) keys: Vec<String>,
    /// The students in the order of their keys, which is theirs while names are hidden.
    pub(super) shuffled: Vec<usize>,
    /// Each student's number in that order, from 1.
    pub(super) numbers: Vec<usize>,
    /// What each student's work is like and by what percentage, the likeliest first.
    pub(super) partners: Vec<Vec<(Other, u8)>>,
    by_key: HashMap<String, usize>,
}

impl<'a> Class<'a> {
    pub(super) fn new(
        everyone: &'a [Examined<'a>],
        rows: &[Row],
        likeness: &'a Likeness,
        pairs: &[Alike],
    ) -> Self {
        let key = |row: &Row| {
            hex::encode(
                &Sha256::new_with_prefix(&row.page).chain_update(&row.version).finalize()[..8],
            )
        };
        let keys = Vec::from_iter(rows.iter().map(key));
        let mut shuffled = Vec::from_iter(0..rows.len());
        shuffled.sort_by_key(|&student| &keys[student]);
        let (mut numbers, mut partners) = (vec![0; rows.len()], vec![Vec::new(); rows.len()]);
        shuffled.iter().zip(1..).for_each(|(&student, number)| numbers[student] = number);
        for &Alike { student, other, percent } in pairs {
            partners[student].push((other, percent));
            if let Other::Student(other) = other {
                partners[other].push((Other::Student(student), percent));
            }
        }
        let by_key = keys.iter().cloned().zip(0..).collect();
        Self { everyone, likeness, keys, shuffled, numbers, partners, by_key }
    }

    pub(super) fn find(&self, key: &str) -> Option<usize> {
        self.by_key.get(key).copied()
    }

    pub(super) fn is_similar(&self, student: usize) -> bool {
        self.partners[student].first().is_some_and(|&(_, percent)| percent >= NOTABLE_PERCENT)
    }

    /// The fields of the other students who have the same question on the same evidence, and whose
    /// answer so far is `answer`.
    pub(super) fn sharing(
        &self,
        rows: &[Row],
        decisions: &Decisions,
        student: usize,
        item: &str,
        answer: &str,
    ) -> Vec<Field> {
        let doubt = |student: usize| {
            self.everyone[student].tested().with(Verdict::Review).find(|check| check.id == item)
        };
        let Some(own) = doubt(student) else { return Vec::new() };
        let others = (0..self.everyone.len()).filter(|&other| other != student);
        let alike = others.filter(|&other| doubt(other).is_some_and(|it| asks_the_same(own, it)));
        let fields = alike.map(|other| field(&rows[other], item, Column::Value));
        fields.filter(|field| decisions.text(field) == answer).collect()
    }
}

fn asks_the_same(one: &Test, other: &Test) -> bool {
    one.why == other.why
        && (one.is_about_its_words() || !one.evidence.is_empty() && one.evidence == other.evidence)
}

pub(super) fn field(row: &Row, item: &str, column: Column) -> Field {
    Field { page: row.page.clone(), version: row.version.clone(), item: item.to_owned(), column }
}
