//! Judging whether a game that is over has ended. Many programs announce nothing, wait for a key
//! or leave out the last board, so the test is whether one more move is taken.

use ttt_core::tictactoe::Outcome;

use super::game::{Game, marks, player};
use super::script::{self, LINES};
use super::terminal::State;
use crate::check::{Check, CheckId, Verdict};
use crate::computer;
use crate::words::{self, has};

pub(super) fn judge(game: &mut Game, id: CheckId) -> Check {
    let has_won = game.person.is_some() && game.truth.outcome() == game.person.map(Outcome::Win);
    if has_won && game.shown().is_some_and(|board| marks(&board) == game.truth.moves().len() + 1) {
        return game.check(id, Verdict::Fail, computer::MOVED_ON);
    }
    let event = event(game);
    let (result, sequel) = match game.reply.state {
        State::Exited => (Verdict::Pass, String::new()),
        State::Reading => try_another_move(game),
        // The result was given, and what follows may be meant to keep a console window open.
        state if game.announces_the_end() => {
            (Verdict::Review, format!("the result was announced, but then {state}"))
        }
        state => (Verdict::Fail, state.to_string()),
    };
    let why = match (result, id) {
        (Verdict::Pass, CheckId::Draw) => "a full board ended the game".to_owned(),
        (Verdict::Pass, _) => "each line ended the game for both players, and nothing else".into(),
        _ => format!("after {event}, {sequel}"),
    };
    game.check(id, result, why)
}

/// What should have ended the game.
fn event(game: &Game) -> String {
    let Some(Outcome::Win(mark)) = game.truth.outcome() else {
        return "the board filled up with no winner".to_owned();
    };
    let won: Vec<_> = game.truth.winning_lines().iter().map(|line| script::indexes(line)).collect();
    let name = LINES.iter().find(|(line, _)| won.iter().any(|won| won == line));
    format!("{} completed {}", player(mark), name.map_or("a line", |(_, name)| name))
}

fn try_another_move(game: &mut Game) -> (Verdict, String) {
    let (announced, news) = (game.announces_the_end(), game.news());
    let asked = game.asks_for_a_move();
    // Of a program with no prompt, silence does not tell whether it wants a move.
    let prompted = asked && !words::question(&game.reply.lines).is_empty();
    let (played, is_draw) = (game.truth.moves().len(), game.truth.outcome() == Some(Outcome::Draw));

    // A move that completes a line of its own could end the game for the wrong reason.
    let truth = &game.truth;
    let free =
        truth.free_cells().min_by_key(|&cell| truth.wins_through(cell, truth.turn()).count());
    let cell = free.map_or(4, |cell| cell.index());
    let mut said = String::new();
    for line in game.dialect.lines(cell) {
        game.enter(&line);
        said = format!("{said}\n{}", game.news());
    }
    let shown = game.shown().map(|board| marks(&board));
    let reads_on = game.reply.state == State::Reading;

    let verdict = |result, why: &str| (result, why.to_owned());
    // A computer answers the move, in the old game or in a new one.
    let has_after = |before: usize| {
        shown == Some(before + 1) || game.person.is_some() && shown == Some(before + 2)
    };
    if has_after(played) {
        (Verdict::Fail, format!("the game went on, and {} still made a mark", game.quoted(cell)))
    } else if announced && !is_draw && prompted && free.is_none() && !has_after(0) {
        // On a full board, nothing can show whether the move would have landed.
        verdict(Verdict::Review, "the win was announced, but the program asked for another move")
    } else if has_after(0) || announced && !is_draw {
        // A new game has begun, or the win was announced and the move did not land.
        verdict(Verdict::Pass, "")
    } else if prompted && (free.is_none() || !reads_on || game.announces_the_end()) {
        verdict(Verdict::Fail, "the program asked for another move")
    } else if free.is_none() && has(&said, words::TAKEN) {
        verdict(Verdict::Fail, "the program still took input as a move")
    } else if !asked && (!news.is_empty() || !reads_on) || game.reply.state == State::Exited {
        verdict(Verdict::Pass, "")
    } else if free.is_none() && reads_on && (asked || shown == Some(played)) {
        verdict(Verdict::Fail, "the program said nothing, and went on waiting for moves")
    } else {
        verdict(Verdict::Review, "it was not clear whether the game had ended")
    }
}
