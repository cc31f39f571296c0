//! What a program may call each player of a game.

use itertools::Itertools;
use ttt_core::tictactoe::Mark;

use self::Named::{Either, Likely, Nobody, Surely};
use super::words_of;
use crate::tictactoe::reader;
use crate::tictactoe::record::Record;
use crate::words::{COMPUTER, count, split};

const NUMBERED: [&str; 2] = ["1|one|first", "2|two|second"];
const PERSON: &str = "you|your|human";

/// The names of the player who opened, and of the other.
pub(crate) struct Names {
    marks: [Vec<String>; 2],
    /// What the program has itself tied to a player, in its prompts or in a line such as `Ann is X`.
    learned: [Vec<String>; 2],
    /// Player 1 is mostly whoever opens, and otherwise whoever has X. Each guess has a pair here.
    guesses: [[Vec<String>; 2]; 2],
}

/// Whom some words name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Named {
    Surely(Mark),
    Likely(Mark),
    /// Both players, or one who could be either.
    Either,
    Nobody,
}

impl Names {
    /// `given` has the names that the program was given, in order.
    pub(crate) fn of(game: &Record, given: &[String]) -> Self {
        let list = |phrases: &str| phrases.split('|').map(str::to_owned).collect_vec();
        let given = |index: usize| words_of(given.get(index));
        let marks = game.signs.each_ref().map(|sign| {
            // A mark such as 1 may be the other player's number.
            let mut names = words_of(sign.iter().filter(|&sign| sign != "1" && sign != "2"));
            let mark = sign.as_deref().and_then(reader::mark);
            names.extend(mark.map(|mark| mark.to_string().to_lowercase()));
            names
        });
        if let Some(person) = game.person {
            let mut learned = [[list(PERSON), given(0)].concat(), list(&format!("{COMPUTER}|i"))];
            learned.swap(0, usize::from(person == Mark::O));
            return Self { marks, learned, guesses: Default::default() };
        }
        let numbered = [0, 1].map(|index| [list(NUMBERED[index]), given(index)].concat());
        let mut by_mark = numbered.clone();
        by_mark.swap(0, usize::from(marks[0].iter().any(|mark| mark == "o")));
        let learned = [0, 1].map(|side| {
            let tied = tied_to_mark(game, side, &marks, &numbered.concat());
            let prompted = prompted(game, side).into_iter();
            prompted.filter(|word| !marks.concat().contains(word)).chain(tied).collect()
        });
        Self { marks, learned, guesses: [numbered, by_mark] }
    }

    /// Goes by the surest kind of name that the words hold.
    pub(crate) fn find(&self, words: &[String]) -> Named {
        let is_named = |names: &Vec<String>| names.iter().any(|name| words.contains(name));
        let among = |names: &[Vec<String>; 2]| match names.each_ref().map(is_named) {
            [true, true] => Either,
            [true, false] => Surely(Mark::X),
            [false, true] => Surely(Mark::O),
            [false, false] => Nobody,
        };
        let guesses = self.guesses.each_ref().map(among);
        match (among(&self.marks), among(&self.learned), guesses) {
            // A prompt may also name whoever has just moved, so it must not be alone against both guesses.
            (Nobody, Surely(side), _) if guesses == [Surely(side.other()); 2] => Likely(side),
            (Nobody, Nobody, [Surely(side), other]) if other == Surely(side) => Likely(side),
            (Nobody, Nobody, [Surely(_) | Either, _]) => Either,
            (Nobody, learned, _) => learned,
            (by_mark, ..) => by_mark,
        }
    }
}

/// The words that show before each of one side's moves more often than before any of the other's.
fn prompted(game: &Record, side: usize) -> Vec<String> {
    // Before the first move there may be a greeting, and no name yet.
    let [own, others] = [side, 1 - side].map(|side| {
        let turns = game.turns.iter().skip(1).filter(|turn| turn.played % 2 == side);
        turns.map(|turn| words_of(&turn.speech.lines)).collect_vec()
    });
    let is_own = |word: &&String| {
        own.iter().map(|it| count(it, word)).min() > others.iter().map(|it| count(it, word)).max()
    };
    own.iter().take(1).flatten().filter(is_own).cloned().collect()
}

/// Each of these names that shares a clause with one side's mark alone, as in `Ann is X`.
fn tied_to_mark(
    game: &Record,
    side: usize,
    marks: &[Vec<String>],
    names: &[String],
) -> Vec<String> {
    let lines = game.turns.iter().take(3).flat_map(|turn| &turn.speech.lines);
    let statements = lines.filter(|line| !line.ends_with(['?', ':']));
    let clauses = statements.flat_map(|line| line.split([',', '.', ';', '!', '|'])).map(split);
    let tied = |clause: Vec<String>| {
        let has_mark = |side: usize| marks[side].iter().any(|mark| clause.contains(mark));
        let named = clause.iter().filter(|word| names.contains(word) && word.len() > 1);
        named.exactly_one().ok().filter(|_| has_mark(side) && !has_mark(1 - side)).cloned()
    };
    clauses.filter_map(tied).collect()
}
