//! All that is known of one submission, and how sure it is.

use serde::{Deserialize, Serialize};
use ttt_examiner::{Check, CheckId, Evidence, Verdict};

use crate::assignment::Assignment;
use crate::grade::Grade;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Graded {
    pub(crate) assignment: Assignment,
    pub(crate) checks: Vec<Check>,
    /// Remarks that change no verdict, such as which of several programs was played.
    pub(crate) notes: Vec<String>,
    /// Why a failure may not be the student's.
    pub(crate) caveat: Option<String>,
    /// Why even a pass may not be what the student meant to hand in.
    pub(crate) guess: Option<String>,
    /// Whether it did not even build or start.
    pub(crate) did_not_run: bool,
    /// Whether checks were left for review at the deadline, which a quieter machine might meet.
    pub(crate) ran_out_of_time: bool,
    /// Why this machine could not grade it, if it could not. That is never held against a student.
    pub(crate) trouble: Option<String>,
}

impl Graded {
    pub(crate) fn new(assignment: Assignment, checks: Vec<Check>) -> Self {
        Self {
            assignment,
            checks,
            notes: Vec::new(),
            caveat: None,
            guess: None,
            did_not_run: false,
            ran_out_of_time: false,
            trouble: None,
        }
    }

    /// There is nothing to play, and a person should see why.
    pub(crate) fn for_a_person(assignment: Assignment, why: &str) -> Self {
        let ids = assignment.checks();
        let skipped = ids[1..]
            .iter()
            .map(|&id| Check::new(id, Verdict::Skipped, "there was nothing to play"));
        Self::new(
            assignment,
            [Check::new(ids[0], Verdict::Review, why)].into_iter().chain(skipped).collect(),
        )
    }

    pub(crate) fn ungraded(assignment: Assignment, trouble: &str) -> Self {
        Self { trouble: Some(trouble.to_owned()), ..Self::for_a_person(assignment, trouble) }
    }

    /// `text` is what the compiler or the program printed.
    pub(crate) fn does_not_run(assignment: Assignment, why: &str, text: String) -> Self {
        let mut graded = Self { did_not_run: true, ..Self::for_a_person(assignment, why) };
        graded.checks[0].result = Verdict::Fail;
        if !text.trim().is_empty() {
            graded.checks[0]
                .evidence
                .push(Evidence::Text { caption: "What was printed".to_owned(), text });
        }
        graded
    }

    /// A waived check counts as passed, in a program that could be played at all.
    pub(crate) fn waive(mut self, waived: &[CheckId]) -> Self {
        if self.passed() == 0 {
            return self;
        }
        for check in self.checks.iter_mut().filter(|check| waived.contains(&check.id)) {
            *check = Check::new(check.id, Verdict::Pass, "waived");
        }
        if self.with(Verdict::Fail).all(|check| check.id == CheckId::Title) {
            // What a waived failure hid has still not been seen to work.
            let hidden = self.checks.iter_mut().filter(|check| check.result == Verdict::Skipped);
            hidden.for_each(|check| check.result = Verdict::Review);
        }
        self
    }

    pub(crate) fn grade(&self) -> Grade {
        if self.trouble.is_some() {
            Grade::Ungraded
        } else {
            Grade::of(self.assignment, &self.checks)
        }
    }

    pub(crate) fn earns_nothing(&self) -> bool {
        self.grade().percent().is_none_or(|percent| percent == 0.0)
    }

    pub(crate) fn is_provisional(&self) -> bool {
        self.doubt().is_some()
    }

    /// The check that a person should look at, and why. No zero stands without one.
    pub(crate) fn doubt(&self) -> Option<(CheckId, &str)> {
        fn own(check: &Check) -> (CheckId, &str) {
            (check.id, &check.why)
        }
        let next = self.next();
        (self.with(Verdict::Review).next().map(own))
            .or(next.map(|check| check.id).zip(self.caveat.as_deref()))
            .or(next.filter(|_| self.earns_nothing()).map(own))
            .or(Some(self.checks[0].id).zip(self.guess.as_deref()))
    }

    /// Whether another run could give another grade, with nothing changed but the machine.
    pub(crate) fn is_worth_another_try(&self) -> bool {
        self.earns_nothing() || self.ran_out_of_time || self.caveat.is_some() && !self.all_passed()
    }

    pub(crate) fn all_passed(&self) -> bool {
        self.passed() == self.checks.len()
    }

    pub(crate) fn passed(&self) -> usize {
        self.with(Verdict::Pass).count()
    }

    pub(crate) fn with(&self, result: Verdict) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.result == result)
    }

    /// The one thing to see to next.
    pub(crate) fn next(&self) -> Option<&Check> {
        self.with(Verdict::Fail).next().or(self.with(Verdict::Review).next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Grid, title, marks, illegal, end, red, flicker.
    fn graded(results: &str) -> Graded {
        let result = |letter| match letter {
            '+' => Verdict::Pass,
            '-' => Verdict::Fail,
            '.' => Verdict::Skipped,
            _ => Verdict::Review,
        };
        let checks = CheckId::WINDOW.into_iter().zip(results.chars());
        Graded::new(
            Assignment::Window,
            checks.map(|(id, it)| Check::new(id, result(it), "")).collect(),
        )
    }

    #[test]
    fn each_letter_needs_those_before_it_and_flicker_takes_a_third_off() {
        for (results, grade, percent, is_provisional) in [
            ("+++++++", "A+", 100.0, false),
            ("++++++-", "A", 95.0, false),
            ("+++++--", "A-", 90.0, false),
            ("++++-+-", "B-", 80.0, false),
            ("++++?+?", "B", 85.0, true),
            ("+++-+++", "C", 75.0, false),
            ("+++-++-", "C-", 70.0, false),
            ("+-+++++", "incomplete", 0.0, true),
        ] {
            let graded = graded(results);
            let found =
                (graded.grade().to_string(), graded.grade().percent(), graded.is_provisional());
            assert_eq!(found, (grade.to_owned(), Some(percent), is_provisional));
        }
        assert_eq!(Graded::ungraded(Assignment::Window, "no compiler").grade().percent(), None);
    }

    #[test]
    fn a_waiver_passes_its_check_but_not_those_that_it_hid() {
        let waived = graded("+-+++++").waive(&[CheckId::Title]);
        assert_eq!((waived.grade().to_string().as_str(), waived.is_provisional()), ("A+", false));
        let hidden = graded("++-....").waive(&[CheckId::Marks]);
        assert_eq!((hidden.grade().to_string().as_str(), hidden.is_provisional()), ("C", true));
    }
}
