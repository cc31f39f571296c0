//! `tally`: the program keeps the score across games. Some number must follow each player's wins.

use std::collections::BTreeMap;

use itertools::Itertools;
use ttt_core::tictactoe::Mark;

use super::{Check, CheckId, Exam, Record, Stop, Verdict, again};
use crate::tictactoe::reader::Speech;
use crate::tictactoe::speech::{Named, Names, words_of};
use crate::words;

const ID: CheckId = CheckId::Tally;

/// What tells one number on show from the others, from game to game.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// Its line's other text, how many such lines come first, and its place in the line.
    InLine(String, usize, usize),
    /// The name or the mark that comes before it, wherever that stands.
    After(String),
}

type Numbers = BTreeMap<Place, u32>;

pub(super) fn judge(exam: &Exam) -> Result<Check, Stop> {
    let Some(last) = again::series(exam)? else { return judge_without_a_series(exam) };
    let games = &last.earlier;
    let given = exam.reader.names();
    let labels = [words_of(&given), vec!["x".to_owned(), "o".to_owned()]].concat();
    let numbers = |speech| numbers(speech, &labels);
    // The score may show at the end of a game, or at the start of the next.
    let at_ends = games.iter().map(|game| numbers(&game.last_words)).collect_vec();
    let starts = games[1..].iter().chain([last]).filter_map(|game| game.turns.first());
    let at_starts = starts.map(|turn| numbers(&turn.speech)).collect_vec();
    let is_kept = |(shown, swaps_marks): (&Vec<Numbers>, bool)| {
        let winners = winners(games, swaps_marks);
        [true, false].iter().all(|&player| is_counted(shown, &winners, player))
    };
    if [&at_ends, &at_starts].iter().any(|shown| goes_to_the_losers(shown, games, &given)) {
        let why = "each win was added to the loser's score".to_owned();
        return exam.blame(ID, (Verdict::Fail, why), last);
    } else if [&at_ends, &at_starts].into_iter().cartesian_product([false, true]).any(is_kept) {
        return Ok(exam.pass(ID, "the score follows the wins from game to game", Some(last)));
    }
    let count = games.len();
    let why =
        format!("over {count} games in a row, no numbers on show kept count of each player's wins");
    exam.blame(ID, games[0].last_words.lacks(why), last)
}

fn judge_without_a_series(exam: &Exam) -> Result<Check, Stop> {
    let again = again::judge(exam)?.named(ID);
    Ok(match again.result {
        Verdict::Fail if !exam.expected.wants(CheckId::Again) => again,
        Verdict::Fail | Verdict::Skipped => {
            Check::new(ID, Verdict::Skipped, "a score needs a second game that works")
        }
        _ => {
            let why = "several games could not be played in a row".to_owned();
            Check { result: Verdict::Review, why, ..again }
        }
    })
}

/// For each game, whether the first player won it or the other did. The players may keep their
/// marks, or take turns at opening with X.
fn winners(games: &[Record], swaps_marks: bool) -> Vec<Option<bool>> {
    let winner = |(number, game): (usize, &Record)| {
        let side = game.winner()?;
        Some(match game.person {
            Some(person) => person == side,
            None if swaps_marks => (side == Mark::X) == (number % 2 == 0),
            None => game.sign(side) == games[0].sign(Mark::X),
        })
    };
    games.iter().enumerate().map(winner).collect()
}

/// Whether each win adds to a number after the loser's name or mark, and to none after the winner's.
fn goes_to_the_losers(shown: &[Numbers], games: &[Record], given: &[String]) -> bool {
    let none = Numbers::new();
    let before = [&none].into_iter().chain(shown);
    let verdicts = games.iter().zip(before.zip(shown)).filter_map(|(game, (before, after))| {
        let winner = game.winner()?;
        let grown =
            after.iter().filter(|&(place, number)| number > before.get(place).unwrap_or(&0));
        let labels = grown.filter_map(|it| {
            if let Place::After(label) = it.0 { Some(label.clone()) } else { None }
        });
        Some(Names::of(game, given).find(&labels.collect_vec()) == Named::Surely(winner.other()))
    });
    verdicts.dedup().eq([true])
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

/// `labels` has the words that may stand for a player.
fn numbers(speech: &Speech, labels: &[String]) -> Numbers {
    // The rest of a line may change from `1 win` to `2 wins`.
    let shape = |line: &String| words::without_numbers(line).replace('s', "");
    let mut all = Numbers::new();
    for (index, line) in speech.lines.iter().enumerate() {
        let earlier =
            speech.lines[..index].iter().filter(|other| shape(other) == shape(line)).count();
        let (mut label, mut place) = (None, 0);
        for word in words_of([line]) {
            if let Ok(number) = word.parse::<u16>() {
                all.insert(Place::InLine(shape(line), earlier, place), number.into());
                all.extend(label.take().map(|label| (Place::After(label), number.into())));
                place += 1;
            } else if labels.contains(&word) {
                label = Some(word);
            }
        }
    }
    all
}
