//! From checks to a grade.

use serde::{Deserialize, Serialize};
use ttt_core::tictactoe::Tier;
use ttt_text as text;

use crate::Assignment;
use crate::grading::{Check, CheckId, Verdict};

const PERCENTS: [(&str, f64); 7] = [
    ("A+", 100.0),
    ("A", 95.0),
    ("A-", 90.0),
    ("B", 85.0),
    ("B-", 80.0),
    ("C", 75.0),
    ("C-", 70.0),
];

/// All that is known of one program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Graded {
    pub(crate) assignment: Assignment,
    pub(crate) checks: Vec<Check>,
    /// Remarks that change no verdict, such as which of several programs was played.
    pub(crate) notes: Vec<String>,
    /// Why a failure may not be the student's, as when another of their programs may be meant.
    pub(crate) caveat: Option<String>,
    /// Whether it did not even build or start.
    pub(crate) did_not_run: bool,
    /// Whether checks were left for review at the deadline, which a quieter machine might meet.
    pub(crate) ran_out_of_time: bool,
    /// Why this machine could not grade it, if it could not. That is never held against a student.
    pub(crate) trouble: Option<String>,
}

impl Graded {
    /// What the checks that passed have earned. A review can only raise it, or find flicker.
    pub(crate) fn grade(&self) -> String {
        match self.assignment {
            _ if self.trouble.is_some() => "ungraded".to_owned(),
            Assignment::Console => format!("{}/{}", self.passed(), self.checks.len()),
            Assignment::Window => self.letter().unwrap_or("incomplete".to_owned()),
        }
    }

    /// The grade out of 100.
    pub(crate) fn percent(&self) -> Option<f64> {
        let listed = PERCENTS.iter().find(|(letter, _)| *letter == self.grade());
        self.trouble.is_none().then(|| match self.assignment {
            Assignment::Console => 100.0 * self.passed() as f64 / self.checks.len() as f64,
            Assignment::Window => listed.map_or(0.0, |&(_, percent)| percent),
        })
    }

    pub(crate) fn is_provisional(&self) -> bool {
        self.doubt().is_some()
    }

    /// The check that a person should look at, and why.
    pub(crate) fn doubt(&self) -> Option<(CheckId, &str)> {
        let unread = self.with(Verdict::Review).next().map(|check| (check.id, check.why.as_str()));
        unread.or(self.next().map(|check| check.id).zip(self.caveat.as_deref()))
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

    /// What was seen in a check, the moves that show it, and how to put it right.
    pub(crate) fn explanation(&self, check: &Check) -> Vec<String> {
        let moves: Vec<String> = check.moves.iter().map(usize::to_string).collect();
        let moves = (!moves.is_empty())
            .then(|| format!("Moves: {} (cells 0 to 8, row by row).", moves.join(" ")));
        let hint = if self.did_not_run {
            "Start with the first error, for later ones often follow from it."
        } else {
            check.id.hint()
        };
        let hint = (check.result == Verdict::Fail).then(|| format!("Hint: {hint}"));
        [Some(text::printable(&text::sentence(&check.why))), moves, hint]
            .into_iter()
            .flatten()
            .collect()
    }

    fn letter(&self) -> Option<String> {
        let earned = |&tier: &Tier| {
            self.checks
                .iter()
                .all(|check| check.id.tier() != Some(tier) || check.result == Verdict::Pass)
        };
        let letter = Tier::ALL.into_iter().take_while(earned).last()?.grade();
        let flickers = self.with(Verdict::Fail).any(|check| check.id == CheckId::Flicker);
        let a_third_lower = letter.strip_suffix('+').map_or(format!("{letter}-"), str::to_owned);
        Some(if flickers { a_third_lower } else { letter.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::rubric::Rubric;

    #[test]
    fn each_letter_needs_those_before_it_and_flicker_takes_a_third_off() {
        let rubric =
            Rubric { assignment: Assignment::Window, template: None, waived: vec![CheckId::Title] };
        // Grid, title, marks, illegal, end, red, flicker.
        let graded = |results: &str| {
            let result = |letter| match letter {
                '+' => Verdict::Pass,
                '-' => Verdict::Fail,
                '.' => Verdict::Skipped,
                _ => Verdict::Review,
            };
            let checks = rubric.assignment.checks().iter().zip(results.chars());
            rubric.graded(checks.map(|(&id, letter)| Check::new(id, result(letter), "")).collect())
        };
        for (results, grade, percent) in [
            ("+++++++", "A+", 100.0),
            ("++++++-", "A", 95.0),
            ("+++++--", "A-", 90.0),
            ("++++-+-", "B-", 80.0),
            ("++++?+?", "B", 85.0),
            ("+++-+++", "C", 75.0),
            ("+-+++++", "incomplete", 0.0),
        ] {
            let graded = graded(results);
            assert_eq!((graded.grade().as_str(), graded.percent()), (grade, Some(percent)));
            assert_eq!(graded.is_provisional(), results.contains('?'));
        }
        assert_eq!(rubric.waive(graded("+-+++++")).grade(), "A+");
        let lenient = Rubric { waived: vec![CheckId::Marks], ..rubric.clone() };
        let hidden = lenient.waive(graded("++-...."));
        assert_eq!((hidden.grade().as_str(), hidden.is_provisional()), ("C", true));
        assert_eq!(rubric.ungraded("no compiler").percent(), None);
    }
}
