//! An entry of a deck, as a save holds it.

use serde::{Deserialize, Serialize};

use crate::deck::{Art, Entry, President};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum SavedCard {
    Word { name: String },
    Picture { name: String, path: String },
    President { name: String },
}

impl From<&Entry> for SavedCard {
    fn from(entry: &Entry) -> Self {
        let name = entry.name.clone();
        match &entry.art {
            Art::Word => Self::Word { name },
            Art::Picture { path, .. } => Self::Picture { name, path: path.display().to_string() },
            Art::President(_) => Self::President { name },
        }
    }
}

impl From<SavedCard> for Entry {
    fn from(card: SavedCard) -> Self {
        match card {
            SavedCard::Word { name } => Self::word(&name),
            SavedCard::Picture { name, path } => {
                Self { art: Art::Picture { path: path.into(), listed: None }, ..Self::word(&name) }
            }
            SavedCard::President { name } => {
                let known = President::ALL.iter().find(|president| president.name() == name);
                known.copied().map_or_else(|| Self::word(&name), Self::president)
            }
        }
    }
}
