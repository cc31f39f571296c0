//! Games, choices and records in the browser's storage, which several tabs may share.

use std::collections::HashMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use ttt_online::Identity;
use ttt_session::effect::Change;
use ttt_session::error::{Fault, FileError};
use ttt_session::game::AnySetup;
use ttt_session::{Play, PlayId, Records, Settings, Stored};
use wasm_bindgen::JsValue;

const SETTINGS: &str = "ttt/settings.json";
const RECORDS: &str = "ttt/records.json";
const GAMES: &str = "ttt/games/";
const ROOM_KEY: &str = "ttt/room-key";
const BOOKMARK: &str = "ttt/shown.json";

pub(crate) struct Storage {
    /// What all tabs share, and what is this tab's own. A browser may refuse either.
    shared: Option<web_sys::Storage>,
    tab: Option<web_sys::Storage>,
    /// Each kept game's key. A key is written once, so no tab can write over another's game.
    keys: HashMap<PlayId, String>,
}

/// What a tab showed last.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// The options in the tab's address.
    pub(crate) query: String,
    pub(crate) game: String,
    pub(crate) save: Option<String>,
}

impl Storage {
    pub(crate) fn open(window: &web_sys::Window) -> Self {
        let (shared, tab) =
            (window.local_storage().ok().flatten(), window.session_storage().ok().flatten());
        Self { shared, tab, keys: HashMap::new() }
    }

    /// What earlier visits left, and what of it cannot be read.
    pub(crate) fn read_stored(&mut self, games: &[AnySetup]) -> (Stored, Vec<FileError>) {
        let (usual, mut unreadable) = (Settings::new(games.to_vec()), Vec::new());
        let settings = self.read_settings(&usual).map_err(|error| unreadable.push(error));
        let records = self.read_records().map_err(|error| unreadable.push(error));
        let mut kept = Vec::new();
        for (key, id) in self.game_keys().into_iter().zip((1..).map(PlayId)) {
            if let Ok(Some(play)) = self.read(&key, |bytes| Play::from_json(id, bytes, games)) {
                kept.push(play);
                self.keys.insert(id, key);
            }
        }
        (
            Stored {
                settings: settings.unwrap_or(usual),
                records: records.unwrap_or_default(),
                kept,
            },
            unreadable,
        )
    }

    /// The kept game that has exactly this save.
    pub(crate) fn id_of(&self, save: &str) -> Option<PlayId> {
        let is_it = |key: &str| get(&self.shared, key).is_some_and(|kept| kept == save);
        self.keys.iter().filter(|(_, key)| is_it(key)).map(|(&id, _)| id).max()
    }

    /// This tab's bookmark if it is for this address, or else with no options that of any tab.
    pub(crate) fn bookmark(&self, query: &str) -> Option<Bookmark> {
        let read = |storage| serde_json::from_str::<Bookmark>(&get(storage, BOOKMARK)?).ok();
        let own = read(&self.tab).filter(|bookmark| bookmark.query == query);
        own.or_else(|| read(&self.shared).filter(|_| query.is_empty()))
    }

    pub(crate) fn write_bookmark(
        &self,
        bookmark: &Bookmark,
        is_shared: bool,
    ) -> Result<(), JsValue> {
        let json = serde_json::to_string(bookmark).map_err(|_| JsValue::NULL)?;
        set(&self.tab, BOOKMARK, &json)?;
        if is_shared { set(&self.shared, BOOKMARK, &json) } else { Ok(()) }
    }

    /// The secrets of this tab and this browser. Where they cannot be stored, each visit has new ones.
    pub(crate) fn identity(&self, new_key: impl Fn() -> String) -> Identity {
        let key_in = |storage| {
            get(storage, ROOM_KEY).unwrap_or_else(|| {
                let key = new_key();
                let _ = set(storage, ROOM_KEY, &key);
                key
            })
        };
        Identity { key: key_in(&self.tab), device: key_in(&self.shared) }
    }

    /// Settings and records are changed as they are now, for another tab may have changed them too.
    /// Either is left alone if it cannot be read.
    pub(crate) fn write(&mut self, change: Change) -> Result<(), JsValue> {
        match change {
            Change::Keep(id, _, json) | Change::KeepFinished(id, _, json) => {
                let chance = (js_sys::Math::random() * 1e9) as u32;
                let key = format!("{GAMES}{:015}-{chance}.json", js_sys::Date::now() as u64);
                set(&self.shared, &key, &json)?;
                let old = self.keys.insert(id, key);
                self.remove(old)
            }
            Change::Forget(id) => {
                let key = self.keys.remove(&id);
                self.remove(key)
            }
            Change::Settings { before, after } => {
                let Ok(mut settings) = self.read_settings(&before) else { return Ok(()) };
                settings.merge(&before, &after);
                set(&self.shared, SETTINGS, &settings.to_json())
            }
            Change::Record(game, score) => {
                let Ok(mut records) = self.read_records() else { return Ok(()) };
                records.enter(game, &score);
                set(&self.shared, RECORDS, &records.to_json())
            }
            Change::SaveToFile(..) | Change::SaveCopy(..) => Ok(()),
        }
    }

    fn read_settings(&self, usual: &Settings) -> Result<Settings, FileError> {
        Ok(self.read(SETTINGS, |bytes| usual.with_json(bytes))?.unwrap_or(usual.clone()))
    }

    fn read_records(&self) -> Result<Records, FileError> {
        Ok(self.read(RECORDS, Records::from_json)?.unwrap_or_default())
    }

    fn read<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<Option<T>, FileError> {
        let parsed = get(&self.shared, key).map(|text| parse(text.as_bytes())).transpose();
        parsed.map_err(|fault| fault.in_file(Path::new(key)))
    }

    /// Oldest first.
    fn game_keys(&self) -> Vec<String> {
        let Some(shared) = &self.shared else { return Vec::new() };
        let keys = (0..shared.length().unwrap_or(0)).filter_map(|index| shared.key(index).ok()?);
        let mut keys: Vec<String> = keys.filter(|key| key.starts_with(GAMES)).collect();
        keys.sort();
        keys
    }

    fn remove(&self, key: Option<String>) -> Result<(), JsValue> {
        self.shared.iter().zip(key).try_for_each(|(shared, key)| shared.remove_item(&key))
    }
}

fn get(storage: &Option<web_sys::Storage>, key: &str) -> Option<String> {
    storage.as_ref()?.get_item(key).ok()?
}

fn set(storage: &Option<web_sys::Storage>, key: &str, value: &str) -> Result<(), JsValue> {
    storage.as_ref().ok_or(JsValue::NULL)?.set_item(key, value)
}
