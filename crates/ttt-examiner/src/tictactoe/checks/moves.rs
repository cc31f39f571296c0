//! `moves` at a console, and `marks` in a window: each move marks its cell, by turns, from the right player.

use ttt_core::Cell;
use ttt_core::tictactoe::Mark;

use super::again;
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::expected::First;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::reader::{self, place};
use crate::tictactoe::record::{Departure, Plan, Record};
use crate::tictactoe::speech::words_of;

/// A coin that picks the opener shows both its sides in so many tosses, nearly always.
const TOSSES: u32 = 8;

pub(super) fn judge(exam: &Exam, id: CheckId) -> Result<Check, Stop> {
    let mut tosses = Vec::new();
    if exam.reader.is_a_console() && exam.expected.first.mark().is_some() {
        let toss = |seed| Plan { seed, turns: 1, ..exam.long_game() };
        tosses = exam.play_all(&Vec::from_iter((1..TOSSES).map(toss)))?;
        tosses.retain(|game| game.departure.is_none());
    }
    let landing =
        exam.worst(id, &exam.games, |game| fault(exam, game).filter(|_| !has_stopped(exam, game)))?;
    if let Some(check) = landing.clone().filter(|check| check.result == Verdict::Fail) {
        return Ok(check);
    }
    let opening =
        exam.worst(id, exam.games.iter().chain(&tosses), |game| fault_of_signs(exam, game))?;
    let alternating = || {
        if exam.expected.first == First::Alternate { judge_alternation(exam, id) } else { Ok(None) }
    };
    Ok(match opening.or(landing) {
        Some(check) => Check {
            moves: check.moves
                [..if check.why.starts_with("the first mark") { 1 } else { check.moves.len() }]
                .to_vec(),
            ..check
        },
        None => alternating()?.unwrap_or(exam.pass(
            id,
            "each move marked its cell, and turns alternated",
            None,
        )),
    })
}

/// Whether a game was over too soon. One that ignores a move may have stopped, if that cell works
/// for the same player in another game.
pub(super) fn has_stopped(exam: &Exam, game: &Record) -> bool {
    let (Some(Departure::Ignored { error: None, may_be_over: true }), Some(&cell)) =
        (&game.departure, game.truth.moves().last())
    else {
        return game.departure == Some(Departure::Stopped);
    };
    let has_landed = |other: &Record| {
        let landed = other.played() - usize::from(other.departure.is_some());
        other.truth.moves()[..landed].contains(&cell)
            && (other.person.is_some() || other.truth.mark(cell) == game.truth.mark(cell))
    };
    game.played() > 1 && exam.games.iter().any(has_landed)
}

/// What went wrong with the last move of a game.
pub(super) fn fault(exam: &Exam, game: &Record) -> Option<(Verdict, String)> {
    let input = &game.last_input;
    let what = match game.departure.as_ref()? {
        Departure::Ignored { error: None, .. } => {
            "made no mark, though its cell was free".to_owned()
        }
        Departure::Ignored { error: Some(error), .. } => {
            format!("made no mark, for the program crashed ({error})")
        }
        Departure::Broke(why) => return Some((Verdict::Fail, format!("{why} after {input}"))),
        Departure::Stopped => {
            return Some((
                Verdict::Fail,
                format!("the game was over after move {}", game.played()),
            ));
        }
        Departure::Answer(bad) => {
            return Some((Verdict::Fail, format!("after {input} {bad}")))
                .filter(|_| !game.plan.earlier.is_empty());
        }
        Departure::Wrong { cell, seen } if !game.has_pictures() => {
            match (seen, game.truth.mark(Cell::new(*cell))) {
                (Some(_), Some(_)) if game.moves.last() == Some(cell) => {
                    "made the same player's mark again".to_owned()
                }
                (Some(sign), _) => format!("left {sign} in {}", place(*cell)),
                (None, _) => format!("wiped out the mark in {}", place(*cell)),
            }
        }
        _ if exam.reader.is_a_console() => {
            return Some((Verdict::Review, format!("the board could not be read after {input}")));
        }
        _ => {
            return Some((
                Verdict::Review,
                format!("{input} drew something that could not be read as an X or an O"),
            ));
        }
    };
    Some((Verdict::Fail, format!("{input} {what}")))
}

fn fault_of_signs(exam: &Exam, game: &Record) -> Option<(Verdict, String)> {
    let (sign, due) = (game.sign(Mark::X)?, exam.expected.first.mark());
    let is_odd = |sign: &String| reader::mark(sign).is_none();
    match (reader::mark(sign), due) {
        (Some(mark), Some(due)) if mark != due => {
            Some((Verdict::Fail, format!("the first mark was {sign}, and {due} should start")))
        }
        (None, Some(due)) if exam.reader.is_a_console() => {
            Some((Verdict::Review, format!("the first mark was {sign}, and {due} should start")))
        }
        _ if !exam.reader.is_a_console() && game.signs.iter().flatten().any(is_odd) => {
            Some((Verdict::Review, "the marks are not plainly an X and an O".to_owned()))
        }
        _ => None,
    }
}

/// The players may keep their marks, or swap them so that X always starts. Then only the prompt tells.
fn judge_alternation(exam: &Exam, id: CheckId) -> Result<Option<Check>, Stop> {
    let Some(last) = again::series(exam)? else {
        let why = "no second game could be started, so the other player never starts";
        let is_told_elsewhere = exam.expected.wants(CheckId::Again);
        return Ok((!is_told_elsewhere)
            .then(|| Check { result: Verdict::Fail, ..exam.pass(id, why, None) }));
    };
    let names = words_of(&exam.reader.names());
    let opener = |game: &Record| {
        // A name that shows only before the third move, of the second and the third, is the opener's.
        let [second, third] = [1, 2].map(|turn| {
            game.turns.get(turn).map(|it| words_of(&it.speech.lines)).unwrap_or_default()
        });
        let count =
            |words: &[String], name: &String| words.iter().filter(|word| *word == name).count();
        let name = names.iter().find(|name| count(&third, name) > count(&second, name));
        (game.signs[0].clone(), game.person, name)
    };
    let repeated = last.earlier.windows(2).position(|pair| opener(&pair[0]) == opener(&pair[1]));
    let find = |game: usize| {
        let why = format!("the same player started game {} and game {}", game + 1, game + 2);
        exam.find(id, Verdict::Fail, why, &last)
    };
    repeated.map(find).transpose()
}
