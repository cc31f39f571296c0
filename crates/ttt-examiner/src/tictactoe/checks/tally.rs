//! `tally`: the program keeps the score across games. Some number must follow each player's wins.

use std::collections::BTreeMap;

use ttt_core::tictactoe::{Mark, Outcome};

use super::again;
use crate::check::{Check, CheckId, Verdict};
use crate::driver::Stop;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::reader::Speech;
use crate::tictactoe::record::Record;
use crate::tictactoe::speech::lack;
use crate::words;

const ID: CheckId = CheckId::Tally;

/// Each number on show, by its line's other text, how many such lines come first, and its place in the line.
type Numbers = BTreeMap<(String, usize, usize), u32>;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let Some(last) = again::series(exam)? else {
        let again = again::judge(exam)?;
        return Ok(match again.result {
            Verdict::Fail if !exam.expected.wants(CheckId::Again) => again.named(ID),
            Verdict::Fail | Verdict::Skipped => {
                Check::new(ID, Verdict::Skipped, "a score needs a second game that works")
            }
            _ => Check {
                result: Verdict::Review,
                why: "several games could not be played in a row".to_owned(),
                ..again.named(ID)
            },
        });
    };
    let games = &last.earlier;
    // The score may show at the end of a game, or at the start of the next.
    let at_ends = Vec::from_iter(games.iter().map(|game| &game.last_words));
    let at_starts = Vec::from_iter(
        games[1..].iter().chain([&last]).filter_map(|game| Some(&game.turns.first()?.speech)),
    );
    // A player may keep a mark, or take turns at opening with X.
    let by_sign = |(_, game): (usize, &Record), side| {
        game.person.map_or(game.sign(side) == games[0].sign(Mark::X), |it| it == side)
    };
    let by_turns = |(number, game): (usize, &Record), side| {
        game.person.map_or((side == Mark::X) == (number % 2 == 0), |it| it == side)
    };
    let winners = |is_first_player: &dyn Fn((usize, &Record), Mark) -> bool| {
        let winner = |it: (usize, &Record)| match it.1.truth.outcome() {
            Some(Outcome::Win(side)) => Some(is_first_player(it, side)),
            _ => None,
        };
        Vec::from_iter(games.iter().enumerate().map(winner))
    };
    let is_kept = |moments: &Vec<&Speech>| {
        let shown = Vec::from_iter(moments.iter().map(|speech| numbers(speech)));
        [winners(&by_sign), winners(&by_turns)]
            .iter()
            .any(|winners| [true, false].iter().all(|&player| is_counted(&shown, winners, player)))
    };
    if is_kept(&at_ends) || is_kept(&at_starts) {
        return Ok(exam.pass(ID, "the score follows the wins from game to game", Some(&last)));
    }
    let why = format!(
        "over {} games in a row, no numbers on show kept count of each player's wins",
        games.len()
    );
    exam.find(ID, lack(&games[0].last_words), why, &last)
}

/// Whether some number grows by the same amount with each of a player's wins, and with nothing else.
fn is_counted(shown: &[Numbers], winners: &[Option<bool>], player: bool) -> bool {
    let wins = |games: usize| {
        winners[..games].iter().filter(|&&winner| winner == Some(player)).count() as u32
    };
    let total = wins(winners.len());
    let follows = |(place, &last): (&_, &u32)| {
        let is_right = |(game, numbers): (usize, &Numbers)| {
            numbers.get(place).unwrap_or(&0) * total == wins(game + 1) * last
        };
        last > 0 && shown.iter().enumerate().all(is_right)
    };
    total == 0 || shown.len() == winners.len() && shown.last().into_iter().flatten().any(follows)
}

fn numbers(speech: &Speech) -> Numbers {
    // The rest of a line may change from `1 win` to `2 wins`.
    let shape = |line: &String| words::without_numbers(line).replace('s', "");
    let mut all = Numbers::new();
    for (index, line) in speech.lines.iter().enumerate() {
        let earlier =
            speech.lines[..index].iter().filter(|other| shape(other) == shape(line)).count();
        let numbers = words::split(line).into_iter().filter_map(|word| word.parse::<u16>().ok());
        all.extend(
            numbers
                .enumerate()
                .map(|(place, number)| ((shape(line), earlier, place), number.into())),
        );
    }
    all
}
