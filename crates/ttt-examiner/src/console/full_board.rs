//! Telling a win on a full board from a draw.
//!
//! The game ends either way, so only words can tell. They are held against what the same program
//! says of an ordinary win, in whatever language.

use super::record::Record;
use crate::check::{Check, CheckId, Verdict};
use crate::words::{self, has};

/// Fails each game whose win was called a draw, or whose draw was called a win.
pub(super) fn judge(games: &mut [Record]) {
    let (mut draws, mut wins): (Vec<_>, Vec<_>) = games.iter_mut().partition(|game| game.is_draw);
    let says = |game: &Record, phrases| game.ending.as_ref().is_some_and(|w| has(w, phrases));
    let ordinary = wins.iter().filter(|game| game.moves.len() < 9);
    let ordinary: Vec<String> = ordinary.filter_map(|game| game.ending.clone()).collect();
    // A table of scores names both.
    if ordinary.iter().any(|said| has(said, words::DRAW)) {
        return;
    }
    let fail = |game: &mut Record, id, why: &str| {
        if game.check.result == Verdict::Pass {
            let (moves, why) = (game.moves.clone(), why.to_owned());
            game.check = Check { id, result: Verdict::Fail, why, moves, ..game.check.clone() };
        }
    };
    let ends_as_a_draw = |game: &Record| {
        let said = game.ending.as_ref().filter(|said| !said.is_empty() && !ordinary.contains(said));
        game.moves.len() == 9
            && said.is_some()
            && !draws.is_empty()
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
