//! Playing legal games, which decides `moves`, `wins`, `draw` and `computer`.

use std::io;

use ttt_runner::parallel;

use super::full_board;
use super::game::Learned;
use super::long_game::LongGame;
use super::record::{Record, play};
use super::script::SCRIPT;
use crate::check::{Check, CheckId, Verdict};
use crate::computer::{self, Aim, Line};
use crate::expected::Opponent;
use crate::speech::Said;

pub(super) struct Played {
    /// `moves` comes first.
    pub(super) checks: Vec<Check>,
    pub(super) said: Vec<Said<Check>>,
    /// `None` if moves cannot be trusted.
    pub(super) long_game: Option<LongGame>,
}

pub(super) fn judge(learned: &Learned) -> io::Result<Played> {
    let expected = learned.launcher.expected;
    let width = learned.launcher.width(learned.dialect.habits.sleeps);
    let results = parallel::each(&lines(expected.opponent), |(id, lines)| {
        let decisive = |game: &Record| match game.check.result {
            Verdict::Fail => game.check.id == *id || game.check.id == CheckId::Moves,
            // Going on would cost a wait for each hang, and could not make it a pass.
            Verdict::Review => game.check.id == *id,
            _ => false,
        };
        let doubted = if *id == CheckId::Draw { *id } else { CheckId::Wins };
        parallel::until(lines, width, |&line, _| play(learned, doubted, line), decisive)
    });
    let mut games: Vec<Record> =
        results.into_iter().collect::<io::Result<Vec<_>>>()?.into_iter().flatten().collect();
    full_board::judge(&mut games);

    let passed = |id, why| Check {
        evidence: games.iter().take(1).flat_map(|game| game.check.evidence.clone()).collect(),
        ..Check::new(id, Verdict::Pass, why)
    };
    let verdicts = || games.iter().map(|game| &game.check);
    let asides = || games.iter().flat_map(|game| &game.asides);
    let (bad_move, bad_answer) =
        (worst(verdicts(), CheckId::Moves), worst(verdicts(), CheckId::Computer));
    let is_answered = games.iter().any(|game| game.sound > 1);
    // Opening in the centre leaves free the last cells, where a negative index would land.
    let longest = games.iter().max_by_key(|game| (game.sound, game.moves.starts_with(&[4])));
    let long_game = match longest.filter(|_| !expected.has_computer() || !is_answered) {
        Some(game) => LongGame::Moves(game.moves[..game.sound].to_vec()),
        None => LongGame::Computer { has_bad_answers: bad_answer.is_some() },
    };
    let long_game = bad_move.is_none().then_some(long_game);

    let unreached = |id| match verdicts().any(|check| check.result == Verdict::Fail) {
        false if expected.has_computer() => {
            Check::new(id, Verdict::Review, "no game against the computer ended that way")
        }
        _ => Check::new(id, Verdict::Skipped, "every such game ended too early to tell"),
    };
    let moves = bad_move.or(worst(asides(), CheckId::Moves));
    let mut checks = vec![
        moves.unwrap_or(passed(CheckId::Moves, "each move marked its cell, and turns alternated")),
    ];
    checks.extend(
        [CheckId::Wins, CheckId::Draw].map(|id| worst(verdicts(), id).unwrap_or(unreached(id))),
    );
    let computer = bad_answer.or(worst(asides(), CheckId::Computer));
    let is_untried = expected.opponent == Opponent::Unbeatable
        && games.iter().filter(|game| game.ending.is_some()).count() * 2 < games.len();
    let untried = || Check {
        result: Verdict::Review,
        ..passed(CheckId::Computer, "too few games reached their end to tell")
    };
    let computer = computer.or(is_untried.then(untried));
    checks.push(computer.unwrap_or(passed(CheckId::Computer, computer::ANSWERED)));
    Ok(Played { checks, said: games.into_iter().flat_map(|game| game.said).collect(), long_game })
}

/// The games that are played for `wins`, for `draw`, and to beat a `computer`.
fn lines(opponent: Opponent) -> [(CheckId, Vec<Line<'static>>); 3] {
    let scripts = |all: &'static [Vec<usize>]| all.iter().map(|it| Line::Script(it)).collect();
    let (losses, draws) = (Line::for_aim(Aim::Lose), Line::for_aim(Aim::Draw));
    let (wins, draws) = match opponent {
        Opponent::Person => (scripts(&SCRIPT.wins), scripts(&SCRIPT.draws)),
        _ => (losses.chain(Line::for_aim(Aim::Win)).collect(), draws.collect()),
    };
    let attacks = Line::attacks().filter(|_| opponent == Opponent::Unbeatable).collect();
    [(CheckId::Wins, wins), (CheckId::Draw, draws), (CheckId::Computer, attacks)]
}

/// The gravest verdict on a check, from the shortest game that has it.
fn worst<'a>(checks: impl Iterator<Item = &'a Check>, id: CheckId) -> Option<Check> {
    let rank = |check: &&Check| match check.result {
        Verdict::Fail => (0, check.moves.len()),
        Verdict::Review => (1, check.moves.len()),
        _ => (2, 0),
    };
    checks.filter(|check| check.id == id).min_by_key(rank).cloned()
}
