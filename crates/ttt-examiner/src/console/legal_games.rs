//! Playing the script of legal games, which decides `moves`, `wins` and `draw`.

use std::io;

use super::game::{Game, Learned};
use super::script::{self, SCRIPT};
use super::words::{self, has};
use super::{ending, midgame, winner};
use crate::check::{Check, CheckId, Verdict};
use ttt_runner::parallel;

pub(super) struct Played {
    pub(super) moves: Check,
    pub(super) wins: Check,
    pub(super) draw: Check,
    /// The longest run of moves after which the program was seen to play on.
    pub(super) longest: Vec<usize>,
}

/// How one game went.
struct Record<'a> {
    script: &'a [usize],
    /// How many moves landed and left the game going.
    sound: usize,
    /// The verdict, for whichever check the game turned out to bear on.
    check: Check,
    /// What the program said at the end, if the game got there.
    ending: Option<String>,
}

pub(super) fn judge(learned: &Learned) -> io::Result<Played> {
    let width = learned.launcher.width(learned.dialect.habits.sleeps);
    let scripts = [(CheckId::Wins, &SCRIPT.wins), (CheckId::Draw, &SCRIPT.draws)];
    let mut results = parallel::each(&scripts, |&(id, scripts)| {
        let scripts: Vec<&[usize]> = scripts.iter().map(Vec::as_slice).collect();
        let decisive = |game: &Record| match game.check.result {
            Verdict::Fail => game.check.id == id || game.check.id == CheckId::Moves,
            // Going on would cost a wait for each hang, and could not make it a pass.
            Verdict::Review => game.check.id == id,
            _ => false,
        };
        parallel::until(&scripts, width, |script, _| play(learned, id, script), decisive)
    })
    .into_iter();
    let mut wins = results.next().transpose()?.unwrap_or_default();
    let mut draws = results.next().transpose()?.unwrap_or_default();
    compare_endings(&mut wins, &mut draws);

    let all = || wins.iter().chain(&draws);
    let worst = |id| {
        let rank = |check: &&Check| match check.result {
            Verdict::Fail => (0, check.moves.len()),
            Verdict::Review => (1, check.moves.len()),
            _ => (2, 0),
        };
        all().map(|game| &game.check).filter(|check| check.id == id).min_by_key(rank).cloned()
    };
    let hidden = |id| Check::new(id, Verdict::Skipped, "every such game ended too early to tell");
    let moves = worst(CheckId::Moves).unwrap_or_else(|| Check {
        evidence: all().take(1).flat_map(|game| game.check.evidence.clone()).collect(),
        ..Check::new(
            CheckId::Moves,
            Verdict::Pass,
            "each move marked its cell, and turns alternated",
        )
    });
    // Opening in the centre leaves free the last cells, where a negative index would land.
    let longest = all().max_by_key(|game| (game.sound, game.script.starts_with(&[4])));
    Ok(Played {
        moves,
        wins: worst(CheckId::Wins).unwrap_or_else(|| hidden(CheckId::Wins)),
        draw: worst(CheckId::Draw).unwrap_or_else(|| hidden(CheckId::Draw)),
        longest: longest.map(|game| game.script[..game.sound].to_vec()).unwrap_or_default(),
    })
}

fn play<'a>(learned: &Learned, id: CheckId, script: &'a [usize]) -> io::Result<Record<'a>> {
    let mut game = Game::new(learned)?;
    let mut question = String::new();
    for (turn, &cell) in script.iter().enumerate() {
        question = words::question(&game.reply.lines).to_owned();
        if let Some(check) = midgame::play(&mut game, id, cell) {
            let sound = turn.min(check.moves.len().saturating_sub(1));
            let check = shortest_false_win(learned, check)?;
            return Ok(Record { script, sound, check, ending: None });
        }
    }
    let ending = Some(game.news());
    let check = winner::judge(&game, &question).unwrap_or_else(|| ending::judge(&mut game, id));
    Ok(Record { script, sound: script.len() - 1, check, ending })
}

/// If a game ended too soon as a win, looks for the three cells that are enough to do it.
fn shortest_false_win(learned: &Learned, found: Check) -> io::Result<Check> {
    let is_false_win = |check: &Check| (check.id, check.result) == (CheckId::Wins, Verdict::Fail);
    if is_false_win(&found) {
        for script in script::shortcuts(&found.moves) {
            let mut game = Game::new(learned)?;
            let fault =
                script.iter().find_map(|&cell| midgame::play(&mut game, CheckId::Wins, cell));
            if let Some(shorter) = fault.filter(is_false_win) {
                return Ok(shorter);
            }
        }
    }
    Ok(found)
}

/// A full board ends the game either way, so only words can tell a win there from a draw. They
/// are held against what the same program says of an ordinary win, in whatever language.
fn compare_endings(wins: &mut [Record], draws: &mut [Record]) {
    let says = |game: &Record, phrases| game.ending.as_ref().is_some_and(|w| has(w, phrases));
    let ordinary = wins.iter().filter(|game| game.script.len() < 9);
    let ordinary: Vec<String> = ordinary.filter_map(|game| game.ending.clone()).collect();
    // A table of scores names both.
    if ordinary.iter().any(|said| has(said, words::DRAW)) {
        return;
    }
    let fail = |game: &mut Record, id, why: &str| {
        if game.check.result == Verdict::Pass {
            let (moves, why) = (game.script.to_vec(), why.to_owned());
            game.check = Check { id, result: Verdict::Fail, why, moves, ..game.check.clone() };
        }
    };
    let ends_as_a_draw = |game: &Record| {
        let said = game.ending.as_ref().filter(|said| !said.is_empty() && !ordinary.contains(said));
        game.script.len() == 9
            && said.is_some()
            && draws.iter().all(|draw| draw.ending.as_ref() == said)
    };
    for game in wins.iter_mut().filter(|game| says(game, words::DRAW) || ends_as_a_draw(game)) {
        fail(game, CheckId::Wins, "a win with the ninth move was called a draw");
    }
    let called_a_win = |game: &Record| {
        let as_a_win = game.ending.as_ref().is_some_and(|said| ordinary.contains(said));
        as_a_win && says(game, words::WIN)
    };
    // If other draws are called draws, the fault is a false line.
    let always = !draws.iter().any(|game| says(game, words::DRAW));
    let id = if always { CheckId::Draw } else { CheckId::Wins };
    for game in draws.iter_mut().filter(|game| called_a_win(game)) {
        fail(game, id, "a full board with no three in a row was called a win");
    }
}
