//! A whole game without a slip, played beside the true one of the core.

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::Itertools;
use ttt_core::memory::{Deal, Face, Memory};
use ttt_core::{Cell, Size};

use super::faces::Faces;
use super::surroundings::Surroundings;
use super::table::Table;
use crate::check::{Check, MemoryCheck, Verdict};
use crate::driver::Stop;
use crate::driver::window::operator::SECOND;

/// The result may come so many seconds after the last pair.
const LATEST_RESULT: usize = 4;

/// The turns that a mismatch comes before. Both players then score, and each keeps and passes the turn.
const MISMATCH_BEFORE_PAIRS: [usize; 2] = [1, 3];

/// What a program showed during the game.
#[derive(Default)]
pub(super) struct Record {
    /// The start, and then the end of every turn but the last.
    pub(super) standings: Vec<Standing>,
    /// How things were just before the last card, and some seconds after it.
    pub(super) ending: Option<[Surroundings; 2]>,
    /// The verdict on `pairs`, if one did not stay up or the game could not go on.
    pub(super) fault: Option<Check>,
}

/// How a game stood between two turns.
pub(super) struct Standing {
    pub(super) around: Surroundings,
    /// What two players would truly have scored.
    pub(super) scores: [i32; 2],
}

impl Record {
    /// The slots whose numbers rise or fall in step with this count.
    pub(super) fn slots_that_follow(&self, count: impl Fn([i32; 2]) -> i32) -> Vec<&String> {
        let follows = |slot: &&String| {
            let point =
                |it: &Standing| Some((count(it.scores), i64::from(*it.around.numbers.get(*slot)?)));
            let points = self.standings.iter().filter_map(point).collect_vec();
            let (Some(&(from, first)), Some(&(to, last))) = (points.first(), points.last()) else {
                return false;
            };
            let is_in_line = |&(at, number): &(i32, i64)| {
                (number - first) * i64::from(to - from) == (last - first) * i64::from(at - from)
            };
            from != to && first != last && points.iter().all(is_in_line)
        };
        self.standings
            .iter()
            .rev()
            .take(1)
            .flat_map(|it| it.around.numbers.keys())
            .filter(follows)
            .collect()
    }

    /// The slots that count pairs, for either player or for both.
    pub(super) fn score_slots(&self) -> Vec<&String> {
        let counts: [fn([i32; 2]) -> i32; 3] = [|it| it[0], |it| it[1], |it| it[0] + it[1]];
        counts.into_iter().flat_map(|count| self.slots_that_follow(count)).collect()
    }

    /// Whether some score is further from its start than so many pairs could have taken it.
    pub(super) fn is_exceeded(&self, around: &Surroundings, pairs: usize) -> bool {
        self.score_slots().into_iter().any(|slot| {
            let numbers = self.standings.iter().map(|it| it.around.numbers.get(slot));
            let steps =
                numbers.clone().flatten().tuple_windows().map(|(a, b)| a.abs_diff(*b) as usize);
            let both = numbers.take(1).flatten().zip(around.numbers.get(slot)).next();
            both.is_some_and(|(start, now)| {
                start.abs_diff(*now) as usize > pairs * steps.max().unwrap_or(0)
            })
        })
    }

    /// The phrases that first showed after the last card.
    pub(super) fn last_words(&self) -> BTreeSet<String> {
        self.ending.iter().flat_map(|[before, after]| &after.phrases - &before.phrases).collect()
    }
}

/// Finds every pair. There are a few mismatches on the way, if the program covers them.
pub(super) fn play(table: &mut Table, faces: &Faces, covers: bool) -> Result<Record, Stop> {
    let pairs = faces.pairs();
    let mut truth = true_game(pairs.len()).ok_or(Stop::GaveUp("no two cards are alike"))?;
    let mut record = Record::default();
    record.standings.push(Standing { around: table.around.clone(), scores: [0; 2] });
    for turn in turns(faces, covers) {
        // In the true game, each pair lies in a row of its own.
        for (pair, side) in turn {
            truth
                .turn(Cell::new(2 * pair + side), Duration::ZERO)
                .map_err(ttt_program::Error::failure)?;
        }
        let cards = turn.map(|(pair, side)| pairs[pair][side]);
        record.fault = turn_up(table, faces, cards[0], MemoryCheck::Pairs)?;
        if record.fault.is_some() {
            break;
        }
        let before = table.around.clone();
        table.press(cards[1])?;
        if truth.is_over() && pairs.len() * 2 == faces.looks.len() {
            wait_for_the_result(table)?;
            record.ending = Some([before, table.around.clone()]);
            break;
        }
        table.settle()?;
        let is_pair = turn[0].0 == turn[1].0;
        if is_pair && cards.iter().any(|&card| table.is_covered(card)) {
            record.fault = lost_pair(table, faces, cards)?;
            if record.fault.is_some() {
                break;
            }
        }
        let scores = [0, 1].map(|player| truth.scores()[player] as i32);
        record.standings.push(Standing { around: table.around.clone(), scores });
    }
    Ok(record)
}

/// Turns a card, which must show the face that the survey saw. If not, a person must judge this check.
pub(super) fn turn_up(
    table: &mut Table,
    faces: &Faces,
    card: usize,
    id: MemoryCheck,
) -> Result<Option<Check>, Stop> {
    let why = match table.turn(card)? {
        true if !faces.is_of_another(card, &table.look(card)) => return Ok(None),
        true => {
            format!("card {card} showed another face than before, so the grader could not play on")
        }
        false if table.are_cards_shown() => {
            format!("card {card} would not turn in the middle of a game")
        }
        false => "the window closed in the middle of a game".to_owned(),
    };
    Ok(Some(table.finding(id, Verdict::Review, why)))
}

pub(super) fn wait_for_the_result(table: &mut Table) -> Result<(), Stop> {
    table.wait(table.program.pace.rise)?;
    table.settle()?;
    (0..LATEST_RESULT).try_for_each(|_| table.wait(SECOND))
}

fn true_game(pairs: usize) -> Option<Memory> {
    let faces = (0..2 * pairs).map(|cell| Face::new(cell / 2)).collect();
    Some(Memory::new(Deal::new(Size::new(2, pairs).ok()?, faces).ok()?, 2, Duration::ZERO))
}

/// Each card is given as its pair and its place in that. A turn never begins with a card of the
/// mismatch before it, which some programs leave up until the next press.
fn turns(faces: &Faces, covers: bool) -> Vec<[(usize, usize); 2]> {
    let pairs = faces.pairs();
    let turns_for = |pair: usize| {
        let unlike =
            (pair..pairs.len()).rfind(|&it| !faces.are_alike(pairs[it][0], pairs[pair][0]));
        let other = unlike.filter(|_| covers && MISMATCH_BEFORE_PAIRS.contains(&pair));
        other.map(|other| [(pair, 0), (other, 0)]).into_iter().chain([[(pair, 1), (pair, 0)]])
    };
    (0..pairs.len()).flat_map(turns_for).collect()
}

/// A pair that has left the board may look like two backs, so it is lost only if it can be turned again.
fn lost_pair(table: &mut Table, faces: &Faces, cards: [usize; 2]) -> Result<Option<Check>, Stop> {
    let is_sure = faces.is_sure && faces.like(cards[0]).len() == 2;
    let why = format!("cards {} and {} are alike, but did not both stay up", cards[0], cards[1]);
    let result = if is_sure { Verdict::Fail } else { Verdict::Review };
    let finding = table.finding(MemoryCheck::Pairs, result, why);
    let covered = cards.into_iter().find(|&card| table.is_covered(card)).unwrap_or(cards[0]);
    Ok(table.turn(covered)?.then_some(finding))
}
