//! Making sense of what a program says, in any language, by holding one moment against another.

pub(super) mod endings;
mod names;

use std::collections::BTreeSet;

pub(super) use self::names::{Named, Names};
use super::reader::{self, Speech};
use super::record::Record;
use crate::words::{self, DRAW, LOSE, WIN, has};

/// Words of winning that show by this move are a score or the rules, for nobody is near a win yet.
const EARLY_MOVES: usize = 2;

/// The lines that a program says while its games are going on.
#[derive(Default)]
pub(super) struct Ordinary(BTreeSet<String>);

impl Ordinary {
    pub(super) fn of(games: &[Record]) -> Self {
        let turns = games.iter().flat_map(|game| &game.turns);
        let lines = turns.flat_map(|turn| turn.speech.lines.iter().map(|line| (turn.played, line)));
        // A result that is announced by mistake does not become ordinary.
        let usual = lines.filter(|&(played, line)| played <= EARLY_MOVES || !tells_a_result(line));
        Self(usual.map(|(_, line)| words::without_numbers(line)).collect())
    }

    /// The lines that no ordinary move brings. One that differs only in a number is a score or a count.
    pub(super) fn news(&self, speech: &Speech) -> Vec<String> {
        let mut news = Vec::new();
        let mut follows_a_colon = false;
        for line in &speech.lines {
            // The winner may stand alone after `Winner:`, just as the mover does after `Turn:`.
            let is_new = speech.fresh.contains(line)
                || !self.0.contains(&words::without_numbers(line))
                || follows_a_colon && words::split(line).len() == 1;
            follows_a_colon = is_new && line.ends_with(':');
            news.extend(is_new.then(|| line.clone()));
        }
        // A mark or a name that stands alone counts only beside other words, for it may be a part of a board.
        let is_worded = |line: &String| words::is_worded(line) || speech.fresh.contains(line);
        let has_words = news.iter().any(is_worded);
        news.retain(|line| is_worded(line) || has_words && words::split(line).len() == 1);
        news
    }

    pub(super) fn note_news(&self, game: &mut Record) {
        game.news = self.news(&game.last_words);
        game.words = words_of(&game.news);
    }
}

pub(super) fn tells_a_result(line: &str) -> bool {
    [WIN, LOSE, DRAW].iter().any(|phrases| has(line, phrases))
}

/// The words of some lines, with each way of writing a mark made the same.
pub(super) fn words_of<'a>(lines: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let plain = |word: String| {
        reader::mark(&word).filter(|_| word != "0").map_or(word, |it| it.to_string().to_lowercase())
    };
    lines.into_iter().flat_map(|line| words::split(line)).map(plain).collect()
}

/// Some lines, as a clause can hold them.
pub(super) fn quote(lines: &[String]) -> String {
    format!("'{}'", ttt_text::fit(lines.join(" ").trim(), 100))
}
