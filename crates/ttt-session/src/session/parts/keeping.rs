//! Which changes the platform is asked to store.

use crate::command::GameId;
use crate::effect::{Change, Effect};
use crate::game::Measure;
use crate::message::Message;
use crate::play::{Play, PlayId};
use crate::records::Records;
use crate::settings::Settings;

pub(crate) struct Keeping {
    /// What the platform has stored, unless this session leaves that alone.
    stored: Option<(Settings, Records)>,
    /// The game whose plays also go to the file that the player named.
    saved_to_file: Option<GameId>,
}

impl Keeping {
    pub(crate) fn new(stored: Option<(Settings, Records)>, saved_to_file: Option<GameId>) -> Self {
        Self { stored, saved_to_file }
    }

    /// Saves a play that has changed, wherever it belongs.
    pub(crate) fn save(&self, play: &Play, is_recent: bool, effects: &mut Vec<Effect>) {
        let to_file = self.saved_to_file == Some(play.game_id());
        let to_store = is_recent && self.stored.is_some();
        let Some(json) = (to_file || to_store).then(|| play.to_json()).flatten() else { return };
        if to_file {
            effects.push(Effect::Store(Change::SaveToFile(play.id(), json.clone())));
        }
        if to_store {
            let keep = if play.is_over() { Change::KeepFinished } else { Change::Keep };
            effects.push(Effect::Store(keep(play.id(), play.game_id(), json)));
        }
    }

    pub(crate) fn forget(&self, plays: Vec<PlayId>, effects: &mut Vec<Effect>) {
        if self.stored.is_some() {
            effects.extend(plays.into_iter().map(Change::Forget).map(Effect::Store));
        }
    }

    pub(crate) fn remember(&mut self, settings: &Settings, effects: &mut Vec<Effect>) {
        if let Some((stored, _)) = self.stored.as_mut().filter(|(stored, _)| stored != settings) {
            let before = std::mem::replace(stored, settings.clone());
            effects.push(Effect::Store(Change::Settings { before, after: settings.clone() }));
        }
    }

    /// Stores the window's size, and none of the choices that the player has yet to play with.
    pub(crate) fn remember_window(&mut self, size: [u32; 2], effects: &mut Vec<Effect>) {
        if let Some((mut settings, _)) = self.stored.clone() {
            settings.window = Some(size);
            self.remember(&settings, effects);
        }
    }

    /// Enters a play in the records if it has ended as the best of its kind, and says so.
    pub(crate) fn record(&mut self, play: &Play, effects: &mut Vec<Effect>) -> Option<Message> {
        let ((_, records), score) = (self.stored.as_mut()?, play.fair_score()?);
        let news = match score.measure {
            Measure::Time { .. } => Message::NewBestTime,
            Measure::Points(_) => Message::NewBestScore,
        };
        records.enter(play.game_id(), &score).then(|| {
            effects.push(Effect::Store(Change::Record(play.game_id(), score)));
            news
        })
    }

    /// The result to beat in a play like this one.
    pub(crate) fn best(&self, play: &Play) -> Option<Message> {
        let (_, records) = self.stored.as_ref()?;
        records.best(play.game_id(), &play.game().score()?)
    }
}
