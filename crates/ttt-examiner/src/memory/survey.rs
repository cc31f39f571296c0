//! Turning every card, to learn the deal.

use itertools::Itertools;

use super::faces::Faces;
use super::learning::Program;
use super::look::Look;
use super::table::Table;
use crate::check::{Check, MemoryCheck, Verdict};
use crate::driver::Stop;

/// Some games are lost after a few mismatches, and dealt anew, so a careful run has no more turns than these.
const CAREFUL_TURNS: usize = 2;

const OTHER_DEAL: Stop =
    Stop::GaveUp("the deal differs from run to run by a chance that the grader does not own");

pub(super) enum Survey {
    Faces(Faces),
    /// Some card would not turn, even as the first of a game.
    Stuck(Check),
}

/// One quick run usually shows every face. But the second card of a turn may show badly or not at
/// all, and a game may be lost on the way. So doubtful cards are turned again, and if need be all.
pub(super) fn survey(program: &Program, count: usize) -> Result<Survey, Stop> {
    let quick = quickly(program, count)?;
    let mut looks = quick.iter().cloned().map(Option::unwrap_or_default).collect_vec();
    let drawn = Faces::as_drawn(&looks);
    let is_like_a_first = |card: usize| drawn.like(card).iter().any(|it| it % 2 == 0);
    // Two second cards that look alike may both have been painted red, unless no other one was.
    let mut seconds = (1..count).step_by(2);
    let are_plain = drawn.are_in_pairs() && seconds.any(is_like_a_first);
    let is_seen_well =
        |&card: &usize| quick[card].is_some() && (are_plain || is_like_a_first(card));
    let (trusted, doubtful): (Vec<usize>, Vec<usize>) = (0..count).partition(is_seen_well);
    for cards in [doubtful, trusted] {
        if let Some(stuck) = carefully(program, &cards, &mut looks)? {
            return Ok(Survey::Stuck(stuck));
        }
        let faces = Faces::of(looks);
        if faces.are_in_pairs() {
            return Ok(Survey::Faces(faces));
        }
        looks = faces.looks;
    }
    Ok(Survey::Faces(Faces::of(looks)))
}

/// Turns the cards in order, so those with even numbers come first in their turns.
fn quickly(program: &Program, count: usize) -> Result<Vec<Option<Look>>, Stop> {
    let (mut table, mut looks) = (program.start(0)?, vec![None; count]);
    for (first, second) in (0..count).tuples() {
        if !table.turn(first)? {
            break;
        }
        looks[first] = Some(table.look(first));
        let [_, look] = table.press_second([first, second])?;
        looks[second] = Some(look);
        table.settle()?;
    }
    Ok(looks)
}

/// Sees each of these cards as the first of a turn.
fn carefully(
    program: &Program,
    cards: &[usize],
    looks: &mut [Look],
) -> Result<Option<Check>, Stop> {
    let mut left = cards.iter().copied().peekable();
    let mut has_compared = false;
    while let Some(&opener) = left.peek() {
        let mut table = program.start(0)?;
        for turn in 1..=CAREFUL_TURNS {
            let Some(&card) = left.peek().filter(|&&card| table.is_covered(card)) else { break };
            if !table.turn(card)? {
                break;
            }
            // Card 0 was the very first of the quick run, so its face was seen well.
            let is_moved = card == 0 && !has_compared && table.look(0).differs_from(&looks[0]);
            if is_moved && !table.look(0).is_much_like(&looks[0]) {
                return Err(OTHER_DEAL);
            }
            (looks[card], has_compared) = (table.look(card), true);
            left.next();
            let is_free = |other: &usize| *other != card && left.clone().next() != Some(*other);
            if let Some(second) = (0..looks.len()).rfind(is_free).filter(|_| turn < CAREFUL_TURNS) {
                table.press(second)?;
                table.settle()?;
            }
        }
        if left.peek() == Some(&opener) {
            return stuck(&mut table, opener).map(Some);
        }
    }
    Ok(None)
}

/// A card that turns once others have is not dead, but the grader cannot tell where its turns begin.
fn stuck(table: &mut Table, card: usize) -> Result<Check, Stop> {
    let why = format!("pressing card {card} showed no face");
    let dead = table.finding(MemoryCheck::Reveal, Verdict::Fail, &why);
    for other in (0..table.backs.len()).filter(|&other| other != card).take(2) {
        table.turn(other)?;
        table.settle()?;
    }
    Ok(match table.turn(card)? {
        true => Check {
            result: Verdict::Review,
            why: why + " at the start, though it did later",
            ..dead
        },
        false => dead,
    })
}
