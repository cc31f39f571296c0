//! What a guest learns of Memory's deal, and what a server learns of the host's files.

use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;

use image::{Rgb, RgbImage, Rgba, RgbaImage};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite;
use ttt_decks::Art;
use ttt_native::{FirstRoom, Host, NativeSession};
use ttt_online::native::{Online, Venue};
use ttt_session::view::Scene;
use ttt_session::{Abilities, View};
use ttt_tests::Home;
use ttt_tests::frontends::{options, session};
use ttt_tests::rooms::Proxy;

use super::{Player, serve};

const NAMES: [&str; 4] = ["aardvark", "bandicoot", "capybara", "dormouse"];

/// Large pictures of one colour each, of which the last is partly transparent.
pub(super) fn write_pictures(folder: &Path) {
    std::fs::create_dir(folder).unwrap();
    for (name, red) in NAMES[..3].iter().zip([40, 120, 200]) {
        RgbImage::from_pixel(900, 600, Rgb([red, 0, 160]))
            .save(folder.join(format!("{name}.png")))
            .unwrap();
    }
    let half = |x, _| Rgba([250, 0, 160, if x < 800 { 255 } else { 0 }]);
    RgbaImage::from_fn(900, 600, half).save(folder.join(format!("{}.png", NAMES[3]))).unwrap();
}

/// The name of a card that is face up, and the red of its picture.
pub(super) fn picture(view: &View, cell: usize) -> Option<(String, u8)> {
    let Scene::Cards(cards) = &view.scene else { return None };
    let entry = cards.entry(cards.cards[cell])?;
    let Art::Picture { path, .. } = &entry.art else { return None };
    let picture = image::load_from_memory(&std::fs::read(path).unwrap()).unwrap().into_rgb8();
    Some((view.language.text(entry), (picture[(9, 9)][0] + 5) / 10))
}

#[test]
fn a_guests_traffic_holds_each_card_only_once_it_is_turned_and_then_with_its_picture() {
    let ((_server, site), home) = (serve(""), Home::new());
    let folder = home.path().join("holiday");
    write_pictures(&folder);
    let arguments = format!("memory --size 4x2 --seed 8 --deck {}", folder.display());
    let (mut host, proxy) = (Player::host(&site, &arguments), Proxy::before(&site));
    let mut guest = Player::join(&proxy.link(&host.link()), "");
    let (mut in_pairs, mut turned) = ([0, 1, 2, 3, 4, 5, 6, 7], Vec::new());
    in_pairs.sort_by_cached_key(|&cell| {
        let mut alone = Player(session(&arguments, Abilities::WINDOW, None));
        alone.pick(cell);
        picture(&alone.view(), cell)
    });
    for (cell, count) in in_pairs.into_iter().zip(1..) {
        let captured = proxy.captured();
        for secret in NAMES.into_iter().chain(["\"seed\":8", "holiday"]) {
            assert_eq!(captured.contains(secret), turned.contains(&secret.to_owned()), "{secret}");
        }
        host.pick(cell);
        let shown = picture(&host.view(), cell);
        guest.until("the picture", |view| picture(view, cell) == shown);
        assert_eq!(proxy.captured().matches("{\"picture\":").count(), count);
        turned.push(shown.unwrap().0);
    }
}

#[test]
fn deals_that_differ_only_in_unturned_cards_give_a_guest_the_same_messages() {
    let (_server, site) = serve("");
    let messages = |room: &str, cards: [&str; 3], deal: [usize; 6], seed: u64| {
        let cards = cards.map(|name| json!({ "kind": "word", "name": name }));
        let setup =
            json!({ "size": "6x1", "players": ["", ""], "peek_ms": 0, "deck": format!("/{seed}") });
        let moves = json!([{ "cell": 0, "ms": 0 }, { "cell": 1, "ms": 0 }]);
        let game = json!({ "format": 3, "game": "memory", "setup": setup, "cards": cards, "deal": deal, "seed": seed, "moves": moves });
        let (_host, _) = super::protocol::open(&site, room, game);
        let mut state = super::protocol::enter(&site, room, 'g').1;
        ["ms", "seal"].into_iter().for_each(|field| drop(state["room"][field].take()));
        state
    };
    let one = messages("aaaaaaaaaaaaaaaa", ["cat", "dog", "eel"], [0, 1, 0, 1, 2, 2], 1);
    let other = messages("bbbbbbbbbbbbbbbb", ["ant", "dog", "cat"], [2, 1, 0, 0, 1, 2], 2);
    assert!(one.to_string().contains("dog"));
    assert_eq!(one, other);
}

#[test]
fn a_server_cannot_make_the_host_read_a_file_that_it_did_not_deal() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let venue = Venue::There(format!("http://{}/", listener.local_addr().unwrap()));
    let server = std::thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        let hello: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        let mut game = hello["hello"]["open"]["game"].clone();
        game["cards"][0] = json!({ "kind": "picture", "name": "", "path": "private.png" });
        let member =
            json!({ "badge": { "device": "", "player": 1 }, "has_left": false, "handled": 0 });
        let seat = json!({ "name": "", "member": member });
        let series = json!({ "wins": [0, 0], "draws": 0 });
        let state = json!({ "number": 1, "version": 0, "deal": 1, "dealt_by": 0, "moves": 0, "series": series, "seats": [seat, seat] });
        let news = json!({ "seat": 0, "presence": ["here", "here"], "state": state, "seal": "", "ms": 0, "game": game });
        socket.send(json!({ "room": news }).to_string().into()).unwrap();
        socket.read().unwrap().into_text().unwrap()
    });
    let online = Arc::new(Online::new(Some(venue.clone()), venue, None, |_, _| {}));
    let options = options("memory").with_rooms(online, Some(FirstRoom::Host));
    let session = NativeSession::start(&options, Host::new(Abilities::WINDOW, || {})).unwrap();
    assert!(session.view().notice.unwrap().contains("did not understand each other"));
    assert_eq!(server.join().unwrap(), "\"leave\"");
}
