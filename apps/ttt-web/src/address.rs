//! The options in the page's address. They are always those that a reload should follow.

use std::fmt;

use percent_encoding::percent_decode_str;
use ttt_games::room::RoomId;
use ttt_session::options::{WORDS, is_about_game, is_option};
use ttt_session::room::ROOM_OPTION;

/// Each option as it was written, such as `tier=a+`.
#[derive(Default)]
pub(crate) struct Address(Vec<String>);

impl Address {
    /// A list of words is in the fragment, which a browser sends to no server.
    pub(crate) fn new(query: &str, fragment: &str) -> Self {
        let words = fragment.strip_prefix('#').filter(|it| pair(it).0 == WORDS);
        let options = query.trim_start_matches('?').split('&').filter(|it| !it.is_empty());
        Self(options.chain(words).map(String::from).collect())
    }

    /// Names a room, or none, in place of any other. A room has its own game, so of the other
    /// options only those stay that say how the page looks and sounds.
    pub(crate) fn set_room(&mut self, room: Option<RoomId>) {
        if room.is_some() || self.pairs().iter().any(|(name, _)| name == ROOM_OPTION) {
            self.0.retain(|it| is_option(&pair(it).0) && !is_about_game(&pair(it).0));
            self.0.splice(..0, room.map(|room| format!("{ROOM_OPTION}={room}")));
        }
    }

    /// Each name, in lower case, with its value.
    pub(crate) fn pairs(&self) -> Vec<(String, String)> {
        self.0.iter().map(|option| pair(option)).collect()
    }

    pub(crate) fn names_game(&self) -> bool {
        self.pairs().iter().any(|(name, _)| is_about_game(name))
    }

    /// Takes out what other sites have added, and the options that no longer hold.
    pub(crate) fn tidy(&mut self, is_overruled: impl Fn(&str) -> bool) {
        self.0.retain(|option| {
            let (name, _) = pair(option);
            name == ROOM_OPTION || is_option(&name) && !is_overruled(&name)
        });
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (words, options): (Vec<&str>, Vec<&str>) =
            self.0.iter().map(String::as_str).partition(|option| pair(option).0 == WORDS);
        if !options.is_empty() {
            write!(out, "?{}", options.join("&"))?;
        }
        words.last().map_or(Ok(()), |words| write!(out, "#{words}"))
    }
}

fn pair(option: &str) -> (String, String) {
    let decode =
        |text: &str| percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned();
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    (decode(name).to_lowercase(), decode(value))
}
