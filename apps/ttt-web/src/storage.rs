//! The browser's storage, which several tabs may share: the keeper's files, and what a tab showed.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ttt_session::keeping::Store;
use ttt_session::{Phrase, say};

const PREFIX: &str = "ttt/";
const ROOM_KEY: &str = "room-key";
const PLAYER: &str = "room-player";
const BOOKMARK: &str = "shown.json";

/// A browser may refuse either of the two.
#[derive(Clone)]
pub(crate) struct Storage {
    shared: Option<web_sys::Storage>,
    tab: Option<web_sys::Storage>,
}

/// What a tab showed last.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// The options in the tab's address.
    pub(crate) query: String,
    pub(crate) game: String,
    /// The game's save, unless a new game would be as good.
    pub(crate) save: Option<String>,
}

impl Storage {
    pub(crate) fn open(window: &web_sys::Window) -> Self {
        Self {
            shared: window.local_storage().ok().flatten(),
            tab: window.session_storage().ok().flatten(),
        }
    }

    /// This tab's bookmark if it is for this address, or else with no options that of any tab.
    pub(crate) fn bookmark(&self, query: &str) -> Option<Bookmark> {
        self.own_bookmark(query).or_else(|| bookmark_in(&self.shared).filter(|_| query.is_empty()))
    }

    pub(crate) fn own_bookmark(&self, query: &str) -> Option<Bookmark> {
        bookmark_in(&self.tab).filter(|bookmark| bookmark.query == query)
    }

    pub(crate) fn write_bookmark(
        &self,
        bookmark: &Bookmark,
        is_shared: bool,
    ) -> Result<(), Phrase> {
        let json = serde_json::to_string(bookmark).map_err(|error| error.to_string())?;
        set(&self.tab, BOOKMARK, &json)?;
        if is_shared { set(&self.shared, BOOKMARK, &json) } else { Ok(()) }
    }

    /// The secret of this browser, which is `new` the first time. Where only a tab can store
    /// anything, it is that tab's.
    pub(crate) fn device_key(&self, new: String) -> String {
        let stored_in = |storage| {
            get(storage, ROOM_KEY)
                .or_else(|| set(storage, ROOM_KEY, &new).ok().map(|()| new.clone()))
        };
        stored_in(&self.shared).or_else(|| stored_in(&self.tab)).unwrap_or_else(|| new.clone())
    }

    /// The number of the player who has had a seat in this tab. A browser may have several.
    pub(crate) fn player(&self) -> Option<u64> {
        get(&self.tab, PLAYER)?.parse().ok()
    }

    /// Notes that this tab shows a seat in a room, and no longer a game of its own.
    pub(crate) fn write_player(&self, player: u64) {
        let _ = set(&self.tab, PLAYER, &player.to_string());
        let _ = self.tab.as_ref().map(|tab| tab.remove_item(&key(BOOKMARK)));
    }
}

impl Store for Storage {
    /// The keys of an older release start with the time at which they were written.
    fn names_in(&self, folder: &str) -> Vec<String> {
        let Some(shared) = &self.shared else { return Vec::new() };
        let keys = (0..shared.length().unwrap_or(0)).filter_map(|index| shared.key(index).ok()?);
        let mut names: Vec<String> =
            keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect();
        names.retain(|name| name.starts_with(&format!("{folder}/")));
        names.sort();
        names
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Phrase> {
        Ok(get(&self.shared, name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Phrase> {
        set(&self.shared, name, text)
    }

    fn remove(&self, name: &str) -> Result<(), Phrase> {
        let removed = self.shared.as_ref().and_then(|it| it.remove_item(&key(name)).ok());
        removed.ok_or(say!("storage-refused"))
    }

    fn path(&self, name: &str) -> PathBuf {
        key(name).into()
    }

    fn time(&self) -> u64 {
        (js_sys::Date::now() / 1000.0) as u64
    }
}

fn bookmark_in(storage: &Option<web_sys::Storage>) -> Option<Bookmark> {
    serde_json::from_str(&get(storage, BOOKMARK)?).ok()
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn get(storage: &Option<web_sys::Storage>, name: &str) -> Option<String> {
    storage.as_ref()?.get_item(&key(name)).ok()?
}

fn set(storage: &Option<web_sys::Storage>, name: &str, value: &str) -> Result<(), Phrase> {
    let written = storage.as_ref().and_then(|storage| storage.set_item(&key(name), value).ok());
    written.ok_or(say!("storage-refused"))
}
