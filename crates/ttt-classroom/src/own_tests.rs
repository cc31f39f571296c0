//! Running the teacher's own tests on a submission.

use std::time::Duration;

use ttt_assignment::Command;
use ttt_examiner::Verdict;
use ttt_runner::build::{Candidate, Submission, Unbuilt, Workspace};
use ttt_runner::process::{Finished, Role};

use crate::grader::Grader;
use crate::tested::{Test, Tested, printed};

const LONGEST_RUN: Duration = Duration::from_secs(120);
/// What a test prints that has found nothing to run, and what one prints that may lack a tool.
const RAN_NOTHING: &str = "Ran 0 tests";
const LACKS: [&str; 3] = ["No module named", "Permission denied", ": not found"];

/// Each command gets a copy of its own, so the game never sees the teacher's files, and one
/// command cannot spoil another's.
pub(crate) fn run(
    grader: &Grader,
    submission: &Submission,
    program: Option<&Candidate>,
    tested: &mut Tested,
) -> Result<(), Unbuilt> {
    for (name, command) in grader.assignment.commands() {
        let files = Vec::from_iter(
            command.files.iter().map(|(name, content)| (name.as_path(), content.as_slice())),
        );
        let workspace = Workspace::new(submission, &files, &grader.confinement, grader.megabytes)?;
        // Bare functions make no program, and a test that needs one will say so.
        if let Some(Err(trouble @ Unbuilt::Trouble(_))) =
            program.map(|program| workspace.build(program))
        {
            return Err(trouble);
        }
        let test = judge(name, command, &workspace)?;
        tested.ran_out_of_time |= test.result == Verdict::Review;
        tested.replace(test);
    }
    Ok(())
}

fn judge(name: &str, command: &Command, workspace: &Workspace) -> Result<Test, Unbuilt> {
    let test = |result, why: String| Test::new(name.to_owned(), result, why);
    let Finished { status, excess, words } = match workspace
        .command(&command.program, &command.arguments)?
        .finish(Role::Test, LONGEST_RUN)
    {
        Ok(finished) => finished,
        Err(cause) => {
            return Ok(test(
                Verdict::Review,
                format!("{} could not be started: {cause}", command.program),
            ));
        }
    };
    let has_failed = status.is_some_and(|status| !status.success());
    let mut signs = LACKS.into_iter().filter(|_| has_failed).chain([RAN_NOTHING]);
    let doubt = signs.find(|sign| words.contains(sign));
    let test = match (excess, status) {
        (Some(excess), _) => test(Verdict::Fail, format!("the test was stopped, as {excess}")),
        (_, None) => {
            test(Verdict::Review, format!("the test did not end in {} s", LONGEST_RUN.as_secs()))
        }
        _ if let Some(sign) = doubt => test(
            Verdict::Review,
            format!("the test printed \"{sign}\", so it may not have tested the work"),
        ),
        (_, Some(status)) if status.success() => test(Verdict::Pass, "the test passed".to_owned()),
        (_, Some(status)) => test(Verdict::Fail, format!("the test failed ({status})")),
    };
    Ok(Test { evidence: Vec::from_iter(printed(words)), ..test })
}
