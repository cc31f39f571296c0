//! A client that says whatever JSON a test gives it.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};
use ttt_online::protocol::{VERSION, room_of, socket_of};

/// One connection to a server.
pub struct Wire(WebSocket<TcpStream>);

impl Wire {
    /// One that has yet to say hello.
    pub fn connect(link: &str) -> Self {
        let stream = TcpStream::connect(link.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(tungstenite::client(socket_of(link), stream).unwrap().0)
    }

    /// The hello of a player whose device is made of one letter, in the room that a secret opens.
    /// With a game, it is the host's.
    pub fn hello(secret: &str, player: char, game: Option<Value>) -> Value {
        let (room, device) = (room_of(secret), player.to_string().repeat(16));
        let (player, open) =
            (player as u8, game.map(|game| json!({ "secret": secret, "game": game })));
        json!({ "hello": { "protocol": VERSION, "room": room, "device": device, "player": player, "attempt": 1, "open": open } })
    }

    /// Sends a frame. The server may have gone before it has read it all.
    pub fn send(&mut self, frame: impl Into<Message>) {
        let _ = self.0.send(frame.into());
    }

    /// Sends a message, and gives the next one that comes.
    pub fn say(&mut self, message: &Value) -> Value {
        self.send(message.to_string());
        self.receive()
    }

    /// The next message other than a beat, or null once the connection has ended.
    pub fn receive(&mut self) -> Value {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) if text != "\"beat\"" => {
                    return serde_json::from_str(&text).unwrap();
                }
                Ok(_) => {}
                Err(tungstenite::Error::Io(cause))
                    if cause.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the server says nothing")
                }
                Err(_) => return Value::Null,
            }
        }
    }
}
