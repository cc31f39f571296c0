//! `result`: the end names the right winner, or says that it is a draw.

use ttt_core::tictactoe::Mark;

use super::{Check, CheckId, Exam, Fault, Record, Stop, fail};
use crate::tictactoe::speech::endings::{self, calls_a_draw, calls_a_win, plain_wins};
use crate::tictactoe::speech::{Named, quote, tells_a_result};
use crate::words::{AGAIN, has};

const ID: CheckId = CheckId::Result;
/// These words tell only that a game is over.
const OVER: &str = "game|over|the|end|is|of|fin|fim|de";

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let fault = |game: &Record| match game.winner() {
        None => fault_of_draw(exam, game),
        Some(winner) => fault_of_win(exam, game, winner),
    };
    let found = exam.worst(ID, exam.finished().filter(|it| !is_told_elsewhere(exam, it)), fault)?;
    let why = "the end names the winner, or the draw";
    Ok(found.unwrap_or(exam.pass(ID, why, exam.finished().next())))
}

/// An end that the program has missed is the fault of the check that asks it to stop.
fn is_told_elsewhere(exam: &Exam, game: &Record) -> bool {
    let wants = |id| exam.expected.wants(id);
    let knows_ends = exam.finished().any(|it| !it.news.is_empty());
    let is_missed = |it: &Record| !it.has_ended() && it.news.is_empty() && knows_ends;
    if game.is_a_draw() {
        return wants(CheckId::Draw) && (is_missed(game) || calls_a_win(exam, game));
    }
    // Where no win between two people is ever announced, this check has failed by itself.
    if game.person.is_none() && plain_wins(exam).next().is_none() {
        return false;
    }
    // A full board cannot go on, so another game with the same line must show that it is missed.
    let has_this_line = |it: &&Record| it.truth.winning_lines() == game.truth.winning_lines();
    let is_unseen = game.played() == 9 && exam.finished().filter(has_this_line).any(is_missed);
    (wants(CheckId::Wins) || wants(CheckId::End)) && (is_missed(game) || is_unseen)
        || wants(CheckId::Wins) && calls_a_draw(exam, game)
}

fn fault_of_draw(exam: &Exam, draw: &Record) -> Option<Fault> {
    if calls_a_win(exam, draw) {
        return fail(format!("a draw was called a win: {}", quote(&draw.news)));
    }
    let says_nothing = |word: &String| {
        has(word, OVER) || has(word, AGAIN) || plain_wins(exam).any(|win| win.words.contains(word))
    };
    let why = "nothing says that a full board is a draw";
    draw.words.iter().all(says_nothing).then(|| draw.last_words.lacks(why))
}

fn fault_of_win(exam: &Exam, win: &Record, winner: Mark) -> Option<Fault> {
    let (said, lacks) = (quote(&win.news), |why| Some(win.last_words.lacks(why)));
    if win.news.is_empty() {
        return lacks("nothing says who won".to_owned());
    } else if calls_a_draw(exam, win) {
        return fail("a win was called a draw");
    } else if let Some(fault) = endings::wrong_winner(exam, win, winner) {
        return Some(fault);
    }
    let is_others =
        |it: &&Record| it.winner().is_some_and(|side| it.sign(side) != win.sign(winner));
    let others = || plain_wins(exam).filter(is_others);
    let is_as_for_the_other = others().any(|other| other.words == win.words);
    let says_only_over = others().next().is_none() && win.words.iter().all(|it| has(it, OVER));
    let is_of_you = |line: &String| tells_a_result(line) && has(line, "you");
    match endings::named(exam, win).0 {
        Named::Surely(_) if !is_as_for_the_other => None,
        _ if is_as_for_the_other && !is_by_order(exam, win) => {
            lacks(format!("the end says {said}, whoever wins"))
        }
        // Between two people, `you` could be either.
        Named::Nobody if win.person.is_none() && win.news.iter().any(is_of_you) => {
            lacks(format!("{said} does not say who won"))
        }
        _ if says_only_over => lacks(format!("{said} does not say who won")),
        _ => None,
    }
}

/// Whether the same words never come when the other side wins, though the opener's mark may vary.
fn is_by_order(exam: &Exam, win: &Record) -> bool {
    let is_first_players = |game: &Record| game.winner() == game.person.or(Some(Mark::X));
    let mut alike = plain_wins(exam).filter(|other| other.words == win.words);
    alike.all(|other| is_first_players(other) == is_first_players(win))
}
