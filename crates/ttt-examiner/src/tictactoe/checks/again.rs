//! `again`: another game can be started, by a question, a button, a key or by itself, and starts clean.

use itertools::Itertools;
use ttt_core::tictactoe::Mark;

use super::{Check, CheckId, Departure, Exam, Fault, Plan, Record, Stop, Verdict, moves};
use crate::driver::Step;
use crate::routes::Routes;
use crate::tictactoe::game::Game;
use crate::tictactoe::reader::marks;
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
pub(super) fn series<'a>(exam: &'a Exam) -> Result<Option<&'a Record>, Stop> {
    if let Some(series) = exam.series.get() {
        return Ok(series.as_ref());
    }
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
    Ok(exam.series.get_or_init(|| is_sound.then_some(last)).as_ref())
}

fn restart<'a>(exam: &'a Exam) -> Result<&'a Restart, Stop> {
    if let Some(restart) = exam.restart.get() {
        return Ok(restart);
    }
    let games = exam.finished().sorted_by_key(|game| (game.goes_on(), game.played())).collect_vec();
    let mut restart = match games.first() {
        Some(first) => Search::new(exam, first).run()?,
        None => Restart { steps: None, check: exam.unreached(ID) },
    };
    // A program may exit after some ends, and offer another game after others.
    let staying = games.iter().find_position(|game| game.sequel != Some(Sequel::Exits));
    if let (None, Some((1.., other))) = (&restart.steps, staying) {
        restart = Some(Search::new(exam, other).run()?)
            .filter(|it| it.steps.is_some())
            .unwrap_or(restart);
    }
    Ok(exam.restart.get_or_init(|| restart))
}

/// The search for steps that lead from the end of one game to a sound second one.
struct Search<'a> {
    exam: &'a Exam<'a>,
    first: &'a Record,
    routes: Routes<Step>,
    /// A run in which no new game has begun, which is used again for as long as steps change nothing.
    waiting: Option<Waiting<'a>>,
    /// The first steps that have been tried.
    tried: Vec<Step>,
    has_exited: bool,
    may_have_missed_a_step: bool,
    /// The first game that began and then went wrong, with the steps to it.
    faulty: Option<(Record, Vec<Step>)>,
    /// The first board that looked new, and took no move.
    dead: Option<Record>,
}

struct Waiting<'a> {
    game: Game<'a>,
    /// The shortest route to where it is, and what tells that place from others.
    route: Vec<Step>,
    place: String,
}

impl<'a> Search<'a> {
    fn new(exam: &'a Exam, first: &'a Record) -> Self {
        let (waiting, tried, has_exited, may_have_missed_a_step, faulty, dead) = Default::default();
        let routes = Routes::new();
        Self {
            exam,
            first,
            routes,
            waiting,
            tried,
            has_exited,
            may_have_missed_a_step,
            faulty,
            dead,
        }
    }

    fn run(mut self) -> Result<Restart, Stop> {
        for _ in 0..MOST_ROUTES {
            let Some(route) = self.routes.next() else { break };
            self.tried.extend(route.iter().exactly_one().ok().cloned());
            let Some(game) = self.follow(&route)? else { continue };
            if let Some(second) = self.play(game, &route)? {
                let why = "another game can be started, and starts clean";
                return Ok(Restart {
                    check: self.exam.pass(ID, why, Some(&second)),
                    steps: Some(route),
                });
            }
        }
        self.give_up()
    }

    fn plan(&self, route: &[Step]) -> Plan {
        let earlier = vec![(self.first.plan.line.clone(), route.to_vec())];
        Plan { earlier, seed: self.first.plan.seed, ..self.exam.long_game() }
    }

    /// Takes a route's steps after the first game, and gives the run if a new game may have begun.
    fn follow(&mut self, route: &[Step]) -> Result<Option<Game<'a>>, Stop> {
        let reusable = self.waiting.take().zip(route.split_last());
        let (mut game, from) = match reusable.filter(|(it, (_, before))| it.route == *before) {
            Some((Waiting { mut game, route, place }, (step, _))) => {
                game.take(step)?;
                (game, Some((route, place)))
            }
            None => (Game::start(self.exam.reader, self.exam.expected, &self.plan(route))?, None),
        };
        if game.run.view().state.has_ended() {
            self.has_exited = true;
            return Ok(None);
        }
        self.may_have_missed_a_step |= game.run.may_hide_steps();
        let (place, steps) = game.run.steps()?;
        self.routes.extend(route, place.clone(), String::new(), steps);
        if game.run.may_be_new() {
            return Ok(Some(game));
        }
        let unmoved = from.filter(|(_, before)| *before == place);
        let route = unmoved.map_or_else(|| route.to_vec(), |(shorter, _)| shorter);
        self.waiting = Some(Waiting { game, route, place });
        Ok(None)
    }

    /// Plays a second game, and gives it if it is sound. If it is not, another route may yet lead
    /// to one that is, for this one may have changed the rules.
    fn play(&mut self, mut game: Game, route: &[Step]) -> Result<Option<Record>, Stop> {
        game.record.plan = self.plan(route);
        let board = game.run.view().boards.last();
        let keeps_marks = !self.first.goes_on() && board.is_some_and(|it| marks(it) > 1);
        let second = game.finish()?;
        let has_marked =
            matches!(second.departure, Some(Departure::Wrong { .. } | Departure::Answer(_)));
        let is_played = has_marked || second.turns.len() > 1 || second.departure.is_none();
        if is_played && fault(self.exam, &second).is_none() {
            return Ok(Some(second));
        } else if is_played {
            self.faulty.get_or_insert((second, route.to_vec()));
        } else if keeps_marks || !self.exam.reader.is_a_console() {
            self.dead.get_or_insert(second);
        }
        Ok(None)
    }

    fn give_up(mut self) -> Result<Restart, Stop> {
        // The waiting run holds a display, which the next game needs.
        self.waiting = None;
        let (exam, (second, steps)) = (self.exam, self.faulty.unzip());
        if let Some(check) = exam.worst(ID, &second.or(self.dead), |it| fault(exam, it))? {
            return Ok(Restart { steps, check });
        }
        // A question that takes none of the answers that were tried may take another.
        let still_asks = exam.reader.is_a_console() && !self.has_exited && !self.first.goes_on();
        let is_unsure = still_asks || self.may_have_missed_a_step;
        let mut why = "nothing that was tried after the end started another game".to_owned();
        if !self.tried.is_empty() {
            why += &format!(" ({}, and others)", self.tried.iter().take(5).join(", "));
        }
        let result = if is_unsure { Verdict::Review } else { Verdict::Fail };
        Ok(Restart { steps, check: exam.blame(ID, (result, why), self.first)? })
    }
}

fn fault(exam: &Exam, second: &Record) -> Option<Fault> {
    let (result, why) =
        moves::fault(exam, second).filter(|_| !exam.has_seen_the_fault_of(second))?;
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
