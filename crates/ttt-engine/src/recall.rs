//! The computer's Memory: it knows only cards that it has seen turned, and forgets them.

use std::collections::BTreeMap;

use ttt_core::Cell;
use ttt_core::memory::{Card, Face, Memory, Seen};

use crate::Level;
use crate::moment_rng::moment_rng;

/// A card to turn, and whether it is more than a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pick {
    /// The card.
    pub cell: Cell,
    /// Whether the computer remembers it and where its twin is.
    pub remembered: bool,
}

/// The card that the computer turns next, or `None` while no card can be turned.
///
/// The choice is made from [`Memory::seen`] alone, so the computer knows only what a person at
/// the table could know. The same game and seed always give the same card.
///
/// ```
/// use std::time::Duration;
/// use ttt_core::memory::{Deal, Memory};
/// use ttt_engine::{Level, choose_card};
///
/// let mut game = Memory::new(Deal::random(Deal::USUAL_SIZE, 8, 1)?, 1, Duration::ZERO);
/// while let Some(pick) = choose_card(&game, Level::Perfect, 1) {
///     game.turn(pick.cell, Duration::ZERO)?;
///     game.advance(Duration::ZERO);
/// }
/// assert!(game.is_over() && game.turns() < 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_card(game: &Memory, level: Level, seed: u64) -> Option<Pick> {
    game.deadline().is_none().then(|| pick(game.seen(), level, seed))?
}

fn pick(seen: Seen, level: Level, seed: u64) -> Option<Pick> {
    let known = remembered(seen, level, seed);
    let lying_at =
        |face: Face| known.iter().filter(move |&(_, &other)| other == face).map(|(&cell, _)| cell);
    let face_up = seen.cards.iter().find_map(|&card| match card {
        Card::Up(face) => Some(face),
        Card::Down | Card::Matched(_) => None,
    });
    let sure = match face_up {
        Some(face) => lying_at(face).next(),
        None => known.values().find_map(|&face| lying_at(face).nth(1)),
    };
    let guess = || {
        let down = (0..seen.cards.len()).map(Cell::new).filter(|&cell| is_down(seen, cell));
        let unknown: Vec<Cell> = down.filter(|cell| !known.contains_key(cell)).collect();
        moment_rng(!seed, seen.sightings.len()).pick(&unknown)
    };
    Some(Pick { cell: sure.or_else(guess)?, remembered: sure.is_some() })
}

/// The face-down cards whose faces the computer still has in mind.
fn remembered(seen: Seen, level: Level, seed: u64) -> BTreeMap<Cell, Face> {
    // How many sightings in 100 it takes in, and for how many later ones it keeps them at most.
    let (attention, span) = match level {
        Level::Easy => (50, 8),
        Level::Medium => (70, 20),
        Level::Hard => (85, 60),
        Level::Perfect => (100, usize::MAX),
    };
    let newest_first = seen.sightings.iter().enumerate().rev().take(span).zip(0..);
    let kept = newest_first.filter(|&((number, _), age)| {
        // Whether a sighting is kept follows from its number, so what is forgotten stays forgotten.
        let mut rng = moment_rng(seed, number);
        level == Level::Perfect || rng.below(100) < attention && age <= rng.below(span)
    });
    let faces = kept.map(|((_, sighting), _)| (sighting.cell, sighting.face));
    faces.filter(|&(cell, _)| is_down(seen, cell)).collect()
}

fn is_down(seen: Seen, cell: Cell) -> bool {
    seen.cards[cell.index()] == Card::Down
}
