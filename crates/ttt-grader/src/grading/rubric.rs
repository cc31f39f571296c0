//! How a program is graded: built, played, and forgiven what is waived.

use std::path::Path;
use std::time::{Duration, Instant};

use ttt_text as text;

use crate::Assignment;
use crate::grading::build::{self, Unbuilt};
use crate::grading::console::{self, MoveTemplate};
use crate::grading::grade::Graded;
use crate::grading::process::Program;
use crate::grading::{Check, CheckId, Evidence, Findings, Verdict, window};

const SEVERAL_PROGRAMS: &str =
    "there are several programs, and another may be the one that was meant";
const OUT_OF_TIME: &str =
    "Time ran out. If the machine was busy, grade it again; in a class, with fewer --jobs.";

/// How programs are to be graded.
#[derive(Clone, Debug)]
pub(crate) struct Rubric {
    pub(crate) assignment: Assignment,
    pub(crate) template: Option<MoveTemplate>,
    pub(crate) waived: Vec<CheckId>,
}

impl Rubric {
    /// Builds what is at a path, and plays it.
    pub(crate) fn grade_source(&self, path: &Path) -> Graded {
        match build::build(path, self.assignment) {
            Ok(built) => {
                let mut graded = self.grade_program(&built.program);
                graded.notes.extend(built.notes);
                Graded { caveat: built.is_guess.then(|| SEVERAL_PROGRAMS.to_owned()), ..graded }
            }
            Err(Unbuilt::Errors(words)) => self.does_not_build(words),
            Err(Unbuilt::Doubtful { words, caveat }) => Graded {
                notes: vec![text::sentence(&caveat)],
                caveat: Some(caveat),
                ..self.does_not_build(words)
            },
            Err(Unbuilt::NoProgram(why)) => self.for_a_person(&why),
            Err(Unbuilt::Trouble(cause)) => self.ungraded(&cause),
        }
    }

    pub(crate) fn grade_program(&self, program: &Program) -> Graded {
        let seconds = match self.assignment {
            Assignment::Console => 90,
            Assignment::Window => 180,
        };
        self.grade_until(program, Instant::now() + Duration::from_secs(seconds))
    }

    /// Whatever is still unknown at the deadline is left for a person to review.
    pub(super) fn grade_until(&self, program: &Program, deadline: Instant) -> Graded {
        let findings = match self.assignment {
            Assignment::Console => console::grade(program, self.template.as_ref(), deadline),
            Assignment::Window => window::grade(program, deadline),
        };
        let mut graded = match findings {
            Ok(Findings::Checked(checks)) => self.graded(checks),
            Ok(Findings::DoesNotRun { why, output }) => self.does_not_run(why, output),
            Err(trouble) => self.ungraded(&trouble.to_string()),
        };
        graded.ran_out_of_time = graded.is_provisional() && Instant::now() > deadline;
        graded.notes.extend(graded.ran_out_of_time.then(|| OUT_OF_TIME.to_owned()));
        graded
    }

    /// There is nothing to play, and a person should see why.
    pub(crate) fn for_a_person(&self, why: &str) -> Graded {
        self.stopped_at(Check::new(self.assignment.checks()[0], Verdict::Review, why))
    }

    pub(crate) fn ungraded(&self, trouble: &str) -> Graded {
        Graded { trouble: Some(trouble.to_owned()), ..self.for_a_person(trouble) }
    }

    /// A waived check counts as passed, in a program that could be played at all.
    pub(crate) fn waive(&self, mut graded: Graded) -> Graded {
        let played = graded.checks.iter().any(|check| check.result == Verdict::Pass);
        for check in
            graded.checks.iter_mut().filter(|check| played && self.waived.contains(&check.id))
        {
            *check = Check::new(check.id, Verdict::Pass, "waived");
        }
        if graded.with(Verdict::Fail).all(|check| check.id == CheckId::Title) {
            // What a waived failure hid has still not been seen to work.
            let hidden =
                graded.checks.iter_mut().filter(|check| played && check.result == Verdict::Skipped);
            hidden.for_each(|check| check.result = Verdict::Review);
        }
        graded
    }

    fn does_not_build(&self, words: String) -> Graded {
        self.does_not_run("it does not build".to_owned(), words)
    }

    fn does_not_run(&self, why: String, text: String) -> Graded {
        let mut first = Check::new(self.assignment.checks()[0], Verdict::Fail, why);
        let printed = !text.trim().is_empty();
        first.evidence.extend(
            printed.then(|| Evidence::Text { caption: "What was printed".to_owned(), text }),
        );
        Graded { did_not_run: true, ..self.stopped_at(first) }
    }

    fn stopped_at(&self, first: Check) -> Graded {
        let skipped = |&id| Check::new(id, Verdict::Skipped, "there was nothing to play");
        self.graded(
            [first].into_iter().chain(self.assignment.checks()[1..].iter().map(skipped)).collect(),
        )
    }

    pub(crate) fn graded(&self, checks: Vec<Check>) -> Graded {
        Graded {
            assignment: self.assignment,
            checks,
            notes: Vec::new(),
            caveat: None,
            did_not_run: false,
            ran_out_of_time: false,
            trouble: None,
        }
    }
}
