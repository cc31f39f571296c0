//! What this machine found out about one submission.

use serde::{Deserialize, Serialize};
use ttt_assignment::{Assignment, Described};
use ttt_examiner::{Check, Evidence, Verdict};

/// A check or a command, by its item's name.
pub(crate) type Test = Check<String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tested {
    /// One for each of the assignment's tests, of which there is at least one.
    pub(crate) checks: Vec<Test>,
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

impl Tested {
    /// Whatever the examiner has not checked is skipped, until it is run.
    pub(crate) fn new(assignment: &Assignment, found: Vec<Check>) -> Self {
        let skipped =
            |name: &String| Test::new(name.clone(), Verdict::Skipped, "there was nothing to play");
        let mut tested = Self {
            checks: assignment.tests().map(|it| skipped(&it.name)).collect(),
            ..Self::default()
        };
        for check in found {
            let name = check.id.name().to_owned();
            tested.replace(check.named(name));
        }
        tested
    }

    /// There is nothing to play, and a person should see why.
    pub(crate) fn for_a_person(assignment: &Assignment, why: &str) -> Self {
        let mut tested = Self::new(assignment, Vec::new());
        (tested.checks[0].result, tested.checks[0].why) = (Verdict::Review, why.to_owned());
        tested
    }

    pub(crate) fn ungraded(assignment: &Assignment, trouble: &str) -> Self {
        Self { trouble: Some(trouble.to_owned()), ..Self::for_a_person(assignment, trouble) }
    }

    /// `text` is what the compiler or the program printed.
    pub(crate) fn does_not_run(assignment: &Assignment, why: &str, text: String) -> Self {
        let mut tested = Self { did_not_run: true, ..Self::for_a_person(assignment, why) };
        tested.checks[0].result = Verdict::Fail;
        tested.checks[0].evidence.extend(printed(text));
        tested
    }

    pub(crate) fn replace(&mut self, test: Test) {
        if let Some(old) = self.checks.iter_mut().find(|old| old.id == test.id) {
            *old = test;
        }
    }

    /// A copy that takes little memory.
    pub(crate) fn without_evidence(&self) -> Self {
        let Self { checks, notes, caveat, guess, did_not_run, ran_out_of_time, trouble } = self;
        let bare = |it: &Test| Test {
            moves: it.moves.clone(),
            share: it.share,
            ..Test::new(it.id.clone(), it.result, &it.why)
        };
        Self {
            checks: checks.iter().map(bare).collect(),
            notes: notes.clone(),
            caveat: caveat.clone(),
            guess: guess.clone(),
            did_not_run: *did_not_run,
            ran_out_of_time: *ran_out_of_time,
            trouble: trouble.clone(),
        }
    }

    pub(crate) fn add_caveat(&mut self, caveat: String) {
        self.notes.push(ttt_text::sentence(&caveat));
        self.caveat.get_or_insert(caveat);
    }

    /// Whether a person might find more in it than the machine has.
    pub(crate) fn is_unsettled(&self) -> bool {
        self.passed() == 0 || self.caveat.is_some() || self.with(Verdict::Review).next().is_some()
    }

    pub(crate) fn all_passed(&self) -> bool {
        self.passed() == self.checks.len()
    }

    pub(crate) fn passed(&self) -> usize {
        self.with(Verdict::Pass).count()
    }

    pub(crate) fn with(&self, result: Verdict) -> impl Iterator<Item = &Test> {
        self.checks.iter().filter(move |check| check.result == result)
    }

    /// The one thing to see to next.
    pub(crate) fn next(&self) -> Option<&Test> {
        self.with(Verdict::Fail).next().or(self.with(Verdict::Review).next())
    }
}

/// A program's output as evidence, if there was any.
pub(crate) fn printed(text: String) -> Option<Evidence> {
    (!text.trim().is_empty())
        .then(|| Evidence::Text { caption: "What was printed".to_owned(), text })
}

/// As reports show it, and as the history of decisions stores it.
pub(crate) fn verdict_name(result: Verdict) -> &'static str {
    match result {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
        Verdict::Review => "review",
        Verdict::Skipped => "skipped",
    }
}
