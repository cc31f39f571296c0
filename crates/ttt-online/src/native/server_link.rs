//! A link as a player pastes it.

use std::str::FromStr;

use hyper::Uri;

use crate::link::{ROOM_OPTION, RoomId};
use crate::protocol::SOCKET;

const NO_LINK: &str = "that is no link: give the one that the host was shown, such as http://192.168.1.5:8080/?room=...";
const BAD_ROOM: &str = "the room's name is cut short or mistyped: copy the whole link";

/// The link to a server's page, and perhaps to one of its rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerLink {
    /// It starts with `http` and ends in a slash.
    site: String,
    room: Option<RoomId>,
}

impl ServerLink {
    pub(super) fn of_site(site: String) -> Self {
        Self { site, room: None }
    }

    /// The address of the server's page.
    pub fn site(&self) -> &str {
        &self.site
    }

    /// The room that it names.
    pub fn room(&self) -> Option<&RoomId> {
        self.room.as_ref()
    }

    /// The address of the server's WebSocket.
    pub fn socket(&self) -> String {
        self.site.replacen("http", "ws", 1) + SOCKET
    }
}

impl FromStr for ServerLink {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A chat may have put it in brackets, or at the end of a sentence.
        let text = text.trim().trim_start_matches("Link:").trim_matches([' ', '<', '>', '.', '"']);
        let has_scheme = text.contains("://");
        if !has_scheme && !text.contains([':', '/', '?']) {
            return Err(NO_LINK);
        }
        let whole = if has_scheme { text.to_owned() } else { format!("http://{text}") };
        let uri: Uri = whole.parse().map_err(|_| NO_LINK)?;
        let scheme = uri.scheme_str().filter(|it| ["http", "https"].contains(it)).ok_or(NO_LINK)?;
        let (authority, path) = (uri.authority().ok_or(NO_LINK)?, uri.path());
        let folder = path.trim_end_matches("index.html").trim_end_matches('/');
        let mut options =
            uri.query().unwrap_or_default().split('&').filter_map(|it| it.split_once('='));
        let room = options.find(|(name, _)| name.eq_ignore_ascii_case(ROOM_OPTION));
        let room = room.map(|(_, name)| name.parse().map_err(|_| BAD_ROOM)).transpose()?;
        Ok(Self { site: format!("{scheme}://{authority}{folder}/"), room })
    }
}
