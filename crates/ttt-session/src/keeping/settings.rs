//! What the player has chosen: the look, the sound, the language and each game's setup.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use ttt_games::rules::About;
use ttt_games::{Setup, games, json};
use ttt_words::{Language, Phrase, say};

use crate::theme::Theme;

const FORMAT: u64 = 3;

#[derive(Clone, Debug)]
pub struct Settings {
    /// The theme and the animation follow the system until the player chooses.
    pub(crate) theme: Option<Theme>,
    pub(crate) animation: Option<bool>,
    pub(crate) sound: bool,
    /// The code of the language from the menu. It is a text, because a later release may have more.
    pub(crate) language: Option<String>,
    /// The window's width and height, once the player has changed them.
    pub(crate) window: Option<[u32; 2]>,
    /// For each game, the name of the person who last had each seat.
    pub(crate) names: BTreeMap<String, Vec<String>>,
    /// Whether the last press in an arena was a finger's, which has best results of its own.
    pub(crate) uses_finger: bool,
    /// The address of the page that a desktop's links lead to.
    pub(crate) site: String,
    /// The address that was last typed under Join a room.
    pub(crate) server: String,
    setups: BTreeMap<&'static str, Setup>,
}

impl Settings {
    /// The language that the player has chosen in place of the system's.
    pub fn language(&self) -> Option<Language> {
        self.language.as_ref()?.parse().ok()
    }

    /// The setup for the next game of a kind.
    pub(crate) fn setup(&self, game: &About) -> Setup {
        self.setups.get(game.id).cloned().unwrap_or_else(|| Setup::usual(game))
    }

    pub(crate) fn choose(&mut self, setup: Setup) {
        self.setups.insert(setup.about().id, setup);
    }

    pub(crate) fn bring_everyone_here(&mut self) {
        self.setups.values_mut().for_each(|setup| setup.sit_in(None));
    }

    pub(crate) fn keys(&self) -> Map<String, Value> {
        let general = [
            ("theme", json!(self.theme)),
            ("sound", json!(self.sound)),
            ("animation", json!(self.animation)),
            ("language", json!(self.language)),
            ("window", json!(self.window)),
            ("names", json!(self.names)),
            ("touch", json!(self.uses_finger)),
            ("site", json!(self.site)),
            ("server", json!(self.server)),
        ];
        let setups = games::ALL.iter().map(|game| (game.id, self.setup(game).to_json()));
        general.into_iter().chain(setups).map(|(key, value)| (key.to_owned(), value)).collect()
    }

    /// Takes each key by itself, so that one that cannot be used costs no other. It gives the errors.
    pub(super) fn set_keys(&mut self, keys: Map<String, Value>) -> Vec<Phrase> {
        let error = |(key, value): (String, Value)| {
            let cause = self.set_key(&key, value).err()?;
            Some(json::damaged(say!("bad-option", option = key, cause = cause)))
        };
        keys.into_iter().filter_map(error).collect()
    }

    fn set_key(&mut self, key: &str, value: Value) -> Result<(), Phrase> {
        match (key, games::named(key)) {
            ("theme", _) => self.theme = json::parse(value)?,
            ("sound", _) => self.sound = json::parse(value)?,
            ("animation", _) => self.animation = json::parse(value)?,
            ("language", _) => self.language = json::parse(value)?,
            ("window", _) => self.window = json::parse(value)?,
            ("names", _) => self.names = json::parse(value)?,
            ("touch", _) => self.uses_finger = json::parse(value)?,
            ("site", _) => self.site = json::parse(value)?,
            ("server", _) => self.server = json::parse(value)?,
            (_, Some(game)) => self.choose(Setup::from_json(game, value, None)?),
            // Another build may know this key, such as a game that this one lacks.
            (_, None) => {}
        }
        Ok(())
    }

    pub(super) fn keys_from_json(bytes: &[u8]) -> Result<Map<String, Value>, Phrase> {
        json::read(bytes, FORMAT)
    }

    pub(super) fn keys_to_json(mut keys: Map<String, Value>) -> String {
        keys.insert("format".to_owned(), FORMAT.into());
        json::write(&keys)
    }
}

impl Default for Settings {
    fn default() -> Self {
        let (theme, animation, language, window, names, site, server, setups) = Default::default();
        Self {
            theme,
            sound: true,
            animation,
            language,
            window,
            names,
            uses_finger: false,
            site,
            server,
            setups,
        }
    }
}
