//! `again`: another game can be started, by a question, a button, a key or by itself, and starts clean.

use itertools::Itertools;
use ttt_core::tictactoe::Mark;

use super::{Check, CheckId, Departure, Exam, Fault, Plan, Record, Stop, Verdict, moves};
use crate::routes::Routes;
use crate::tictactoe::game::Game;
use crate::tictactoe::reader::{Step, marks};
use crate::tictactoe::record::Sequel;
use crate::tictactoe::strategy::{Aim, Line};

const ID: CheckId = CheckId::Again;
const MOST_ROUTES: usize = 36;

/// The steps from the end of one game to the next, if there are any, and the verdict.
pub(crate) struct Restart {
    steps: Option<Vec<Step>>,
    check: Check,
}

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    Ok(restart(exam)?.check.clone())
}

/// Four games in one run and the start of a fifth, if more than one can be played. Each player wins
/// some, whether the same one always opens or they take turns at it.
pub(super) fn series(exam: &Exam) -> Result<Option<Record>, Stop> {
    let Some(steps) = &restart(exam)?.steps else { return Ok(None) };
    let won_by =
        |side| exam.games.iter().find(|game| game.winner() == Some(side) && !game.goes_on());
    let line = |(side, aim, opening)| match exam.expected.has_computer() {
        true => Some(Line::For { aim, opening, second: 0 }),
        false => won_by(side).map(|game| game.plan.line.clone()),
    };
    let (x, o) = (Mark::X, Mark::O);
    let lines = [(x, Aim::Lose, 0), (o, Aim::Win, 0), (o, Aim::Lose, 1), (x, Aim::Lose, 2)];
    let earlier = lines.into_iter().filter_map(line).map(|line| (line, steps.clone())).collect();
    let last = exam.play(&Plan { earlier, turns: 1, ..exam.long_game() })?;
    let is_sound = last.earlier.len() > 1 && last.earlier.iter().all(|it| it.departure.is_none());
    Ok(is_sound.then_some(last))
}

fn restart<'a>(exam: &'a Exam) -> Result<&'a Restart, Stop> {
    if let Some(restart) = exam.restart.get() {
        return Ok(restart);
    }
    let games = exam.finished().sorted_by_key(|game| (game.goes_on(), game.played())).collect_vec();
    let mut restart = match games.first() {
        Some(first) => search(exam, first)?,
        None => Restart { steps: None, check: exam.unreached(ID) },
    };
    // A program may exit after some ends, and offer another game after others.
    let staying = games.iter().find_position(|game| game.sequel != Some(Sequel::Exits));
    if let (None, Some((1.., other))) = (&restart.steps, staying) {
        restart = Some(search(exam, other)?).filter(|it| it.steps.is_some()).unwrap_or(restart);
    }
    Ok(exam.restart.get_or_init(|| restart))
}

fn search(exam: &Exam, first: &Record) -> Result<Restart, Stop> {
    let plan = |steps: &[Step]| Plan {
        earlier: vec![(first.plan.line.clone(), steps.to_vec())],
        seed: first.plan.seed,
        ..exam.long_game()
    };
    let (mut routes, mut is_unsure, mut has_left) = (Routes::new(), false, false);
    let (mut faulty, mut dead_board, mut tried) = (None, None, Vec::new());
    // A run is used again for as long as the steps that are tried change nothing.
    let mut waiting: Option<(Vec<Step>, String, Game)> = None;
    for _ in 0..MOST_ROUTES {
        let Some(route) = routes.next() else { break };
        tried.extend(route.iter().exactly_one().ok().cloned());
        let reusable =
            waiting.take().zip(route.split_last()).filter(|((at, ..), (_, before))| at == before);
        let (mut game, from) = match reusable {
            Some(((at, place, mut game), (step, _))) => {
                game.take(step).map(|()| (game, Some((at, place))))?
            }
            None => (Game::start(exam.reader, exam.expected, &plan(&route))?, None),
        };
        if game.run.view().state.has_ended() {
            has_left = true;
            continue;
        }
        is_unsure |= game.run.may_hide_steps();
        let (place, steps) = game.run.steps()?;
        routes.extend(&route, place.clone(), String::new(), steps);
        if !game.run.may_be_new() {
            let at = from.filter(|(_, before)| *before == place).map_or(route, |(at, _)| at);
            waiting = Some((at, place, game));
            continue;
        }
        game.record.plan = plan(&route);
        let keeps_marks =
            !first.goes_on() && game.run.view().boards.last().is_some_and(|it| marks(it) > 1);
        let second = game.finish()?;
        let has_marked =
            matches!(second.departure, Some(Departure::Wrong { .. } | Departure::Answer(_)));
        let is_played = has_marked || second.turns.len() > 1 || second.departure.is_none();
        if is_played && fault(exam, &second).is_none() {
            let check =
                exam.pass(ID, "another game can be started, and starts clean", Some(&second));
            return Ok(Restart { check, steps: Some(route) });
        } else if is_played {
            // Another route may yet lead to a sound game, for this one may have changed the rules.
            faulty.get_or_insert((second, route));
        } else if keeps_marks || !exam.reader.is_a_console() {
            dead_board.get_or_insert(second);
        }
    }
    drop(waiting);
    // A question that takes none of the answers that were tried may take another.
    is_unsure |= exam.reader.is_a_console() && !has_left && !first.goes_on();
    let result = if is_unsure { Verdict::Review } else { Verdict::Fail };
    let mut why = "nothing that was tried after the end started another game".to_owned();
    if !tried.is_empty() {
        why += &format!(" ({}, and others)", tried.iter().take(5).join(", "));
    }
    let (second, steps) = faulty.unzip();
    let check = match exam.worst(ID, &second.or(dead_board), |second| fault(exam, second))? {
        Some(check) => check,
        None => exam.blame(ID, (result, why), first)?,
    };
    Ok(Restart { steps, check })
}

fn fault(exam: &Exam, second: &Record) -> Option<Fault> {
    // A fault that first games show too is another check's.
    let is_known =
        second.person.is_some() && exam.games.iter().any(|game| game.departure == second.departure);
    let (result, why) = moves::fault(exam, second).filter(|_| !is_known)?;
    let why = match (second.turns.len(), &second.departure) {
        (1, Some(Departure::Wrong { .. })) => {
            "the second game began with marks from the first".to_owned()
        }
        _ => format!("in the second game {why}"),
    };
    let (first, steps) = (second.earlier.first()?, &second.plan.earlier.first()?.1);
    let moves = format!("a game of {} moves", first.moves.len());
    let route = [moves].into_iter().chain(steps.iter().map(Step::to_string)).join(", then ");
    Some((result, format!("after {route}, {why}")))
}
