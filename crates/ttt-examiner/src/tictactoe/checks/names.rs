//! `names`: the program asks for its players' names, and uses them.

use super::{Check, CheckId, Exam, Stop, fail};

const ID: CheckId = CheckId::Names;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    // A greeting that only repeats a name does not count, so the first turn is left out.
    let turns = exam.games.iter().flat_map(|game| game.turns.iter().skip(1)).map(|it| &it.speech);
    let moments = turns.chain(exam.games.iter().map(|game| &game.last_words));
    let is_used = |name: &&String| moments.clone().any(|speech| speech.has_name(name));
    let (given, needed) = (exam.reader.names(), if exam.expected.has_computer() { 1 } else { 2 });
    let fault = match given.iter().find(|name| !is_used(name)) {
        _ if given.iter().filter(is_used).count() >= needed => None,
        Some(name) => {
            let why = format!("the name '{name}' was typed, and the game never shows it");
            moments.clone().max_by_key(|it| it.is_partly_unread).map(|speech| speech.lacks(why))
        }
        None if given.is_empty() => fail("it asks for no name"),
        None => fail("it asks for only one name"),
    };
    let game = exam.finished().next();
    let found = exam.worst(ID, game, |_| fault.clone())?;
    Ok(found.unwrap_or(exam.pass(ID, "it asks for names, and uses them", game)))
}
