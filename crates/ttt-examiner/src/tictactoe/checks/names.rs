//! `names`: the program asks for its players' names, and uses them.

use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::speech::lack;
use crate::words::{self, has};

const ID: CheckId = CheckId::Names;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let Some(game) = exam.games.iter().find(|game| game.outcome().is_some()) else {
        return Ok(exam.unreached(ID));
    };
    // A greeting that only repeats a name does not count, so the first turn is left out.
    let moments = exam
        .games
        .iter()
        .flat_map(|game| game.turns.iter().skip(1).map(|it| &it.speech).chain([&game.last_words]));
    let is_used = |name: &&String| {
        let name = words::split(name).join(" ");
        moments.clone().flat_map(|speech| &speech.lines).any(|line| has(line, &name))
    };
    let (given, needed) = (exam.reader.names(), if exam.expected.has_computer() { 1 } else { 2 });
    let unsure = moments.clone().map(lack).find(|&it| it == Verdict::Review);
    let (result, why) = match given.iter().find(|name| !is_used(name)) {
        _ if given.iter().filter(is_used).count() >= needed => {
            return Ok(exam.pass(ID, "it asks for names, and uses them", None));
        }
        Some(name) => (
            unsure.unwrap_or(Verdict::Fail),
            format!("the name '{name}' was typed, and the game never shows it"),
        ),
        None if given.is_empty() => (Verdict::Fail, "it asks for no name".to_owned()),
        None => (Verdict::Fail, "it asks for only one name".to_owned()),
    };
    exam.find(ID, result, why, game)
}
