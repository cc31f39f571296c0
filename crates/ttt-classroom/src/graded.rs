//! A submission's grade: what the machine found and the teacher decided, and what is still open.

use ttt_assignment::{Assignment, Grade, Item, Judge};
use ttt_examiner::{CheckId, Share, Verdict};

use crate::decided::{Decided, LATE, WHOLE_GRADE};
use crate::lateness::Lateness;
use crate::tested::{Test, Tested};

const UNCLEAR_LATENESS: &str = "the platform's status leaves it unclear whether the work was late";
const UNKNOWN_DAYS: &str = "it was late, and the platform does not say by how many days";

#[derive(Clone, Debug)]
pub(crate) struct Graded<'a> {
    pub(crate) assignment: &'a Assignment,
    /// With the teacher's waivers and verdicts in place of the machine's.
    pub(crate) tested: Tested,
    pub(crate) decided: Decided,
    lateness: Lateness,
}

/// Something that a person must settle.
pub(crate) struct Question<'a> {
    /// The item whose decision settles it.
    pub(crate) item: &'a str,
    pub(crate) why: &'a str,
}

impl<'a> Graded<'a> {
    /// A waived check counts as passed, in a program that could be played at all.
    pub(crate) fn new(
        assignment: &'a Assignment,
        mut tested: Tested,
        waived: &[String],
        decided: Decided,
        lateness: Lateness,
    ) -> Self {
        let was_played = tested.passed() > 0;
        for name in waived.iter().filter(|_| was_played) {
            tested.replace(Test::new(name.clone(), Verdict::Pass, "waived"));
        }
        for check in &mut tested.checks {
            if let Some(&result) = decided.verdicts.get(&check.id).filter(|&&it| it != check.result)
            {
                (check.result, check.share, check.why) = (
                    result,
                    None,
                    format!("the teacher decided this, where the grader said: {}", check.why),
                );
            }
        }
        let has_failed = |among: &dyn Fn(CheckId) -> bool| {
            let mut failed =
                tested.with(Verdict::Fail).filter_map(|check| assignment.item(&check.id));
            failed.any(|item| matches!(item.judge, Judge::Check(id) if among(id)))
        };
        let is_overruled = decided.verdicts.values().any(|&it| it == Verdict::Pass);
        if was_played && !has_failed(&|id| id != CheckId::Title)
            || is_overruled && !has_failed(&CheckId::hides_others)
        {
            // What an overruled failure hid has still not been seen to work.
            let hidden = tested.checks.iter_mut().filter(|check| check.result == Verdict::Skipped);
            hidden.for_each(|check| check.result = Verdict::Review);
        }
        let lateness = decided.late.unwrap_or(lateness);
        let how_late = match lateness {
            Lateness::Late(Some(days)) if assignment.late.goes_by_days() => {
                format!("{} late", ttt_text::count(days as usize, "day"))
            }
            _ => "late".to_owned(),
        };
        tested.notes.extend(match (&decided.whole, assignment.late.after(lateness.days())) {
            (Some(_), _) => Some("The teacher has set the whole grade.".to_owned()),
            _ if lateness.days() == 0 => None,
            (None, 0.0) => {
                Some(format!("It was handed in {how_late}. No marks are taken for that."))
            }
            (None, percent) => Some(format!(
                "It was handed in {how_late}, which takes off {percent}% of full marks."
            )),
        });
        Self { assignment, tested, decided, lateness }
    }

    /// The same, without the private notes and with nothing that a hidden test has printed.
    pub(crate) fn for_the_student(&self) -> Self {
        let mut public = self.clone();
        public.decided.notes.clear();
        for (item, check) in self.assignment.tests().zip(&mut public.tested.checks) {
            if item.is_hidden() {
                let why = "this test is hidden, so only its result shows";
                *check =
                    Test { share: check.share, ..Test::new(item.name.clone(), check.result, why) };
            }
        }
        public
    }

    pub(crate) fn is_late(&self) -> bool {
        self.lateness.days() > 0
    }

    /// Only what has passed or been marked counts, so settling a question can only raise it, or
    /// find a failure that lowers a tier.
    pub(crate) fn grade(&self) -> Grade {
        let penalty = self.assignment.late.after(self.lateness.days());
        match (&self.decided.whole, &self.tested.trouble) {
            (Some(whole), _) => whole.clone(),
            (None, Some(_)) => Grade::Ungraded,
            (None, None) => self.assignment.grade(|item| self.share(item)).less(penalty),
        }
    }

    /// How much of an item is earned, from 0 to 1, if that is known.
    pub(crate) fn share(&self, item: &Item) -> Option<f64> {
        if item.judge == Judge::Person {
            let mark = self.decided.marks.get(&item.name)?;
            return Some(if item.points > 0.0 { mark / item.points } else { 1.0 });
        }
        let check = self.tested.checks.iter().find(|check| check.id == item.name)?;
        match check.result {
            Verdict::Pass => Some(1.0),
            Verdict::Fail
                if item.is_partial
                    && let Some(Share { right, of }) = check.share =>
            {
                Some(right as f64 / of as f64)
            }
            Verdict::Fail => Some(0.0),
            Verdict::Review | Verdict::Skipped => None,
        }
    }

    /// Each test with its item.
    pub(crate) fn tests(&self) -> impl Iterator<Item = (&'a Item, &Test)> {
        self.assignment.tests().zip(&self.tested.checks)
    }

    /// The test to put right first, with its item.
    pub(crate) fn next(&self) -> Option<(&'a Item, &Test)> {
        let next = self.tested.next()?;
        self.tests().find(|&(_, check)| check == next)
    }

    /// Whether it is a zero, or nothing ran, and no person has looked at that.
    pub(crate) fn is_unconfirmed_zero(&self) -> bool {
        let Self { tested, decided, .. } = self;
        let is_zero = self.grade().percent().is_none_or(|percent| percent == 0.0);
        let has_looked = (!decided.verdicts.is_empty()
            || decided.late.is_some() && self.is_too_late())
            && tested.trouble.is_none()
            && tested.with(Verdict::Review).next().is_none();
        (is_zero || tested.passed() == 0 || tested.did_not_run)
            && decided.whole.is_none()
            && !has_looked
    }

    /// Whether it would earn something, but for its lateness.
    fn is_too_late(&self) -> bool {
        let on_time = self.assignment.grade(|item| self.share(item));
        on_time.percent() > Some(0.0)
            && self.grade().percent() == Some(0.0)
            && !self.tested.did_not_run
    }

    pub(crate) fn is_provisional(&self) -> bool {
        !self.questions().is_empty()
    }

    /// All that a person must still settle, the likeliest cause first.
    pub(crate) fn questions(&self) -> Vec<Question<'_>> {
        let Self { tested, decided, .. } = self;
        let ask = |item, why| Question { item, why };
        let mut all = Vec::new();
        if decided.whole.is_none() {
            let is_open = |check: &&Test| !decided.verdicts.contains_key(&check.id);
            if self.is_unconfirmed_zero() {
                let cause = self.is_too_late().then_some("it is so late that it earns nothing");
                let cause =
                    cause.or(tested.with(Verdict::Review).next().map(|check| check.why.as_str()));
                let cause =
                    cause.or(tested.caveat.as_deref()).or(tested.next().map(|check| &*check.why));
                all.push(ask(WHOLE_GRADE, cause.unwrap_or("it earns nothing")));
            }
            // Where nothing could be played, the whole grade is the only question.
            if tested.passed() > 0 || !self.is_unconfirmed_zero() {
                all.extend(tested.with(Verdict::Review).map(|check| ask(&check.id, &check.why)));
                let failed = tested.with(Verdict::Fail).filter(is_open);
                all.extend(failed.filter_map(|check| {
                    Some(ask(&check.id, tested.caveat.as_ref().or(tested.guess.as_ref())?))
                }));
                let first =
                    tested.checks.first().filter(|it| is_open(it) && it.result == Verdict::Pass);
                all.extend(
                    first.zip(tested.guess.as_ref()).map(|(check, guess)| ask(&check.id, guess)),
                );
                let unmarked = self.assignment.manual().filter(|item| self.share(item).is_none());
                all.extend(unmarked.map(|item| ask(&item.name, "it has not been marked")));
            }
            all.extend(match (self.lateness, self.assignment.late) {
                (Lateness::Unclear, penalty) if penalty.exists() => {
                    Some(ask(LATE, UNCLEAR_LATENESS))
                }
                (Lateness::Late(None), penalty) if penalty.goes_by_days() => {
                    Some(ask(LATE, UNKNOWN_DAYS))
                }
                _ => None,
            });
        }
        all.retain(|question| !decided.reopened.contains_key(question.item));
        all.extend(decided.reopened.iter().map(|(item, change)| ask(item, change.told())));
        all
    }

    /// Whether another run could give another grade, with nothing changed but the machine.
    pub(crate) fn is_worth_another_try(&self) -> bool {
        let tested = &self.tested;
        self.is_unconfirmed_zero()
            || tested.ran_out_of_time
            || tested.caveat.is_some() && !tested.all_passed()
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// The grade, its percentage and the open items, from the results of grid, title, marks,
    /// illegal, end, red and flicker.
    fn told(results: &str, waived: &[&str], decided: Decided) -> String {
        let window = Assignment::open(Path::new("window")).unwrap();
        let mut tested = Tested::new(&window, Vec::new());
        for (check, sign) in tested.checks.iter_mut().zip(results.chars()) {
            check.result = match sign {
                '+' => Verdict::Pass,
                '-' => Verdict::Fail,
                '.' => Verdict::Skipped,
                _ => Verdict::Review,
            };
        }
        let waived = Vec::from_iter(waived.iter().map(|&name| name.to_owned()));
        let graded = Graded::new(&window, tested, &waived, decided, Lateness::OnTime);
        let open = Vec::from_iter(graded.questions().iter().map(|it| it.item)).join(",");
        format!("{} {} {open}", graded.grade(), graded.grade().percent().unwrap()).trim().to_owned()
    }

    #[test]
    fn each_letter_needs_those_before_it_and_flicker_takes_a_third_off() {
        for (results, expected) in [
            ("+++++++", "A+ 100"),
            ("++++++-", "A 95"),
            ("+++++--", "A- 90"),
            ("++++-+-", "B- 80"),
            ("++++?+?", "B 85 end,flicker"),
            ("+++-+++", "C 75"),
            ("+++-++-", "C- 70"),
            ("+-+++++", "incomplete 0 points"),
        ] {
            assert_eq!(told(results, &[], Decided::default()), expected);
        }
    }

    #[test]
    fn a_waiver_passes_its_check_but_not_those_that_it_hid() {
        assert_eq!(told("+-+++++", &["title"], Decided::default()), "A+ 100");
        assert_eq!(told("++-....", &["marks"], Decided::default()), "C 75 illegal,end,red,flicker");
    }

    #[test]
    fn a_zero_stands_once_a_person_has_looked() {
        let verdicts = [("title".to_owned(), Verdict::Fail)].into();
        assert_eq!(
            told("+-+++++", &[], Decided { verdicts, ..Decided::default() }),
            "incomplete 0"
        );
    }
}
