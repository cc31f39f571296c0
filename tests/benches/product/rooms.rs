//! `ttt serve` under load from this process, which shares its cores; and what one move costs a server.

use std::fs;
use std::net::Ipv4Addr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use ttt_online::hub::{Capacity, Frame, Hub};
use ttt_tests::Home;
use ttt_tests::rooms::{Program, Wire, built_site};

use crate::peak_megabytes;
use crate::programs::count_wake_ups;

const ROOMS: [usize; 3] = [100, 1000, 10_000];
const SECONDS: usize = 60;
const TIME_TO_FILL: Duration = Duration::from_secs(16);
/// The descriptors that a process needs for other things than its WebSockets.
const SPARE_DESCRIPTORS: u64 = 32;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// As much of a server's news as the benchmark looks at.
#[derive(Deserialize)]
struct News {
    room: Room,
}

#[derive(Deserialize)]
struct Room {
    state: State,
}

#[derive(Deserialize)]
struct State {
    version: u64,
    moves: usize,
}

pub(crate) fn rooms() {
    cost_of_a_move();
    let line = format!("ttt serve --rooms 10000 --web {}", built_site().display());
    let server = Program::start(&Home::new(), &line);
    let address = server.link().replace("http", "ws") + "socket";
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let sockets = (rlimit::increase_nofile_limit(1 << 16).unwrap() - SPARE_DESCRIPTORS) as usize;
    count_wake_ups("wake-ups before any room", server.pid());
    for count in ROOMS {
        let (start, lone) = (Instant::now() + TIME_TO_FILL, (2 * count).saturating_sub(sockets));
        let play = |room| runtime.spawn(play(address.clone(), count, room, room < lone, start));
        let games: Vec<_> = (0..count).map(play).collect();
        runtime.block_on(async { sleep_until(start).await });
        let before = processor_seconds(server.pid());
        let played: Vec<_> =
            games.into_iter().map(|game| runtime.block_on(game).unwrap()).collect();
        let load = (processor_seconds(server.pid()) - before) / SECONDS as f64 * 100.0;
        let (times, seats): (Vec<_>, Vec<_>) = played.into_iter().unzip();
        let mut times = times.concat();
        times.sort_by(f64::total_cmp);
        let [median, late, slowest] =
            [50, 99, 100].map(|part| times[(times.len() - 1) * part / 100] * 1e3);
        println!(
            "  {count} rooms ({lone} with the guest away), {} moves: median {median:.2} ms, 99th percentile {late:.2} ms, slowest {slowest:.1} ms; {:.0} MB; {load:.1}% of a core",
            times.len(),
            peak_megabytes(server.pid()).unwrap(),
        );
        for mut socket in seats.into_iter().flatten() {
            runtime.block_on(socket.send(Message::text("\"leave\""))).unwrap();
        }
    }
    std::thread::sleep(Duration::from_secs(2));
    count_wake_ups("wake-ups after the last room", server.pid());
}

/// Memory with 144 cards, in which cells 0 and 1 are a pair, 2 and 3 are the next, and so on.
fn memory(players: usize, moves: impl Iterator<Item = usize>) -> Value {
    let cards: Vec<_> =
        (0..72).map(|it| json!({ "kind": "word", "name": format!("card {it}") })).collect();
    let deal: Vec<_> = (0..144).map(|cell| cell / 2).collect();
    let setup = json!({ "size": "12x12", "players": vec!["A player"; players], "peek_ms": 0, "deck": null });
    let moves: Vec<_> = moves.map(|cell| json!({ "cell": cell, "ms": 0 })).collect();
    json!({ "format": 3, "game": "memory", "setup": setup, "cards": cards, "deal": deal, "seed": 1, "moves": moves })
}

fn request(id: usize, version: u64, cell: usize) -> String {
    format!(
        r#"{{"request":{{"id":{id},"request":{{"move":{{"version":{version},"cell":{cell}}}}}}}}}"#
    )
}

/// The time and the bytes from a move's text to the news for twelve players, with no sockets.
fn cost_of_a_move() {
    const GAMES: usize = 300;
    let (mut costs, mut hub) =
        ([const { Vec::new() }; 2], Hub::new(Capacity::UpTo(GAMES), [0; 32]));
    for game in 0..GAMES {
        let enter = |player| {
            let (id, open) = (hub.connect(Ipv4Addr::LOCALHOST.into()), memory(12, 0..0));
            let hello =
                Wire::hello(&format!("{game:016}"), player, (player == 'a').then_some(open));
            hub.receive(id, Some(&hello.to_string()));
            id
        };
        let (seats, mut version) = (('a'..='l').map(enter).collect::<Vec<_>>(), 0);
        seats.iter().for_each(|&id| drop(hub.next_frame(id)));
        for number in 1..=1900 {
            // No two cards of a turn are a pair, so the game goes on, and every card gets seen.
            let (turn, card) = ((number - 1) / 2, (number - 1) % 2);
            let text = request(number, version, (turn + 2 * card) % 144);
            let started = std::time::Instant::now();
            hub.receive(seats[turn % 12], Some(&text));
            let frames: Vec<_> = seats.iter().map(|&id| hub.next_frame(id)).collect();
            let time = started.elapsed();
            let Some(Frame::Text(news)) = &frames[11] else { panic!("a guest has no news") };
            let state = serde_json::from_str::<News>(news).unwrap().room.state;
            assert_eq!(state.moves, number);
            version = state.version;
            if let Some(place) = [1, 1900].iter().position(|&it| it == number) {
                costs[place].push((time, news.len()));
            }
            hub.take_woken().for_each(drop);
        }
    }
    for (number, mut costs) in [1, 1900].into_iter().zip(costs) {
        costs.sort();
        let (time, bytes) = costs[GAMES / 2];
        println!(
            "  move {number} of 12 players: {:.0} µs, {bytes} bytes a guest",
            time.as_secs_f64() * 1e6
        );
    }
}

/// A game on 15x15 that is up to 100 moves in. Gives the time from when each move was due until
/// both players had it, so a delay in this process counts too.
///
/// Where the system allows too few sockets for all, a room `is_lone`: its guest is away, and its
/// host finds pair after pair in Memory.
async fn play(
    address: String,
    rooms: usize,
    room: usize,
    is_lone: bool,
    start: Instant,
) -> (Vec<f64>, Vec<Socket>) {
    let share = room as f64 / rooms as f64;
    sleep_until(start - TIME_TO_FILL.mul_f64(1.0 - share * 0.6)).await;
    let (secret, played) =
        (format!("{rooms:08}{room:08}"), if is_lone { 0 } else { 2 * (room % 51) });
    let setup = json!({ "size": "15x15", "win": 15, "players": ["Ann", "Bo"] });
    let moves: Vec<_> =
        (0..played).map(|cell| json!({ "cell": cell, "ms": cell * 1000 })).collect();
    let game =
        json!({ "format": 3, "game": "tictactoe", "setup": setup, "seed": 1, "moves": moves });
    let game = if is_lone { memory(2, 0..0) } else { game };
    let (mut seats, mut version) = (Vec::new(), 0);
    for hello in [Wire::hello(&secret, 'h', Some(game)), Wire::hello(&secret, 'g', None)] {
        let config = Some(WebSocketConfig::default().read_buffer_size(2048));
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(&address, config, true).await.unwrap();
        socket.send(Message::text(hello.to_string())).await.unwrap();
        wait_for_moves(&mut socket, played).await;
        seats.push(socket);
    }
    seats.truncate(if is_lone { 1 } else { 2 });
    let mut times = Vec::new();
    for turn in 0..SECONDS {
        let due = start + Duration::from_secs_f64(turn as f64 + share);
        sleep_until(due).await;
        let (mover, text) = (turn % seats.len(), request(turn + 1, version, played + turn));
        seats[mover].send(Message::text(text)).await.unwrap();
        for socket in &mut seats {
            version = wait_for_moves(socket, played + turn + 1).await;
        }
        times.push(due.elapsed().as_secs_f64());
    }
    (times, seats)
}

/// Gives the version of the position that has so many moves.
async fn wait_for_moves(socket: &mut Socket, moves: usize) -> u64 {
    loop {
        let Message::Text(text) = socket.next().await.unwrap().unwrap() else { continue };
        match serde_json::from_str::<News>(&text) {
            Ok(news) if news.room.state.moves == moves => return news.room.state.version,
            Ok(_) => assert!(!text.contains("\"refused\":["), "{text}"),
            Err(_) => assert_eq!(text, "\"beat\""),
        }
    }
}

fn processor_seconds(pid: u32) -> f64 {
    let nanoseconds = fs::read_to_string(format!("/proc/{pid}/schedstat")).unwrap();
    nanoseconds.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}
