//! A link, a server's address or a room's code, as a player types or pastes it.

use std::str::FromStr;

use percent_encoding::percent_decode_str;
use ttt_games::room::{Code, RoomId};
use ttt_words::{Phrase, say};

use crate::keymap;

/// The option of the page's address that names a room.
pub const ROOM_OPTION: &str = "room";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomAddress {
    /// The address of a server's page. It starts with `http` and ends in a slash.
    pub site: Option<String>,
    pub room: Option<RoomName>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomName {
    Id(RoomId),
    Code(Code),
}

impl FromStr for RoomName {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let text = keymap::plain_line(text);
        text.parse().map(Self::Code).or_else(|_| text.parse().map(Self::Id))
    }
}

impl FromStr for RoomAddress {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        // A chat may have put it in brackets, or at the end of a sentence.
        let text = ttt_text::trim(text).trim_start_matches("Link:");
        let text = text.trim_matches([' ', '<', '>', '.', '"']);
        let (link, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if !link.contains([':', '/', '?', '.']) {
            return Ok(Self { site: None, room: Some(text.parse().or(Err(say!("no-link")))?) });
        }
        let without_fragment = link.split('#').next().unwrap_or_default();
        let (page, query) = without_fragment.split_once('?').unwrap_or((without_fragment, ""));
        let mut options = query.split('&').filter_map(|option| option.split_once('='));
        let room = options.find(|(name, _)| name.eq_ignore_ascii_case(ROOM_OPTION));
        let room = room.map_or(String::new(), |(_, name)| name.replace('+', " "));
        // A name or a code may follow after a space, or go on after one.
        let room = percent_decode_str(&room).decode_utf8_lossy() + rest;
        let room = (!room.is_empty()).then(|| room.parse()).transpose()?;
        Ok(Self { site: Some(site_of(page).ok_or(say!("no-link"))?), room })
    }
}

fn site_of(page: &str) -> Option<String> {
    let (scheme, place) = page.split_once("://").unwrap_or(("http", page));
    let (scheme, folder) =
        (scheme.to_lowercase(), place.trim_end_matches("index.html").trim_end_matches('/'));
    let is_plain = folder.starts_with(|first| first != '/')
        && folder.chars().all(|it| it.is_ascii_graphic() && it != '@');
    (is_plain && ["http", "https"].contains(&&*scheme)).then(|| format!("{scheme}://{folder}/"))
}
