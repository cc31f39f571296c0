//! `red`: the winning marks turn red, and nothing else on the board is red.

use itertools::Itertools;

use super::{Check, CheckId, Exam, Fault, Record, Stop, Verdict, fail, review};
use crate::tictactoe::reader::{Colours, place};
use crate::tictactoe::scripts;

const ID: CheckId = CheckId::Red;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let watched = exam.games.iter().filter(|game| !game.colours.is_empty());
    let mut wins = watched.filter(|game| game.winner().is_some()).collect_vec();
    // A line that is not seen as a win is the fault of `end` alone.
    let has_red = |look: &Colours| look.marks.contains(&Some(true));
    let is_sometimes_right = wins.iter().any(|game| fault(game).is_none());
    if exam.expected.wants(CheckId::End) && is_sometimes_right && exam.has_faults() {
        wins.retain(|game| {
            !game.goes_on() && game.played() < 9 || game.colours.iter().any(has_red)
        });
    }
    let pass = exam.pass(ID, "the winning marks turn red, and no others do", wins.first().copied());
    Ok(exam.worst(ID, wins, fault)?.unwrap_or(pass))
}

fn fault(game: &Record) -> Option<Fault> {
    let (before, since) = game.colours.split_first()?;
    if let Some(cell) = before.marks.iter().position(|&is_red| is_red == Some(true)) {
        return fail(format!("the mark in {} was red before anyone had won", place(cell)));
    }
    // The colour may come late, blink, or last only until a dialog is closed, so the best look counts.
    let faults = since.iter().rev().map(|look| fault_in(game, look));
    let best = faults.min_by_key(|fault| fault.as_ref().map(|it| it.0 == Verdict::Fail));
    best.unwrap_or(fail("the board disappears at the win, so no winning marks are shown in red"))
}

fn fault_in(game: &Record, look: &Colours) -> Option<Fault> {
    let lines = scripts::winning_lines(&game.truth);
    let (all, is_red) = (lines.concat(), |cell: &usize| look.marks[*cell] == Some(true));
    // Of two lines that one move completes, it is enough to show one.
    let needed = lines.iter().find(|line| line.iter().all(is_red)).unwrap_or(&all);
    let why = if let Some(cell) = look.backgrounds.iter().position(|&is_red| is_red) {
        format!("the background of {} is red, and only the winning marks should be", place(cell))
    } else if let Some(&cell) = needed.iter().find(|&&cell| look.marks[cell] == Some(false)) {
        match all.iter().any(is_red) {
            true => format!("the winning mark in {} did not turn red", place(cell)),
            false => "the winning marks did not turn red".to_owned(),
        }
    } else if let Some(cell) = (0..9).find(|cell| !all.contains(cell) && is_red(cell)) {
        format!("the mark in {} turned red, but it is not in the winning line", place(cell))
    } else if needed.iter().all(is_red) {
        return None;
    } else {
        return review("something covers the winning marks, so their colour could not be read");
    };
    fail(why)
}
