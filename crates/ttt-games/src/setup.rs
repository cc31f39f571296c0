//! All that is chosen before a game: its rules, and who plays.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use ttt_core::Tier;
use ttt_decks::Deck;
use ttt_words::{Phrase, say};

use crate::json;
use crate::rules::{About, Dealer, GameKind, Preset, Rules};
use crate::seat::{Seat, Who};

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Arc<dyn Rules>,
    /// A duel always has two. At a table, an empty list means one person without a name.
    pub seats: Vec<Seat>,
    /// The seat that opens every duel. With `None`, the two take turns.
    pub first: Option<usize>,
    /// The tier of the classroom exercise, which has no extras.
    pub tier: Option<Tier>,
}

impl Setup {
    pub const MAX_SEATS: usize = 100;

    pub fn usual(game: &About) -> Self {
        let seats = vec![Seat::default(); if game.kind == GameKind::Duel { 2 } else { 0 }];
        Self { rules: (game.presets[0].rules)(), seats, first: None, tier: None }
    }

    pub fn about(&self) -> &'static About {
        self.rules.about()
    }

    pub fn name(&self) -> Phrase {
        (self.rules.preset().tile)().name
    }

    /// The game's name, and who plays it.
    pub fn description(&self) -> Phrase {
        let name = |seat| Phrase::from(&Who::addressed(&self.seats, seat));
        let names = Phrase::all_of((0..self.seats.len()).map(name));
        say!("game-with-players", game = self.name(), names = names)
    }

    pub fn with_rules(&self, rules: Arc<dyn Rules>) -> Self {
        Self { rules, ..self.clone() }
    }

    /// A setup that already belongs to the preset keeps its own board.
    pub fn with_preset(&self, preset: &Preset) -> Self {
        let belongs = self.rules.preset().word == preset.word;
        if belongs { self.clone() } else { self.with_rules((preset.rules)()) }
    }

    pub fn with_deck(&self, deck: Deck) -> Self {
        self.with_rules(self.rules.dealer().map_or(self.rules.clone(), |it| it.with_deck(deck)))
    }

    pub fn fitted_to_deck(&self) -> Self {
        self.with_rules(self.rules.dealer().map_or(self.rules.clone(), Dealer::fitted))
    }

    pub fn deck_path(&self) -> Option<&Path> {
        self.rules.dealer()?.source().path()
    }

    /// The deck's path, if it must still be read before a game can be dealt.
    pub fn unread_deck(&self) -> Option<&Path> {
        self.deck_path().filter(|_| self.rules.dealer().and_then(Dealer::deck).is_none())
    }

    /// The seats of a game that is played with this setup.
    pub fn players(&self) -> Vec<Seat> {
        let is_alone = self.seats.is_empty() && self.about().kind == GameKind::Table;
        if is_alone { vec![Seat::default()] } else { self.seats.clone() }
    }

    pub fn has_remote_seat(&self) -> bool {
        self.seats.iter().any(Seat::is_remote)
    }

    /// Makes one seat this device's and the others remote, or with `None` brings everyone here.
    pub fn sit_in(&mut self, own: Option<usize>) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            *seat = seat.placed(own.is_none_or(|own| own == index));
        }
    }

    pub fn has_same_rules(&self, other: &Self) -> bool {
        self.about().id == other.about().id && self.rules.to_json() == other.rules.to_json()
    }

    /// Checks that the seats suit the game and the tier.
    pub fn check(&self) -> Result<(), Phrase> {
        if let Some(tier) = self.tier {
            let count = self.rules.seats_in(tier)?;
            if self.seats.iter().any(Seat::is_computer) {
                return Err(say!("tier-with-computer"));
            } else if self.seats.len() != count {
                return Err(say!("tier-with-other-players", count = count));
            }
        }
        match (self.about().kind, self.seats.len()) {
            (GameKind::Duel, seats) if seats != 2 => Err(say!("more-than-two-seats")),
            (_, seats) if seats > Self::MAX_SEATS => {
                Err(say!("too-many-players", limit = Self::MAX_SEATS))
            }
            _ => Ok(()),
        }
    }

    /// The setup as a save and the settings hold it. A save has the tier beside it.
    pub fn to_json(&self) -> Value {
        let mut json = self.rules.to_json();
        if self.about().kind != GameKind::Race {
            json["players"] = json!(self.seats);
        }
        if let Some(seat) = self.first {
            json["first"] = json!(seat + 1);
        }
        json
    }

    pub fn from_json(game: &About, json: Value, tier: Option<Tier>) -> Result<Self, Phrase> {
        let mut fields: Map<String, Value> = json::parse(json)?;
        let seats = fields.remove("players").map(json::parse).transpose()?.unwrap_or_default();
        let first = fields.remove("first").map(json::parse).transpose()?;
        let first = first.map(|number| seat_numbered("first", number)).transpose()?;
        let setup = Self { rules: (game.read_rules)(fields.into())?, seats, first, tier };
        setup.check().map(|()| setup)
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        (&self.seats, self.first, self.tier) == (&other.seats, other.first, other.tier)
            && self.has_same_rules(other)
    }
}

/// A file counts the two seats of a duel from 1.
pub(crate) fn seat_numbered(field: &'static str, number: u64) -> Result<usize, Phrase> {
    json::within(field, number, 1..=2).map(|number| number as usize - 1)
}

pub fn tier_named(name: &str) -> Result<Tier, Phrase> {
    let is_named = |tier: &Tier| tier.grade().eq_ignore_ascii_case(name);
    Tier::ALL.into_iter().find(is_named).ok_or(say!("unknown-tier"))
}
