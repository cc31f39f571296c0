//! Rooms in Chromium.

use image::Rgb;
use ttt_session::view::{Card, Scene, Square};
use ttt_session::{Abilities, Cell, View};
use ttt_tests::frontends::{Frontend, Gui};
use ttt_tests::rooms::{self, Program, Proxy, built_site};
use ttt_tests::web::{Chromium, Site, Tab};
use ttt_tests::{Home, wait_for};

use super::hidden_cards::write_pictures;
use super::scripts::{Script, scripts, wait_for_position, wait_for_turn};
use super::{Player, cells, serve};
use crate::frontends::page::query;

fn serve_site() -> (Program, String) {
    serve(&format!("--web {}", built_site().display()))
}

/// Opens a room from the chooser, and gives its link.
fn open_room(tab: &Tab) -> String {
    for control in ["A friend's device", "Play"] {
        tab.activate(control);
    }
    shown_link(tab)
}

fn shown_link(tab: &Tab) -> String {
    tab.wait_for("?room=");
    tab.eval("location.href").as_str().unwrap().to_owned()
}

/// Waits until as many cells are empty or face down as in a view.
fn wait_for_cells(tab: &Tab, view: &View) {
    let free = match &view.scene {
        Scene::Board(board) => board.squares.iter().filter(|&&it| it == Square::Free).count(),
        Scene::Cards(cards) => cards.cards.iter().filter(|&&it| it == Card::Down).count(),
        Scene::Arena(_) | Scene::Blank => 0,
    };
    let is_free = |name: &&String| name.ends_with(": empty") || name.ends_with(": face down");
    wait_for("the position", || {
        let names = tab.texts("button");
        (names.iter().any(|it| it.contains(", row "))
            && names.iter().filter(is_free).count() == free)
            .then_some(())
    });
}

fn pick(tab: &Tab, cell: usize, before: &View) {
    wait_for_cells(tab, before);
    tab.wait_for("Your turn");
    match &before.scene {
        Scene::Board(board) => tab.click(&format!("Cell {},", board.name(Cell::new(cell)))),
        _ => tab.click(&format!("Card {cell},")),
    }
}

fn assert_ends_as_scripted(tab: &Tab, seat: usize, script: &Script) {
    wait_for_cells(tab, &script.end);
    let scores = super::scores(&script.end);
    tab.wait_for(&format!("You, score {}", scores[seat]));
    tab.wait_for(match scores[seat].cmp(&scores[1 - seat]) {
        std::cmp::Ordering::Greater => "You win!",
        std::cmp::Ordering::Equal => &script.end.caption.headline,
        std::cmp::Ordering::Less => " wins.",
    });
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn every_scripted_game_is_played_between_a_window_and_a_browser() {
    let browser = Chromium::start(&[]);
    let tab = Tab::new(&browser);
    for script in scripts() {
        let mut window = Gui::of(rooms::host_here(&script.quick_arguments(), Abilities::WINDOW));
        tab.go_to(&rooms::link_of(&window.view()).unwrap());
        for (cell, seat, before) in &script.picks {
            if *seat == 0 {
                wait_for_turn(&mut window, before);
                window.pick(*cell);
            } else {
                pick(&tab, *cell, before);
            }
        }
        wait_for_position(&mut window, &script.end);
        assert_ends_as_scripted(&tab, 1, &script);
    }
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn every_scripted_game_is_played_between_two_browsers() {
    let ((_server, site), browsers) = (serve_site(), [(); 2].map(|()| Chromium::start(&[])));
    let tabs = browsers.each_ref().map(Tab::new);
    tabs[0].before_each_page("localStorage.clear(); sessionStorage.clear()");
    for script in scripts() {
        tabs[0].go_to(&format!("{site}{}&room=new", query(&script.quick_arguments())));
        tabs[1].go_to(&shown_link(&tabs[0]));
        script.picks.iter().for_each(|(cell, seat, before)| pick(&tabs[*seat], *cell, before));
        (0..2).for_each(|seat| assert_ends_as_scripted(&tabs[seat], seat, &script));
    }
    browsers.iter().for_each(|browser| browser.assert_clean(&site));
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_reload_a_closed_tab_and_a_lost_network_all_lead_back_to_the_seat() {
    let ((_server, site), browser) = (serve_site(), Chromium::start(&[]));
    let (host, proxy) = (Tab::open(&browser, &site), Proxy::before(&site));
    host.activate("Tic-tac-toe");
    let link = proxy.link(&open_room(&host));
    let guest = Tab::open(&browser, &format!("{link}&p=<b>Bo"));
    play(&host, 0);
    guest.reload();
    play(&guest, 3);
    host.reload();
    play(&host, 1);
    // The browser keeps the page that is left, for its Back button.
    guest.eval("location.href = 'LICENSE.txt'");
    host.wait_for("<b>Bo is away.");
    guest.wait_until("location.pathname.endsWith('.txt')");
    guest.eval("history.back()");
    host.wait_until("!document.body.innerText.includes('away')");
    drop(guest);
    host.wait_for("<b>Bo is away.");
    let guest = Tab::open(&browser, &link);
    proxy.set_down(true);
    guest.wait_for("Trying again");
    guest.activate("Cell 4,");
    proxy.set_down(false);
    host.wait_for("<b>Bo took cell 4.");

    ["Menu", "Leave the room", "Leave the room", "Menu", "Recent games"]
        .into_iter()
        .for_each(|control| host.activate(control));
    guest.wait_for("The host has left");
    assert_eq!(host.eval("location.search"), "");
    assert_eq!(host.texts("button").iter().filter(|it| it.starts_with("Resume")).count(), 1);
    guest.reload();
    guest.wait_for("There is no such room");
}

/// Makes a move in a game of two, and waits until the room has taken it.
fn play(tab: &Tab, cell: usize) {
    tab.wait_for("Your turn");
    tab.activate(&format!("Cell {cell},"));
    tab.wait_for("'s turn");
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn in_two_browsers_the_host_comes_back_by_any_address_and_the_game_outlasts_a_restart() {
    let ((server, site), browsers) = (serve_site(), [(); 2].map(|()| Chromium::start(&[])));
    let class_link = format!("{site}?room=new&size=4&win=4");
    let (host, guest) = (Tab::open(&browsers[0], &class_link), Tab::open(&browsers[1], &site));
    let link = shown_link(&host);
    let text = host.eval("document.body.innerText").as_str().unwrap().to_owned();
    let code = text.lines().find_map(|line| line.strip_prefix("Code ")).unwrap();
    ["Menu", "Join a room"].into_iter().for_each(|control| guest.activate(control));
    guest.click("Code or link");
    code.chars().for_each(|digit| guest.press(digit));
    guest.wait_until(&format!("{}.value == '{code}'", guest.control("Code or link")));
    guest.activate("Join");
    let mut host = Some(host);
    for (cell, address) in [&site, &class_link].into_iter().enumerate() {
        play(host.as_ref().unwrap(), cell);
        drop(host.take());
        guest.wait_for("is away");
        guest.activate(&format!("Cell {},", 4 + cell));
        guest.wait_for(&format!("took cell {}.", 4 + cell));
        host = Some(Tab::open(&browsers[0], address));
    }
    play(host.as_ref().unwrap(), 2);

    // The host sees neither the guest's next move nor the server's end.
    drop(host);
    play(&guest, 6);
    drop(server);
    let address = site.split('/').nth(2).unwrap();
    let _server = serve(&format!("--listen {address} --web {}", built_site().display()));
    guest.wait_for("Waiting for the host to come back");
    guest.reload();
    let host = Tab::open(&browsers[0], &site);
    host.wait_for("took cell 6.");
    host.activate("Cell 3,");
    host.wait_for("You win!");
    guest.wait_for("X wins.");
    assert_eq!([&host, &guest].map(|tab| tab.eval("location.href")), [link.as_str(); 2]);
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_second_tab_takes_the_seat_and_a_reload_keeps_the_language_and_a_move_on_its_way() {
    let ((_server, site), browser) = (serve_site(), Chromium::start(&[]));
    let proxy = Proxy::before(&site);
    let first = Tab::open(&browser, &proxy.link(&format!("{site}?room=new&game=memory&lang=es")));
    let link = shown_link(&first);
    let mut guest = Player::join(&format!("{site}?{}", link.split('?').nth(1).unwrap()), "");
    first.wait_for("Te toca");
    proxy.drop_requests();
    first.activate("Carta 0,");
    first.wait_for("Tu jugada va en camino");
    first.reload();
    first.wait_for("Tu jugada va en camino");
    proxy.set_down(false);
    guest.until("the card", |view| view.caption.moves == 1);

    let second = Tab::open(&browser, &proxy.link(&site));
    second.wait_for("Your turn");
    second.activate("Card 1,");
    guest.until("the card", |view| view.caption.moves == 2);
    first.wait_for("otra ventana");
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_host_who_has_loaded_the_page_again_takes_the_guest_on_to_another_game() {
    let ((_server, site), browser) = (serve_site(), Chromium::start(&[]));
    let host = Tab::open(&browser, &format!("{site}?room=new"));
    let mut guest = Player::join(&shown_link(&host), "");
    host.wait_for("Your turn");
    host.reload();
    host.activate("Tic-tac-toe");
    host.wait_for("Play keeps everyone in this room.");
    // The elements that the board's screen has left must not keep their roles or their order.
    let radios = host.texts("[role=radio]");
    assert!(
        radios.windows(3).any(|it| it == ["The computer", "Someone here", "A friend's device"])
    );
    host.activate("Gomoku");
    host.activate("Play");
    guest.until("gomoku", |view| cells(view).len() == 225);
}

fn is_of_a_picture(pixel: &Rgb<u8>) -> bool {
    pixel[1] < 12 && pixel[2].abs_diff(160) < 12
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn photos_go_from_a_page_to_a_page_and_a_desktop_through_a_bad_network() {
    let ((_server, site), browser, home) = (serve_site(), Chromium::start(&[]), Home::new());
    write_pictures(&home.path().join("photos"));
    let files: Vec<_> =
        home.path().join("photos").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    let host = Tab::open(&browser, &format!("{site}?game=memory&peek=600000"));
    host.choose_files("Your pictures", &files);
    host.wait_for("My pictures");
    ["A friend's device", "Add"].into_iter().for_each(|control| host.activate(control));
    let (link, proxy) = (open_room(&host), Proxy::before(&site).unreliable(3));
    let (guest, mut desktop) = (Tab::open(&browser, &proxy.link(&link)), Player::join(&link, ""));
    host.wait_for("Your turn");
    assert!(!guest.screenshot().pixels().any(is_of_a_picture));
    host.activate("Card 0,");
    wait_for("the photo", || {
        (guest.screenshot().pixels().filter(|it| is_of_a_picture(it)).count() > 2000).then_some(())
    });
    desktop.until("the photo", |view| super::hidden_cards::picture(view, 0).is_some());
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_plain_file_server_offers_no_rooms() {
    let (site, browser) = (Site::serve(), Chromium::start(&[]));
    let tab = Tab::open(&browser, &site.address);
    tab.activate("Tic-tac-toe");
    tab.wait_for("Someone here");
    assert!(!tab.eval("document.body.innerText").to_string().contains("friend"));
    tab.go_to(&format!("{}?room=0123456789abcdef", site.address));
    tab.wait_for("The room does not answer");
}
