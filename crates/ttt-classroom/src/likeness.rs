//! Which submissions are like each other, or like one of ttt's own solutions. It changes no grade.

use ttt_assignment::Assignment;
use ttt_source::{Fingerprint, Pair};

use crate::listing::{Listing, is_generated, syntax};

/// From this percentage up, a pair is pointed out. Independent programs seldom reach it.
pub(crate) const NOTABLE_PERCENT: u8 = 40;

/// What submissions are compared with.
pub(crate) struct Likeness {
    /// All that students were given: the starters and the teacher's own files.
    given: Fingerprint,
    pub(crate) solutions: Vec<Listing>,
}

/// A submission, by its place in the class, and what it is like.
#[derive(Clone, Copy)]
pub(crate) struct Alike {
    pub(crate) student: usize,
    pub(crate) other: Other,
    pub(crate) percent: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Other {
    Student(usize),
    Solution(usize),
}

impl Likeness {
    pub(crate) fn new(assignment: &Assignment) -> Self {
        let listings = |solved| {
            let listing = |files: Vec<(&str, &str)>| Listing {
                shown: files
                    .into_iter()
                    .map(|(name, text)| (name.to_owned(), text.to_owned()))
                    .collect(),
                left_out: Vec::new(),
            };
            ttt_course::programs(assignment.exercise, solved).into_iter().map(listing)
        };
        let own = assignment
            .files()
            .into_iter()
            .map(|(name, content)| (name.display().to_string(), ttt_text::decode(content)));
        let given = Vec::from_iter(listings(false).flat_map(|it| it.shown).chain(own));
        Self { given: fingerprint(&given), solutions: listings(true).collect() }
    }

    pub(crate) fn fingerprint(&self, listing: &Listing) -> Fingerprint {
        fingerprint(&listing.shown).without(&self.given)
    }

    /// The pairs in a class, the likeliest first.
    pub(crate) fn pairs<'a>(&self, class: impl Iterator<Item = &'a Fingerprint>) -> Vec<Alike> {
        let solutions = Vec::from_iter(self.solutions.iter().map(|it| self.fingerprint(it)));
        let (mut all, first) = (Vec::from_iter(&solutions), solutions.len());
        class.for_each(|fingerprint| all.push(fingerprint));
        let alike = |Pair { one, other, percent }| match one.checked_sub(first) {
            Some(student) => Alike { student, other: Other::Student(other - first), percent },
            None => Alike { student: other - first, other: Other::Solution(one), percent },
        };
        ttt_source::similar(&all, first).into_iter().map(alike).collect()
    }
}

fn fingerprint(files: &[(String, String)]) -> Fingerprint {
    let written = files.iter().filter(|(name, _)| !is_generated(name));
    Fingerprint::of(written.filter_map(|(name, text)| Some((text.as_str(), syntax(name)?))))
}
