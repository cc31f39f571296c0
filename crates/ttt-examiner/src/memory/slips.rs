//! Pressing what a turn does not allow, and playing on to see what harm that does.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::faces::Faces;
use super::learning::Program;
use super::surroundings::Surroundings;
use super::table::{BETWEEN_PRESSES, Table};
use crate::check::Verdict::{Fail, Review};
use crate::check::{Check, MemoryCheck};
use crate::driver::Stop;
use crate::driver::window::operator::SECOND;

/// A run goes on to another slip while it has so many pairs left.
const ROOMY: usize = 4;
/// A slip has had all its effects after so many more presses.
const MOST_PRESSES: usize = 4;

#[derive(Clone, Copy)]
enum Slip {
    OneCardTwice,
    /// A third card while two show, which is unlike both.
    Third,
    /// A third card that is like the first.
    ThirdAlike,
    MatchedPair,
    MatchedFirst,
    MatchedSecond,
}

const SLIPS: [Slip; 6] = [
    Slip::OneCardTwice,
    Slip::Third,
    Slip::MatchedPair,
    Slip::MatchedFirst,
    Slip::MatchedSecond,
    Slip::ThirdAlike,
];

/// What the slips have led to. Some of it can be judged only beside a game without slips.
#[derive(Default)]
pub(super) struct Trials {
    pub(super) fault: Option<Check>,
    /// What showed before and after each slip, and the verdict in case a score has changed.
    pub(super) scores: Vec<([Surroundings; 2], Check)>,
    /// What had been said before the last pair of each run, and the verdict in case that ends a game.
    pub(super) words: Vec<(BTreeSet<String>, Check)>,
}

/// Slips share a run to save time, so one that goes wrong is tried again in a run of its own.
pub(super) fn try_slips(program: &Program, faces: &Faces) -> Result<Trials, Stop> {
    let (mut trials, mut slips) = (Trials::default(), SLIPS.iter().copied().peekable());
    while slips.peek().is_some() {
        let mut run =
            Run { table: program.start(0)?, faces, left: faces.pairs(), matched: Vec::new() };
        let mut is_first = true;
        while let Some(&slip) = slips.peek().filter(|_| is_first || run.left.len() >= ROOMY) {
            match run.try_slip(slip, &mut trials) {
                Ok(None) => is_first = false,
                Ok(fault) if is_first => return Ok(Trials { fault, ..trials }),
                Err(stop @ Stop::Broken(_)) => return Err(stop),
                Err(stop) if is_first => return Err(stop),
                _ => {
                    trials.scores.pop();
                    run.left.clear();
                    break;
                }
            }
            slips.next();
        }
        run.play_on(&mut trials)?;
    }
    Ok(trials)
}

struct Run<'a> {
    table: Table<'a>,
    faces: &'a Faces,
    /// The pairs that are still to be found.
    left: Vec<[usize; 2]>,
    matched: Vec<[usize; 2]>,
}

impl Run<'_> {
    /// Makes a slip, plays on until it has had its effects, and then makes a pair.
    fn try_slip(&mut self, slip: Slip, trials: &mut Trials) -> Result<Option<Check>, Stop> {
        let needs_a_match =
            matches!(slip, Slip::MatchedPair | Slip::MatchedFirst | Slip::MatchedSecond);
        if needs_a_match && self.matched.is_empty() && !self.make_a_pair()? {
            return Err(Stop::GaveUp("two cards that are alike did not stay up"));
        }
        let before = self.table.around.clone();
        // A pair that has left the board may look like two backs.
        let up = self.matched.as_flattened().iter().filter(|&&card| !self.table.is_covered(card));
        let up = up.copied().collect_vec();
        let (pressed, what) = self.make(slip)?;
        let left_up = self.press_others(&pressed)?;
        let scored =
            self.table.finding(MemoryCheck::Two, Fail, format!("{what} counted as a pair"));
        trials.scores.push(([before, self.table.around.clone()], scored));
        let why = if let Some(card) = left_up {
            format!("after {what}, card {card} was never covered again")
        } else if let Some(card) = up.into_iter().find(|&card| self.table.is_covered(card)) {
            format!("after {what}, the matched card {card} was covered again")
        } else if self.left.len() > 1 && !self.make_a_pair()? {
            format!("after {what}, two cards that are alike made no pair")
        } else {
            return Ok(None);
        };
        let result = if self.faces.is_sure && self.left.len() > 1 { Fail } else { Review };
        Ok(Some(self.table.finding(MemoryCheck::Two, result, why)))
    }

    /// Gives the cards that it has pressed, and the slip in words.
    fn make(&mut self, slip: Slip) -> Result<(Vec<usize>, String), Stop> {
        let mut unlike: Vec<[usize; 2]> = Vec::new();
        for &pair in &self.left {
            unlike.extend(
                unlike.iter().all(|it| !self.faces.are_alike(it[0], pair[0])).then_some(pair),
            );
        }
        let card = |pair: usize, side: usize| unlike[pair % unlike.len()][side];
        let [matched, partner] = self.matched.first().copied().unwrap_or_default();
        let (cards, what) = match slip {
            Slip::OneCardTwice => {
                (vec![card(0, 0); 2], format!("pressing card {} twice", card(0, 0)))
            }
            Slip::Third | Slip::ThirdAlike => {
                let third = card(if matches!(slip, Slip::Third) { 2 } else { 0 }, 1);
                (
                    vec![card(0, 0), card(1, 0), third],
                    format!("pressing card {third} while two others showed"),
                )
            }
            Slip::MatchedPair => (
                vec![matched, partner],
                format!("pressing the matched cards {matched} and {partner} again"),
            ),
            Slip::MatchedFirst => (vec![matched], format!("pressing the matched card {matched}")),
            Slip::MatchedSecond => (
                vec![card(0, 0), matched],
                format!("pressing the matched card {matched} as a second card"),
            ),
        };
        for (index, &card) in cards.iter().enumerate() {
            if index == 0 && !self.matched.as_flattened().contains(&card) {
                self.table
                    .turn(card)?
                    .then_some(())
                    .ok_or(Stop::GaveUp("a card would not turn in the middle of a game"))?;
            } else if !self.has_moved_away(card) {
                self.table.press(card)?;
                self.table.wait(self.table.program.pace.rise)?;
            }
            // Two presses of one card must not come so fast as to be a double click.
            if index == 0 {
                self.table.operator.instance.wait(BETWEEN_PRESSES)?;
            }
        }
        self.table.settle()?;
        Ok((cards, what))
    }

    /// Whether a matched card has left the board, and another lies in its place.
    fn has_moved_away(&self, card: usize) -> bool {
        self.table
            .operator
            .stage
            .as_ref()
            .and_then(|it| it.all.get(card))
            .is_some_and(|it| it.is_gone)
    }

    /// Presses cards that make no pair, until those of the slip have been covered. Gives one that never was.
    fn press_others(&mut self, slipped: &[usize]) -> Result<Option<usize>, Stop> {
        let (mut waiting, mut pressed) = (self.up(), slipped.to_vec());
        for count in 0..MOST_PRESSES {
            if waiting.is_empty() && count > 0 {
                break;
            }
            // The program may be taking the last card, or one that is up, for the first of a turn.
            let mut risky = self.up();
            risky.extend(if count == 0 { slipped } else { &pressed[pressed.len() - 1..] });
            let is_like = |card: usize, others: &[usize]| {
                others.iter().any(|&it| self.faces.are_alike(card, it))
            };
            let safe =
                self.left.as_flattened().iter().copied().filter(|&card| !is_like(card, &risky));
            let Some(card) =
                safe.min_by_key(|&card| (is_like(card, &pressed), pressed.contains(&card)))
            else {
                return Ok(None);
            };
            pressed.push(card);
            self.table.press(card)?;
            self.table.settle()?;
            waiting.retain(|&card| !self.table.is_covered(card));
        }
        Ok(waiting.first().copied())
    }

    /// The cards that show, though they are not matched.
    fn up(&self) -> Vec<usize> {
        self.left
            .as_flattened()
            .iter()
            .copied()
            .filter(|&card| !self.table.is_covered(card))
            .collect()
    }

    /// Turns the partner of a lone card that is up, or else both cards of a pair. Says whether they stay.
    fn make_a_pair(&mut self) -> Result<bool, Stop> {
        let up = self.up();
        let first = match up[..] {
            [lone] => lone,
            _ => self.left.as_flattened().iter().copied().find(|it| !up.contains(it)).unwrap_or(0),
        };
        let Some(index) = self.left.iter().position(|pair| pair.contains(&first)) else {
            return Ok(false);
        };
        if up.len() != 1 && !self.table.turn(first)? {
            return Ok(false);
        }
        let pair = self.left[index];
        let second = pair[usize::from(pair[0] == first)];
        self.table.press(second)?;
        self.table.settle()?;
        let is_untouched =
            |card: usize| !self.table.look(card).differs_from(&self.table.backs[card]);
        let is_stuck = is_untouched(second) && !is_untouched(first);
        // Cards that have left the board may look covered, but do not turn again.
        let covered = pair.into_iter().find(|&card| self.table.is_covered(card));
        let is_lost =
            is_stuck || covered.map(|card| self.table.turn(card)).transpose()? == Some(true);
        if !is_lost {
            self.matched.push(self.left.remove(index));
        }
        Ok(!is_lost)
    }

    /// Finds every pair but the last. A program that has counted a slip as a pair then ends its game.
    fn play_on(&mut self, trials: &mut Trials) -> Result<(), Stop> {
        while self.left.len() > 1 && self.make_a_pair()? {}
        if self.left.len() == 1 {
            self.table.wait(2 * SECOND)?;
            let why = "after one card twice, a matched card or a third card, the game ended with a pair still to find";
            trials.words.push((
                self.table.around.phrases.clone(),
                self.table.finding(MemoryCheck::Two, Fail, why),
            ));
        }
        Ok(())
    }
}
