//! What one move costs early and late in a game of twelve players, with no sockets.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use ttt_online::client::{Client, Device, Purpose};
use ttt_online::hub::{Capacity, Frame, Hub};
use ttt_online::protocol::room_of;
use ttt_session::room::{RoomAddress, RoomName, RoomNews};
use ttt_session::{Abilities, Config, Input, Reply, Session, Start};
use ttt_tests::rooms::Wire;

const GAMES: usize = 200;
const TIMED_MOVES: [usize; 2] = [1, 1900];

/// As much of a server's news as the benchmark looks at.
#[derive(Deserialize)]
pub(crate) struct News {
    pub(crate) room: Room,
}

#[derive(Deserialize)]
pub(crate) struct Room {
    pub(crate) state: State,
}

#[derive(Deserialize)]
pub(crate) struct State {
    pub(crate) version: u64,
    pub(crate) moves: usize,
}

/// Memory with 144 cards, in which cells 0 and 1 are a pair, 2 and 3 are the next, and so on.
pub(crate) fn memory(players: usize) -> Value {
    let cards: Vec<_> =
        (0..72).map(|it| json!({ "kind": "word", "name": format!("card {it}") })).collect();
    let deal: Vec<_> = (0..144).map(|cell| cell / 2).collect();
    let setup = json!({ "size": "12x12", "players": vec!["A player"; players], "peek_ms": 0, "deck": null });
    json!({ "format": 3, "game": "memory", "setup": setup, "cards": cards, "deal": deal, "seed": 1, "moves": [] })
}

pub(crate) fn request(id: usize, version: u64, cell: usize) -> String {
    let request = format!(r#"{{"move":{{"version":{version},"cell":{cell}}}}}"#);
    format!(r#"{{"request":{{"id":{id},"request":{request}}}}}"#)
}

pub(crate) fn cost_of_a_move() {
    let games: Vec<_> = (0..GAMES).map(|_| play()).collect();
    for (place, number) in TIMED_MOVES.into_iter().enumerate() {
        let [server, bytes, device] = std::array::from_fn(|figure| {
            let mut all: Vec<u128> = games.iter().map(|game| game[place][figure]).collect();
            *all.select_nth_unstable(GAMES / 2).1
        });
        println!(
            "  move {number}: {server} µs at the server, {bytes} bytes a guest, {device} µs at a guest"
        );
    }
}

/// For each timed move: the server's microseconds from its text to the news for all, the bytes of a
/// guest's news, and that guest's microseconds from those to its view.
fn play() -> Vec<[u128; 3]> {
    let (mut hub, secret) = (Hub::new(Capacity::UpTo(1), [0; 32]), "the secret of the host");
    let enter = |player| {
        let id = hub.connect(Ipv4Addr::LOCALHOST.into());
        let hello = Wire::hello(secret, player, (player == 'a').then(|| memory(12)));
        hub.receive(id, Some(&hello.to_string()));
        id
    };
    let seats: Vec<_> = ('a'..='l').map(enter).collect();
    let (mut guest, mut costs, mut version) = (Guest::new(secret), Vec::new(), 0);
    for number in 0..=TIMED_MOVES[1] {
        let started = Instant::now();
        if let Some(before) = number.checked_sub(1) {
            // No two cards of a turn are a pair, so the game goes on, and every card gets seen.
            let (turn, card) = (before / 2, before % 2);
            hub.receive(seats[turn % 12], Some(&request(number, version, (turn + 2 * card) % 144)));
        }
        let frames: Vec<_> = seats.iter().map(|&id| hub.next_frame(id)).collect();
        hub.take_woken().for_each(drop);
        let at_server = started.elapsed().as_micros();
        let Some(Frame::Text(news)) = &frames[11] else { panic!("a guest has no news") };
        version = serde_json::from_str::<News>(news).unwrap().room.state.version;

        let started = Instant::now();
        guest.client.receive(news, |_, _, _| None);
        let update = guest.client.next_news().unwrap();
        // To save time, the guest's session is told only of the timed moves and those before them.
        if TIMED_MOVES.iter().any(|&timed| (timed - 1..=timed).contains(&number)) {
            assert_eq!(guest.tell(update), number);
        }
        let at_guest = started.elapsed().as_micros();
        costs.extend(TIMED_MOVES.contains(&number).then_some([
            at_server,
            news.len() as u128,
            at_guest,
        ]));
    }
    costs
}

struct Guest {
    client: Client,
    session: Session,
}

impl Guest {
    fn new(secret: &str) -> Self {
        let (site, room) = ("http://127.0.0.1/".to_owned(), room_of(secret));
        let address = RoomAddress { site: Some(site.clone()), room: Some(RoomName::Id(room)) };
        let config = Config { start: Start::Join(address), ..Config::new(Abilities::WINDOW) };
        let device = Device { key: String::new(), random: 0, has_page: true, is_script: false };
        let client = Client::new(Purpose::Join { site, room, name: None, reclaims: true }, &device);
        let mut guest = Self { client, session: Session::start(config).unwrap().0 };
        guest.tell(RoomNews::Found(room, Vec::new()));
        guest
    }

    /// Gives how many moves the guest then sees.
    fn tell(&mut self, news: RoomNews) -> usize {
        drop(self.session.handle(Input::Reply(Reply::Room(news)), Duration::ZERO));
        self.session.view().caption.moves
    }
}
