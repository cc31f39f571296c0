//! The options in a web page's address: `?game=memory&size=4`.

use crate::command::PresetId;
use crate::config::{Mode, Start};
use crate::deck::BuiltIn;
use crate::error::{UsageError, ValueError};
use crate::flags::{self, DELAY_MS, Flags};
use crate::game::AnySetup;
use crate::games::TICTACTOE;
use crate::theme::Theme;

/// The starts of names that other sites add to a link when it is shared.
const NOT_OURS: [&str; 5] = ["utm_", "fbclid", "gclid", "authuser", "pli"];

/// What an address asks for.
#[derive(Debug)]
pub struct Address {
    /// What to show first.
    pub start: Start,
    /// The rest.
    pub flags: Flags,
}

impl Address {
    /// Reads options by the names and with the values that the command line has.
    ///
    /// # Errors
    ///
    /// If one is unknown, has a bad value, or does not fit the game.
    pub fn parse(pairs: &[(String, String)], games: &[AnySetup]) -> Result<Self, UsageError> {
        let (mut preset, mut flags) =
            (PresetId { game: TICTACTOE, word: TICTACTOE.0 }, Flags::default());
        let ours =
            pairs.iter().filter(|(name, _)| !NOT_OURS.iter().any(|start| name.starts_with(start)));
        for (name, value) in ours.clone() {
            let name = name.to_lowercase();
            // In an address a plus stands for a space, so `tier=a+` arrives as "a ".
            let value =
                if name == "tier" { &value.replace(' ', "+") } else { ttt_text::trim(value) };
            let read = match name.as_str() {
                "game" => game(value, games).map(|named| preset = named),
                _ => set(&mut flags, &name, value),
            };
            read.map_err(|cause| UsageError::BadOption { name, value: value.to_owned(), cause })?;
        }
        Mode::Preset(preset).check(&flags, games)?;
        // A link that is handed out must not depend on the board that each child played last.
        let start = if ours.count() == 0 { Start::New(TICTACTOE) } else { Start::Preset(preset) };
        Ok(Self { start, flags })
    }
}

fn game(word: &str, games: &[AnySetup]) -> Result<PresetId, ValueError> {
    let presets = games.iter().flat_map(|game| game.presets()).map(|(id, _)| (id.word, id));
    one_of(&word.replace('-', ""), presets)
}

fn set(flags: &mut Flags, name: &str, value: &str) -> Result<(), ValueError> {
    let switch = || one_of(value, [("on", true), ("off", false)]);
    let delay = || value.parse().ok().filter(|ms| DELAY_MS.contains(ms)).ok_or(ValueError::Delay);
    match name {
        "size" => flags.size = Some(value.parse().map_err(ValueError::Size)?),
        "win" => flags.win = Some(value.parse().map_err(|_| ValueError::Number)?),
        "player" | "p" => flags.players.push(value.parse()?),
        "vs" => flags.vs = Some(value.to_lowercase().parse().map_err(|_| ValueError::Level)?),
        "seed" => flags.seed = Some(value.parse().map_err(|_| ValueError::Number)?),
        "tier" => flags.tier = Some(flags::tier_named(value).ok_or(ValueError::Tier)?),
        "student-id" => flags.student_id = Some(flags::last_four_digits(value)?),
        "deck" => {
            flags.deck =
                Some(one_of(value, BuiltIn::ALL.map(|deck| (deck.word(), deck.word())))?.into())
        }
        "peek" => flags.peek = Some(delay()?),
        "dodge" => flags.dodge = Some(delay()?),
        "endless" => flags.endless = value.is_empty() || switch()?,
        "theme" => {
            flags.theme = Some(one_of(value, Theme::ALL.map(|theme| (theme.word(), theme)))?)
        }
        "lang" => flags.language = Some(value.parse()?),
        "sound" => flags.sound = Some(switch()?),
        _ => return Err(ValueError::UnknownOption),
    }
    Ok(())
}

fn one_of<T>(
    word: &str,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> Result<T, ValueError> {
    let (words, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let place = words.iter().position(|other| other.eq_ignore_ascii_case(word));
    place.and_then(|place| values.into_iter().nth(place)).ok_or(ValueError::NotOneOf(words))
}
