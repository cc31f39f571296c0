//! Starting another game after the end of one, and playing that to its end too.

use std::collections::HashSet;

use itertools::Itertools;

use super::faces::Faces;
use super::game::{Record, wait_for_the_result};
use super::table::Table;
use crate::check::Verdict::{Fail, Review};
use crate::check::{Fault, fail, review};
use crate::driver::window::operator::INSTANT;
use crate::driver::{Step, Stop};
use crate::words::{AGAIN, LEADS_AWAY, has};

const MOST_STEPS: usize = 10;
/// So many pairs do not all keep their places by chance.
const MANY_PAIRS: usize = 5;

/// Tries the likeliest controls and keys, until all cards are covered and card 0 has been turned.
/// It adds each step that it has `taken`.
pub(super) fn start(table: &mut Table, taken: &mut Vec<Step>) -> Result<Option<Fault>, Stop> {
    let (mut tried, mut nearest) = (HashSet::new(), None);
    let finished = table.looks.clone();
    for _ in 0..MOST_STEPS {
        table.around.numbers.clear();
        if table.operator.dialog().is_none() {
            table.wait_for_the_deal()?;
        }
        let up = (0..table.looks.len()).filter(|&card| !table.is_covered(card)).count();
        let after = taken.last().map_or("the end".to_owned(), Step::to_string);
        let has_changed =
            table.looks.iter().zip(&finished).any(|(now, then)| now.differs_from(then));
        if table.are_cards_shown() && table.operator.dialog().is_none() {
            if up == 0 || table.seem_covered() && table.looks.len() > finished.len() {
                table.backs.clone_from(&table.looks);
                if table.turn(0)? {
                    return Ok(None);
                }
                nearest = nearest.or(fail(format!("after {after}, no card could be turned")));
            } else if has_changed && up < table.looks.len() {
                nearest = nearest.or(fail(format!("after {after}, not every card was covered")));
            }
        }
        let steps = table.operator.possible_steps(true);
        let place = table.operator.place(&steps);
        let likeliest = steps.into_iter().filter(|it| it.0 < LEADS_AWAY).sorted_by_key(|it| it.0);
        let mut untried = likeliest.filter(|(_, step)| tried.insert(format!("{place} {step:?}")));
        let Some((_, step)) = untried.next().filter(|_| table.operator.windows.newest().is_some())
        else {
            break;
        };
        table.operator.perform(&step)?;
        table.operator.pause()?;
        taken.push(step);
    }
    let may_hide_a_way = table.around.is_partly_unread && table.operator.windows.newest().is_some()
        || table.around.phrases.iter().any(|phrase| has(phrase, AGAIN))
            && table.operator.controls().is_empty();
    Ok(nearest.or(Some((
        if may_hide_a_way { Review } else { Fail },
        "the grader found no way to start another game".to_owned(),
    ))))
}

/// Plays the second game to its end, from its first card, which is up already. It notes
/// whether that `is_same_deal` as the first.
pub(super) fn play(
    table: &mut Table,
    first_deal: &Faces,
    record: &Record,
    is_same_deal: &mut bool,
) -> Result<Option<Fault>, Stop> {
    if record.is_exceeded(&table.around, 0) {
        return Ok(fail("the next game began with a score from the last"));
    }
    table.around.phrases.clear();
    table.wait(INSTANT)?;
    let last_words = &record.last_words() - &table.around.phrases;
    if last_words.is_empty() && !record.last_words().is_empty() {
        return Ok(fail("the next game began with the result of the last still showing"));
    }
    let has_ended = |table: &Table| !last_words.is_disjoint(&table.around.phrases);

    let (mut unmatched, mut pairs_found) = (Vec::new(), Vec::new());
    for (first, second) in (0..table.looks.len()).tuples() {
        if first > 0 && !table.turn(first)? {
            return Ok(stopped(first, has_ended(table)));
        }
        let face = table.look(first);
        let [_, other] = table.press_second([first, second])?;
        table.settle()?;
        let is_pair = !table.is_covered(first)
            && first_deal.look_alike(&table.look(first), &table.look(second));
        pairs_found.extend(is_pair.then_some([first, second]));
        unmatched.extend([(first, face), (second, other)].into_iter().filter(|_| !is_pair));
    }
    let (cards, looks): (Vec<usize>, Vec<_>) = unmatched.into_iter().unzip();
    let faces = Faces::of(looks);
    if !faces.are_in_pairs() {
        return Ok(review("the grader could not find the pairs of the second game"));
    }
    let pairs = faces.pairs().into_iter().map(|pair| pair.map(|index| cards[index])).collect_vec();
    let mut all = pairs.iter().chain(&pairs_found);
    *is_same_deal =
        all.clone().count() >= MANY_PAIRS && all.all(|it| first_deal.are_alike(it[0], it[1]));
    for (found, [first, second]) in (pairs_found.len()..).zip(pairs) {
        if record.is_exceeded(&table.around, found) {
            return Ok(fail("the second game added its points to the scores of the first"));
        }
        if has_ended(table) || !table.turn(first)? {
            return Ok(stopped(first, has_ended(table)));
        }
        table.press(second)?;
        table.settle()?;
    }
    wait_for_the_result(table)?;
    let says_nothing = !last_words.is_empty()
        && table
            .around
            .phrases
            .is_subset(&record.ending.iter().flat_map(|it| it[0].phrases.clone()).collect());
    Ok(if says_nothing { fail("nothing announced the end of the second game") } else { None })
}

fn stopped(card: usize, has_ended: bool) -> Option<Fault> {
    match has_ended {
        true => fail("the second game ended before its last pair was found"),
        false => fail(format!("in the second game, card {card} would not turn")),
    }
}
