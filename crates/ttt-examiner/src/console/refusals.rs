//! Judging bad input: the board must stay as it is, and the same player must move next.

use std::{io, mem};

use ttt_runner::parallel;

use super::bad_input::BadInput;
use super::game::{Game, Learned, marks, quote};
use super::long_game::LongGame;
use super::terminal::State;
use crate::check::{Check, CheckId, Verdict};
use crate::computer::BadAnswer;
use crate::expected::Moment;
use crate::speech::Said;
use crate::words;

/// How to carry on after bad input. A program's prompts may not say, so if one way leaves the
/// matter open, the next is tried in a fresh process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    FollowPrompts,
    /// Press Enter, for a program that pauses without saying so.
    PressEnter,
    /// Of a move on several lines, type the bad line again but right.
    RetypeLine,
    /// Stop at the bad line, and type a whole new move.
    StartAgain,
    /// Type the rest of the bad move, and then a whole new one.
    FinishFirst,
}

/// Legal moves, with a bad input before each of a few of them.
struct Plan<'a> {
    id: CheckId,
    moment: Moment,
    input: &'a BadInput,
    long_game: &'a LongGame,
    /// How many moves the grader makes.
    turns: usize,
    /// How many moves come before the first bad input.
    from: usize,
}

/// How one trial went.
struct Trial {
    check: Check,
    /// Whether typing in another way could not have changed the verdict.
    certain: bool,
    /// What was said to the input, if it was refused.
    said: Vec<Said<Check>>,
}

/// Each player may have a copy of the code, so each is given the input. Three times is also enough
/// to use up the turns of a program that counts refused input as a move. The last time it is
/// typed twice running, for many programs ask again only once.
const TIMES: usize = 3;

/// The verdict, and what the program said each time that it refused.
pub(super) fn judge(
    learned: &Learned,
    id: CheckId,
    moment: Moment,
    long_game: &LongGame,
) -> io::Result<(Check, Vec<Said<Check>>)> {
    if long_game.turns() < 2 {
        let why = "every game ended too early to tell";
        return Ok((Check::new(id, Verdict::Skipped, why), Vec::new()));
    }
    let inputs = BadInput::all(id, &learned.dialect);
    // A turn lost before the first move looks like a coin toss, and may use up a fault that shows only
    // once, such as a mark in a hidden cell 0. So the first move has a game to itself.
    let stages = [(0, 1), (1, long_game.turns())];
    let stages = &stages[usize::from(id == CheckId::Taken)..];
    let plans = |input| {
        stages.iter().map(move |&(from, turns)| Plan { id, moment, input, long_game, turns, from })
    };
    let plans: Vec<Plan> = inputs.iter().flat_map(plans).collect();
    let width = if learned.dialect.habits.sleeps { learned.launcher.width(true) } else { 2 };
    let fails = |trial: &Trial| trial.check.result == Verdict::Fail;

    let mut trials = parallel::until(&plans, width, |plan, _| try_ways(learned, plan), fails)?;
    let said = trials.iter_mut().flat_map(|trial| mem::take(&mut trial.said)).collect();
    let worst = trials.into_iter().min_by_key(|it| (!fails(it), it.check.result == Verdict::Pass));
    let nothing_to_try = "no key that the program takes is off the board";
    Ok((worst.map_or_else(|| Check::new(id, Verdict::Pass, nothing_to_try), |it| it.check), said))
}

fn try_ways(learned: &Learned, plan: &Plan) -> io::Result<Trial> {
    let mut first = run(learned, plan, Way::FollowPrompts)?;
    let ways = [Way::PressEnter, Way::RetypeLine, Way::StartAgain, Way::FinishFirst];
    let several_lines = learned.dialect.lines(0).len() > 1;
    for way in ways.into_iter().take(if several_lines { ways.len() } else { 1 }) {
        if first.certain {
            break;
        }
        let other = run(learned, plan, way)?;
        let settles =
            other.certain && way == Way::PressEnter && first.check.result == Verdict::Review;
        if other.check.result == Verdict::Pass || settles {
            first = other;
        }
    }
    Ok(first)
}

fn run(learned: &Learned, plan: &Plan, way: Way) -> io::Result<Trial> {
    let Plan { id, moment, input, long_game, turns, from } = *plan;
    let mut game = Game::new(learned)?;
    let (mut entry, mut typed, mut times) = (String::new(), String::new(), 0);
    let mut said = Vec::new();
    for turn in 0..turns {
        let (Some(cell), moves) = (long_game.line().next(&game.truth), game.moves()) else { break };
        let trial = |game: &Game, result, certain, why: String| {
            let mut check = game.check(id, result, why);
            if !game.shows_the_game() {
                check.moves.truncate(moves.len());
            }
            Ok(Trial { check, certain, said: Vec::new() })
        };
        if game.reply.state != State::Reading {
            let why = format!("on one run {} before the first move", game.reply.state);
            return trial(&game, Verdict::Review, true, why);
        }
        let mut first_line = 0;
        if turn >= from
            && times < TIMES
            && let Some((lines, bad)) = input.lines(game.dialect, &moves, cell)
        {
            times += 1;
            for repeat in 0..=usize::from(times == TIMES) {
                game.heard.clear();
                let count = type_bad_move(&mut game, &lines, first_line, bad, way);
                entry = quote(&lines[..count]);
                entry += if let BadInput::Taken(_) = input { " (a taken cell)" } else { "" };
                typed = if repeat > 0 { format!("{entry}, twice running,") } else { entry.clone() };
                if let Some(why) = harm(&game, &typed) {
                    return trial(&game, Verdict::Fail, true, why);
                }
                first_line = carry_on(&mut game, bad, way);
                // A program that reads a word at a time takes an empty line for nothing at all.
                if !matches!(input, BadInput::Line("")) {
                    said.push(game.said(moment));
                }
            }
        }
        let was_prompted = is_prompted(&game);
        let (over, stopped) = (game.announces_the_end(), game.reply.state != State::Reading);
        game.play(cell, first_line);
        let state = game.reply.state;
        let plays_on =
            state == State::Reading && (game.asks_for_a_move() || !game.announces_the_end());
        if game.shows_the_game() && plays_on {
            continue;
        }
        if game.truth.outcome().is_some()
            || game.bad_answer.is_some() && long_game.has_bad_answers()
        {
            break;
        }
        let wrong_mark = game.shown().is_some_and(|board| {
            board[cell].is_some()
                && board[cell] != game.expected()[cell]
                && marks(&board) == moves.len() + 1
        });
        return if wrong_mark || game.bad_answer == Some(BadAnswer::Several) {
            let why = format!("{typed} cost the player their turn: the other player moved next");
            trial(&game, Verdict::Fail, true, why)
        } else if !stopped && (over || game.announces_the_end() || state == State::Exited) {
            let why = format!("the game ended too soon, as if {typed} had counted as a move");
            trial(&game, Verdict::Fail, false, why)
        } else if !stopped && state != State::Reading {
            trial(&game, Verdict::Fail, false, format!("{state} on the move that followed {typed}"))
        } else if was_prompted && way == Way::FollowPrompts && lands_when_repeated(&mut game, cell)
        {
            let why = format!("after {typed} the next move was asked for, but thrown away");
            trial(&game, Verdict::Fail, game.dialect.lines(cell).len() == 1, why)
        } else {
            let why = format!("after {typed} the next legal move was not seen on the board");
            trial(&game, Verdict::Review, false, why)
        };
    }
    let why = format!("{entry} was refused, and the same player moved next");
    Ok(Trial { check: game.check(id, Verdict::Pass, why), certain: true, said })
}

/// Whether the last thing shown is the usual request for a move, so that this is no pause.
fn is_prompted(game: &Game) -> bool {
    let last = game.reply.lines.iter().rfind(|line| !line.is_empty());
    game.asks_for_a_move() && last.is_some_and(|line| !words::gist(line).is_empty())
}

fn lands_when_repeated(game: &mut Game, cell: usize) -> bool {
    while game.truth.undo().is_some_and(|undone| undone.index() != cell) {}
    game.play(cell, 0);
    game.shows_the_game()
}

/// Types from the first line that is due up to the bad one, and on for as long as the program
/// asks. Returns how many lines of the move the program then has.
fn type_bad_move(game: &mut Game, lines: &[String], first: usize, bad: usize, way: Way) -> usize {
    for (index, line) in lines.iter().enumerate().skip(first) {
        let wanted = match way {
            Way::FinishFirst => game.reply.state == State::Reading,
            Way::RetypeLine | Way::StartAgain => false,
            _ => game.dialect.habits.asks_for(index, &game.reply),
        };
        if index > bad && !wanted {
            return index;
        }
        game.enter(line);
    }
    lines.len()
}

/// What bad input has done at once, if anything.
fn harm(game: &Game, typed: &str) -> Option<String> {
    if game.reply.state != State::Reading {
        return Some(format!("after {typed} {}", game.reply.state));
    }
    let changed = game.shown().is_some() && !game.shows_the_game();
    changed.then(|| format!("{typed} changed the board instead of being refused"))
}

/// Gets ready for the next move, and returns the line of it to start from.
fn carry_on(game: &mut Game, bad: usize, way: Way) -> usize {
    let asks_again = game.dialect.habits.asks_for(bad, &game.reply) && !game.asks_for_a_move();
    match way {
        Way::FollowPrompts if asks_again => return bad,
        Way::RetypeLine => return bad,
        Way::PressEnter => game.enter(""),
        _ => {}
    }
    0
}
