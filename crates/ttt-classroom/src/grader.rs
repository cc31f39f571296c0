//! From a submission to what is known of it: finding its program, building it and playing it.

use std::time::{Duration, Instant};

use ttt_examiner::console::{self, MoveTemplate};
use ttt_examiner::{CheckId, Evidence, Findings, Verdict, window};
use ttt_runner::build::{Candidate, Submission, Unbuilt, Wanted};
use ttt_runner::confinement::Confinement;
use ttt_runner::process::{Program, Scratch};
use ttt_text as text;

use crate::assignment::Assignment;
use crate::graded::Graded;

const MOST_PROGRAMS: usize = 4;
const OUT_OF_TIME: &str =
    "Time ran out. If the machine was busy, grade it again; in a class, with fewer --jobs.";
/// What runtimes say when the fault may lie with this machine, or with its not being Windows.
const MACHINE_AT_FAULT: [&str; 11] = [
    "AccessDenied",
    "Cannot find module",
    "DllNotFound",
    "EntryPointNotFound",
    "MissingMethod",
    "ModuleNotFound",
    "No space left",
    "Permission denied",
    "PlatformNotSupported",
    "UnauthorizedAccess",
    "permission denied",
];

/// How programs are to be graded.
#[derive(Clone, Debug)]
pub(crate) struct Grader {
    pub(crate) assignment: Assignment,
    pub(crate) template: Option<MoveTemplate>,
    /// Whoever gets a grade applies these, so that adding one need not play anything again.
    pub(crate) waived: Vec<CheckId>,
    pub(crate) confinement: Confinement,
    pub(crate) megabytes: Option<u64>,
}

impl Grader {
    pub(crate) fn grade_submission(&self, submission: &Submission) -> Graded {
        self.grade_best_program(submission).unwrap_or_else(|unbuilt| self.grade_unbuilt(unbuilt))
    }

    /// Whatever is still unknown when its time is up is left for a person to review.
    pub(crate) fn grade_program(&self, program: &Program) -> Graded {
        let (assignment, now) = (self.assignment, Instant::now());
        let deadline =
            now + Duration::from_secs(if assignment == Assignment::Console { 90 } else { 180 });
        let findings = match assignment {
            Assignment::Console => console::examine(program, self.template.as_ref(), deadline),
            Assignment::Window => window::examine(program, deadline),
        };
        let mut graded = match findings {
            Ok(Findings::Checked(checks)) => Graded::new(assignment, checks),
            Ok(Findings::DoesNotRun { why, output }) => {
                Graded::does_not_run(assignment, &why, output)
            }
            Err(trouble) => Graded::ungraded(assignment, &trouble.to_string()),
        };
        graded.ran_out_of_time = graded.is_provisional() && Instant::now() > deadline;
        graded.notes.extend(graded.ran_out_of_time.then(|| OUT_OF_TIME.to_owned()));
        if let Some(sign) = sign_of_the_machine(&graded) {
            add_caveat(
                &mut graded,
                format!("it printed \"{sign}\", so it may work on the student's machine"),
            );
        }
        graded
    }

    /// Students leave old versions and other exercises lying about, so each likely one is played.
    fn grade_best_program(&self, submission: &Submission) -> Result<Graded, Unbuilt> {
        let candidates = submission.candidates(&Wanted {
            has_window: self.assignment == Assignment::Window,
            in_code: &["board", "tictac", "tic-tac", "tic tac", "\"o\""],
            in_name: &["tic", "ttt", "game"],
        })?;
        let mut tried: Vec<(&Candidate, Graded)> = Vec::new();
        for candidate in candidates.iter().take(MOST_PROGRAMS) {
            if !candidate.is_likeliest && tried.iter().any(|(_, graded)| graded.passed() > 0) {
                break;
            }
            let graded = match submission.build(candidate, &self.confinement, self.megabytes) {
                Ok(built) => {
                    let graded = self.grade_program(&built.program);
                    let trouble = Scratch::lack_of_room().filter(|_| !graded.all_passed());
                    trouble.map_or(graded, |trouble| Graded::ungraded(self.assignment, &trouble))
                }
                Err(unbuilt) => self.grade_unbuilt(unbuilt),
            };
            tried.push((candidate, graded));
        }
        let most = tried.iter().map(|(_, graded)| graded.passed()).max();
        let best = tried.iter().position(|(_, graded)| Some(graded.passed()) == most);
        let (chosen, mut graded) = tried.remove(best.unwrap_or(0));

        let name = |candidate: &Candidate| candidate.path.display().to_string();
        if candidates.len() > 1 {
            graded.notes.push(format!(
                "Of {} programs, {} was graded.",
                candidates.len(),
                name(chosen)
            ));
        }
        if let Some((rival, _)) =
            tried.iter().find(|(_, other)| (1..graded.passed()).contains(&other.passed()))
        {
            let guess = format!(
                "{} plays too, but less well, and may be the one that was meant",
                name(rival)
            );
            graded.notes.push(text::sentence(format!("the file {guess}")));
            graded.guess = Some(guess);
        }
        let unsettled = tried.iter().filter(|(it, other)| {
            let plays_less_well = (1..graded.passed()).contains(&other.passed());
            it.is_likeliest && !plays_less_well && !other.all_passed() && other.is_provisional()
        });
        let untried = candidates.iter().skip(MOST_PROGRAMS).filter(|it| it.is_likeliest);
        if let Some(other) =
            unsettled.map(|&(it, _)| it).chain(untried).next().filter(|_| !graded.all_passed())
        {
            add_caveat(
                &mut graded,
                format!(
                    "the file {} may be the one that was meant, and could not be graded",
                    name(other)
                ),
            );
        }
        submission
            .unread()
            .iter()
            .for_each(|why| add_caveat(&mut graded, format!("the file {why}")));
        Ok(graded)
    }

    pub(crate) fn grade_unbuilt(&self, unbuilt: Unbuilt) -> Graded {
        let does_not_build =
            |words| Graded::does_not_run(self.assignment, "it does not build", words);
        match Scratch::lack_of_room().map_or(unbuilt, Unbuilt::Trouble) {
            Unbuilt::Errors(words) => does_not_build(words),
            Unbuilt::Doubtful { words, caveat } => {
                let mut graded = does_not_build(words);
                add_caveat(&mut graded, caveat);
                graded
            }
            Unbuilt::NoProgram(why) => Graded::for_a_person(self.assignment, &why),
            Unbuilt::Trouble(cause) => Graded::ungraded(self.assignment, &cause),
        }
    }
}

fn add_caveat(graded: &mut Graded, caveat: String) {
    graded.notes.push(text::sentence(&caveat));
    graded.caveat.get_or_insert(caveat);
}

fn sign_of_the_machine(graded: &Graded) -> Option<&'static str> {
    graded.with(Verdict::Fail).flat_map(|check| &check.evidence).find_map(|evidence| match evidence
    {
        Evidence::Text { text, .. } => {
            MACHINE_AT_FAULT.into_iter().find(|sign| text.contains(sign))
        }
        Evidence::Picture { .. } => None,
    })
}
