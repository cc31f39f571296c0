//! `not-a-number`, `range`, `taken` and `illegal`, which differ only in their bad input: it must
//! leave the board as it is, and the same player must move next.

use itertools::Itertools;

use super::{Check, CheckId, Departure, Exam, Fault, Plan, Record, Stop, Verdict, fail, moves};
use crate::tictactoe::game::SEVERAL_ANSWERS;
use crate::tictactoe::reader::{Slip, Way};
use crate::tictactoe::record::Refusal;
use crate::tictactoe::speech::tells_a_result;

pub(super) fn judge(exam: &Exam, id: CheckId) -> Result<Check, Stop> {
    if exam.reader.slips(id).is_empty() {
        let why = "no key that the program takes is off the board";
        return Ok(exam.pass(id, why, exam.games.first()));
    }
    let games = games(exam, id)?;
    let shown = games.iter().find(|game| !game.refusals.is_empty());
    let input = shown.map_or("", |game| &game.refusals[0].input);
    let pass = exam.pass(id, format!("{input} was refused, and the same player moved next"), shown);
    Ok(exam.worst(id, games, |game| fault(exam, game))?.unwrap_or(pass))
}

/// The games in which a check's bad input is tried, up to the first that fails it. They are played once.
pub(super) fn games<'a>(exam: &'a Exam, id: CheckId) -> Result<&'a [Record], Stop> {
    let kind = [CheckId::NotANumber, CheckId::Range].iter().position(|&it| it == id);
    let kept = &exam.refusals[kind.unwrap_or(2)];
    if let Some(games) = kept.get() {
        return Ok(games);
    }
    let mut games = exam.play_all(&plans(exam, id))?;
    for index in 0..games.len() {
        let game = &mut games[index];
        for &way in &exam.reader.ways()[1..] {
            if fault(exam, game).is_some() && may_help(way, game) {
                let other = exam.play(&Plan { way, ..game.plan.clone() })?;
                *game = if fault(exam, &other).is_none() { other } else { continue };
            }
        }
        if matches!(fault(exam, game), Some((Verdict::Fail, _))) {
            games.truncate(index + 1);
            break;
        }
    }
    Ok(kept.get_or_init(|| games))
}

fn plans(exam: &Exam, id: CheckId) -> Vec<Plan> {
    let (long, slips) = (exam.long_game(), exam.reader.slips(id));
    if long.turns < 2 {
        return Vec::new();
    }
    // A turn lost before the first move looks like a coin toss, and may use up a fault that shows only
    // once, such as a mark in a hidden cell 0. So the first move has a game to itself.
    let typed = slips.iter().filter(|it| matches!(it, Slip::Line(_) | Slip::Field(..)));
    let typed = typed.map(|slip| (0, slip.clone())).collect_vec();
    let first = (!typed.is_empty()).then(|| Plan { turns: 1, slips: typed, ..long.clone() });
    // Each player may have a copy of the code, so each is given every input. Two lost turns would make
    // up for each other, so only the last turn has two, for a program that asks again only once.
    let sides = if exam.expected.has_computer() { 1 } else { 2 };
    let later = slips.chunks(((long.turns - 2) / sides).max(1)).map(|chunk| {
        let slip = |turn: usize| (turn, chunk[(turn - 1) / sides % chunk.len()].clone());
        let last = Some(long.turns - 1).filter(|&last| last > 2);
        Plan { slips: (1..long.turns).chain(last).map(slip).collect(), ..long.clone() }
    });
    first.into_iter().chain(later).collect()
}

/// Whether carrying on in another way could show that the input was refused after all.
fn may_help(way: Way, game: &Record) -> bool {
    match game.departure {
        Some(Departure::Broke(_)) if came_at_once(game) => false,
        // An empty line could lose a second turn, which would hide the first.
        Some(Departure::Wrong { .. } | Departure::Answer(_)) => way != Way::PressEnter,
        _ => true,
    }
}

/// Whether a game's departure came with its bad input, and not with the move after that.
fn came_at_once(game: &Record) -> bool {
    game.refusals.last().is_some_and(|refusal| refusal.input == game.last_input)
}

fn fault(exam: &Exam, game: &Record) -> Option<Fault> {
    let Refusal { slip, input, .. } = game.refusals.last()?;
    let is_repeated = game.refusals.len() == game.plan.slips.len()
        && matches!(&game.plan.slips[..], [.., (one, _), (other, _)] if one == other && *one > 0);
    let input = format!("{input}{}", if is_repeated { ", twice running," } else { "" });
    match game.departure.as_ref()? {
        _ if exam.has_seen_the_fault_of(game) => None,
        Departure::Broke(why) if came_at_once(game) => fail(format!("after {input} {why}")),
        Departure::Accepted => fail(format!("{input} changed the board instead of being refused")),
        // What looked like background may have been a painted button, such as New Game.
        Departure::Stopped if matches!(slip, Slip::Outside(_)) => None,
        Departure::Wrong { cell, seen: Some(_) }
            if game.moves.last() == Some(cell) && !game.has_pictures() =>
        {
            fail(format!("{input} cost the player their turn: the other player moved next"))
        }
        Departure::Answer(SEVERAL_ANSWERS) => {
            fail(format!("{input} cost the player their turn: the computer moved next"))
        }
        Departure::Answer(bad) => fail(format!("after {input} and a legal move, {bad}")),
        Departure::Ignored { .. } if !game.last_words.lines.iter().any(|it| tells_a_result(it)) => {
            fail(format!("after {input} the next legal move was thrown away"))
        }
        Departure::Stopped | Departure::Ignored { .. } => {
            fail(format!("the game ended too soon, as if {input} had counted as a move"))
        }
        _ => {
            moves::fault(exam, game).map(|(result, why)| (result, format!("after {input}, {why}")))
        }
    }
}
