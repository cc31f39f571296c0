//! `messages`: the program says something whenever it refuses a move.

use super::refusals;
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::expected::Moment;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::reader::{Slip, Speech};
use crate::tictactoe::record::Record;
use crate::tictactoe::speech::{Ordinary, lack};

const ID: CheckId = CheckId::Messages;
const TYPED: [(CheckId, Moment); 3] = [
    (CheckId::NotANumber, Moment::NotANumber),
    (CheckId::Range, Moment::Range),
    (CheckId::Taken, Moment::Taken),
];

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    // With no refusal among the checks, this one is about them all.
    let is_any_wanted = TYPED.iter().any(|&(id, _)| exam.expected.wants(id));
    let (ordinary, mut unheard, mut heard) = (Ordinary::of(&exam.games), exam.unreached(ID), None);
    for (_, moment) in
        TYPED.into_iter().filter(|&(id, _)| exam.expected.wants(id) || !is_any_wanted)
    {
        let games = games(exam, moment)?;
        let fault = |game: &Record| {
            let silent = refused(game).find(|speech| ordinary.news(speech).is_empty())?;
            Some((lack(silent), format!("nothing was said {}", moment.when())))
        };
        if let Some(check) = exam.worst(ID, games, fault)? {
            return Ok(check);
        }
        if games.iter().any(Record::has_departed) {
            unheard = Check::new(ID, Verdict::Skipped, "bad input must be refused first");
        }
        heard = heard.or(games.iter().find(|game| refused(game).next().is_some()));
    }
    Ok(heard.map_or(unheard, |game| exam.pass(ID, "each refusal says something", Some(game))))
}

/// The games in which the program is given the bad input of a moment. A window has only taken cells.
pub(super) fn games<'a>(exam: &'a Exam, moment: Moment) -> Result<&'a [Record], Stop> {
    match TYPED.iter().find(|it| it.1 == moment) {
        Some(&(id, _)) if exam.reader.is_a_console() => refusals::games(exam, id),
        Some((CheckId::Taken, _)) => refusals::games(exam, CheckId::Illegal),
        _ => Ok(&[]),
    }
}

/// What was said to each bad input of a game in which all were refused.
pub(super) fn refused(game: &Record) -> impl Iterator<Item = &Speech> {
    // A program that reads a word at a time takes an empty line for nothing at all.
    let needs_words = |slip: &Slip| !matches!(slip, Slip::Line("") | Slip::Outside(_));
    game.refusals
        .iter()
        .filter(move |it| game.departure.is_none() && needs_words(&it.0))
        .map(|it| &it.2)
}
