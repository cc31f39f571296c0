//! Running one of the teacher's own tests, and judging how it ended.

use std::time::Duration;

use ttt_assignment::Command;
use ttt_examiner::Verdict;
use ttt_runner::build::{Unbuilt, Workspace};
use ttt_runner::process::{Finished, Role};

use crate::test_runners;
use crate::tested::{Test, printed};

const LONGEST_RUN: Duration = Duration::from_secs(120);
/// What a test prints when it has found nothing to run, whatever its status then is.
const RAN_NOTHING: &str = "Ran 0 tests";
/// What a test prints when this machine may lack a module or a tool.
const LACKS: [&str; 2] = ["No module named", ": not found"];

pub(crate) fn judge(name: &str, command: &Command, workspace: &Workspace) -> Result<Test, Unbuilt> {
    let test = |result, why: String| Test::new(name.to_owned(), result, why);
    let Some((program, arguments)) = command.words.split_first() else {
        return Ok(test(
            Verdict::Review,
            "this test is hidden, and only the teacher's own copy of the assignment can run it"
                .to_owned(),
        ));
    };
    let Finished { status, excess, words, was_hindered } = match workspace
        .command(program, arguments)?
        .finish(Role::Test, LONGEST_RUN)
    {
        Ok(finished) => finished,
        Err(cause) => {
            return Ok(test(Verdict::Review, format!("{program} could not be started: {cause}")));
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
        _ if was_hindered => test(
            Verdict::Review,
            "the test may have failed only because it is confined: see --allow-read".to_owned(),
        ),
        _ if !has_failed && test_runners::ran_nothing(command, &words) => test(
            Verdict::Review,
            "the test runner ended with no summary of tests that ran, so the work may have ended it".to_owned(),
        ),
        (_, Some(status)) if status.success() => test(Verdict::Pass, "the test passed".to_owned()),
        (_, Some(status)) => Test { share: test_runners::share(&words), ..test(Verdict::Fail, format!("the test failed ({status})")) },
    };
    Ok(Test { evidence: Vec::from_iter(printed(words)), ..test })
}
