//! `again`: another game can be started, and starts clean.

use std::io;

use super::game::{Game, Learned, marks};
use super::long_game::LongGame;
use super::script::SCRIPT;
use super::terminal::State;
use super::{midgame, opening};
use crate::check::{Check, CheckId, STARTS_CLEAN, Verdict};
use crate::computer::{Aim, Line};
use crate::words::{self, has};

/// Yes, as programs in the commonest languages want it typed.
const YES: [&str; 12] = ["y", "yes", "Y", "1", "", "s", "S", "o", "j", "Yes", "r", "start"];
const MOST_QUESTIONS: usize = 10;

pub(super) fn judge(learned: &Learned, long_game: &LongGame) -> io::Result<Check> {
    let opening = opening_questions(learned)?;
    let mut declined = None;
    for yes in YES {
        let Some(mut game) = finished_game(learned)? else {
            return Ok(Check::new(
                CheckId::Again,
                Verdict::Skipped,
                "a first game must work first",
            ));
        };
        if game.reply.state != State::Reading {
            let why = format!("{} after one game, and offered no other", game.reply.state);
            return Ok(game.check(CheckId::Again, Verdict::Fail, why));
        }
        let question = words::question(&game.reply.lines).trim().to_owned();
        if start_another(learned, &mut game, yes, &opening) {
            return Ok(judge_second_game(game, long_game));
        }
        let is_understood = has(&question, "y|yes") || words::is_result(&question);
        let result = if is_understood && game.reply.state != State::Reading {
            Verdict::Fail
        } else {
            Verdict::Review
        };
        let why = format!("no answer to '{question}' started another game");
        declined.get_or_insert_with(|| game.check(CheckId::Again, result, why));
    }
    Ok(declined.unwrap_or(Check::new(CheckId::Again, Verdict::Review, "nothing was tried")))
}

/// The gist of each opening question with its answer, for another game may ask them again.
fn opening_questions<'a>(learned: &'a Learned) -> io::Result<Vec<(String, &'a str)>> {
    let (mut terminal, mut reply) = learned.launcher.start(&[])?;
    let mut questions = Vec::new();
    for answer in &learned.dialect.answers {
        questions.push((words::gist(words::question(&reply.lines)), answer.as_str()));
        reply = terminal.enter(answer);
    }
    Ok(questions)
}

/// The first of a few games that the program plays to its end without a fault.
fn finished_game<'a>(learned: &'a Learned) -> io::Result<Option<Game<'a>>> {
    let lines: Vec<Line> = match learned.launcher.expected.has_computer() {
        true => Line::for_aim(Aim::Lose).collect(),
        false => SCRIPT.wins.iter().take(8).map(|moves| Line::Script(moves)).collect(),
    };
    for line in lines {
        let mut game = Game::new(learned)?;
        let is_faultless = first_fault(&mut game, line, 9).is_none() && game.bad_answer.is_none();
        // A program that has missed this line says nothing, and asks for the next move.
        if is_faultless && !(game.asks_for_a_move() && game.news().is_empty()) {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

fn first_fault(game: &mut Game, line: Line, turns: usize) -> Option<Check> {
    for _ in 0..turns {
        let cell = line.next(&game.truth).filter(|_| game.bad_answer.is_none())?;
        if let Some(fault) = midgame::play(game, CheckId::Again, cell) {
            return Some(fault).filter(|_| game.bad_answer.is_none());
        }
    }
    None
}

/// Says yes once, answers whatever else is asked, and says whether a move is then due.
fn start_another(
    learned: &Learned,
    game: &mut Game,
    yes: &str,
    opening: &[(String, &str)],
) -> bool {
    let (mut yes, mut unanswered) = (Some(yes), opening.iter());
    let first_question = words::gist(words::question(&game.reply.lines));
    for _ in 0..MOST_QUESTIONS {
        if game.reply.state != State::Reading || game.asks_for_a_move() {
            break;
        }
        let question = words::gist(words::question(&game.reply.lines));
        let is_known = unanswered.clone().any(|it| it.0 == question);
        let answer = match is_known {
            true => unanswered.find(|it| it.0 == question).map(|it| it.1.to_owned()),
            false if yes.is_some() => yes.take().map(str::to_owned),
            false if question == first_question => None,
            false => opening::choices(&game.reply.lines, &[], learned.launcher.expected)
                .into_iter()
                .next(),
        };
        let Some(answer) = answer else { break };
        game.enter(&answer);
    }
    game.asks_for_a_move()
}

fn judge_second_game(mut game: Game, long_game: &LongGame) -> Check {
    game.begin();
    let mut fault = first_fault(&mut game, long_game.line(), 1);
    if game.shown().is_some_and(|board| marks(&board) > game.truth.moves().len() + 1) {
        return game.check(
            CheckId::Again,
            Verdict::Fail,
            "the second game began with the first one's marks",
        );
    }
    fault = fault
        .or_else(|| first_fault(&mut game, long_game.line(), long_game.turns().saturating_sub(1)));
    match fault {
        Some(fault) => {
            Check { id: CheckId::Again, why: format!("in the second game {}", fault.why), ..fault }
        }
        None => game.check(CheckId::Again, Verdict::Pass, STARTS_CLEAN),
    }
}
