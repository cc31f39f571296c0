//! `ttt host` and `ttt join`, on pipes and at a terminal.

use ttt_session::Command;
use ttt_session::room::{RoomAddress, RoomName};
use ttt_tests::Home;
use ttt_tests::rooms::Program;

use super::{Player, serve};

fn host_and_guest(home: &Home, options: &str) -> [Program; 2] {
    let host = Program::start(home, &format!("ttt host {options}"));
    let guest = Program::start(home, &format!("ttt join {} -p Bo", host.link()));
    [host, guest]
}

#[test]
fn a_piped_seat_reads_a_line_only_for_its_move_or_its_answer() {
    let home = Home::new();
    let [mut host, mut guest] = host_and_guest(&home, "-p Ann --save game.json");
    host.type_in("8 undo 7 undo 0 1 2");
    guest.type_in("4 no 5 yes 3 x 3 6");
    let [host, guest] = [host, guest].map(Program::finish);
    assert!(
        host.out.contains("Bo said no.") && guest.out.contains("Ann asks to take back two moves")
    );
    assert_eq!([host.last_line(), guest.last_line()], ["Ann wins."; 2], "{host:#?}");
    assert_eq!(home.run("ttt replay game.json", "").out.matches(" took cell").count(), 7);
}

#[test]
fn a_guest_who_is_killed_comes_back_to_the_seat_and_nobody_else_can_take_it() {
    let home = Home::new();
    let [mut host, mut guest] = host_and_guest(&home, "");
    let join = format!("ttt join {}", host.link());
    host.type_in("0 1 2");
    guest.type_in("3");
    guest.wait_for("X took cell 1.");
    // The same device gets its own seat, although its old connection is still there.
    let second = Program::start(&home, &join);
    second.wait_for("Bo's turn");
    drop((guest, second));
    host.wait_for("Bo is away.");
    Home::new().run(&join, "").assert_error(1, "every seat in this room is taken");
    assert_eq!(home.run(&join, "4\n").last_line(), "X wins.");
    assert_eq!(host.finish().last_line(), "X wins.");
}

#[test]
fn a_guest_is_told_whether_the_host_leaves_or_is_killed() {
    let [mut host, guest] = host_and_guest(&Home::new(), "");
    host.type_in("quit");
    guest.finish().assert_error(1, "the host has left");
    assert_eq!(host.finish().status, Some(0));

    let [host, guest] = host_and_guest(&Home::new(), "");
    guest.wait_for("X's turn");
    drop(host);
    guest.finish().assert_error(1, "that the host is still there");
}

#[test]
fn join_opens_a_room_on_a_server_that_has_no_page() {
    let ((_server, site), home) = (serve(""), Home::new());
    let mut first = Program::start(&home, &format!("ttt join {site} -p Ann"));
    first.type_in("0 1 2");
    assert_eq!(home.run(&format!("ttt join {}", first.link()), "3\n4\n").last_line(), "Ann wins.");
}

#[test]
fn a_code_takes_the_place_of_the_link() {
    let mut host = Program::start(&Home::new(), "ttt host");
    host.type_in("0 1 2");
    let advice = host.line_after("Your friend can also type: ");
    let (address, home) = (advice.split(' ').nth(2).unwrap(), Home::new());
    home.run(&format!("ttt join {address} 000-0000"), "").assert_error(1, "no room has that code");
    assert_eq!(home.run(&advice, "3\n4\n").last_line(), "X wins.");
}

#[test]
fn a_piped_guest_who_comes_after_the_end_plays_the_next_game() {
    let (_server, site) = serve("");
    let (mut ann, home) = (Player::host(&site, "-p Ann"), Home::new());
    let join = format!("ttt join {} -p Bo", ann.link());
    // Bo comes, Bo comes again and opens the next game, and then somebody else comes.
    for (round, (home, own)) in
        [(&home, "3 4"), (&home, "8 3 4"), (&Home::new(), "8 3 4")].into_iter().enumerate()
    {
        let mut guest = Program::start(home, &join);
        guest.type_in(own);
        if round == 1 {
            ann.until_told("Bo wants to play again.");
            ann.command(Command::New);
        }
        ann.until("a new game", |view| view.ending.is_none());
        [0, 1, 2].into_iter().for_each(|cell| ann.pick(cell));
        let run = guest.finish();
        assert_eq!((run.status, run.out.matches(" wins.").count()), (Some(0), 1), "{run:#?}");
        ann.link();
    }
}

#[test]
fn a_link_to_a_host_that_lacks_its_room_is_called_a_wrong_link() {
    let home = Home::new();
    let host = Program::start(&home, "ttt host");
    let link = host.link();
    let site = link.split('?').next().unwrap();
    home.run(&format!("ttt join {site}"), "").assert_error(1, "check the link");
}

#[test]
fn what_cannot_be_done_is_refused_in_one_line_and_with_no_link() {
    let ((_server, site), home) = (serve(""), Home::new());
    let address = site.split('/').nth(2).unwrap();
    for (line, status, words) in [
        ("host catch", 2, "a room is for two or more"),
        ("host --tier a", 2, "a room is for two or more"),
        ("host --vs easy", 2, "leave out the computer"),
        ("host memory -p Ann -p computer:easy", 2, "leave out the computer"),
        (&format!("host memory{}", " -p X".repeat(13)), 2, "12 players and 144 cards"),
        ("host --listen nowhere", 2, "give an IP address and a port"),
        (&format!("host --listen {address}"), 1, "choose another address with --listen"),
        (&format!("serve --listen {address}"), 1, "choose another address with --listen"),
        ("serve --web .", 1, "it has no index.html"),
        ("host --web nowhere", 1, "nowhere"),
        ("join hello", 2, "that is no link"),
        ("join 481 903", 2, "a code needs the address"),
        (&format!("join {site}?room=abc"), 2, "cut short or mistyped"),
        (&format!("join {site}?room=0123456789abcdef"), 1, "there is no such room"),
        (&format!("join {site}elsewhere/?room=0123456789abcdef"), 1, "404"),
        (
            &format!("join {site}?room=0123456789abcdef -p computer:easy"),
            2,
            "leave out the computer",
        ),
    ] {
        let run = home.run(&format!("ttt {line}"), "");
        run.assert_error(status, words);
        assert_eq!(run.out, "", "{line}");
    }
}

#[test]
fn a_link_is_read_as_people_paste_it() {
    let read = |text: &str| {
        let RoomAddress { site, room } = text.parse().unwrap();
        let socket = site.as_deref().map(ttt_online::protocol::socket_of).unwrap_or_default();
        match room.unwrap() {
            RoomName::Id(room) => format!("{socket} {room}"),
            RoomName::Code(code) => format!("{socket} {code}"),
        }
    };
    for text in [
        "Link: http://10.0.0.2:80/?room=0123456789abcdef\n",
        "<HTTP://10.0.0.2:80?ROOM=O123456789ABCDEF>.",
        "10.0.0.2:80/index.html?fbclid=1&room=0l23456789abcdef#top",
        "10.0.0.2:80/?room=0123-4567-89AB-CDEF",
        "10.0.0.2:80/?room=0123%204567+89ab cdef",
        "10.0.0.2:80 0123 4567 89ab cdef",
    ] {
        assert_eq!(read(text), "ws://10.0.0.2:80/socket 0123456789abcdef");
    }
    assert_eq!(
        read("https://school.example/ttt?room=0123456789abcdef"),
        "wss://school.example/ttt/socket 0123456789abcdef"
    );
    for text in
        ["481 903", "481903.", "48l-9O3", "4 8 1 9 0 3", "４８１\u{3000}９０３", "481\u{a0}903\n"]
    {
        assert_eq!(read(text), " 481 903");
    }
    assert_eq!(read("school.example 481 903"), "ws://school.example/socket 481 903");
}

#[test]
#[cfg(unix)]
fn a_person_at_a_prompt_can_type_at_any_time_and_sees_each_change_as_it_comes() {
    use ttt_tests::terminal::Terminal;
    let home = Home::new();
    let mut ann = Terminal::start(&home, "ttt host -f cli -p Ann");
    ann.wait_for("Waiting for a friend");
    let screen = ann.contents();
    let link = screen.lines().find(|line| line.starts_with("http://")).unwrap();
    assert!(screen.contains("█ ▄▄▄▄▄ █"));
    let mut bo = Terminal::start(&home, &format!("ttt join {link} -f tui -p Bo"));
    ann.wait_for("You are X.");
    ann.send("4\r");
    ann.wait_for("Bo's turn");
    ann.send("0\r");
    ann.wait_for("It is not your turn.");
    ann.send("undo\r");
    bo.wait_for("Ann asks to take back a move.");
    bo.click_on("Yes");
    ann.wait_for("Enter your move:");
    bo.send("q");
    assert!(bo.wait_for_exit().success());
    ann.wait_for("Bo is not in the");
    ann.send("quit\r");
    assert!(ann.wait_for_exit().success());
}
