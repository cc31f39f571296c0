//! `says`: each text that the assignment gives shows at its moment.

use super::{Check, CheckId, Exam, Record, Stop, Verdict, messages};
use crate::expected::Moment;
use crate::tictactoe::reader::Speech;

const ID: CheckId = CheckId::Says;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    for (moment, pattern) in &exam.expected.says {
        let is_legal = matches!(moment, Moment::Start | Moment::Turn | Moment::Win | Moment::Draw);
        let games = if is_legal { &exam.games } else { messages::games(exam, *moment)? };
        let fault = |game: &Record| {
            let is_missing =
                |it: &&Speech| !pattern.is_in(&[&it.lines[..], &it.drawing].concat().join("\n"));
            let speech = said(game, *moment).into_iter().find(is_missing)?;
            let text = pattern.described_anywhere();
            Some(speech.lacks(format!("nothing shown {} held {text}", moment.when())))
        };
        if let Some(check) = exam.worst(ID, games, fault)? {
            return Ok(check);
        } else if games.iter().all(|game| said(game, *moment).is_empty()) {
            let has_departed = games.iter().any(|game| game.departure.is_some());
            let result = if has_departed { Verdict::Skipped } else { exam.unreached(ID).result };
            let why = format!("no game showed what is said {}", moment.when());
            return Ok(Check::new(ID, result, why));
        }
    }
    Ok(exam.pass(ID, "each text shows at its moment", exam.games.first()))
}

fn said(game: &Record, moment: Moment) -> Vec<&Speech> {
    // What came before a departure may have been a false end, and no turn.
    let count = game.turns.len().saturating_sub(game.departure.is_some().into());
    let turns = game.turns[..count].iter().map(|turn| &turn.speech);
    let ending = |is_reached: bool| Vec::from_iter(is_reached.then_some(&game.last_words));
    match moment {
        Moment::Start => turns.take(1).collect(),
        Moment::Turn => turns.collect(),
        Moment::Win => ending(game.winner().is_some() && !game.goes_on()),
        Moment::Draw => ending(game.is_a_draw() && !game.goes_on()),
        Moment::NotANumber | Moment::Range | Moment::Taken => {
            messages::refused(game).map(|it| &it.speech).collect()
        }
    }
}
