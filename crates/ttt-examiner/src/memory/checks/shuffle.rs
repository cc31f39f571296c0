//! `shuffle`: each face is there twice, and elsewhere in the next game.

use itertools::Itertools;

use super::pass;
use crate::check::Verdict::{Fail, Review};
use crate::check::{Check, MemoryCheck};
use crate::driver::Stop;
use crate::memory::faces::Faces;
use crate::memory::learning::Program;

/// A fair shuffle would keep so many pairs in their places less than once in 200,000 tries, even of four cards.
const PAIRS_TO_TRY: usize = 24;
const PAIRS_A_GAME: usize = 4;

pub(super) fn judge(program: &Program, faces: &Faces) -> Result<Check, Stop> {
    if let Some(group) = faces.groups.iter().filter(|it| it.len() != 2).max_by_key(|it| it.len()) {
        let why = match group[..] {
            [card] => format!("no other card has the face of card {card}"),
            _ => format!("{} cards have the same face: {}", group.len(), group.iter().join(", ")),
        };
        let mut table = program.start(0)?;
        table.turn(group[0])?;
        return Ok(table.finding(
            MemoryCheck::Shuffle,
            if faces.is_sure { Fail } else { Review },
            why,
        ));
    }
    let pairs = faces.pairs();
    // The last pair would end the game.
    let tried = &pairs[..PAIRS_A_GAME.min(pairs.len() - 1)];
    let games = if pairs.len() > PAIRS_A_GAME { 2 } else { PAIRS_TO_TRY / 2 / tried.len() };
    let (mut has_moved_a_face, mut has_parted_a_pair, mut finding) = (false, false, None);
    for seed in 1..=games as u32 {
        let mut table = program.start(seed)?;
        for &[first, second] in tried {
            if !table.turn(first)? {
                break;
            }
            let (now, then) = (table.look(first), &faces.looks[first]);
            has_moved_a_face |= now.differs_from(then) || now.text != then.text;
            table.press(second)?;
            table.settle()?;
            let [one, other] = [first, second].map(|card| table.look(card));
            has_parted_a_pair |= table.is_covered(first)
                || table.is_covered(second)
                || !faces.look_alike(&one, &other);
            if has_moved_a_face && has_parted_a_pair {
                return Ok(pass(
                    MemoryCheck::Shuffle,
                    "each face was there twice, and elsewhere at the next start",
                ));
            }
        }
        let why = format!(
            "cards {} and {} were a pair in every game, and so were the others that were tried",
            tried[0][0], tried[0][1]
        );
        finding = Some(table.finding(MemoryCheck::Shuffle, Fail, why));
    }
    finding.ok_or(Stop::GaveUp("no second game was played"))
}
