//! `says`: each text that the assignment gives shows at its moment.

use super::messages;
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::expected::Moment;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::reader::Speech;
use crate::tictactoe::record::Record;
use crate::tictactoe::speech::lack;

const ID: CheckId = CheckId::Says;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    for (moment, pattern) in &exam.expected.says {
        let is_legal = matches!(moment, Moment::Start | Moment::Turn | Moment::Win | Moment::Draw);
        let games = if is_legal { &exam.games } else { messages::games(exam, *moment)? };
        let fault = |game: &Record| {
            let is_missing =
                |it: &&Speech| !pattern.is_in(&[&it.lines[..], &it.drawing].concat().join("\n"));
            let speech = said(game, *moment).into_iter().find(is_missing)?;
            Some((
                lack(speech),
                format!("nothing shown {} held {}", moment.when(), pattern.described_anywhere()),
            ))
        };
        if let Some(check) = exam.worst(ID, games, fault)? {
            return Ok(check);
        } else if games.iter().all(|game| said(game, *moment).is_empty()) {
            let result = if games.iter().any(|game| game.departure.is_some()) {
                Verdict::Skipped
            } else {
                exam.unreached(ID).result
            };
            return Ok(Check::new(
                ID,
                result,
                format!("no game showed what is said {}", moment.when()),
            ));
        }
    }
    Ok(exam.pass(ID, "each text shows at its moment", None))
}

fn said(game: &Record, moment: Moment) -> Vec<&Speech> {
    // After a false end, the last turn was none.
    let turns = game
        .turns
        .iter()
        .take(game.turns.len().saturating_sub(game.departure.is_some().into()))
        .map(|it| &it.speech);
    let ending = |is_reached: bool| Vec::from_iter(is_reached.then_some(&game.last_words));
    match moment {
        Moment::Start => turns.take(1).collect(),
        Moment::Turn => turns.collect(),
        Moment::Win => ending(game.winner().is_some() && !game.goes_on()),
        Moment::Draw => ending(game.is_a_draw() && !game.goes_on()),
        Moment::NotANumber | Moment::Range | Moment::Taken => messages::refused(game).collect(),
    }
}
