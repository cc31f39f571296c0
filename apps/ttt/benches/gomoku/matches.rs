//! A match: every opening, with both colours.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use ttt_core::Cell;
use ttt_core::tictactoe::Outcome;

use crate::brain::{Brain, Player};
use crate::{Result, SIDE, game_after};

const OPENINGS: &str = include_str!("../../../../crates/ttt-engine/tests/gomoku/openings.txt");

/// How one game went for the two players.
struct Played {
    winner: Option<usize>,
    seconds: [f64; 2],
    moves: [usize; 2],
}

/// Plays a game on each core at a time, and says how the first player did.
/// Each round after the first has the openings mirrored in another way.
pub(crate) fn play(players: &[Player; 2], rounds: usize) -> Result<String> {
    let openings: Vec<&str> = OPENINGS.lines().collect();
    let (count, next) = (2 * openings.len() * rounds, AtomicUsize::new(0));
    let work = || -> Result<Vec<Played>> {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let game = |number: usize| {
            let (round, opening) = (number / 2 / openings.len(), number / 2 % openings.len());
            play_game(players, openings[opening], round, number % 2)
        };
        numbers.take_while(|&number| number < count).map(game).collect()
    };
    let cores = thread::available_parallelism()?.get();
    let games: Result<Vec<_>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().map_err(|_| "a game panicked")?).collect()
    });
    let games: Vec<Played> = games?.into_iter().flatten().collect();
    let [won, drawn, lost] =
        [Some(0), None, Some(1)].map(|it| games.iter().filter(|game| game.winner == it).count());
    let [ours, theirs] = [0, 1].map(|side| {
        let moves: usize = games.iter().map(|game| game.moves[side]).sum();
        1000.0 * games.iter().map(|game| game.seconds[side]).sum::<f64>() / moves as f64
    });
    let points = 100.0 * (won as f64 + drawn as f64 / 2.0) / count as f64;
    Ok(format!(
        "{points:.0}% of {count} games (+{won} ={drawn} -{lost}), \
         {ours:.0} ms of CPU a move against {theirs:.0}"
    ))
}

fn play_game(players: &[Player; 2], opening: &str, round: usize, plays_x: usize) -> Result<Played> {
    let mut game = game_after(opening, |cell| mirrored(cell, round))?;
    let mut brains = [Brain::start(&players[0])?, Brain::start(&players[1])?];
    let mut mover = 0;
    while game.outcome().is_none() {
        mover = (plays_x + game.moves().len()) % 2;
        game.play(brains[mover].choose(&game)?)?;
    }
    let winner = matches!(game.outcome(), Some(Outcome::Win(_))).then_some(mover);
    let moves = brains.each_ref().map(|brain| brain.moves);
    let [first, second] = brains.map(Brain::end);
    Ok(Played { winner, seconds: [first?, second?], moves })
}

/// The three lowest bits of `way` choose one of a square's eight symmetries.
fn mirrored(cell: usize, way: usize) -> Cell {
    let flip = |place, bit| if way & bit == 0 { place } else { SIDE - 1 - place };
    let (column, row) = (flip(cell % SIDE, 1), flip(cell / SIDE, 2));
    Cell::new(if way & 4 == 0 { row * SIDE + column } else { column * SIDE + row })
}
