//! What the player has chosen: the look, the sound, the language and each game's setup.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::command::GameId;
use crate::error::{Damage, Fault};
use crate::game::AnySetup;
use crate::json;
use crate::language::Language;
use crate::theme::Theme;

const NEWEST_FORMAT: u64 = 2;

/// The look, the sound and each game's setup.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub(crate) theme: Theme,
    pub(crate) sound: bool,
    pub(crate) animation: bool,
    /// The code of the language from the menu, which a later release may have written.
    pub(crate) language: Option<String>,
    /// The window's width and height, once the player has changed them.
    pub(crate) window: Option<[u32; 2]>,
    setups: Vec<AnySetup>,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    format: u64,
    theme: Theme,
    // Format 1 has none of these four, so each is left out while it is as usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sound: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    animation: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    window: Option<[u32; 2]>,
    #[serde(flatten)]
    setups: BTreeMap<String, Value>,
}

impl Settings {
    /// The usual look and sound, with these setups.
    pub fn new(setups: Vec<AnySetup>) -> Self {
        let (theme, language, window) = Default::default();
        Self { theme, sound: true, animation: true, language, window, setups }
    }

    /// The language that the player has chosen in place of the system's.
    pub fn language(&self) -> Option<Language> {
        self.language.as_ref()?.parse().ok()
    }

    /// These settings, changed to what a settings file holds.
    ///
    /// # Errors
    ///
    /// If the file is damaged, or from a newer release.
    pub fn with_json(&self, bytes: &[u8]) -> Result<Self, Fault> {
        let file: SettingsFile = json::read(bytes, NEWEST_FORMAT)?;
        let mut settings = Self {
            theme: file.theme,
            sound: file.sound.unwrap_or(true),
            animation: file.animation.unwrap_or(true),
            language: file.language,
            window: file.window,
            setups: self.setups.clone(),
        };
        for (word, json) in file.setups {
            let game = AnySetup::find(&self.setups, &word).ok_or(Damage::UnknownGame(word))?;
            settings.choose(game.with_json(json)?);
        }
        Ok(settings)
    }

    /// The text of the settings file.
    pub fn to_json(&self) -> String {
        let entry = |setup: &AnySetup| (setup.about().id.0.to_owned(), setup.to_json());
        let setups = self.setups.iter().map(entry).collect();
        let [sound, animation] = [self.sound, self.animation].map(|on| (!on).then_some(false));
        let (theme, language, window) = (self.theme, self.language.clone(), self.window);
        let is_usual = (sound, animation, &language, window) == (None, None, &None, None);
        let own = if is_usual { 1 } else { NEWEST_FORMAT };
        let format = self.setups.iter().map(|setup| setup.format()).fold(own, u64::max);
        json::write(&SettingsFile { format, theme, sound, animation, language, window, setups })
    }

    /// Takes over whatever differs between `before` and `after`, and leaves the rest.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        fn take<T: PartialEq>(own: &mut T, before: T, after: T) {
            if before != after {
                *own = after;
            }
        }
        take(&mut self.theme, before.theme, after.theme);
        take(&mut self.sound, before.sound, after.sound);
        take(&mut self.animation, before.animation, after.animation);
        take(&mut self.language, before.language.clone(), after.language.clone());
        take(&mut self.window, before.window, after.window);
        for setup in after.setups.iter().filter(|setup| !before.setups.contains(setup)) {
            self.choose(setup.clone());
        }
    }

    /// Makes each setup as a file would hold it, with nobody on another device.
    pub(crate) fn bring_everyone_here(&mut self) {
        for setup in &mut self.setups {
            *setup = setup.with_json(setup.to_json()).unwrap_or(setup.clone());
        }
    }

    /// One for each game, in the order in which they are offered.
    pub(crate) fn setups(&self) -> &[AnySetup] {
        &self.setups
    }

    pub(crate) fn setup(&self, game: GameId) -> Option<&AnySetup> {
        AnySetup::find(&self.setups, game.0)
    }

    /// Makes a setup the one for its game.
    pub(crate) fn choose(&mut self, setup: AnySetup) {
        if let Some(old) = self.setups.iter_mut().find(|old| old.about().id == setup.about().id) {
            *old = setup;
        }
    }
}
