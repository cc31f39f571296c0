//! Decks and their cards.

use super::{Phrase, say};
use crate::deck::{Art, BuiltIn, Entry, LeftOut, Pair, President};

impl From<BuiltIn> for Phrase {
    fn from(deck: BuiltIn) -> Self {
        say(format!("deck-{}", deck.word()))
    }
}

/// What the card is called.
impl From<&Entry> for Phrase {
    fn from(entry: &Entry) -> Self {
        match entry.art {
            Art::Animal(animal) => say(format!("animal-{}", animal.name())),
            Art::Shape(shape) => say(format!("shape-{}", shape.name())),
            Art::Portrait(president) => say("portrait").with("place", place(president)),
            Art::Word | Art::Picture { .. } | Art::President(_) => entry.name.as_str().into(),
        }
    }
}

impl From<Pair> for Phrase {
    fn from(pair: Pair) -> Self {
        Self::Joined(pair.sides().map(Self::from).collect(), " = ")
    }
}

/// `16th`, or `22nd & 24th`.
pub(super) fn place(president: President) -> Phrase {
    let ordinal = |number| say("ordinal").with("number", number);
    match president.places() {
        &[first, second] => {
            say("two-terms").with("first", ordinal(first)).with("second", ordinal(second))
        }
        places => Phrase::list(places.iter().copied().map(ordinal)),
    }
}

impl From<LeftOut> for Phrase {
    fn from(left_out: LeftOut) -> Self {
        match left_out {
            LeftOut::Files { count, kinds } => {
                say("left-out-files").with("count", count).with("kinds", Self::list(kinds))
            }
            LeftOut::Repeats { count, first_line } => {
                say("left-out-repeats").with("count", count).with("line", first_line)
            }
        }
    }
}
