//! The checks of tic-tac-toe, one to a file. Each judges the records of an exam, and may play more.

mod again;
mod computer;
mod draw;
mod end;
mod flicker;
mod grid;
mod messages;
mod moves;
mod names;
mod red;
mod refusals;
mod result;
mod says;
mod tally;
mod title;
mod turn;
mod wins;

pub(super) use self::again::Restart;
use super::exam::Exam;
use super::reader::FirstSight;
use super::record::{Departure, Plan, Record};
use crate::check::{Check, CheckId, Fault, Verdict, fail, review};
use crate::driver::Stop;
use crate::expected::Expected;

/// The checks of a window that need no game.
pub(super) fn judge_first_sight(sight: &FirstSight, expected: &Expected) -> [Check; 2] {
    [grid::judge(sight.grid, expected), title::judge(&sight.title, expected)]
        .map(|check| check.showing(&sight.evidence))
}

/// Adds to `found` each of `all` that counts, and each that may tell why those could not be tried.
pub(super) fn judge(exam: &Exam, all: &[CheckId], found: &mut Vec<Check>) -> Result<(), Stop> {
    for &id in all.iter().filter(|_| !exam.games.is_empty()) {
        let is_needed = exam.expected.wants(id)
            || id.hides_others() && (id != CheckId::Computer || exam.expected.has_computer());
        if !is_needed || found.iter().any(|check| check.id == id && check.result != Verdict::Pass) {
            continue;
        }
        found.push(match id {
            CheckId::Grid | CheckId::Title | CheckId::Memory(_) | CheckId::Catch(_) => continue,
            CheckId::Moves | CheckId::Marks => moves::judge(exam, id),
            CheckId::Computer => computer::judge(exam),
            CheckId::Wins => wins::judge(exam),
            CheckId::Draw => draw::judge(exam),
            CheckId::End => end::judge(exam),
            CheckId::NotANumber | CheckId::Range | CheckId::Taken | CheckId::Illegal => {
                refusals::judge(exam, id)
            }
            CheckId::Red => red::judge(exam),
            CheckId::Flicker => flicker::judge(exam),
            CheckId::Result => result::judge(exam),
            CheckId::Messages => messages::judge(exam),
            CheckId::Says => says::judge(exam),
            CheckId::Turn => turn::judge(exam),
            CheckId::Names => names::judge(exam),
            CheckId::Again => again::judge(exam),
            CheckId::Tally => tally::judge(exam),
        }?);
    }
    Ok(())
}
