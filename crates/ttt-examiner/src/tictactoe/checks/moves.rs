//! `moves` at a console, and `marks` in a window: each move marks its cell, by turns, from the right player.

use itertools::Itertools;
use ttt_core::Cell;
use ttt_core::tictactoe::Mark;

use super::{Check, CheckId, Departure, Exam, Fault, Plan, Record, Stop, Verdict};
use super::{again, fail, review};
use crate::expected::First;
use crate::tictactoe::reader::{self, place};
use crate::tictactoe::speech::words_of;
use crate::words::count;

/// A coin that picks the opener shows both its sides in so many tosses, nearly always.
const TOSSES: u32 = 8;

pub(super) fn judge(exam: &Exam, id: CheckId) -> Result<Check, Stop> {
    let is_the_computers =
        |game| exam.expected.wants(CheckId::Computer) && has_broken_computer(exam, game);
    let going = exam.games.iter().filter(|it| !has_stopped(exam, it) && !is_the_computers(it));
    let landing = match exam.worst(id, going, |game| fault(exam, game))? {
        Some(check) if check.result == Verdict::Fail => return Ok(check),
        doubt => doubt,
    };
    let odd = |game: &Record| {
        let is_odd = game.signs.iter().flatten().any(|sign| reader::mark(sign).is_none());
        review("the marks are not plainly an X and an O")
            .filter(|_| is_odd && !exam.reader.is_a_console())
    };
    let found = match judge_opener(exam, id)? {
        None => exam.worst(id, &exam.games, odd)?.or(landing),
        opener => opener,
    };
    let found = if found.is_none() { judge_alternation(exam, id)? } else { found };
    let why = "each move marked its cell, and turns alternated";
    Ok(found.unwrap_or(exam.pass(id, why, exam.games.first())))
}

/// Whether a game was over too soon. One that ignores a move may have stopped.
pub(super) fn has_stopped(exam: &Exam, game: &Record) -> bool {
    match game.departure {
        Some(Departure::Stopped) => true,
        Some(Departure::Ignored { error: None, may_be_over: true }) => {
            game.played() > 1 && lands_elsewhere(exam, game)
        }
        _ => false,
    }
}

/// Whether a game broke down in its computer's turn, and not over the move before that.
pub(super) fn has_broken_computer(exam: &Exam, game: &Record) -> bool {
    let has_broken = matches!(game.departure, Some(Departure::Broke(_)));
    has_broken && game.person.is_some() && lands_elsewhere(exam, game)
}

/// Whether the cell of a game's last move works for the same player in another game.
fn lands_elsewhere(exam: &Exam, game: &Record) -> bool {
    let Some(&cell) = game.truth.moves().last() else { return false };
    exam.games.iter().any(|other| {
        let landed = other.played() - usize::from(other.departure.is_some());
        other.truth.moves()[..landed].contains(&cell)
            && (other.person.is_some() || other.truth.mark(cell) == game.truth.mark(cell))
    })
}

/// What went wrong with the last move of a game.
pub(super) fn fault(exam: &Exam, game: &Record) -> Option<Fault> {
    let input = &game.last_input;
    match game.departure.as_ref()? {
        Departure::Ignored { error: None, .. } => {
            fail(format!("{input} made no mark, though its cell was free"))
        }
        Departure::Ignored { error: Some(error), .. } => {
            fail(format!("{input} made no mark, for the program crashed ({error})"))
        }
        Departure::Broke(why) => fail(format!("{why} after {input}")),
        Departure::Stopped => fail(format!("the game was over after move {}", game.played())),
        // In a first game, this is the fault of `computer`.
        Departure::Answer(_) if game.plan.earlier.is_empty() => None,
        Departure::Answer(bad) => fail(format!("after {input} {bad}")),
        Departure::Wrong { cell, seen } if !game.has_pictures() => {
            let is_played = game.truth.mark(Cell::new(*cell)).is_some();
            fail(match seen {
                Some(_) if is_played && game.moves.last() == Some(cell) => {
                    format!("{input} made the same player's mark again")
                }
                Some(sign) => format!("{input} left {sign} in {}", place(*cell)),
                None => format!("{input} wiped out the mark in {}", place(*cell)),
            })
        }
        _ if exam.reader.is_a_console() => {
            review(format!("the board could not be read after {input}"))
        }
        _ => review(format!("{input} drew something that could not be read as an X or an O")),
    }
}

/// The fault, if the assignment says which mark starts and another does.
fn judge_opener(exam: &Exam, id: CheckId) -> Result<Option<Check>, Stop> {
    let Some(due) = exam.expected.first.mark() else { return Ok(None) };
    let seeds = (1..TOSSES).filter(|_| exam.games.iter().all(|game| game.plan.seed == 0));
    let toss = |seed| Plan { seed, turns: 1, ..exam.long_game() };
    let tosses = exam.play_all(&seeds.map(toss).collect_vec())?;
    let fault = |game: &Record| {
        let sign = game.sign(Mark::X)?;
        let why = format!("the first mark was {sign}, and {due} should start");
        match reader::mark(sign) {
            Some(mark) => fail(why).filter(|_| mark != due),
            None => review(why).filter(|_| exam.reader.is_a_console()),
        }
    };
    let games = exam.games.iter().chain(tosses.iter().filter(|game| game.departure.is_none()));
    let check = exam.worst(id, games, fault)?;
    Ok(check.map(|check| Check { moves: check.moves[..1].to_vec(), ..check }))
}

/// The players may keep their marks, or swap them so that X always starts. Then only the prompt tells.
fn judge_alternation(exam: &Exam, id: CheckId) -> Result<Option<Check>, Stop> {
    if exam.expected.first != First::Alternate {
        return Ok(None);
    }
    let Some(last) = again::series(exam)? else {
        let why = "no second game could be started, so the other player never starts";
        let check = Check { result: Verdict::Fail, ..exam.pass(id, why, exam.games.first()) };
        return Ok(Some(check).filter(|_| !exam.expected.wants(CheckId::Again)));
    };
    let names = words_of(&exam.reader.names());
    let opener = |game: &Record| {
        // The opener's name shows more often before the third move than before the second.
        let said =
            |turn| words_of(game.turns.iter().skip(turn).take(1).flat_map(|it| &it.speech.lines));
        let name = names.iter().find(|name| count(&said(2), name) > count(&said(1), name));
        (game.signs[0].clone(), game.person, name)
    };
    let repeated = last.earlier.windows(2).position(|pair| opener(&pair[0]) == opener(&pair[1]));
    let why = |at| format!("the same player started game {} and game {}", at + 1, at + 2);
    exam.worst(id, [last], |_| fail(why(repeated?)))
}
