//! What the player has chosen: the theme, and each game's setup.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::command::GameId;
use crate::error::{Damage, Fault};
use crate::game::AnySetup;
use crate::json;
use crate::theme::Theme;

const FORMAT: u64 = 1;

/// The theme, and each game's setup.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub(crate) theme: Theme,
    setups: Vec<AnySetup>,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    format: u64,
    theme: Theme,
    #[serde(flatten)]
    setups: BTreeMap<String, Value>,
}

impl Settings {
    /// The usual theme, with these setups.
    pub fn new(setups: Vec<AnySetup>) -> Self {
        Self { theme: Theme::default(), setups }
    }

    /// These settings, changed to what a settings file holds.
    ///
    /// # Errors
    ///
    /// If the file is damaged, or from a newer release.
    pub fn with_json(&self, bytes: &[u8]) -> Result<Self, Fault> {
        let file: SettingsFile = json::read(bytes, FORMAT)?;
        let mut settings = Self { theme: file.theme, ..self.clone() };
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
        json::write(&SettingsFile { format: FORMAT, theme: self.theme, setups })
    }

    /// Takes over whatever differs between `before` and `after`, and leaves the rest.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        if before.theme != after.theme {
            self.theme = after.theme;
        }
        for setup in after.setups.iter().filter(|setup| !before.setups.contains(setup)) {
            self.choose(setup.clone());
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
