//! From a submission to what is known of it: finding its program, building it and playing it.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::{Duration, Instant};

use ttt_assignment::{Assignment, Kind};
use ttt_examiner::{Evidence, Findings, Game, MoveTemplate, Verdict, console, window};
use ttt_runner::build::{Built, Candidate, Language, Submission, Unbuilt, Wanted, Workspace};
use ttt_runner::confinement::Confinement;
use ttt_runner::process::{Program, Scratch};
use ttt_text as text;

use crate::decided::Decided;
use crate::graded::Graded;
use crate::lateness::Lateness;
use crate::own_tests;
use crate::tested::Tested;

const MOST_PROGRAMS: usize = 4;
const CONSOLE_TIME: Duration = Duration::from_secs(300);
/// WebGL takes the longest, and three times as long on a busy machine. Gradescope allows ten minutes.
const WINDOW_TIME: Duration = Duration::from_secs(420);
const OUT_OF_TIME: &str =
    "Time ran out. If the machine was busy, grade it again; in a class, with fewer --jobs.";
/// What runtimes say when the fault may lie with this machine, or with its not being Windows.
const MACHINE_AT_FAULT: [&str; 13] = [
    "AccessDenied",
    "Cannot find module",
    "DllNotFound",
    "EntryPointNotFound",
    "MissingMethod",
    "ModuleNotFound",
    "No space left",
    "Permission denied",
    "PlatformNotSupported",
    "Read-only file system",
    "UnauthorizedAccess",
    "permission denied",
    "read-only file system",
];

/// How programs are to be graded.
#[derive(Clone, Debug)]
pub(crate) struct Grader {
    pub(crate) assignment: Assignment,
    pub(crate) template: Option<MoveTemplate>,
    /// The checks that count as passed. They are applied after play, so a new one replays nothing.
    pub(crate) waived: Vec<String>,
    pub(crate) confinement: Confinement,
    pub(crate) megabytes: Option<u64>,
}

impl Grader {
    pub(crate) fn grade(&self, tested: Tested, decided: Decided, lateness: Lateness) -> Graded<'_> {
        Graded::new(&self.assignment, tested, &self.waived, decided, lateness)
    }

    /// Does some work for one submission among many. If that fails, this gives what is then known of
    /// the submission, so that even a fault in the grader costs nobody else their result.
    pub(crate) fn guard<T>(
        &self,
        work: impl FnOnce() -> Result<T, Unbuilt>,
    ) -> Result<T, Box<Tested>> {
        match panic::catch_unwind(AssertUnwindSafe(work)) {
            Ok(done) => done.map_err(|unbuilt| Box::new(self.unbuilt(unbuilt))),
            Err(_) => Err(Box::new(Tested::ungraded(&self.assignment, "the grader crashed on it"))),
        }
    }

    pub(crate) fn test_submission(&self, submission: &Submission) -> Tested {
        let test = || {
            let mut candidates = submission.candidates(&wanted(&self.assignment))?;
            // A handout brings copies of the teacher's tests.
            let is_a_test = |it: &Candidate| {
                self.assignment.files().iter().any(|file| it.path.ends_with(file.0))
            };
            if !candidates.iter().all(is_a_test) {
                candidates.retain(|candidate| !is_a_test(candidate));
            }
            let (chosen, tested) = self.play_best(submission, &candidates);
            self.add_own_tests(tested, submission, Some(chosen))
        };
        test().unwrap_or_else(|unbuilt| self.unbuilt(unbuilt))
    }

    /// Plays the user's own command. Any tests of the teacher's run on a copy of its folder.
    pub(crate) fn test_command(&self, program: Program, folder: &Path) -> Tested {
        let tested = self.play(&Built::Program(program));
        if self.assignment.commands().next().is_none() {
            return tested;
        }
        let tested = Submission::open(folder).and_then(|it| self.add_own_tests(tested, &it, None));
        tested.unwrap_or_else(|unbuilt| self.unbuilt(unbuilt))
    }

    fn add_own_tests(
        &self,
        mut tested: Tested,
        submission: &Submission,
        program: Option<&Candidate>,
    ) -> Result<Tested, Unbuilt> {
        if tested.trouble.is_none() {
            self.run_own_tests(submission, program, &mut tested)?;
        }
        let trouble = Scratch::lack_of_room().filter(|_| !tested.all_passed());
        trouble.map_or(Ok(tested), |trouble| Err(Unbuilt::Trouble(trouble)))
    }

    /// Each command gets a copy of its own, so the game never sees the teacher's files, and one
    /// command cannot spoil another's.
    fn run_own_tests(
        &self,
        submission: &Submission,
        program: Option<&Candidate>,
        tested: &mut Tested,
    ) -> Result<(), Unbuilt> {
        for (name, command) in self.assignment.commands() {
            let files = Vec::from_iter(
                command.files.iter().map(|(name, content)| (name.as_path(), content.as_slice())),
            );
            let workspace = Workspace::new(submission, &files, &self.confinement, self.megabytes)?;
            // Bare functions make no program, and a test that needs one will say so.
            if let Some(Err(trouble @ Unbuilt::Trouble(_))) =
                program.map(|program| workspace.build(program))
            {
                return Err(trouble);
            }
            let test = own_tests::judge(name, command, &workspace)?;
            tested.ran_out_of_time |= test.result == Verdict::Review;
            tested.replace(test);
        }
        Ok(())
    }

    /// Whatever is still unknown when its time is up is left for a person to review.
    fn play(&self, built: &Built) -> Tested {
        let (assignment, expected) = (&self.assignment, &self.assignment.expected);
        if expected.checks.is_empty() {
            return Tested::new(assignment, Vec::new());
        }
        let deadline = Instant::now()
            + if assignment.kind() == Kind::Console { CONSOLE_TIME } else { WINDOW_TIME };
        let findings = match (built, assignment.kind()) {
            (Built::Program(it), Kind::Console) => {
                console::examine(it, expected, self.template.as_ref(), deadline)
            }
            (Built::Program(program), Kind::Window) => window::examine(program, expected, deadline),
            (Built::Page(page), Kind::Window) => window::examine_page(page, expected, deadline),
            (Built::Page(_), Kind::Console) => {
                return Tested::for_a_person(
                    assignment,
                    "it is a web page, which is graded as a window",
                );
            }
        };
        let mut tested = match findings {
            Ok(Findings::Checked { checks, withheld }) => {
                let needed = withheld.iter().filter(|file| !file.is_for_looks);
                let needed = Vec::from_iter(needed.map(|file| text::fit(&file.address, 120)));
                let note = (!needed.is_empty()).then(|| {
                    format!(
                        "The page was played without what it loads from elsewhere: {}",
                        needed.join(", ")
                    )
                });
                Tested { notes: note.into_iter().collect(), ..Tested::new(assignment, checks) }
            }
            Ok(Findings::DoesNotRun { why, output }) => {
                Tested::does_not_run(assignment, &why, output)
            }
            Err(trouble) => Tested::ungraded(assignment, &trouble.to_string()),
        };
        tested.ran_out_of_time = tested.is_unsettled() && Instant::now() > deadline;
        tested.notes.extend(tested.ran_out_of_time.then(|| OUT_OF_TIME.to_owned()));
        add_machine_caveat(&mut tested);
        tested
    }

    fn build_and_play(
        &self,
        submission: &Submission,
        candidate: &Candidate,
    ) -> Result<Tested, Unbuilt> {
        if self.assignment.expected.checks.is_empty() {
            return Ok(Tested::new(&self.assignment, Vec::new()));
        }
        if self.assignment.kind() == Kind::Window
            && Language::of(&candidate.path) != Some(Language::Html)
        {
            window::check_display().map_err(|lack| Unbuilt::Trouble(lack.to_string()))?;
        }
        let workspace = Workspace::new(submission, &[], &self.confinement, self.megabytes)?;
        Ok(self.play(&workspace.build(candidate)?))
    }

    /// Students leave old versions and other exercises lying about, so each likely one is played.
    fn play_best<'a>(
        &self,
        submission: &Submission,
        candidates: &'a [Candidate],
    ) -> (&'a Candidate, Tested) {
        let mut tried: Vec<(&Candidate, Tested)> = Vec::new();
        for candidate in candidates.iter().take(MOST_PROGRAMS) {
            // A page that only leads to the game may pass one check, such as its title's.
            let has_played = |tested: &Tested| tested.passed() > 1 || !tested.is_unsettled();
            if !candidate.is_likeliest && tried.iter().any(|(_, tested)| has_played(tested)) {
                break;
            }
            let played = self.build_and_play(submission, candidate);
            tried.push((candidate, played.unwrap_or_else(|unbuilt| self.unbuilt(unbuilt))));
        }
        let most = tried.iter().map(|(_, tested)| tested.passed()).max();
        let best = tried.iter().position(|(_, tested)| Some(tested.passed()) == most);
        let (chosen, mut tested) = tried.remove(best.unwrap_or(0));

        let name = |candidate: &Candidate| candidate.path.display().to_string();
        if candidates.len() > 1 && !self.assignment.expected.checks.is_empty() {
            tested.notes.push(format!(
                "Of {} programs, {} was graded.",
                candidates.len(),
                name(chosen)
            ));
        }
        if let Some((rival, _)) =
            tried.iter().find(|(_, other)| (1..tested.passed()).contains(&other.passed()))
        {
            let guess = format!(
                "{} plays too, but less well, and may be the one that was meant",
                name(rival)
            );
            tested.notes.push(text::sentence(format!("the file {guess}")));
            tested.guess = Some(guess);
        }
        let unsettled = tried.iter().filter(|(it, other)| {
            let plays_less_well = (1..tested.passed()).contains(&other.passed());
            it.is_likeliest && !plays_less_well && !other.all_passed() && other.is_unsettled()
        });
        let untried = candidates.iter().skip(MOST_PROGRAMS).filter(|it| it.is_likeliest);
        if let Some(other) =
            unsettled.map(|&(it, _)| it).chain(untried).next().filter(|_| !tested.all_passed())
        {
            tested.add_caveat(format!(
                "the file {} may be the one that was meant, and could not be graded",
                name(other)
            ));
        }
        submission.unread().iter().for_each(|why| tested.add_caveat(format!("the file {why}")));
        (chosen, tested)
    }

    pub(crate) fn unbuilt(&self, unbuilt: Unbuilt) -> Tested {
        let does_not_build =
            |words| Tested::does_not_run(&self.assignment, "it does not build", words);
        match Scratch::lack_of_room().map_or(unbuilt, Unbuilt::Trouble) {
            Unbuilt::Errors(words) => does_not_build(words),
            Unbuilt::Doubtful { words, caveat } => {
                let mut tested = does_not_build(words);
                tested.add_caveat(caveat);
                tested
            }
            Unbuilt::NoProgram(why) => Tested::for_a_person(&self.assignment, &why),
            Unbuilt::Trouble(cause) => Tested::ungraded(&self.assignment, &cause),
        }
    }
}

/// What tells this exercise's program from the student's other ones.
fn wanted(assignment: &Assignment) -> Wanted {
    let (in_code, in_name): (&[_], &[_]) = match assignment.expected.game {
        Game::TicTacToe => {
            (&["board", "tictac", "tic-tac", "tic tac", "\"o\""], &["tic", "ttt", "game"])
        }
        Game::Memory => (&["memory", "card", "pair", "shuffle", "flip"], &["mem", "match", "game"]),
        Game::Catch => (
            &["catch me", "catchme", "dodge", "mouseenter", "mouseover", "<enter>"],
            &["catch", "game"],
        ),
    };
    Wanted { has_window: assignment.kind() == Kind::Window, in_code, in_name }
}

/// Adds a caveat if a failure came with words that point at this machine.
fn add_machine_caveat(tested: &mut Tested) {
    let sign = tested.with(Verdict::Fail).flat_map(|check| &check.evidence).find_map(|evidence| {
        match evidence {
            Evidence::Text { text, .. } => {
                MACHINE_AT_FAULT.into_iter().find(|sign| text.contains(sign))
            }
            Evidence::Picture { .. } => None,
        }
    });
    if let Some(sign) = sign.filter(|_| tested.caveat.is_none()) {
        tested
            .add_caveat(format!("it printed \"{sign}\", so it may work on the student's machine"));
    }
}
