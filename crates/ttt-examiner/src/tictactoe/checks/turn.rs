//! `turn`: the program says whose turn it is. What shows before one player's moves must differ from
//! what shows before the other's, and must not name the wrong one.

use std::collections::BTreeSet;

use itertools::Itertools;
use ttt_core::tictactoe::Mark;

use super::{Check, CheckId, Exam, Fault, Record, Stop, fail, review};
use crate::tictactoe::record::Turn;
use crate::tictactoe::speech::{Named, Names, words_of};
use crate::words::{gist, has, is_worded};

const ID: CheckId = CheckId::Turn;

/// A line's gist, a word of that line, and how often the two show together. With the gist, the X
/// of `X played` is not mixed up with that of `X to move`.
type Phrase = ((String, String), usize);

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let sound = exam.games.iter().filter(|game| game.departure.is_none() && game.played() > 4);
    let longest = sound.max_by_key(|game| game.turns.len());
    let fault = if exam.expected.has_computer() { fault_against_a_computer } else { fault };
    let found = exam.worst(ID, longest, |it| fault(it, &Names::of(it, &exam.reader.names())))?;
    Ok(found.unwrap_or(exam.pass(ID, "it says whose turn it is", longest)))
}

fn phrases(turn: &Turn) -> BTreeSet<Phrase> {
    let of_line = |line| words_of([line]).into_iter().map(move |word| (gist(line), word));
    turn.speech.lines.iter().flat_map(of_line).counts().into_iter().collect()
}

/// What shows before each of one side's moves, and before none of the other's.
fn own_phrases(game: &Record, side: Mark) -> BTreeSet<Phrase> {
    // Before the first move there may be a greeting in its place.
    let (own, others): (Vec<_>, Vec<_>) =
        game.turns.iter().skip(1).partition(|it| (it.played % 2 == 0) == (side == Mark::X));
    let shared = own.into_iter().map(phrases).reduce(|all, one| &all & &one).unwrap_or_default();
    others.into_iter().map(phrases).fold(shared, |own, other| &own - &other)
}

fn fault(game: &Record, names: &Names) -> Option<Fault> {
    let sides = [Mark::X, Mark::O];
    let is_right = |side: Mark| {
        let by_line = own_phrases(game, side).into_iter().map(|it| it.0).into_group_map();
        by_line.values().any(|words| names.find(words) != Named::Surely(side.other()))
    };
    if sides.into_iter().all(is_right) {
        None
    } else if game.turns.iter().any(|turn| turn.speech.is_partly_unread) {
        review("no text says whose turn it is, but something beside the board changes")
    } else if sides.into_iter().any(|side| own_phrases(game, side).is_empty()) {
        fail("nothing tells one player's turn from the other's")
    } else {
        fail("the text names the player who has just moved")
    }
}

/// Every turn is the person's, so there is nothing to hold it against.
fn fault_against_a_computer(game: &Record, names: &Names) -> Option<Fault> {
    let person = Named::Surely(game.person?);
    let is_telling = |line: &String| has(line, "turn") || names.find(&words_of([line])) == person;
    let mut turns = game.turns.iter().skip(1).map(|turn| &turn.speech);
    let untold = turns.find(|speech| !speech.lines.iter().any(is_telling))?;
    let why = "nothing plainly says that it is the player's turn";
    let says_something = untold.lines.iter().any(|line| is_worded(line));
    if says_something { review(why) } else { Some(untold.lacks(why)) }
}
