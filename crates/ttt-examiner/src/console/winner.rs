//! Judging whom a program names as the winner. It need name nobody, but it must not name the loser.

use ttt_core::tictactoe::Outcome;

use super::game::{Game, player};
use crate::check::{Check, CheckId, Verdict};
use crate::words::{self, NAMES, has};

/// The fault, if there is one. `question` is what asked for the winning move.
pub(super) fn judge(game: &Game, question: &str) -> Option<Check> {
    let Some(Outcome::Win(mark)) = game.truth.outcome() else { return None };
    let lines = game.dialect.habits.new_lines(&game.reply).filter(|line| has(line, words::WIN));
    let said = lines.map(String::as_str).collect::<Vec<_>>().join(" ");
    let plain = words::without_articles(&said);

    // Each pair is a name for the winner, and the same name for the loser.
    let marks = [mark, mark.other()]
        .map(|mark| game.dialect.layout.marks[game.index_of(mark)].to_lowercase());
    let mut names = Vec::from_iter(
        marks.iter().all(|mark| mark.chars().all(char::is_alphabetic)).then_some(marks),
    );
    for [one, other] in [NAMES, ["player 1", "player 2"]].map(|pair| pair.map(str::to_lowercase)) {
        match (has(question, &one), has(question, &other)) {
            (true, false) => names.push([one, other]),
            (false, true) => names.push([other, one]),
            _ => {}
        }
    }
    let is_named = |who: usize| names.iter().any(|pair| has(&plain, &pair[who]));
    let why = format!("{} won, but the program named the other: '{}'", player(mark), said.trim());
    (is_named(1) && !is_named(0) && !has(&plain, words::TO_A_LOSER) && game.shows_the_game())
        .then(|| game.check(CheckId::Wins, Verdict::Fail, why))
}
