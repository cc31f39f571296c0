//! What players do in a room besides moving.

use std::time::Duration;

use ttt_session::control::ControlId;
use ttt_session::view::{Phase, Scene};
use ttt_session::{Abilities, Cell, Command, Ending, Event, Input, Key, View};
use ttt_tests::frontends::{Frontend, Gui, Tui, session};
use ttt_tests::rooms::{self, Proxy};
use ttt_tests::wait_for;

use super::{Player, cells, pair, serve, take_turns};

fn scores(view: &View) -> Vec<usize> {
    view.caption.players.iter().map(|player| player.score).collect()
}

#[test]
fn an_undo_needs_the_others_consent_and_goes_back_to_the_askers_move() {
    let (_server, site) = serve("");
    let ([mut ann, mut bo], _) = pair(&site, "-p Ann -p Bo");
    take_turns([&mut ann, &mut bo], &[4, 0, 8]);
    bo.command(Command::Undo);
    ann.until_told("Bo asks to take back two moves");
    ann.send(Input::Key(Key::Char('n')));
    assert_eq!(bo.until_told("Ann said no.").caption.moves, 3);

    bo.command(Command::Undo);
    ann.until_told("Bo asks");
    ann.send(Input::Key(Key::Char('y')));
    assert_eq!(bo.until("the undo", |view| view.caption.moves == 1).caption.headline, "Your turn");

    ann.until("the undo", |view| view.caption.moves == 1);
    ann.command(Command::Undo);
    bo.until_told("Ann asks");
    bo.pick(2);
    ann.until("a move to end the question", |view| {
        view.caption.moves == 2 && view.notice.is_none()
    });
}

#[test]
fn two_who_ask_for_an_undo_at_once_have_not_agreed_and_an_undo_to_the_start_is_kept() {
    let ((_server, site), state) = (serve(""), tempfile::tempdir().unwrap());
    let mut ann = Player(rooms::host_on(&site, "", Abilities::WINDOW, Some(state.path())));
    let mut bo = Player::join(&ann.link(), "");
    take_turns([&mut ann, &mut bo], &[4, 0]);
    ann.command(Command::Undo);
    ann.until_told("Waiting for an answer");
    bo.send(Input::Command(Command::Undo));
    assert_eq!(bo.until_told("did not count").caption.moves, 2);
    bo.command(Command::Agree);
    ann.until("the undo", |view| view.caption.moves == 0);
    drop(ann);
    assert_eq!(session("resume", Abilities::WINDOW, Some(state.path())).view().caption.moves, 0);
}

#[test]
fn a_second_try_at_a_move_does_not_become_the_next_move() {
    let (_server, site) = serve("");
    let (mut ann, proxy) = (Player::host(&site, ""), Proxy::before(&site));
    let mut bo = Player::join(&proxy.link(&ann.link()), "");
    ann.pick(4);
    bo.until("its turn", |view| view.phase == Phase::Input);
    proxy.drop_answers();
    [0, 1].into_iter().for_each(|cell| bo.send(Input::Cell(Cell::new(cell))));
    ann.pick(8);
    proxy.set_down(false);
    bo.until("its next turn", |view| view.caption.moves == 3 && view.phase == Phase::Input);
}

#[test]
fn having_been_a_guest_does_not_decide_ones_own_next_deal() {
    let (_server, site) = serve("");
    let first_cards = [(); 2].map(|()| {
        let ([_ann, mut bo], _) = pair(&site, "memory");
        bo.command(Command::Leave);
        bo.send(Input::Edit(ControlId::Play.press()));
        let Scene::Cards(cards) = bo.view().scene else { panic!("no cards") };
        cards.entries
    });
    assert_ne!(first_cards[0], first_cards[1]);
}

#[test]
fn play_again_waits_for_both_and_goes_on_with_the_series() {
    let (_server, site) = serve("");
    let ([mut ann, mut bo], _) = pair(&site, "-p Ann -p Bo");
    take_turns([&mut ann, &mut bo], &[0, 3, 1, 4, 2]);
    assert_eq!(bo.until("the end", |view| view.ending.is_some()).ending, Some(Ending::OpponentWon));
    bo.command(Command::New);
    assert_eq!(ann.until_told("Bo wants to play again.").ending, Some(Ending::PersonWon));
    ann.command(Command::New);
    ann.until("a new game", |view| view.caption.moves == 0);
    take_turns([&mut bo, &mut ann], &[0, 3, 1, 4, 2]);
    for player in [&mut ann, &mut bo] {
        assert_eq!(scores(&player.until("the end", |view| view.ending.is_some())), [1, 1]);
    }
}

#[test]
fn memory_takes_several_guests_and_starts_when_all_are_there() {
    let (_server, site) = serve("");
    let ([mut ann, mut bo], link) =
        pair(&site, "memory --size 4x2 --seed 8 --peek 0 -p Ann -p Bo -p X");
    ann.send(Input::Key(Key::Escape));
    ann.until_told("Waiting for a friend");
    ann.send(Input::Line("0".to_owned()));
    ann.until_told("Wait until everyone has joined");
    let mut cy = Player::join(&link, "-p Cy");
    [4, 5, 0, 1].into_iter().for_each(|cell| ann.pick(cell));
    [0, 1].into_iter().for_each(|cell| bo.pick(cell));
    [0, 2, 1, 3, 6, 7].into_iter().for_each(|cell| cy.pick(cell));
    let end = ann.until("the end", |view| view.ending.is_some());
    assert_eq!((scores(&end), end.caption.headline.as_str()), (vec![1, 0, 3], "Cy wins."));
    assert_eq!(cells(&bo.until("the end", |view| view.ending.is_some())), cells(&end));

    [&mut cy, &mut ann, &mut bo].into_iter().for_each(|player| player.command(Command::New));
    ann.until("a new deal", |view| view.caption.moves == 0);
    assert_eq!(scores(&cy.until("a new deal", |view| view.caption.moves == 0)), [0, 0, 0]);
}

#[test]
fn two_quick_cards_both_count_and_each_makes_its_sound() {
    let (_server, site) = serve("");
    let ([mut ann, _bo], _) = pair(&site, "memory --size 4x2 --seed 8");
    ann.until("its turn", |view| view.phase == Phase::Input);
    let [first, second] = [4, 5].map(Cell::new);
    [first, first, second].into_iter().for_each(|cell| ann.send(Input::Cell(cell)));
    let mut events = Vec::new();
    wait_for("the pair", || {
        events.extend(ann.0.advance(Duration::ZERO));
        (events.len() >= 3).then_some(())
    });
    assert_eq!(events, [Event::Moved(first), Event::Moved(second), Event::Pair([first, second])]);
}

#[test]
fn a_lost_connection_comes_back_to_its_seat_with_the_move_that_was_made_meanwhile() {
    let (_server, site) = serve("");
    let (mut ann, proxy) = (Player::host(&site, "-p Ann -p Bo"), Proxy::before(&site));
    let mut bo = Player::join(&proxy.link(&ann.link()), "");
    ann.pick(4);
    bo.until("its turn", |view| view.phase == Phase::Input);
    proxy.set_down(true);
    assert_eq!(ann.until_told("Bo is away.").caption.players[1].name, "Bo (away)");
    bo.until_told("Trying again");
    bo.send(Input::Cell(Cell::new(0)));
    proxy.set_down(false);
    ann.until("Bo's move", |view| view.caption.moves == 2 && view.notice.is_none());
}

#[test]
fn the_host_can_give_the_seat_of_someone_who_is_away_to_another() {
    let (_server, site) = serve("");
    let (mut ann, proxy) = (Player::host(&site, ""), Proxy::before(&site));
    let link = ann.link();
    let mut bo = Player::join(&proxy.link(&link), "-p Bo");
    take_turns([&mut ann, &mut bo], &[4, 0, 8]);
    proxy.set_down(true);
    ann.until_told("Bo is away.");
    ann.send(Input::Command(Command::Seat(1)));
    ann.send(Input::Edit(ControlId::FreeSeat(1).press()));
    assert_eq!(ann.link(), link);
    let mut cy = Player::join(&link, "-p Cy");
    cy.pick(2);
    proxy.set_down(false);
    bo.until_told("The host has given your seat away");
}

#[test]
fn when_the_host_goes_the_guest_is_told_and_only_the_host_can_play_on() {
    let (_server, site) = serve("");
    let [hosts, guests] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let arguments = "memory --size 4x2 --seed 8 -p Ann";
    let mut ann = Player(rooms::host_on(&site, arguments, Abilities::WINDOW, Some(hosts.path())));
    let mut bo = Player(rooms::join(&ann.link(), "-p Bo", Abilities::WINDOW, Some(guests.path())));
    [4, 5, 0].into_iter().for_each(|cell| ann.pick(cell));
    let last = ann.view();
    drop(ann);
    assert_eq!(cells(&bo.until_told("The host has left")), cells(&last));
    bo.send(Input::Key(Key::Enter));
    assert!(bo.view().form.is_some());
    bo.send(Input::Edit(ControlId::Cancel.press()));
    assert_eq!((bo.view().game.label.as_str(), bo.view().caption.moves), ("Tic-tac-toe", 0));
    drop(bo);
    assert!(!guests.path().join("games").exists());
    let kept = guests.path().join("finished/memory-1.json");
    let replayed = session(&format!("resume {}", kept.display()), Abilities::WINDOW, None).view();
    assert_eq!((replayed.is_replay, &*replayed.caption.facts[0]), (true, "Move 0 of 3"));

    let resumed = session("resume", Abilities::WINDOW, Some(hosts.path())).view();
    assert_eq!((cells(&resumed), &*resumed.caption.players[1].name), (cells(&last), "Bo"));
    let mut ann = Player(rooms::host_on(&site, "resume", Abilities::WINDOW, Some(hosts.path())));
    assert_eq!(cells(&Player::join(&ann.link(), "").view()), cells(&last));
}

#[test]
fn a_resumed_room_goes_on_with_its_own_series_and_leaves_the_hosts_alone() {
    let ((_server, site), state) = (serve(""), tempfile::tempdir().unwrap());
    let host = |it| Player(rooms::host_on(&site, it, Abilities::WINDOW, Some(state.path())));
    let mut ann = host("-p Ann");
    let mut bo = Player::join(&ann.link(), "-p Bo");
    take_turns([&mut ann, &mut bo], &[0, 3, 1, 4, 2]);
    [&mut ann, &mut bo].into_iter().for_each(|player| player.command(Command::New));
    for player in [&mut ann, &mut bo] {
        player.until("the next game", |view| view.caption.moves == 0);
    }
    take_turns([&mut bo, &mut ann], &[4, 0]);
    drop(ann);

    let mut ann = host("resume");
    assert_eq!(super::scores(&Player::join(&ann.link(), "").view()), [1, 0]);
    drop(ann);
    let at_home = session("-p Ann -p Bo", Abilities::WINDOW, Some(state.path())).view();
    assert_eq!(super::scores(&at_home), [0, 0]);
}

#[test]
fn no_key_takes_a_player_out_of_a_room_or_gives_help() {
    let (_server, site) = serve("");
    let ([mut ann, mut bo], _) = pair(&site, "");
    take_turns([&mut ann, &mut bo], &[4, 0]);
    let before = ann.until("its turn", |view| view.phase == Phase::Input);
    "gcriaypw".chars().for_each(|key| ann.send(Input::Key(Key::Char(key))));
    assert!(ann.view().scene.reviewed_board().is_none());
    ann.send(Input::Command(Command::Setup));
    ann.send(Input::Edit(ControlId::Play.press()));
    assert_eq!(ann.view().scene, before.scene);
    take_turns([&mut ann, &mut bo], &[8, 1]);
}

#[test]
fn a_name_stays_text_and_the_sheet_stays_open_while_it_is_typed() {
    let (_server, site) = serve("");
    let mut ann = Player::host(&site, "");
    ann.send(Input::Edit(ControlId::PlayerName(0).type_in("computer:\u{1b}[2J<b>".to_owned())));
    let mut bo = Player::join(&ann.link(), "");
    bo.until("the name", |view| view.caption.players[0].name.ends_with("[2J<b>"));
    assert!(!bo.view().caption.headline.contains(['\u{1b}', ':']));
    assert!(ann.until("Bo", |view| rooms::link_of(view).is_none()).form.is_some());
}

#[test]
fn a_name_that_is_typed_on_the_rooms_sheet_gives_no_commands() {
    let (_server, site) = serve("");
    let mut ann = Tui::of(rooms::host_on(&site, "", Abilities::TERMINAL, None));
    "Quinn".chars().for_each(|letter| ann.command(letter, ""));
    let mut bo = Player::join(&rooms::link_of(&ann.view()).unwrap(), "");
    bo.until("the name", |view| view.caption.players[0].name == "Quinn");
    bo.send(Input::Command(Command::Seat(1)));
    assert_eq!(bo.view().form.unwrap().focus.control, ControlId::PlayerName(1));
}

fn scan(width: usize, height: usize, is_dark: impl Fn(usize, usize) -> bool) -> String {
    let mut picture = rqrr::PreparedImage::prepare_from_bitmap(width, height, is_dark);
    picture.detect_grids()[0].decode().unwrap().1
}

#[test]
fn the_chooser_says_what_a_friends_device_does_and_a_camera_can_read_the_link() {
    let mut gui = Gui::of(rooms::able_to_host("--theme dark", Abilities::WINDOW, None));
    gui.play("setup");
    gui.click("A friend's device");
    assert!(gui.text().contains("opens this computer to other devices"));
    gui.click("Play");
    let link = wait_for("the link", || {
        gui.tick();
        rooms::link_of(&gui.view())
    });
    gui.tick();
    let picture = gui.picture();
    let is_dark = |x: usize, y: usize| picture[(x as u32, y as u32)][1] < 128;
    assert_eq!(scan(picture.width() as usize, picture.height() as usize, is_dark), link);
    assert!(gui.text().contains(&link));

    let mut tui = Tui::of(rooms::join(&link, "", Abilities::TERMINAL, None));
    tui.terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(80, 24)).unwrap();
    tui.command('f', "");
    let buffer = tui.terminal.backend().buffer();
    let light = |x: usize, y: usize| {
        ["█", if y.is_multiple_of(2) { "▀" } else { "▄" }]
            .contains(&buffer[(x as u16, y as u16 / 2)].symbol())
    };
    assert_eq!(scan(80 * 4, 48 * 4, |x, y| !light(x / 4, y / 4)), link);
}

#[test]
fn a_frontend_without_a_network_does_not_offer_a_friends_device() {
    let mut gui = Gui::start("", None);
    gui.play("setup");
    assert!(gui.text().contains("Someone here") && !gui.text().contains("friend"));
}
