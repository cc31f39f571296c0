//! `result`: the end names the right winner, or says that it is a draw.

use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::Record;
use crate::tictactoe::speech::{Ending, Endings};

const ID: CheckId = CheckId::Result;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let (endings, wants) = (Endings::of(exam), |id| exam.expected.wants(id));
    // An end that the program has missed is the fault of the check that asks it to stop.
    let knows_ends = endings.all.iter().any(|it| !it.news.is_empty() && !it.game.goes_on());
    let is_missed = |it: &Ending| it.game.goes_on() && it.news.is_empty() && knows_ends;
    let is_told_elsewhere = |ending: &Ending| match ending.game.winner() {
        None => wants(CheckId::Draw) && (is_missed(ending) || endings.calls_a_win(ending)),
        Some(_) => {
            let has_this_line = |other: &&Ending| {
                other.game.truth.winning_lines() == ending.game.truth.winning_lines()
            };
            let is_unseen = ending.game.played() == 9
                && endings.all.iter().filter(has_this_line).any(is_missed);
            (wants(CheckId::Wins) || wants(CheckId::End)) && (is_missed(ending) || is_unseen)
                || wants(CheckId::Wins) && endings.calls_a_draw(&ending.news)
        }
    };
    let fault = |game: &Record| {
        let ending = endings.of_game(game).filter(|it| !is_told_elsewhere(it))?;
        match game.winner() {
            None => endings.fault_of_draw(ending),
            Some(_) if endings.calls_a_draw(&ending.news) => {
                Some((Verdict::Fail, "a win was called a draw".to_owned()))
            }
            Some(winner) => endings.fault_of_win(ending, winner),
        }
    };
    Ok(match (exam.worst(ID, &exam.games, fault)?, endings.all.first()) {
        (Some(check), _) => check,
        (None, Some(ending)) => {
            exam.pass(ID, "the end names the winner, or the draw", Some(ending.game))
        }
        (None, None) => exam.unreached(ID),
    })
}
