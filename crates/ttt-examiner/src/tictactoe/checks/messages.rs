//! `messages`: the program says something whenever it refuses a move.

use super::{Check, CheckId, Exam, Plan, Record, Stop, Verdict, refusals};
use crate::expected::Moment;
use crate::tictactoe::reader::Slip;
use crate::tictactoe::record::Refusal;

const ID: CheckId = CheckId::Messages;
const TYPED: [(CheckId, Moment); 3] = [
    (CheckId::NotANumber, Moment::NotANumber),
    (CheckId::Range, Moment::Range),
    (CheckId::Taken, Moment::Taken),
];

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    // With no refusal among the checks, this one is about them all.
    let is_any_wanted = TYPED.iter().any(|&(id, _)| exam.expected.wants(id));
    let wanted = TYPED.into_iter().filter(|&(id, _)| exam.expected.wants(id) || !is_any_wanted);
    let (mut heard, mut has_accepted) = (None, false);
    for (_, moment) in wanted {
        let games = games(exam, moment)?;
        let is_silent = |refusal: &&Refusal| exam.ordinary.news(&refusal.speech).is_empty();
        let fault = |game: &Record| {
            let why = format!("nothing was said {}", moment.when());
            Some(refused(game).find(is_silent)?.speech.lacks(why))
        };
        // A game that ends with the silent refusal shows it best.
        let silent = games.iter().find_map(|game| Some((game, refused(game).find(is_silent)?)));
        let shorter = silent.map(|(game, &Refusal { turn, ref slip, .. })| {
            exam.play(&Plan { turns: turn, slips: vec![(turn, slip.clone())], ..game.plan.clone() })
        });
        if let Some(check) = exam.worst(ID, shorter.transpose()?.iter().chain(games), fault)? {
            return Ok(check);
        }
        has_accepted |= games.iter().any(Record::has_departed);
        heard = heard.or(games.iter().find(|game| refused(game).next().is_some()));
    }
    if heard.is_none() && has_accepted {
        return Ok(Check::new(ID, Verdict::Skipped, "bad input must be refused first"));
    }
    Ok(exam.pass(ID, "each refusal says something", heard))
}

/// The games in which the program is given the bad input of a moment. A window has only taken cells.
pub(super) fn games<'a>(exam: &'a Exam, moment: Moment) -> Result<&'a [Record], Stop> {
    match TYPED.iter().find(|it| it.1 == moment) {
        Some(&(id, _)) if exam.reader.is_a_console() => refusals::games(exam, id),
        Some((CheckId::Taken, _)) => refusals::games(exam, CheckId::Illegal),
        _ => Ok(&[]),
    }
}

/// Each bad input that calls for words, of a game in which all were refused.
pub(super) fn refused(game: &Record) -> impl Iterator<Item = &Refusal> {
    // A program that reads a word at a time takes an empty line for nothing at all.
    let needs_words = |slip: &Slip| !matches!(slip, Slip::Line("") | Slip::Outside(_));
    let all = game.refusals.iter().filter(|_| game.departure.is_none());
    all.filter(move |it| needs_words(&it.slip))
}
