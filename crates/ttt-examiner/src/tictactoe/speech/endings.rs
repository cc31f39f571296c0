//! Judging endings by contrast: X's win, O's win and a draw must each say something of their own.

use itertools::Itertools;
use ttt_core::tictactoe::Mark;

use super::{Named, Names, quote, words_of};
use crate::check::{Fault, UNCLEAR_WINNER, fail, review};
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::Record;
use crate::words::{DRAW, LOSE, WIN, count, gist, has};

/// No game is over before this many moves.
const SHORTEST_GAME: usize = 5;

/// The wins that were announced with cells to spare, which no program can take for a draw.
pub(crate) fn plain_wins<'a>(exam: &'a Exam) -> impl Iterator<Item = &'a Record> + Clone {
    let wins = exam.games.iter().filter(|game| game.winner().is_some() && game.played() < 9);
    // A computer that moves on after a win may come to another end, and announce that.
    wins.filter(|win| !(win.news.is_empty() || win.person.is_some() && win.goes_on()))
}

/// Whether a game's last words hold what this program says of a draw, and of no plain win.
pub(crate) fn calls_a_draw(exam: &Exam, game: &Record) -> bool {
    let says = |game: &Record, line: &str| game.news.iter().any(|it| gist(it) == gist(line));
    let draws = exam.games.iter().filter(|game| game.is_a_draw()).collect_vec();
    let can_contrast = !draws.is_empty() && plain_wins(exam).next().is_some();
    let is_of_draws =
        |line: &&String| has(line, DRAW) || can_contrast && draws.iter().all(|it| says(it, line));
    game.news.iter().filter(is_of_draws).any(|line| !plain_wins(exam).any(|win| says(win, line)))
}

/// Whether a game ends with just what a plain win does, and that speaks of winning.
pub(crate) fn calls_a_win(exam: &Exam, game: &Record) -> bool {
    let text = game.news.join(" ");
    has(&text, WIN) && !has(&text, DRAW) && plain_wins(exam).any(|win| win.words == game.words)
}

/// The words of a win, if the program said them in a game that then went on with no three in a row.
pub(crate) fn false_alarm(exam: &Exam, game: &Record) -> Option<String> {
    let is_of_wins = |line: &String| {
        let is_in = |win: &Record| win.news.contains(line);
        has(line, WIN) && plain_wins(exam).any(is_in) && !plain_wins(exam).all(is_in)
    };
    let late = game.turns.iter().filter(|turn| turn.played >= SHORTEST_GAME);
    late.flat_map(|turn| exam.ordinary.news(&turn.speech)).find(is_of_wins)
}

/// The fault, if known words show that a win names the loser as the winner.
pub(crate) fn wrong_winner(exam: &Exam, win: &Record, winner: Mark) -> Option<Fault> {
    let (named, text) = named(exam, win);
    let (speaks_of_winning, speaks_of_losing) = (has(&text, WIN), has(&text, LOSE));
    let is_plain = speaks_of_winning != speaks_of_losing && !has(&text, "not|t|never|cannot");
    let is_contradicted =
        |side| (side == winner) == speaks_of_losing && (is_plain || side != winner);
    let said = quote(&win.news);
    match named {
        Named::Surely(side) if is_plain && is_contradicted(side) => {
            fail(format!("the wrong player was named as the winner: {said}"))
        }
        Named::Surely(side) | Named::Likely(side) if is_contradicted(side) => {
            let sign = win.sign(winner).map(|sign| format!(", with {sign}")).unwrap_or_default();
            review(format!("{said} {UNCLEAR_WINNER}, who was {}{sign}", win.player(winner)))
        }
        _ => None,
    }
}

/// Whom a win names, and in which text. Words that all wins share are left out at first, since
/// `o` is an article in Portuguese, and `you` may be told of either result.
pub(crate) fn named(exam: &Exam, win: &Record) -> (Named, String) {
    let names = Names::of(win, &exam.reader.names());
    let mut lines = win.news.clone();
    lines.retain(|line| has(line, WIN) || has(line, LOSE));
    if names.find(&words_of(&lines)) == Named::Nobody {
        lines.clone_from(&win.news);
    }
    let words = words_of(&lines);
    let mut own = words.clone();
    own.retain(|word| plain_wins(exam).any(|it| count(&it.words, word) < count(&win.words, word)));
    // `You lost to the computer` names both, so leaving out the shared `you` would turn it round.
    let first = words.chunks(1).map(|word| names.find(word)).find(|it| *it != Named::Nobody);
    let named = names.find(&own);
    let is_telling = named != Named::Nobody && (win.person.is_none() || first == Some(named));
    (if is_telling { named } else { names.find(&words) }, lines.join(" "))
}
