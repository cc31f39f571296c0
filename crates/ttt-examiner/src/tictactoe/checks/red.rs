//! `red`: the winning marks turn red, and nothing else on the board is red.

use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::reader::{Colours, place};
use crate::tictactoe::record::Record;
use crate::tictactoe::scripts;

const ID: CheckId = CheckId::Red;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let mut wins = Vec::from_iter(
        exam.games.iter().filter(|game| game.winner().is_some() && !game.colours.is_empty()),
    );
    // A line that is not seen as a win is the fault of `end` alone.
    let is_seen = |game: &&Record| {
        !game.goes_on() && game.played() < 9
            || game.colours.iter().any(|it| it.marks.contains(&Some(true)))
    };
    if exam.expected.wants(CheckId::End)
        && wins.iter().any(|game| fault(game).is_none())
        && exam.has_faults()
    {
        wins.retain(is_seen);
    }
    Ok(match exam.worst(ID, wins.iter().copied(), fault)? {
        Some(check) => check,
        None if wins.is_empty() => exam.unreached(ID),
        None => {
            exam.pass(ID, "the winning marks turn red, and no others do", wins.first().copied())
        }
    })
}

fn fault(game: &Record) -> Option<(Verdict, String)> {
    let (before, since) = game.colours.split_first()?;
    if let Some(cell) = before.marks.iter().position(|&is_red| is_red == Some(true)) {
        return Some((
            Verdict::Fail,
            format!("the mark in {} was red before anyone had won", place(cell)),
        ));
    }
    // The colour may come late, blink, or last only until a dialog is closed, so the best look counts.
    let best = since
        .iter()
        .rev()
        .map(|look| fault_in(game, look))
        .min_by_key(|fault| fault.as_ref().map(|it| it.0 == Verdict::Fail));
    best.unwrap_or(Some((
        Verdict::Fail,
        "the board disappears at the win, so no winning marks are shown in red".to_owned(),
    )))
}

fn fault_in(game: &Record, look: &Colours) -> Option<(Verdict, String)> {
    let lines =
        Vec::from_iter(game.truth.winning_lines().iter().map(|line| scripts::indexes(line)));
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
        return Some((
            Verdict::Review,
            "something covers the winning marks, so their colour could not be read".to_owned(),
        ));
    };
    Some((Verdict::Fail, why))
}
