//! The two names of a room: the long one in its link, and the short code that a child reads aloud.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ttt_words::{Phrase, say};

/// The letters i, l, o and u are left out, because they are easily misread.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 16;

/// A room's name, which has 80 bits. Whoever knows it may take a free seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomId([u8; LENGTH]);

/// A few digits that lead to a room for as long as it has a free seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

impl RoomId {
    /// The name that some bytes give. Nobody must be able to guess them.
    pub fn from_random(bytes: [u8; LENGTH]) -> Self {
        Self(bytes.map(|byte| LETTERS[usize::from(byte) % LETTERS.len()]))
    }
}

impl Code {
    const DIGITS: RangeInclusive<usize> = 6..=12;

    /// The code that has the last digits of a number.
    pub fn from_random(number: u64, digits: usize) -> Self {
        let digits = digits.clamp(*Self::DIGITS.start(), *Self::DIGITS.end());
        Self(format!("{:0digits$}", number % 10_u64.pow(digits as u32)))
    }
}

/// Undoes what a person may do to a name in copying it: groups, capitals, and letters for digits.
fn as_meant(text: &str) -> String {
    let kept = text.chars().filter(|&it| !it.is_whitespace() && !"-‐‑–—_".contains(it));
    kept.collect::<String>().to_lowercase().replace('o', "0").replace(['i', 'l'], "1")
}

impl FromStr for RoomId {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let letters = <[u8; LENGTH]>::try_from(as_meant(text).as_bytes()).ok();
        let letters = letters.filter(|all| all.iter().all(|letter| LETTERS.contains(letter)));
        letters.map(Self).ok_or(say!("room-name-mistyped"))
    }
}

impl FromStr for Code {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let digits = as_meant(text);
        let is_code =
            Self::DIGITS.contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
        is_code.then_some(Self(digits)).ok_or(say!("room-name-mistyped"))
    }
}

impl TryFrom<String> for RoomId {
    type Error = Phrase;

    fn try_from(text: String) -> Result<Self, Phrase> {
        text.parse()
    }
}

impl TryFrom<String> for Code {
    type Error = Phrase;

    fn try_from(text: String) -> Result<Self, Phrase> {
        text.parse()
    }
}

impl From<RoomId> for String {
    fn from(room: RoomId) -> Self {
        room.to_string()
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| out.write_char(letter.into()))
    }
}

/// A code is shown in two groups, which are easier to read aloud.
impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(self.0.len() / 2);
        write!(out, "{first} {second}")
    }
}
