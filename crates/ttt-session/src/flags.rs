//! What the player asked for at the start. The manual says what each flag does.

use std::path::PathBuf;

use ttt_core::Size;
use ttt_core::tictactoe::Tier;
use ttt_engine::Level;

use crate::error::{UsageError, ValueError};
pub use crate::flag_name::Flag;
use crate::language::Language;
pub use crate::limits::DELAY_MS;
use crate::room::UnfitForRoom;
use crate::seat::Seat;
use crate::theme::Theme;

/// The options of play, as plain values. They win over what is remembered.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "each is the flag of that name")]
pub struct Flags {
    pub file: Option<PathBuf>,
    pub size: Option<Size>,
    pub win: Option<usize>,
    pub players: Vec<Seat>,
    pub vs: Option<Level>,
    pub seed: Option<u64>,
    pub tier: Option<Tier>,
    pub student_id: Option<String>,
    pub deck: Option<PathBuf>,
    pub peek: Option<u64>,
    pub dodge: Option<u64>,
    pub endless: bool,
    pub save: Option<PathBuf>,
    pub theme: Option<Theme>,
    pub sound: Option<bool>,
    pub language: Option<Language>,
    pub ascii: bool,
}

impl Flags {
    pub(crate) fn given(&self) -> impl Iterator<Item = Flag> {
        let all = [
            (Flag::File, self.file.is_some()),
            (Flag::Size, self.size.is_some()),
            (Flag::Win, self.win.is_some()),
            (Flag::Player, !self.players.is_empty()),
            (Flag::Vs, self.vs.is_some()),
            (Flag::Seed, self.seed.is_some()),
            (Flag::Tier, self.tier.is_some()),
            (Flag::StudentId, self.student_id.is_some()),
            (Flag::Deck, self.deck.is_some()),
            (Flag::Peek, self.peek.is_some()),
            (Flag::Dodge, self.dodge.is_some()),
            (Flag::Endless, self.endless),
            (Flag::Save, self.save.is_some()),
        ];
        all.into_iter().filter_map(|(flag, given)| given.then_some(flag))
    }

    /// The same flags, with each player after the first on another device.
    pub(crate) fn for_room(mut self) -> Result<Self, UsageError> {
        if self.vs.is_some() || self.players.iter().any(Seat::is_computer) {
            return Err(UsageError::Unfit(UnfitForRoom::HasComputer));
        }
        if self.players.len() == 1 {
            self.players.push(Seat::default());
        }
        self.players.iter_mut().skip(1).for_each(|seat| *seat = seat.placed(false));
        Ok(self)
    }

    /// The seats that `--player` and `--vs` ask for, if they ask for any.
    pub(crate) fn seats(&self) -> Option<Vec<Seat>> {
        match self.vs {
            Some(level) => {
                Some(vec![self.players.first().cloned().unwrap_or_default(), Seat::Computer(level)])
            }
            None => Some(self.players.clone()).filter(|players| !players.is_empty()),
        }
    }
}

/// The tier that `--tier` or a save names.
pub fn tier_named(name: &str) -> Option<Tier> {
    Tier::ALL.into_iter().find(|tier| tier.grade().eq_ignore_ascii_case(name))
}

/// What the title shows of a student's ID.
///
/// # Errors
///
/// If it has fewer digits.
pub fn last_four_digits(id: &str) -> Result<String, ValueError> {
    let digits: String = id.chars().filter(char::is_ascii_digit).collect();
    let start = digits.len().checked_sub(4).ok_or(ValueError::StudentId)?;
    Ok(digits[start..].to_owned())
}
