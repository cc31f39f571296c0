//! An assignment file as it is written.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;
use ttt_examiner::{After, First, Game, Moment, MoveTemplate, Opponent, Pattern};

use crate::exercise::Kind;

/// Text that remembers its place, for an error to give the line.
pub(crate) type Name = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct File {
    #[serde(default)]
    pub(crate) game: Game,
    pub(crate) kind: Option<Spanned<Kind>>,
    #[serde(default)]
    pub(crate) opponent: Opponent,
    #[serde(default)]
    pub(crate) first: First,
    #[serde(rename = "move")]
    pub(crate) typed_move: Option<Spanned<MoveTemplate>>,
    #[serde(default)]
    pub(crate) answers: Vec<Name>,
    #[serde(default)]
    pub(crate) start_screen: bool,
    pub(crate) after: Option<After>,
    pub(crate) title: Option<Pattern>,
    #[serde(default)]
    pub(crate) to_read: Vec<String>,
    pub(crate) partial: Option<Spanned<bool>>,
    pub(crate) gradescope_points: Option<Points>,
    pub(crate) points: Option<BTreeMap<Name, Points>>,
    #[serde(default)]
    pub(crate) tier: Vec<Spanned<Tier>>,
    #[serde(default)]
    pub(crate) says: BTreeMap<Spanned<Moment>, Pattern>,
    #[serde(default)]
    pub(crate) manual: BTreeMap<Name, ManualOrPoints>,
    #[serde(default)]
    pub(crate) command: Vec<Command>,
    pub(crate) late: Option<Spanned<Late>>,
}

impl File {
    /// Each name that the points or the tiers hold, with its points.
    pub(crate) fn named(&self) -> impl Iterator<Item = (&Name, f64)> {
        let tiers = self.tier.iter().map(Spanned::get_ref);
        let needed = tiers
            .flat_map(|tier| tier.needs.iter().chain(tier.if_failed.iter().map(|it| &it.check)));
        let with_points = self.points.iter().flatten().map(|(name, points)| (name, points.0));
        with_points.chain(needed.map(|name| (name, 1.0)))
    }

    pub(crate) fn gives_points_for(&self, name: &str) -> bool {
        self.points.iter().flatten().any(|(other, _)| other.get_ref() == name)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tier {
    pub(crate) grade: String,
    pub(crate) percent: Percent,
    pub(crate) needs: Vec<Name>,
    pub(crate) if_failed: Option<Lowered>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lowered {
    pub(crate) check: Name,
    pub(crate) grade: String,
    pub(crate) percent: Percent,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Command {
    pub(crate) id: Name,
    pub(crate) run: Spanned<Vec<String>>,
    pub(crate) files: Option<Spanned<Vec<Spanned<PathBuf>>>>,
    pub(crate) points: Option<Points>,
    pub(crate) partial: Option<Spanned<bool>>,
    #[serde(default)]
    pub(crate) hidden: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manual {
    pub(crate) points: Points,
    pub(crate) about: Option<String>,
}

/// A manual item is a table, or only its points.
pub(crate) struct ManualOrPoints(pub(crate) Manual);

/// Serde's own `untagged` would hide which key of the table is wrong.
impl<'de> Deserialize<'de> for ManualOrPoints {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ManualVisitor).map(Self)
    }
}

struct ManualVisitor;

impl<'de> Visitor<'de> for ManualVisitor {
    type Value = Manual;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, or a table with points and about")
    }

    fn visit_i64<E: de::Error>(self, points: i64) -> Result<Manual, E> {
        self.visit_f64(points as f64)
    }

    fn visit_f64<E: de::Error>(self, points: f64) -> Result<Manual, E> {
        Ok(Manual { points: points.try_into().map_err(E::custom)?, about: None })
    }

    fn visit_map<M: MapAccess<'de>>(self, table: M) -> Result<Manual, M::Error> {
        Manual::deserialize(MapAccessDeserializer::new(table))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Late {
    pub(crate) percent: Option<Percent>,
    pub(crate) percent_per_day: Option<Percent>,
    pub(crate) days: Option<u32>,
}

/// A number from 0 up to a limit.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct UpTo<const MOST: u32>(pub(crate) f64);

pub(crate) type Points = UpTo<10_000>;
pub(crate) type Percent = UpTo<100>;

impl<const MOST: u32> TryFrom<f64> for UpTo<MOST> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let fits = (0.0..=f64::from(MOST)).contains(&number);
        fits.then_some(Self(number))
            .ok_or(format!("{number} will not do: give a number from 0 to {MOST}"))
    }
}
