//! `again`: the end is announced, and another game starts clean, with no timer left over.

use itertools::Itertools;

use super::{pass, shuffle};
use crate::check::Verdict::{Fail, Pass, Review};
use crate::check::{Check, Fault, MemoryCheck, fail, review};
use crate::driver::window::Rect;
use crate::driver::window::operator::{INSTANT, SECOND};
use crate::driver::{Step, Stop};
use crate::memory::faces::Faces;
use crate::memory::game::Record;
use crate::memory::learning::Program;
use crate::memory::second_game;
use crate::memory::table::Table;
use crate::words::{AGAIN, has};

/// The `table` is that of the game in the `record`, just after its end.
pub(super) fn judge(mut table: Table, faces: &Faces, record: &Record) -> Result<Check, Stop> {
    let (program, mut steps, mut is_same_deal) = (table.program, Vec::new(), false);
    let mut fault = unannounced(record);
    let mut finding = table.finding(MemoryCheck::Again, Fail, "");
    if fault.as_ref().is_none_or(|(result, _)| *result == Review) {
        let later = match second_game::start(&mut table, &mut steps)? {
            None => second_game::play(&mut table, faces, record, &mut is_same_deal)?,
            fault => fault,
        };
        if later.is_some() || is_same_deal {
            (fault, finding) = (later.or(fault), table.finding(MemoryCheck::Again, Fail, ""));
        }
    }
    drop(table);
    if let Some((result, why)) = fault {
        return Ok(Check { result, why, ..finding });
    }
    // A program that never shuffles is at fault in `shuffle` alone.
    if is_same_deal && shuffle::judge(program, faces)?.result == Pass {
        return Ok(Check {
            why: "the next game had its pairs in the same places".to_owned(),
            ..finding
        });
    }
    let timer = left_over_timer(program, faces, &steps)?;
    Ok(timer.unwrap_or(pass(
        MemoryCheck::Again,
        "the end was announced, and another game started clean",
    )))
}

fn unannounced(record: &Record) -> Option<Fault> {
    let [before, after] = record.ending.as_ref()?;
    // A score changes at every pair, so the end must change something else.
    let turns = record.standings.iter().tuple_windows();
    let at_pairs = turns
        .filter(|(a, b)| a.scores != b.scores)
        .filter_map(|(a, b)| b.around.changed_since(&a.around));
    let is_new =
        |area: Rect| at_pairs.reduce(Rect::union).is_none_or(|usual| !usual.grown(12).holds(area));
    let shows_more =
        || after.windows > before.windows || after.changed_since(before).is_some_and(is_new);
    match (record.last_words().is_empty(), after.is_partly_unread) {
        (false, _) => None,
        (true, is_unread) => match (shows_more(), is_unread) {
            (true, true) => None,
            (true, false) => review("no words announced the end of the game, but a picture may"),
            (false, _) => fail("nothing announced the end of the game"),
        },
    }
}

/// Starts another game while a mismatch shows. Its timer must not cover the new game's first card.
/// The `restarts` are the steps that led to another game after the end.
fn left_over_timer(
    program: &Program,
    faces: &Faces,
    restarts: &[Step],
) -> Result<Option<Check>, Stop> {
    let mut table = program.start(0)?;
    let offered = table.operator.possible_steps(true).into_iter().map(|(_, step)| step);
    let restarts = |step: &Step| matches!(step, Step::Use(label, _) if has(label, AGAIN) || restarts.last() == Some(step));
    let Some(restart) = offered.into_iter().find(restarts) else { return Ok(None) };
    let (first, second) = (faces.groups[0][0], faces.groups[1][0]);
    let stays_up = |table: &mut Table| {
        table.wait(program.pace.delay + SECOND).map(|()| !table.is_covered(first))
    };
    // Some programs cover a lone card by themselves.
    if !table.turn(first)? || !stays_up(&mut table)? {
        return Ok(None);
    }
    table.press(second)?;
    table.operator.perform(&restart)?;
    table.wait(INSTANT)?;
    if !(0..table.backs.len()).all(|card| table.is_covered(card)) {
        return Ok(None);
    }
    table.press(first)?;
    table.wait(program.pace.rise)?;
    let is_undone = !table.is_covered(first) && !stays_up(&mut table)?;
    let why = format!(
        "after {restart} while a mismatch showed, the old timer covered the new game's first card"
    );
    Ok(is_undone.then(|| table.finding(MemoryCheck::Again, Fail, why)))
}
