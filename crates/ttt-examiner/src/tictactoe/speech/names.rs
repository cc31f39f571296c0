//! What a program may call each player of a game.

use ttt_core::tictactoe::Mark;

use super::words_of;
use crate::tictactoe::reader;
use crate::tictactoe::record::Record;
use crate::words::{self, COMPUTER};

const NUMBERED: [&str; 2] = ["1|one|first", "2|two|second"];
const PERSON: &str = "you|your|human";

/// The names of the player who opened, and of the other.
pub(in crate::tictactoe) struct Names {
    marks: [Vec<String>; 2],
    /// What the program has itself tied to a player, in its prompts or in a line such as `Ann is X`.
    learned: [Vec<String>; 2],
    /// Player 1 is mostly whoever opens, and otherwise whoever has X. Each guess has a pair here.
    guesses: [[Vec<String>; 2]; 2],
}

/// Whom some words name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tictactoe) enum Named {
    Surely(Mark),
    Likely(Mark),
    /// Both players, or one who could be either.
    Either,
    Nobody,
}

impl Names {
    /// `given` has the names that the program was given, in order.
    pub(in crate::tictactoe) fn of(game: &Record, given: &[String]) -> Self {
        let list = |phrases: &str| Vec::from_iter(phrases.split('|').map(str::to_owned));
        let marks = [Mark::X, Mark::O].map(|side| {
            let sign = game.sign(side).unwrap_or_default();
            // A mark such as 1 may be the other player's number.
            let own =
                words_of(&[sign.to_owned()]).into_iter().filter(|_| !["1", "2"].contains(&sign));
            Vec::from_iter(
                own.chain(reader::mark(sign).map(|mark| mark.to_string().to_lowercase())),
            )
        });
        let numbered = [0, 1].map(|index| {
            let own = list(NUMBERED[index]).into_iter().filter(|_| game.person.is_none());
            Vec::from_iter(own.chain(words_of(given.get(index..=index).unwrap_or_default())))
        });
        let is_o_first = marks[0].iter().any(|mark| mark == "o");
        let by_mark = [is_o_first, !is_o_first].map(|is_o| numbered[usize::from(is_o)].clone());
        let (learned, guesses) = match game.person {
            None => (
                [0, 1].map(|side| learned(game, side, &marks, &numbered.concat())),
                [numbered, by_mark],
            ),
            Some(person) => {
                let mut both =
                    [[list(PERSON), numbered[0].clone()].concat(), list(&format!("{COMPUTER}|i"))];
                both.swap(0, usize::from(person == Mark::O));
                (both, Default::default())
            }
        };
        Self { marks, learned, guesses }
    }

    /// Goes by the surest kind of name that the words hold.
    pub(in crate::tictactoe) fn find(&self, words: &[String]) -> Named {
        let among = |names: &[Vec<String>; 2]| match names
            .each_ref()
            .map(|own| own.iter().any(|it| words.contains(it)))
        {
            [true, true] => Named::Either,
            [true, false] => Named::Surely(Mark::X),
            [false, true] => Named::Surely(Mark::O),
            [false, false] => Named::Nobody,
        };
        let guesses = self.guesses.each_ref().map(among);
        match (among(&self.marks), among(&self.learned), guesses) {
            // A prompt may also name whoever has just moved, so it must not be alone against both guesses.
            (Named::Nobody, Named::Surely(side), _)
                if guesses == [Named::Surely(side.other()); 2] =>
            {
                Named::Likely(side)
            }
            (Named::Nobody, Named::Nobody, [Named::Surely(side), other])
                if other == Named::Surely(side) =>
            {
                Named::Likely(side)
            }
            (Named::Nobody, Named::Nobody, [Named::Surely(_) | Named::Either, _]) => Named::Either,
            (Named::Nobody, learned, _) => learned,
            (by_mark, ..) => by_mark,
        }
    }
}

/// The words that show before each of one side's moves more often than before any of the other's.
/// Also any of the `usual` names that shares a clause with that side's mark alone.
fn learned(game: &Record, side: usize, marks: &[Vec<String>; 2], usual: &[String]) -> Vec<String> {
    // Before the first move there may be a greeting, and no name yet.
    let turns = |side| {
        Vec::from_iter(
            game.turns
                .iter()
                .skip(1)
                .filter(|it| it.played % 2 == side)
                .map(|it| words_of(&it.speech.lines)),
        )
    };
    let (own, others) = (turns(side), turns(1 - side));
    let count = |words: &Vec<String>, word: &String| words.iter().filter(|it| *it == word).count();
    let is_own = |word: &&String| {
        own.iter().map(|it| count(it, word)).min() > others.iter().map(|it| count(it, word)).max()
    };
    let prompted =
        own.iter().take(1).flatten().filter(is_own).filter(|word| !marks.concat().contains(word));

    let lines = game
        .turns
        .iter()
        .take(3)
        .flat_map(|turn| &turn.speech.lines)
        .filter(|line| !line.ends_with(['?', ':']));
    let clauses = lines.flat_map(|line| line.split([',', '.', ';', '!', '|'])).map(words::split);
    let tied = clauses.filter_map(|clause| {
        let has_mark = |side: usize| marks[side].iter().any(|mark| clause.contains(mark));
        let mut names = clause.iter().filter(|word| usual.contains(word) && word.len() > 1);
        names
            .next()
            .filter(|_| names.next().is_none() && has_mark(side) && !has_mark(1 - side))
            .cloned()
    });
    prompted.cloned().chain(tied).collect()
}
