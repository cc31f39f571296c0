//! From the checks that a game has judged to a verdict on every check that counts.

use ttt_program::Error;

use crate::check::{Check, CheckId, Findings, Verdict};
use crate::driver::Stop;
use crate::expected::Expected;

/// `all` has the checks that there are for this kind of program, `found` those that were judged,
/// and `ending` how the judging ended.
pub(crate) fn conclude(
    expected: &Expected,
    all: &[CheckId],
    found: &[Check],
    ending: Result<(), Stop>,
) -> Result<Findings, Error> {
    let mut failed = found.iter().filter(|check| check.result == Verdict::Fail);
    // Any check that has not been judged gets this verdict.
    let (result, why) = match (ending, failed.find_map(|check| check.id.why_it_hides())) {
        (Err(Stop::Broken(error)), _) => return Err(error),
        (Err(Stop::GaveUp(why)), _) => (Verdict::Review, why),
        (Ok(()), Some(why)) => (Verdict::Skipped, why),
        (Ok(()), None) => (Verdict::Review, "the grader could not play the program"),
    };
    let check = |&id: &CheckId| {
        found.iter().find(|it| it.id == id).cloned().unwrap_or(Check::new(id, result, why))
    };
    let checks = select(expected, all.iter().map(check).collect());
    Ok(Findings::Checked { checks, withheld: Vec::new() })
}

/// Keeps the checks that count. If one that does not has kept them from being tried, the first
/// of those takes over its verdict, so that the cause is still told.
fn select(expected: &Expected, all: Vec<Check>) -> Vec<Check> {
    let (mut wanted, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|check| expected.wants(check.id));
    wanted.sort_by_key(|check| expected.checks.iter().position(|&id| id == check.id));
    let causes = others.into_iter().filter(|check| {
        check.id.hides_others()
            && matches!(check.result, Verdict::Fail | Verdict::Review)
            && !check.evidence.is_empty()
    });
    let cause = causes.min_by_key(|check| check.result != Verdict::Fail);
    let hidden = wanted.iter_mut().find(|it| it.result != Verdict::Pass && it.evidence.is_empty());
    if let Some((cause, hidden)) = cause.zip(hidden) {
        *hidden = cause.named(hidden.id);
    }
    wanted
}
