//! The server, as a client that follows no rules finds it.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use ttt_online::protocol::room_of;
use ttt_tests::rooms::{Wire, built_site};
use ttt_tests::web::{Chromium, Tab};

use super::{pair, serve, take_turns};

const SECRET: &str = "the secret of the host";

fn tictactoe(moves: &[usize]) -> Value {
    let setup = json!({ "size": "3x3", "win": 3, "players": ["Ann", ""] });
    let moves: Vec<Value> = moves.iter().map(|cell| json!({ "cell": cell, "ms": 0 })).collect();
    json!({ "format": 3, "game": "tictactoe", "setup": setup, "seed": 1, "moves": moves })
}

/// A host's connection, and the first answer.
pub(super) fn open(site: &str, secret: &str, game: Value) -> (Wire, Value) {
    let mut wire = Wire::connect(site);
    let answer = wire.say(&Wire::hello(secret, 'h', Some(game)));
    (wire, answer)
}

pub(super) fn enter(site: &str, secret: &str, player: char) -> (Wire, Value) {
    let mut wire = Wire::connect(site);
    let answer = wire.say(&Wire::hello(secret, player, None));
    (wire, answer)
}

fn request(id: u64, request: Value) -> Value {
    json!({ "request": { "id": id, "request": request } })
}

/// What a room is, apart from its clock and its players.
fn position(message: Value) -> Value {
    let state = &message["room"]["state"];
    json!([state["deal"], state["version"], state["moves"], state["vote"]])
}

#[test]
fn stale_out_of_turn_and_forbidden_requests_change_nothing() {
    let (_server, site) = serve("");
    let (mut host, _) = open(&site, SECRET, tictactoe(&[4, 0]));
    let (mut guest, first) = enter(&site, SECRET, 'g');
    let before = position(first);
    assert_eq!(position(host.receive()), before);
    let moved = |version: u64, cell: u64| json!({ "move": { "version": version, "cell": cell } });
    let deal = |moves| json!({ "deal": { "version": 0, "game": tictactoe(moves) } });
    let requests = [
        (1, moved(0, 8), "not_your_turn"),
        (1, deal(&[]), "forbidden"),
        (1, json!({ "free": b'h' }), "forbidden"),
        (1, json!({ "decline": { "version": 5 } }), "stale"),
        (0, moved(7, 8), "stale"),
        (0, moved(0, 4), "forbidden"),
        (0, moved(0, u64::MAX), "forbidden"),
        (0, deal(&[]), "forbidden"),
        (0, deal(&[4]), "forbidden"),
        (0, json!({ "free": b'g' }), "forbidden"),
    ];
    for ((seat, asked, refusal), id) in requests.into_iter().zip(1..) {
        let [own, other] =
            if seat == 0 { [&mut host, &mut guest] } else { [&mut guest, &mut host] };
        let answer = own.say(&request(id, asked.clone()));
        let member = &answer["room"]["state"]["seats"][seat]["member"];
        assert_eq!(
            (&member["handled"], &member["refused"]),
            (&json!(id), &json!([id, refusal])),
            "{asked}"
        );
        assert_eq!([position(answer), position(other.receive())], [before.clone(), before.clone()]);
    }
    for id in [0, 9, 10] {
        assert_eq!(position(host.say(&request(id, moved(0, 8)))), before);
    }
    assert_ne!(position(host.say(&request(11, moved(0, 8)))), before);
}

#[test]
fn a_malformed_or_oversized_message_ends_only_its_connection() {
    let (_server, site) = serve("");
    let (_host, _) = open(&site, SECRET, tictactoe(&[4]));
    let before = position(enter(&site, SECRET, 'g').1);
    let long_name = |length| request(1, json!({ "name": "x".repeat(length) })).to_string();
    let for_other_seat =
        request(1, json!({ "move": { "version": 0, "cell": 0, "seat": 0 } })).to_string();
    let texts = [
        "",
        "{",
        "[]",
        "{\"request\":{}}",
        &"[".repeat(100_000),
        &for_other_seat,
        &long_name(270_000),
        &Wire::hello(SECRET, 'x', None).to_string(),
    ]
    .map(str::to_owned);
    for frame in texts
        .map(Into::into)
        .into_iter()
        .chain([tokio_tungstenite::tungstenite::Message::binary(vec![0, 159])])
    {
        let (mut guest, state) = enter(&site, SECRET, 'g');
        assert_eq!(position(state), before);
        guest.send(frame);
        assert_eq!(
            [guest.receive(), guest.receive()],
            [json!({ "end": "malformed" }), Value::Null]
        );
    }
    let (mut guest, _) = enter(&site, SECRET, 'g');
    guest.send(long_name(600_000));
    assert!(guest.receive()["room"].is_null());
    assert_eq!(position(enter(&site, SECRET, 'g').1), before);
}

#[test]
fn a_hello_that_cannot_be_met_is_told_why() {
    let (_server, site) = serve("--rooms 1");
    let end = |reason| json!({ "end": reason });
    assert_eq!(enter(&site, SECRET, 'g').1, end("no_such_room"));
    assert_eq!(open(&site, SECRET, tictactoe(&[4, 4])).1, end("malformed"));
    assert_eq!(open(&site, "1", tictactoe(&[])).1, end("malformed"));
    let mut with_computer = tictactoe(&[]);
    with_computer["setup"]["players"][1] = "computer:perfect".into();
    assert_eq!(open(&site, SECRET, with_computer).1, end("malformed"));
    assert_eq!(
        Wire::connect(&site).say(&json!({ "hello": { "protocol": 1, "old": true } })),
        end("other_protocol")
    );

    let ((_host, _), (mut guest, _)) =
        (open(&site, SECRET, tictactoe(&[])), enter(&site, SECRET, 'g'));
    assert_eq!(enter(&site, SECRET, 'x').1, end("full"));
    assert_eq!(open(&site, "aaaaaaaaaaaaaaaa", tictactoe(&[])).1, end("busy"));
    assert_eq!(enter(&site, SECRET, 'g').1["room"]["seat"], 1);
    let last = std::iter::repeat_with(|| guest.receive()).find(|it| it["room"].is_null());
    assert_eq!(last, Some(end("replaced")));
}

#[test]
fn silent_and_slow_clients_hold_up_nobody() {
    let (_server, site) = serve("");
    let address = site.split('/').nth(2).unwrap();
    let mut silent: Vec<_> = (0..20).map(|_| TcpStream::connect(address).unwrap()).collect();
    silent[0].write_all(b"GET / HTTP/1.1\r\nHost").unwrap();
    let _without_hello = Wire::connect(&site);

    // This guest reads nothing, and is sent more than the system will hold for it.
    let cards: Vec<_> = (0..30)
        .map(|card| json!({ "kind": "picture", "name": "", "path": card.to_string() }))
        .collect();
    let deal: Vec<_> = (0..60).map(|cell| cell / 2).collect();
    let moves: Vec<_> = (0..58).map(|cell| json!({ "cell": cell, "ms": 0 })).collect();
    let setup = json!({ "size": "10x6", "players": ["", ""], "peek_ms": 0, "deck": null });
    let (mut host, _) = open(
        &site,
        SECRET,
        json!({ "format": 3, "game": "memory", "setup": setup, "cards": cards, "deal": deal, "seed": 1, "moves": moves }),
    );
    let _deaf = enter(&site, SECRET, 'g');
    host.receive();
    for pair in 0..29 {
        let cells = [2 * pair, 2 * pair + 1];
        let picture = json!({ "deal": 1, "cells": cells, "data": "A".repeat(500_000) });
        assert!(host.say(&json!({ "picture": picture }))["room"].is_object());
    }
    let answer = host.say(&request(1, json!({ "move": { "version": 0, "cell": 58 } })));
    assert_eq!(
        (&answer["room"]["state"]["moves"], &answer["room"]["presence"][1]),
        (&json!(59), &json!("here"))
    );
    let ([mut ann, mut bo], _) = pair(&site, "");
    take_turns([&mut ann, &mut bo], &[0, 3, 1, 4, 2]);
}

#[test]
fn a_connection_that_never_speaks_is_closed() {
    let (_server, site) = serve("");
    let mut without_request = TcpStream::connect(site.split('/').nth(2).unwrap()).unwrap();
    assert_eq!(Wire::connect(&site).receive(), Value::Null);
    assert_eq!(without_request.read_to_end(&mut Vec::new()).unwrap(), 0);
}

#[test]
fn the_conversation_in_the_manual_is_what_the_server_says() {
    let (_server, site) = serve("");
    let page = include_str!("../../../../docs/protocol.md");
    let lines = page.split("```json\n").nth(1).unwrap().split("```").next().unwrap().lines();
    let (mut host, mut guest) = (Wire::connect(&site), Wire::connect(&site));
    // Times differ from run to run, and with them the seals. So does the code.
    let without_times = |message: &Value| {
        let parts = ["\"ms\":", "\"seal\":\"", "\"code\":\""];
        let without = |text: String, part| {
            text.split(part).map(|it| it.trim_start_matches(char::is_alphanumeric)).collect()
        };
        parts.into_iter().fold(message.to_string(), without)
    };
    assert_eq!(lines.clone().count(), 9);
    for line in lines {
        let [name, direction, message] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let wire = if name == "host" { &mut host } else { &mut guest };
        match direction {
            "→" => wire.send(message),
            _ => {
                assert_eq!(without_times(&wire.receive()), without_times(&message.parse().unwrap()))
            }
        }
    }
}

/// The host of a room whose guest is away. `device` is what a release made of that guest's stored key.
fn host_waiting_for(site: &str, device: &str) -> Wire {
    let ((mut host, _), mut hello) =
        (open(site, SECRET, tictactoe(&[])), Wire::hello(SECRET, 'g', None));
    hello["hello"]["device"] = device.into();
    Wire::connect(site).say(&hello);
    while host.receive()["room"]["presence"][1] != "away" {}
    host
}

#[test]
#[cfg(unix)]
fn a_stored_device_key_leads_back_to_its_seat() {
    let ((_server, site), home) = (serve(""), ttt_tests::Home::new());
    let mut host = host_waiting_for(&site, "b2213cc815215d31017792a824897923");
    let key = include_str!("../../released/1.1.0/state/device-key");
    home.write(".local/state/ttt/device-key", key);
    let room = room_of(SECRET);
    let join = format!("ttt join {site}?room={room} --frontend tui");
    let guest = ttt_tests::terminal::Terminal::start(&home, &join);
    guest.wait_for("'s turn");
    assert_eq!(host.receive()["room"]["presence"][1], "here");
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_browsers_stored_key_leads_back_to_its_seat() {
    let (_server, site) = serve(&format!("--web {}", built_site().display()));
    let browser = Chromium::start(&[]);
    let tab = Tab::new(&browser);
    let stored = include_str!("../../released/1.1.0/browser/local-storage.json");
    tab.before_each_page(&format!("Object.assign(localStorage, {stored})"));
    // The first load is the slow one, and the server gives up on a host that is silent for long.
    tab.go_to(&site);
    let mut host = host_waiting_for(&site, "9871643e2453fb5618f5c204e6faa3f7");
    tab.go_to(&format!("{site}?room={}&lang=en", room_of(SECRET)));
    tab.wait_for("'s turn");
    assert_eq!(host.receive()["room"]["presence"][1], "here");
}
