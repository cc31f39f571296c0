//! `turn`: the program says whose turn it is. What shows before one player's moves must differ from
//! what shows before the other's, and must not name the wrong one.

use std::collections::BTreeSet;

use ttt_core::tictactoe::Mark;

use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::{Record, Turn};
use crate::tictactoe::speech::{Named, Names, words_of};
use crate::words::{self, has};

const ID: CheckId = CheckId::Turn;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let sound = exam.games.iter().filter(|game| game.departure.is_none() && game.played() > 4);
    let Some(game) = sound.max_by_key(|game| game.turns.len()) else {
        return Ok(exam.unreached(ID));
    };
    let names = Names::of(game, &exam.reader.names());
    let fault = if game.person.is_some() {
        fault_against_a_computer(game, &names)
    } else {
        fault(game, &names)
    };
    match fault {
        Some((result, why)) => exam.find(ID, result, why, game),
        None => Ok(exam.pass(ID, "it says whose turn it is", Some(game))),
    }
}

fn fault(game: &Record, names: &Names) -> Option<(Verdict, String)> {
    // Each word goes with the gist of its line, so `X played` is not mixed up with `X to move`.
    let phrases = |turn: &Turn| {
        let of_line = |line: &String| {
            Vec::from_iter(
                words_of(std::slice::from_ref(line))
                    .into_iter()
                    .map(|word| (words::gist(line), word)),
            )
        };
        let all = Vec::from_iter(turn.speech.lines.iter().flat_map(of_line));
        BTreeSet::from_iter(
            all.iter()
                .map(|phrase| (phrase.clone(), all.iter().filter(|it| *it == phrase).count())),
        )
    };
    let of_side = |side: Mark| {
        // Before the first move there may be a greeting in its place.
        let (own, others): (Vec<_>, Vec<_>) =
            game.turns.iter().skip(1).partition(|it| (it.played % 2 == 0) == (side == Mark::X));
        let shared =
            own.into_iter().map(phrases).reduce(|all, one| &all & &one).unwrap_or_default();
        others.into_iter().map(phrases).fold(shared, |own, other| &own - &other)
    };
    let is_right = |side: Mark| {
        let own = of_side(side);
        let gists = BTreeSet::from_iter(own.iter().map(|((gist, _), _)| gist));
        gists.into_iter().any(|gist| {
            let words =
                Vec::from_iter(own.iter().filter(|it| it.0.0 == *gist).map(|it| it.0.1.clone()));
            names.find(&words) != Named::Surely(side.other())
        })
    };
    let is_unread = game.turns.iter().any(|turn| turn.speech.is_partly_unread);
    match [Mark::X, Mark::O].map(|side| (of_side(side).is_empty(), is_right(side))) {
        [(_, true), (_, true)] => None,
        _ if is_unread => Some((
            Verdict::Review,
            "no text says whose turn it is, but something beside the board changes".to_owned(),
        )),
        [(false, _), (false, _)] => {
            Some((Verdict::Fail, "the text names the player who has just moved".to_owned()))
        }
        _ => Some((Verdict::Fail, "nothing tells one player's turn from the other's".to_owned())),
    }
}

/// Every turn is the person's, so there is nothing to hold it against.
fn fault_against_a_computer(game: &Record, names: &Names) -> Option<(Verdict, String)> {
    let is_told = |turn: &Turn| {
        let is_telling = |line: &String| {
            has(line, "turn")
                || Some(names.find(&words_of(std::slice::from_ref(line))))
                    == game.person.map(Named::Surely)
        };
        turn.speech.lines.iter().any(is_telling)
    };
    let is_silent = |turn: &Turn| {
        !turn.speech.is_partly_unread
            && turn.speech.lines.iter().all(|line| words::gist(line).is_empty())
    };
    let untold = game.turns.iter().skip(1).find(|turn| !is_told(turn))?;
    Some((
        if is_silent(untold) { Verdict::Fail } else { Verdict::Review },
        "nothing plainly says that it is the player's turn".to_owned(),
    ))
}
