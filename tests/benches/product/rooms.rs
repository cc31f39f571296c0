//! `ttt serve` under load from this process, which shares its cores.

use std::fs;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use ttt_tests::Home;
use ttt_tests::rooms::{Program, Wire, built_site};

use crate::peak_megabytes;
use crate::programs::count_wake_ups;
use crate::room_moves::{News, cost_of_a_move, memory, request};

const ROOMS: [usize; 3] = [100, 1000, 10_000];
const SECONDS: usize = 60;
const TIME_TO_FILL: Duration = Duration::from_secs(16);
/// The descriptors that a process needs for other things than its WebSockets.
const SPARE_DESCRIPTORS: u64 = 32;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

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
    let game = if is_lone { memory(2) } else { game };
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
