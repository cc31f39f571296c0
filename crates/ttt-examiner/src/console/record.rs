//! Playing one legal game to its end, or to its first fault.

use std::io;

use ttt_core::tictactoe::Outcome;

use super::game::{Game, Learned};
use super::{ending, midgame, script, winner};
use crate::check::{Check, CheckId, Verdict};
use crate::computer::{self, BadAnswer, Line};
use crate::expected::{First, Moment, Opponent};
use crate::speech::{self, Said};
use crate::words;

/// How one game went.
pub(super) struct Record {
    pub(super) moves: Vec<usize>,
    /// How many moves landed and left the game going.
    pub(super) sound: usize,
    /// The verdict, for whichever check the game turned out to bear on.
    pub(super) check: Check,
    /// What the program said at the end, if the game got there.
    pub(super) ending: Option<String>,
    pub(super) is_draw: bool,
    /// Verdicts that leave the game playable: on who started, and on a computer that lost.
    pub(super) asides: Vec<Check>,
    pub(super) said: Vec<Said<Check>>,
}

pub(super) fn play(learned: &Learned, id: CheckId, line: Line) -> io::Result<Record> {
    let expected = learned.launcher.expected;
    let listens = speech::is_wanted(expected);
    let mut game = Game::new(learned)?;
    let mut said = Vec::from_iter(listens.then(|| game.said(Moment::Start)));
    let (mut question, mut prompts, mut asides) = (String::new(), Vec::new(), Vec::new());
    while let Some(cell) = line.next(&game.truth) {
        question = words::question(&game.reply.lines).to_owned();
        prompts.push(words::address(&game.reply.lines));
        said.extend((listens && game.asks_for_a_move()).then(|| game.said(Moment::Turn)));
        game.heard.clear();
        let (mut moves, turn) = (game.moves(), game.truth.moves().len());
        let fault = midgame::play(&mut game, id, cell);
        if let Some(check) = judge_answer(learned, &game, cell).or(fault) {
            let sound = turn.min(check.moves.len().saturating_sub(1));
            let check =
                if game.person.is_none() { shortest_false_win(learned, check)? } else { check };
            moves.push(cell);
            return Ok(Record { moves, sound, check, ending: None, is_draw: false, asides, said });
        }
        asides.extend((prompts.len() == 1).then(|| judge_opener(&game, expected.first)).flatten());
    }
    let (moves, ending) = (game.moves(), Some(game.news()));
    let is_draw = game.truth.outcome() == Some(Outcome::Draw);
    if expected.opponent == Opponent::Unbeatable
        && game.truth.outcome() == game.person.map(Outcome::Win)
    {
        asides.push(game.check(CheckId::Computer, Verdict::Fail, computer::BEATEN));
    }
    let last_words = listens.then(|| game.said_at_the_end(&prompts));
    // Where `result` counts, naming the wrong winner is its fault alone.
    let judges_names = game.person.is_none() && !expected.wants(CheckId::Result);
    let check =
        (judges_names.then(|| winner::judge(&game, &question)).flatten()).unwrap_or_else(|| {
            ending::judge(&mut game, if is_draw { CheckId::Draw } else { CheckId::Wins })
        });
    said.extend(last_words.filter(|_| check.result != Verdict::Fail));
    Ok(Record { sound: moves.len() - 1, moves, check, ending, is_draw, asides, said })
}

fn judge_answer(learned: &Learned, game: &Game, cell: usize) -> Option<Check> {
    let why = format!("after the move {} {}", game.quoted(cell), game.bad_answer?);
    let is_first = game.bad_answer == Some(BadAnswer::Missing) && game.truth.moves().len() == 1;
    Some(
        match is_first && learned.dialect.answers.len() > learned.launcher.expected.answers.len() {
            true => game.check(
                CheckId::Computer,
                Verdict::Review,
                why + ", but other opening answers may wake it",
            ),
            false => game.check(CheckId::Computer, Verdict::Fail, why),
        },
    )
}

fn judge_opener(game: &Game, first: First) -> Option<Check> {
    let (sign, due) = (game.opening_mark(), first.mark()?);
    let result = match words::mark(sign) {
        Some(mark) if mark == due => return None,
        Some(_) => Verdict::Fail,
        None => Verdict::Review,
    };
    Some(game.check(
        CheckId::Moves,
        result,
        format!("the first mark was {sign}, and {due} should start"),
    ))
}

/// If a game ended too soon as a win, looks for the three cells that are enough to do it.
fn shortest_false_win(learned: &Learned, found: Check) -> io::Result<Check> {
    let is_false_win = |check: &Check| (check.id, check.result) == (CheckId::Wins, Verdict::Fail);
    if is_false_win(&found) {
        for script in script::shortcuts(&found.moves) {
            let mut game = Game::new(learned)?;
            let fault =
                script.iter().find_map(|&cell| midgame::play(&mut game, CheckId::Wins, cell));
            if let Some(shorter) = fault.filter(is_false_win) {
                return Ok(shorter);
            }
        }
    }
    Ok(found)
}
