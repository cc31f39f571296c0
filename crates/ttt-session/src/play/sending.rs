//! From a play to what is sent of it, and back.

use std::time::Duration;

use serde_json::Value;

use super::{Play, PlayId};
use crate::error::Damage;
use crate::game::{AnyGame, AnySetup};
use crate::json::millis;
use crate::room::{ReceivedPictures, SentGame};

impl SentGame {
    /// The whole game.
    pub fn whole(play: &Play) -> Self {
        Self::new(play, play.game().fields(), Some(play.seed()))
    }

    /// The game without its seed, its unturned cards, or the paths of the host's files.
    pub fn for_guest(play: &Play) -> Self {
        Self::new(play, play.game().guest_fields(), None)
    }

    fn new(play: &Play, fields: Value, seed: Option<u64>) -> Self {
        let (game, moves) = (play.game_id().0.to_owned(), play.game().moves());
        Self { game, fields, seed, moves, ms: millis(play.time()) }
    }

    /// The play that a [whole](Self::whole) game holds.
    ///
    /// # Errors
    ///
    /// If it is none of these games, or breaks its rules.
    pub fn to_play(&self, id: PlayId, games: &[AnySetup]) -> Result<Play, Damage> {
        let game = self.kind(games)?.load(self.fields.clone(), &self.moves)?;
        Ok(self.at_its_time(id, game))
    }

    /// A play that looks like the host's. Its unturned cards are blank.
    pub(crate) fn to_guest_play(
        &self,
        id: PlayId,
        games: &[AnySetup],
        pictures: &ReceivedPictures,
    ) -> Result<Play, Damage> {
        let game = self.kind(games)?.load_for_guest(self.fields.clone(), &self.moves, pictures)?;
        Ok(self.at_its_time(id, game))
    }

    fn kind<'a>(&self, games: &'a [AnySetup]) -> Result<&'a AnySetup, Damage> {
        AnySetup::find(games, &self.game).ok_or_else(|| Damage::UnknownGame(self.game.clone()))
    }

    fn at_its_time(&self, id: PlayId, game: Box<dyn AnyGame>) -> Play {
        let mut play = Play::loaded(id, game, self.seed.unwrap_or_default());
        play.pass_time(Duration::from_millis(self.ms).saturating_sub(play.time()));
        play
    }
}
