//! A hub with clients that say whatever JSON a test gives them.

use std::net::Ipv4Addr;
use std::time::Duration;

use serde_json::{Value, json};
use ttt_online::hub::{Capacity, ConnectionId, Frame, Hub};
use ttt_online::protocol::{VERSION, room_of};

pub(crate) const SECOND: Duration = Duration::from_secs(1);
pub(crate) const MINUTE: Duration = Duration::from_secs(60);

pub(crate) struct Bare {
    pub(crate) hub: Hub,
    now: Duration,
    open: Vec<ConnectionId>,
}

/// Memory for two, after so many turns of the same two cards, which are no pair.
pub(crate) fn memory(pairs: usize, moves: usize) -> Value {
    let cards: Vec<_> =
        (0..pairs).map(|it| json!({ "kind": "word", "name": format!("card {it}") })).collect();
    let deal: Vec<_> = (0..2 * pairs).map(|cell| cell % pairs).collect();
    let setup =
        json!({ "size": format!("{pairs}x2"), "players": ["", ""], "peek_ms": 1000, "deck": null });
    let moves: Vec<_> = (0..moves).map(|it| json!({ "cell": it % 2, "ms": it * 1000 })).collect();
    json!({ "format": 3, "game": "memory", "setup": setup, "cards": cards, "deal": deal, "seed": 1, "moves": moves })
}

/// The hello of a player in one of some numbered rooms. With a game, it is the host's.
pub(crate) fn hello(room: usize, player: u64, game: Option<Value>) -> Value {
    let (secret, device) = (format!("{room:016}"), format!("{player:016}"));
    let open = game.map(|game| json!({ "secret": secret, "game": game }));
    json!({ "hello": { "protocol": VERSION, "room": room_of(&secret), "device": device, "player": player, "attempt": 1, "open": open } })
}

pub(crate) fn request(id: u64, request: Value) -> Value {
    json!({ "request": { "id": id, "request": request } })
}

/// A move in the position of some news.
pub(crate) fn moved(id: u64, news: &Value, cell: usize) -> Value {
    request(id, json!({ "move": { "version": news["room"]["state"]["version"], "cell": cell } }))
}

/// Why the room has refused the last request of the player who got this news, if it has.
pub(crate) fn refusal(news: &Value) -> Option<&str> {
    let member = &news["room"]["state"]["seats"][news["room"]["seat"].as_u64()? as usize]["member"];
    member["refused"][1].as_str().filter(|_| member["refused"][0] == member["handled"])
}

impl Bare {
    pub(crate) fn new(rooms: usize) -> Self {
        Self {
            hub: Hub::new(Capacity::UpTo(rooms), [7; 32]),
            now: Duration::ZERO,
            open: Vec::new(),
        }
    }

    pub(crate) fn connect(&mut self, address: u32) -> ConnectionId {
        *self.open.push_mut(self.hub.connect(Ipv4Addr::from(address).into()))
    }

    /// A new connection, and the answer to its first message.
    pub(crate) fn enter(&mut self, message: &Value) -> (ConnectionId, Value) {
        let id = self.connect(1);
        (id, self.say(id, message))
    }

    /// Sends a message, and gives the last that the connection then has, or null.
    pub(crate) fn say(&mut self, id: ConnectionId, message: &Value) -> Value {
        self.hub.receive(id, Some(&message.to_string()));
        self.hear(id)
    }

    pub(crate) fn hear(&mut self, id: ConnectionId) -> Value {
        let text = |frame| match frame {
            Frame::Text(text) if text != "\"beat\"" => serde_json::from_str(&text).ok(),
            _ => None,
        };
        self.frames(id).into_iter().filter_map(text).next_back().unwrap_or_default()
    }

    pub(crate) fn frames(&mut self, id: ConnectionId) -> Vec<Frame> {
        std::iter::from_fn(|| self.hub.next_frame(id)).collect()
    }

    /// Lets time pass, in which no client says anything.
    pub(crate) fn wait_silently(&mut self, time: Duration) {
        self.now += time;
        while let Some(deadline) = self.hub.deadline().filter(|&it| it <= self.now) {
            self.hub.advance(deadline);
        }
        self.hub.advance(self.now);
    }

    /// Lets whole seconds pass, in which every client answers its pings.
    pub(crate) fn wait(&mut self, time: Duration) {
        for _ in 0..time.as_secs() {
            self.open.iter().for_each(|&id| self.hub.receive(id, None));
            self.wait_silently(SECOND);
        }
    }
}
