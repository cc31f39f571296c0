//! The checks of Memory, one to a file, and the order in which they are tried.

mod again;
mod cards;
mod cover;
mod players;
mod reveal;
mod shuffle;
mod two;

use std::thread;

use self::cover::Cover;
use super::faces::Faces;
use super::game::{self, Record};
use super::learning::{FirstSight, Program};
use super::look::SAME;
use super::slips::try_slips;
use super::survey::{Survey, survey};
use crate::check::{Check, CheckId, MemoryCheck, Verdict};
use crate::driver::Stop;

pub(super) fn judge(
    sight: &FirstSight,
    program: Option<Program>,
    found: &mut Vec<Check>,
) -> Result<(), Stop> {
    let Some(mut program) = program else {
        found.push(cards::judge(sight, None));
        found.extend(reveal::of_dead_cards(sight));
        return Ok(());
    };
    found.push(cards::judge(sight, Some(&program)));
    let faces = match survey(&program, sight.backs.len())? {
        Survey::Faces(faces) => faces,
        Survey::Stuck(check) => {
            found.push(check);
            return Ok(());
        }
    };
    let reveal = reveal::judge(sight, &faces);
    let can_tell_faces = reveal.result == Verdict::Pass;
    found.push(reveal);
    if !can_tell_faces {
        return Ok(());
    }
    // A back may gain a ring of focus, which is far less than any face adds to it.
    let least_change =
        faces.looks.iter().zip(&sight.backs).map(|(face, back)| face.distance(back)).min();
    program.tolerance = (least_change.unwrap_or(0) / 4).max(SAME);
    let cover = cover::judge(&mut program, &faces)?;
    found.push(cover.check.clone());
    if faces.pairs().len() < 2 {
        return Err(Stop::GaveUp(
            "the grader found no cards that are alike, so it cannot tell the pairs",
        ));
    }

    let mut record = None;
    let (whole, (shuffle, trials)) = side_by_side(
        &program,
        || play_a_whole_game(&program, &faces, &cover, &mut record, found),
        || {
            let shuffle =
                wants(&program, MemoryCheck::Shuffle).then(|| shuffle::judge(&program, &faces));
            let tries_two = wants(&program, MemoryCheck::Two) && cover.covers;
            (shuffle, tries_two.then(|| try_slips(&program, &faces)))
        },
    );
    found.extend(shuffle.transpose()?);
    // A slip cannot be blamed for what goes wrong without one.
    if record.as_ref().is_none_or(|record| record.fault.is_none()) {
        found.extend(trials.transpose()?.map(|trials| two::judge(trials, record.as_ref())));
    }
    whole
}

/// Judges `pairs`, `players` and `again`, which all need the same game.
fn play_a_whole_game(
    program: &Program,
    faces: &Faces,
    cover: &Cover,
    record: &mut Option<Record>,
    found: &mut Vec<Check>,
) -> Result<(), Stop> {
    let mut table = program.start(0)?;
    let offers_players = players::may_be_chosen(&mut table);
    let record = record.insert(game::play(&mut table, faces, cover.covers)?);
    if let Some(fault) = &record.fault {
        found.push(fault.clone());
        return Ok(());
    }
    found.push(pass(
        MemoryCheck::Pairs,
        format!("all {} pairs stayed up or left the board", faces.pairs().len()),
    ));
    if cover.covers {
        found.push(players::judge(record, offers_players, &table.moves));
    }
    if record.ending.is_none() {
        let result = if faces.is_sure { Verdict::Skipped } else { Verdict::Review };
        found.push(Check {
            result,
            ..pass(MemoryCheck::Again, "every card must have a partner first")
        });
    } else if cover.check.result == Verdict::Pass && wants(program, MemoryCheck::Again) {
        found.push(again::judge(table, faces, record)?);
    }
    Ok(())
}

/// Does two jobs at once, if the program may run twice at once.
fn side_by_side<A, B: Send>(
    program: &Program,
    one: impl FnOnce() -> A,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    if program.host.width() < 2 {
        return (one(), other());
    }
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)))
    })
}

fn wants(program: &Program, id: MemoryCheck) -> bool {
    program.expected.wants(CheckId::Memory(id))
}

fn pass(id: MemoryCheck, why: impl Into<String>) -> Check {
    Check::new(CheckId::Memory(id), Verdict::Pass, why)
}
