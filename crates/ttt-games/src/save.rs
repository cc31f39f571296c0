//! A record as JSON. This is the one writer of saves, and the one place that reads older formats.
//!
//! The fields are in `docs/formats.md`. Every later release must open what this one writes.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;
use ttt_core::Cell;
use ttt_decks::{SavedBack, SavedCard, SavedDeal};
use ttt_words::{Phrase, say};

use crate::record::{Record, TimedMove};
use crate::rules::GameKind;
use crate::series::Series;
use crate::setup::{Setup, seat_numbered, tier_named};
use crate::{games, json};

pub const SAVE_FORMAT: u64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    format: u64,
    game: String,
    setup: Value,
    tier: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opener: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undone: Option<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cards: Vec<SavedCard>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deal: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    backs: Vec<SavedBack>,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    interrupted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    seed: u64,
    moves: Vec<TimedMove>,
}

impl Record {
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// Reads a save of any format. Its moves are not checked until it is played.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Phrase> {
        json::read::<Save>(bytes, SAVE_FORMAT)?.into_record().map_err(json::damaged)
    }
}

impl Save {
    fn of(record: &Record) -> Self {
        let Record { setup, .. } = record;
        let is_duel = setup.about().kind == GameKind::Duel;
        let SavedDeal { cards, deal, backs } =
            record.deal.as_ref().map(SavedDeal::from).unwrap_or_default();
        Self {
            format: SAVE_FORMAT,
            game: setup.about().id.to_owned(),
            setup: setup.to_json(),
            tier: setup.tier.map(|tier| tier.grade().to_lowercase()),
            series: is_duel.then_some(record.series),
            opener: is_duel.then_some(record.opener as u64 + 1),
            undone: is_duel.then(|| record.undone.iter().map(|cell| cell.index()).collect()),
            cards,
            deal,
            backs,
            assisted: record.is_assisted,
            interrupted: record.is_interrupted,
            partial: record.is_partial,
            seed: record.seed,
            moves: record.moves.clone(),
        }
    }

    /// Before format 3, who opened followed from the series. And Play on could give a move an
    /// earlier time than the move before it, which the rules do not accept.
    fn migrate(&mut self, setup: &Setup) {
        let opener = setup.first.or(self.series.map(Series::next_opener));
        self.opener = opener.map(|seat| seat as u64 + 1);
        let mut latest = 0;
        for timed in &mut self.moves {
            latest = latest.max(timed.ms);
            timed.ms = latest;
        }
    }

    fn into_record(mut self) -> Result<Record, Phrase> {
        let game = games::named(&self.game).filter(|game| game.kind != GameKind::Race);
        let game =
            game.ok_or_else(|| say!("unknown-game", word = ttt_text::fit(&self.game, 40)))?;
        let tier = self.tier.as_deref().map(tier_named).transpose()?;
        let setup = Setup::from_json(game, self.setup.take(), tier)?;
        if self.format < SAVE_FORMAT {
            self.migrate(&setup);
        }
        let opener = self.opener.filter(|_| game.kind == GameKind::Duel).unwrap_or(1);
        let saved = SavedDeal { cards: self.cards, deal: self.deal, backs: self.backs };
        Ok(Record {
            deal: setup.rules.dealer().map(|it| saved.into_deal(it.source())).transpose()?,
            setup: Setup { seats: setup.players(), ..setup },
            seed: self.seed,
            opener: seat_numbered("opener", opener)?,
            moves: self.moves,
            undone: self.undone.into_iter().flatten().map(Cell::new).collect(),
            series: self.series.unwrap_or_default(),
            is_assisted: self.assisted,
            is_interrupted: self.interrupted,
            is_partial: self.partial,
        })
    }
}

// A room's messages and a search hold a record in the same JSON as a file does.

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Save::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Save::deserialize(deserializer)?.into_record().map_err(de::Error::custom)
    }
}
