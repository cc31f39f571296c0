//! The decks that need no file.

use std::ffi::OsStr;
use std::sync::OnceLock;

use super::{Animal, Art, Deck, DeckSource, Entry, Pair, President, Shape};

/// The largest number that a sum adds.
const LARGEST_TERM: usize = 10;

/// A deck that needs no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltIn {
    /// The presidents of the United States.
    Presidents,
    /// Their portraits against their names.
    Portraits,
    /// Animals.
    Animals,
    /// Shapes.
    Shapes,
    /// Sums against their answers.
    Sums,
}

impl BuiltIn {
    /// Every one, in the order of the chooser.
    pub const ALL: [Self; 5] =
        [Self::Presidents, Self::Animals, Self::Shapes, Self::Sums, Self::Portraits];

    /// As `--deck` takes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Presidents => "presidents",
            Self::Portraits => "portraits",
            Self::Animals => "animals",
            Self::Shapes => "shapes",
            Self::Sums => "sums",
        }
    }

    /// The one that has this word, in any letter case.
    pub fn named(word: impl AsRef<OsStr>) -> Option<Self> {
        Self::ALL.into_iter().find(|deck| word.as_ref().eq_ignore_ascii_case(deck.word()))
    }

    /// Its cards.
    pub fn deck(self) -> Deck {
        // The chooser shows each of them in each of its views.
        static DECKS: [OnceLock<Deck>; BuiltIn::ALL.len()] = [const { OnceLock::new() }; _];
        DECKS[self as usize].get_or_init(|| self.build()).clone()
    }

    fn build(self) -> Deck {
        let like = |name, art| vec![Pair::like(Entry::new(name, art))];
        let portrait = |&it: &President| {
            vec![Pair::unlike(Entry::new(it.name(), Art::Portrait(it)), Entry::word(it.name()))]
        };
        let presidents = President::ALL.iter();
        let groups = match self {
            Self::Presidents => {
                presidents.map(|&it| vec![Pair::like(Entry::president(it))]).collect()
            }
            Self::Portraits => presidents.map(portrait).collect(),
            Self::Animals => {
                Animal::ALL.iter().map(|&it| like(it.name(), Art::Animal(it))).collect()
            }
            Self::Shapes => Shape::ALL.iter().map(|&it| like(it.name(), Art::Shape(it))).collect(),
            Self::Sums => (2..=2 * LARGEST_TERM).map(sums_that_make).collect(),
        };
        Deck { source: DeckSource::BuiltIn(self), groups, left_out: None }
    }
}

fn sums_that_make(answer: usize) -> Vec<Pair> {
    let sum = |first| {
        let sum = format!("{first} + {}", answer - first);
        Pair::unlike(Entry::word(&sum), Entry::word(&answer.to_string()))
    };
    (answer.saturating_sub(LARGEST_TERM).max(1)..=(answer - 1).min(LARGEST_TERM)).map(sum).collect()
}
