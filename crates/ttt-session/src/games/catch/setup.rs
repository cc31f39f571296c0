//! The kind of round and the classic one's timer: from flags, from the chooser, and in files.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::catch::Catch;

use crate::control::{CatchMode, ControlId, Edit, Gesture};
use crate::error::Damage;
use crate::flags::Flags;
use crate::game::{FormRow, SetupRows};
use crate::json::{self, millis};
use crate::message::Message;

const DODGE_STOPS: [u64; 14] =
    [50, 100, 150, 200, 250, 300, 400, 500, 600, 800, 1000, 2000, 3000, 5000];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SetupFile", into = "SetupFile")]
pub(crate) struct Setup {
    pub(super) dodge: Duration,
    pub(super) mode: CatchMode,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupFile {
    dodge_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mode: Option<CatchMode>,
}

impl Setup {
    /// The flags are the classic round's, so either asks for that.
    pub(super) fn with_flags(self, flags: &Flags) -> Self {
        let mode = match self.mode {
            _ if flags.endless => CatchMode::Endless,
            _ if flags.dodge.is_some() => CatchMode::Classic,
            mode => mode,
        };
        Self { dodge: flags.dodge.map_or(self.dodge, Duration::from_millis), mode }
    }

    pub(super) fn is_chase(self) -> bool {
        matches!(self.mode, CatchMode::Levels | CatchMode::Gentle)
    }

    pub(super) fn rows(self) -> SetupRows {
        let modes = CatchMode::ALL.map(ControlId::CatchMode);
        let chosen = FormRow::choices(Message::Round, modes, Some(ControlId::CatchMode(self.mode)));
        let dodge = (!self.is_chase()).then(|| FormRow::time(ControlId::Dodge, self.dodge));
        SetupRows {
            first: vec![chosen, FormRow::text(Message::CatchRules(self.mode))],
            more: dodge.into_iter().collect(),
        }
    }

    pub(super) fn edited(self, edit: &Edit) -> Option<Self> {
        match (edit.control, &edit.gesture) {
            (ControlId::Dodge, Gesture::Step(step)) => {
                let dodge = Duration::from_millis(step.among(&DODGE_STOPS, millis(self.dodge))?);
                Some(Self { dodge, ..self })
            }
            (ControlId::CatchMode(mode), _) => Some(Self { mode, ..self }),
            _ => None,
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self { dodge: Catch::USUAL_DODGE, mode: CatchMode::Classic }
    }
}

impl TryFrom<SetupFile> for Setup {
    type Error = Damage;

    fn try_from(file: SetupFile) -> Result<Self, Damage> {
        let dodge = json::delay("dodge_ms", file.dodge_ms)?;
        Ok(Self { dodge, mode: file.mode.unwrap_or(CatchMode::Classic) })
    }
}

/// An endless round is asked for each time.
impl From<Setup> for SetupFile {
    fn from(setup: Setup) -> Self {
        Self { dodge_ms: millis(setup.dodge), mode: setup.is_chase().then_some(setup.mode) }
    }
}
