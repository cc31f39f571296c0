//! The board and the two seats: from flags, from the chooser, and in files.

use serde::{Deserialize, Serialize};
use ttt_core::Size;
use ttt_core::tictactoe::{Rules, Tier};
use ttt_engine::Level;

use crate::control::{ControlId, Edit, Gesture};
use crate::error::{Damage, UsageError};
use crate::flags::Flags;
use crate::game::{FormControl, FormRow, SetupRows};
use crate::message::Message;
use crate::seat::{Seat, Who};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SetupFile", into = "SetupFile")]
pub(crate) struct Setup {
    pub(super) rules: Rules,
    pub(super) seats: [Seat; 2],
    /// The seat that opens every game, unless the players take turns.
    pub(super) opener: Option<usize>,
    /// A save has it beside the setup, and the settings never do.
    pub(super) tier: Option<Tier>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupFile {
    size: String,
    win: usize,
    players: [Seat; 2],
    /// The opener, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<u64>,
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
            // The flags give the seats in the order of play.
            opener: self.opener.filter(|_| flags.seats().is_none()),
            tier: flags.tier,
        })
    }

    /// Whether a tier can be played like this.
    pub(super) fn suits_exercise(&self) -> bool {
        self.rules == Rules::default() && !self.seats.iter().any(Seat::is_computer)
    }

    pub(super) fn rows(&self) -> SetupRows {
        use ControlId::{AgainstComputer, AgainstFriends, AgainstPeople, FirstMove};
        let choices = [AgainstComputer, AgainstPeople, AgainstFriends];
        let against = FormRow::against(choices, &self.seats);
        let opener = |opener: Option<usize>| {
            let label = match opener.map(|seat| Who::on_screen(&self.seats, seat)) {
                Some(Who::Computer(_, None)) => Message::TheComputer,
                Some(who) => Message::Player(who),
                None => Message::ControlLabel(FirstMove(None)),
            };
            FormControl::Choice(FirstMove(opener), label, opener == self.opener)
        };
        let first_move =
            FormRow::labelled(Message::FirstMove, [Some(0), Some(1), None].map(opener));
        let mut more = FormRow::size(self.rules.size());
        more.extend([
            FormRow::count(ControlId::InARow, self.rules.win()),
            FormRow::seat(Some(Message::Players), &self.seats, 0),
            FormRow::seat(None, &self.seats, 1),
        ]);
        let first = [Some(against), FormRow::level(&self.seats), Some(first_move)];
        SetupRows { first: first.into_iter().flatten().collect(), more }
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
            (ControlId::AgainstComputer, _) if self.seats.iter().any(Seat::is_computer) => {}
            (ControlId::AgainstComputer, _) => setup.seats[1] = Seat::Computer(Level::Easy),
            (ControlId::AgainstFriends, _) => setup.seats = Seat::with_friend(&self.seats),
            (ControlId::AgainstPeople, _) => setup
                .seats
                .iter_mut()
                .filter(|seat| !seat.is_here())
                .for_each(|seat| *seat = Seat::default()),
            (ControlId::FirstMove(opener @ (None | Some(0 | 1))), _) => setup.opener = opener,
            _ if edit.levelled(&mut setup.seats) => {}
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
        let opener = match file.first {
            None => None,
            Some(first @ 1..=2) => Some(first as usize - 1),
            Some(_) => return Err(Damage::OutOfRange { field: "first", range: 1..=2 }),
        };
        Ok(Self { rules, seats: file.players, opener, tier: None })
    }
}

impl From<Setup> for SetupFile {
    fn from(Setup { rules, seats, opener, .. }: Setup) -> Self {
        let first = opener.map(|seat| seat as u64 + 1);
        Self { size: rules.size().to_string(), win: rules.win(), players: seats, first }
    }
}
