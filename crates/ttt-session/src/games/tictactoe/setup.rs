//! The board and the two seats: from flags, from the setup screen, and in files.

use serde::{Deserialize, Serialize};
use ttt_core::Size;
use ttt_core::tictactoe::{Rules, Tier};

use crate::control::{ControlId, Edit, Gesture};
use crate::error::{Damage, UsageError};
use crate::flags::Flags;
use crate::game::SetupRow;
use crate::message::Message;
use crate::seat::Seat;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SetupFile", into = "SetupFile")]
pub(crate) struct Setup {
    pub(super) rules: Rules,
    pub(super) seats: [Seat; 2],
    /// A save has it beside the setup, and the settings never do.
    pub(super) tier: Option<Tier>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupFile {
    size: String,
    win: usize,
    players: [Seat; 2],
}

impl Setup {
    pub(super) fn with_flags(&self, flags: &Flags) -> Result<Self, UsageError> {
        let rules = match (flags.size, flags.win) {
            (size, Some(win)) => Rules::new(size.unwrap_or(self.rules.size()), win),
            (Some(size), None) => Rules::for_size(size),
            (None, None) => Ok(self.rules),
        };
        let mut seats = flags.seats().unwrap_or(self.seats.to_vec());
        if flags.tier.is_some() && seats.iter().any(Seat::is_computer) {
            return Err(UsageError::TierWithComputer);
        }
        if flags.tier.is_some() && rules != Ok(Rules::default()) {
            return Err(UsageError::TierWithOtherBoard);
        }
        seats.resize(seats.len().max(2), Seat::default());
        Ok(Self {
            rules: rules.map_err(UsageError::Rules)?,
            seats: seats.try_into().map_err(|_| UsageError::MoreThanTwoSeats)?,
            tier: flags.tier,
        })
    }

    /// Whether a tier can be played like this.
    pub(super) fn suits_exercise(&self) -> bool {
        self.rules == Rules::default() && !self.seats.iter().any(Seat::is_computer)
    }

    pub(super) fn rows(&self) -> Vec<SetupRow> {
        let mut rows = SetupRow::size(self.rules.size());
        rows.extend([
            SetupRow::stepper(ControlId::InARow, Message::Number(self.rules.win())),
            SetupRow::seat(Some(Message::PlaysFirst), &self.seats, 0),
            SetupRow::seat(Some(Message::PlaysSecond), &self.seats, 1),
            SetupRow::buttons([ControlId::SwapPlayers]),
        ]);
        rows
    }

    pub(super) fn edited(&self, edit: &Edit) -> Option<Self> {
        let mut setup = self.clone();
        match (edit.control, &edit.gesture) {
            (ControlId::Columns | ControlId::Rows, _) => {
                setup.rules = self.rules_for(edit.resized(self.rules.size(), 1)?)?
            }
            (ControlId::InARow, Gesture::Step(step)) => {
                setup.rules =
                    Rules::new(self.rules.size(), step.apply(self.rules.win(), 1)?).ok()?
            }
            (ControlId::SwapPlayers, Gesture::Press) => setup.seats.reverse(),
            _ => {
                let (index, seat) = edit.reseated(&self.seats)?;
                setup.seats[index] = seat;
            }
        }
        Some(setup)
    }

    /// The winning length follows the board, unless the player has set another.
    fn rules_for(&self, size: Size) -> Option<Rules> {
        let has_own_length = Rules::for_size(self.rules.size()) != Ok(self.rules);
        let same_length = Rules::new(size, self.rules.win()).ok().filter(|_| has_own_length);
        same_length.or(Rules::for_size(size).ok())
    }
}

impl TryFrom<SetupFile> for Setup {
    type Error = Damage;

    fn try_from(file: SetupFile) -> Result<Self, Damage> {
        let size = file.size.parse().map_err(Damage::Size)?;
        let rules = Rules::new(size, file.win).map_err(Damage::Rules)?;
        Ok(Self { rules, seats: file.players, tier: None })
    }
}

impl From<Setup> for SetupFile {
    fn from(Setup { rules, seats, .. }: Setup) -> Self {
        Self { size: rules.size().to_string(), win: rules.win(), players: seats }
    }
}
