//! A card, as a save holds it.

use serde::{Deserialize, Serialize};

use crate::deck::{Animal, Art, BuiltIn, DeckSource, Entry, President, Shape};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum SavedCard {
    Word { name: String },
    Picture { name: String, path: String },
    President { name: String },
    Portrait { name: String },
}

/// The card of an unlike pair that differs from the one in the save's list of cards.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBack {
    pub(super) cell: usize,
    pub(super) card: SavedCard,
}

impl From<&Entry> for SavedCard {
    fn from(entry: &Entry) -> Self {
        let name = entry.name.clone();
        match &entry.art {
            // Format 1 has no kind for a drawing, and the deck's name brings it back.
            Art::Word | Art::Animal(_) | Art::Shape(_) => Self::Word { name },
            Art::Picture { path, .. } => Self::Picture { name, path: path.display().to_string() },
            Art::President(_) => Self::President { name },
            Art::Portrait(_) => Self::Portrait { name },
        }
    }
}

impl SavedCard {
    /// The same, with nothing that tells of the folders on this device.
    pub(super) fn without_path(self) -> Self {
        match self {
            Self::Picture { name, .. } => Self::Picture { name, path: String::new() },
            other => other,
        }
    }

    /// The card in a game from this deck. One whose drawing is not known shows its name.
    pub(super) fn entry(self, deck: &DeckSource) -> Entry {
        let president = |name: &str| President::ALL.iter().copied().find(|it| it.name() == name);
        let (art, name) = match (self, deck) {
            (Self::Word { name }, DeckSource::BuiltIn(BuiltIn::Animals)) => {
                (Animal::ALL.iter().copied().find(|it| it.name() == name).map(Art::Animal), name)
            }
            (Self::Word { name }, DeckSource::BuiltIn(BuiltIn::Shapes)) => {
                (Shape::ALL.iter().copied().find(|it| it.name() == name).map(Art::Shape), name)
            }
            (Self::Word { name }, _) => (None, name),
            (Self::Picture { name, path }, _) => {
                (Some(Art::Picture { path: path.into(), listed: None }), name)
            }
            (Self::President { name }, _) => (president(&name).map(Art::President), name),
            (Self::Portrait { name }, _) => (president(&name).map(Art::Portrait), name),
        };
        Entry::new(&name, art.unwrap_or(Art::Word))
    }
}
