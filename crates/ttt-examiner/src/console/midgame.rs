//! Judging one legal move: it must mark its cell, and must not end the game too soon.

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;

use super::game::{Game, marks};
use super::script::LINES;
use super::terminal::State;
use crate::check::{Check, CheckId, Verdict};
use crate::words::{self, has};

/// Makes a move in a game that is played for check `id`, and returns any fault that it shows.
pub(super) fn play(game: &mut Game, id: CheckId, cell: usize) -> Option<Check> {
    let (before, was_asked, old_news) = (game.reply.clone(), game.asks_for_a_move(), game.news());
    if before.state != State::Reading {
        let why = format!("on one run {} before the first move", before.state);
        return Some(game.check(id, Verdict::Review, why));
    }
    let turn = game.truth.moves().len();
    game.play(cell, 0);
    let (state, typed, landed) = (game.reply.state, game.quoted(cell), game.shows_the_game());
    let is_last = game.truth.outcome().is_some();
    let stops = game.announces_the_end() && !game.asks_for_a_move();
    let fail = |game: &Game, why: String| Some(game.check(CheckId::Moves, Verdict::Fail, why));

    if state == State::OutOfTime {
        return Some(game.check(id, Verdict::Review, state.to_string()));
    }
    if !landed && turn >= 3 {
        let most = 1 + usize::from(game.person.is_some());
        let restarted = game.shown().is_some_and(|board| marks(&board) <= most);
        // What was typed went to some other question, so the game was over already.
        if restarted || !was_asked && !old_news.is_empty() && !is_last {
            game.truth.undo();
            return Some(ended_early(game, &old_news));
        }
    }
    if !landed && game.asks_for_a_move() && !game.announces_the_end() {
        let news = game.news();
        let mut drawing = game.reply.lines.iter().filter(|line| words::gist(line).is_empty());
        let redrawn = game.shown().is_some() && drawing.all(|line| before.lines.contains(line));
        // In any language, a few new words and then the very same question are a refusal.
        let asked_again = !is_last
            && !news.is_empty()
            && game.shown().is_none()
            && game.reply.lines.iter().all(|line| line.is_empty() || !words::gist(line).is_empty())
            && words::question(&game.reply.lines) == words::question(&before.lines);
        if redrawn || asked_again || has(&news, words::TAKEN) || has(&news, words::REFUSED) {
            return fail(game, format!("the move {typed} made no mark, though its cell was free"));
        }
        if let Some(board) = game.shown().filter(|board| marks(board) == turn + 1) {
            let why = match board[cell] {
                Some(mark) if Some(mark) != game.expected()[cell] => "the same player's mark again",
                _ => "a mark in the wrong cell",
            };
            return fail(game, format!("the move {typed} made {why}"));
        }
    }
    match state {
        _ if is_last => None,
        State::Exited => Some(ended_early(game, &game.news())),
        State::Reading if stops => Some(ended_early(game, &game.news())),
        State::Reading if landed => None,
        State::Reading if game.announces_the_end() => Some(ended_early(game, &game.news())),
        State::Reading => {
            let why = format!("the board could not be read after the move {typed}");
            Some(game.check(id, Verdict::Review, why))
        }
        _ if stops => Some(ended_early(game, &game.news())),
        _ => fail(game, format!("{state} after the legal move {typed}")),
    }
}

/// A game that ends too soon is a false draw or a false win. What it says tells which.
fn ended_early(game: &Game, news: &str) -> Check {
    let played = game.truth.moves().len();
    let (draw, win) = (has(news, words::DRAW), has(news, words::WIN));
    let as_a_draw = if draw == win { played == 8 } else { draw };
    if !as_a_draw {
        let why = format!("the game ended with move {played}, though nobody had three in a row");
        game.check(CheckId::Wins, Verdict::Fail, why)
    } else if is_blocked(&game.truth) {
        let why = "a draw was called before the board was full, when no line could be completed";
        game.check(CheckId::Draw, Verdict::Review, why)
    } else {
        let why = format!("the game ended as a draw after {played} moves, with a cell still free");
        game.check(CheckId::Draw, Verdict::Fail, why)
    }
}

/// Whether every line holds both marks.
fn is_blocked(game: &TicTacToe) -> bool {
    LINES.iter().all(|(line, _)| {
        let marks: Vec<_> = line.iter().filter_map(|&cell| game.mark(Cell::new(cell))).collect();
        marks.iter().any(|&mark| mark != marks[0])
    })
}
