//! An assignment file as it is written.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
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
    pub(crate) gradescope_points: Option<Points>,
    pub(crate) points: Option<BTreeMap<Name, Points>>,
    #[serde(default)]
    pub(crate) tier: Vec<Spanned<Tier>>,
    #[serde(default)]
    pub(crate) says: BTreeMap<Spanned<Moment>, Pattern>,
    #[serde(default)]
    pub(crate) manual: BTreeMap<Name, Points>,
    #[serde(default)]
    pub(crate) command: Vec<Command>,
    pub(crate) late: Option<Late>,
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
    #[serde(default)]
    pub(crate) files: Vec<Spanned<PathBuf>>,
    pub(crate) points: Option<Points>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Late {
    pub(crate) percent: Percent,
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
