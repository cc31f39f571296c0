//! The messages between a device and a server, and their limits. `docs/protocol.md` explains them.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ttt_decks::SeenCard;
use ttt_games::room::{Badge, Code, Numbered, Presence, RoomEnd, RoomId, RoomState};
use ttt_games::{Record, TimedMove};

/// Changes whenever an older client or server would misunderstand a message.
pub const VERSION: u64 = 3;
/// The WebSocket's path, beside the page.
pub const SOCKET: &str = "socket";

/// The longest message that holds a picture.
pub const MAX_PICTURE_BYTES: usize = 512 << 10;
/// The longest other message to a server.
pub const MAX_MESSAGE_BYTES: usize = 256 << 10;
/// The most moves in one game.
pub const MAX_MOVES: usize = 2000;
/// The longer side of a picture that is sent as a JPEG.
pub const JPEG_SIDE: u32 = 448;
/// The same for a PNG, which is for a picture that is partly transparent.
pub const PNG_SIDE: u32 = 256;

/// After so long without a message either way, a server shows that it is there.
pub const BEAT: Duration = Duration::from_secs(10);
/// A device gives up a connection that has been silent for so long.
pub const SILENCE: Duration = Duration::from_secs(25);

const SECRET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

/// What a device says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum ToServer {
    /// The first message of a connection to a room.
    Hello(Box<Hello>),
    /// The only message of a connection that asks where a code leads.
    Find {
        protocol: u64,
        code: Code,
    },
    Request(Numbered),
    /// From the host: a picture for the guests.
    Picture(Picture),
    /// The seat is no longer wanted.
    Leave,
}

/// Asks for a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hello {
    /// The protocol's [`VERSION`].
    pub protocol: u64,
    pub room: RoomId,
    /// The secret that one device has for this room.
    pub device: String,
    /// The number that tells this player from any other on the device.
    pub player: u64,
    /// It grows with each of the player's connections, so a hello that was held up displaces no later one.
    pub attempt: u64,
    /// Whether the player would take over a seat that the device has under another number.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reclaims: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// From the host: what to open the room with, if the server does not have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open: Option<Opening>,
    /// How the room stood when the player last heard of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// The room's name is made from it, so nobody but the host can open that room.
    pub secret: String,
    pub game: Record,
    /// A deal that is on its way. The guests may have played it before the server forgot the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<Numbered>,
}

/// A state of a room and its moves, with the seal that the server put on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    pub state: RoomState,
    pub moves: Vec<TimedMove>,
    pub seal: String,
}

/// In one deal, these cells show this JPEG or PNG, which is in Base64.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    pub deal: u64,
    pub cells: Vec<usize>,
    pub data: Arc<str>,
}

/// What a server says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    /// The answer to a hello, and the news of any change.
    Room(Box<News>),
    /// The picture of a card that has been turned. News of the room follows it.
    Picture(Picture),
    /// There is no space for a picture that the host has sent.
    NoSpace,
    /// The room that a code leads to.
    Found(RoomId),
    /// Nothing has happened, and the connection is well.
    Beat,
    /// The answer to `leave`.
    Bye,
    End(RoomEnd),
}

/// How a room stands, with what has happened in its game since the last news on this connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct News {
    pub seat: usize,
    pub presence: Vec<Presence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    pub state: RoomState,
    pub seal: String,
    pub ms: u64,
    /// The whole game, unless it has only had moves added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Record>,
    /// For the host, with a whole game: the cells whose pictures the room has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<TimedMove>,
    /// For a guest: the cards that those moves have turned for the first time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<SeenCard>,
}

impl ToServer {
    /// Reads a message.
    ///
    /// # Errors
    ///
    /// With the reason to give for ending the connection.
    pub fn parse(text: &str) -> Result<Self, RoomEnd> {
        match serde_json::from_str(text) {
            Ok(picture @ Self::Picture(_)) => Ok(picture),
            _ if text.len() > MAX_MESSAGE_BYTES => Err(RoomEnd::Malformed),
            Ok(Self::Hello(hello)) if hello.protocol != VERSION => Err(RoomEnd::OtherProtocol),
            Ok(Self::Find { protocol, .. }) if protocol != VERSION => Err(RoomEnd::OtherProtocol),
            Ok(Self::Hello(hello)) if !hello.has_secrets() => Err(RoomEnd::Malformed),
            Err(_) if is_other_version(text) => Err(RoomEnd::OtherProtocol),
            message => message.or(Err(RoomEnd::Malformed)),
        }
    }
}

impl Hello {
    pub fn badge(&self) -> Badge {
        Badge { device: hex::encode(&Sha256::digest(&self.device)[..8]), player: self.player }
    }

    fn has_secrets(&self) -> bool {
        let mut secrets = self.open.iter().map(|it| &it.secret).chain([&self.device]);
        secrets.all(|secret| SECRET_LENGTHS.contains(&secret.len()))
    }
}

/// The name of the room that a host's secret opens.
pub fn room_of(secret: &str) -> RoomId {
    let digest = Sha256::digest(secret);
    RoomId::from_random(std::array::from_fn(|place| digest[place]))
}

/// The address of the WebSocket of the server whose page is at `site`.
pub fn socket_of(site: &str) -> String {
    site.replacen("http", "ws", 1) + SOCKET
}

/// Another version's hello may have any other fields.
fn is_other_version(text: &str) -> bool {
    let message: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    message["hello"]["protocol"].as_u64().is_some_and(|version| version != VERSION)
}

/// A message as it is sent.
pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("the messages have only strings as keys")
}
