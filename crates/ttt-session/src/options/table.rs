//! The one table of options. The command line and the page's address are both read by it.

use std::path::PathBuf;
use std::time::Duration;

use ttt_engine::Level;
use ttt_games::field::DELAY_MS;
use ttt_games::tier_named;
use ttt_words::{Phrase, say};

use super::Options;
use crate::theme::Theme;

pub struct Spec {
    pub name: &'static str,
    pub short: Option<char>,
    /// What `--help` calls its value.
    pub value_name: &'static str,
    pub help: &'static str,
    pub read: Read,
    /// Whether it fits every game. Each game lists the other options that fit it.
    pub is_general: bool,
}

/// How an option's value is read into the options.
#[derive(Clone, Copy)]
pub enum Read {
    Text(fn(&mut Options, &str) -> Result<(), Phrase>),
    /// The value is one of some words, in any letter case. The second function gets its place.
    Word(fn() -> Vec<&'static str>, fn(&mut Options, usize)),
    Path(fn(&mut Options, PathBuf)),
    /// The option has no value.
    Switch(fn(&mut Options)),
}

const fn spec(
    name: &'static str,
    value_name: &'static str,
    help: &'static str,
    read: Read,
) -> Spec {
    Spec { name, short: None, value_name, help, read, is_general: false }
}

const fn general(spec: Spec) -> Spec {
    Spec { is_general: true, ..spec }
}

#[rustfmt::skip]
pub static TABLE: [Spec; 16] = [
    spec("size", "COLSxROWS", "The board, such as 4 or 7x6 [default: 3x3, and 4x4 for Memory]",
        Read::Text(|it, text| set(&mut it.rules.size, text.parse()?))),
    spec("win", "K", "Marks in a row that win [default: the shorter side, at most 5]",
        Read::Text(|it, text| set(&mut it.rules.win, number(text)?))),
    Spec { short: Some('p'), ..spec("player", "NAME",
        "A player, once a seat, in order of play; computer:LEVEL seats the computer",
        Read::Text(|it, text| text.parse().map(|seat| it.players.push(seat)))) },
    spec("vs", "LEVEL", "Play first against the computer",
        Read::Word(levels, |it, place| it.vs = Some(Level::ALL[place]))),
    spec("seed", "N", "The same seed and moves give the same game",
        Read::Text(|it, text| set(&mut it.seed, number(text)?))),
    // In an address a plus stands for a space, so `tier=a+` arrives as "a ".
    spec("tier", "TIER", "Play one tier of the game's classroom exercise: c, b, a or a+",
        Read::Text(|it, text| set(&mut it.tier, tier_named(&text.replace(' ', "+"))?))),
    spec("student-id", "ID", "Put the last four digits of ID in the title",
        Read::Text(|it, text| set(&mut it.student_id, last_four_digits(text)?))),
    spec("deck", "PATH", "Memory: presidents, animals, shapes, sums, portraits, a folder of \
        pictures or a list file [default: presidents]",
        Read::Path(|it, path| it.deck = Some(path))),
    spec("peek", "MS", "Memory: how long a mismatch shows, in milliseconds [default: 1000]",
        Read::Text(|it, text| set(&mut it.rules.peek, delay(text)?))),
    spec("dodge", "MS",
        "Catch: how long a button waits before it jumps, in milliseconds [default: 150]",
        Read::Text(|it, text| set(&mut it.rules.dodge, delay(text)?))),
    spec("endless", "", "Catch: play on for ever",
        Read::Switch(|it| it.rules.endless = true)),
    spec("save", "FILE", "Keep the game in FILE after every move",
        Read::Path(|it, path| it.save = Some(path))),
    general(spec("theme", "THEME", "The colours [default: the system's, or else light]",
        Read::Word(themes, |it, place| it.theme = Some(Theme::ALL[place])))),
    general(spec("sound", "SOUND", "The window's sound effects [default: on]",
        Read::Word(on_or_off, |it, place| it.sound = Some(place == 0)))),
    general(spec("lang", "CODE",
        "The language, such as es or de [default: the system's, but English for a piped game]",
        Read::Text(|it, text| set(&mut it.language, text.parse()?)))),
    general(spec("ascii", "", "Draw with ASCII characters only",
        Read::Switch(|it| it.ascii = true))),
];

fn set<T>(option: &mut Option<T>, value: T) -> Result<(), Phrase> {
    *option = Some(value);
    Ok(())
}

fn levels() -> Vec<&'static str> {
    Level::ALL.iter().map(|level| level.name()).collect()
}

fn themes() -> Vec<&'static str> {
    Theme::ALL.map(Theme::word).into()
}

pub(super) fn on_or_off() -> Vec<&'static str> {
    vec!["on", "off"]
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, Phrase> {
    text.parse().or(Err(say!("not-a-whole-number")))
}

fn delay(text: &str) -> Result<Duration, Phrase> {
    let ms = text.parse().ok().filter(|ms| DELAY_MS.contains(ms));
    ms.map(Duration::from_millis).ok_or(say!("not-a-delay", limit = *DELAY_MS.end()))
}

fn last_four_digits(id: &str) -> Result<String, Phrase> {
    let digits: String = id.chars().filter(char::is_ascii_digit).collect();
    let start = digits.len().checked_sub(4).ok_or(say!("short-student-id"))?;
    Ok(digits[start..].to_owned())
}
