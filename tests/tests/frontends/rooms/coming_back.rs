//! Programs that are killed, and started again.
#![cfg(unix)]

use ttt_tests::rooms::Program;
use ttt_tests::terminal::Terminal;
use ttt_tests::{Home, wait_for};

use super::{Player, serve};

/// Waits until the seat's file has so many moves, and then ends the program as a power cut would.
fn kill_after(terminal: Terminal, home: &Home, moves: usize) {
    wait_for("the seat's file", || {
        let files = home.path().join(".local/state/ttt/rooms").read_dir().ok()?;
        let mut texts = files.filter_map(|file| std::fs::read_to_string(file.ok()?.path()).ok());
        texts.any(|text| text.contains(&format!("\"moves\": {moves},"))).then_some(())
    });
    terminal.signal("KILL");
}

fn link_on(terminal: &Terminal) -> String {
    terminal.wait_for("?room=");
    terminal.contents().split_whitespace().find(|word| word.contains("?room=")).unwrap().to_owned()
}

#[test]
fn a_host_who_serves_the_room_opens_it_again_with_resume_or_with_the_same_command() {
    let home = Home::new();
    let mut ann = Terminal::start(&home, "ttt host -f tui -p Ann");
    let mut bo = Player::join(&link_on(&ann), "-p Bo");
    for (round, line) in
        ["ttt resume -f tui", "ttt host -f tui -p Ann --save game.json"].into_iter().enumerate()
    {
        ann.wait_for("Your turn");
        ann.send(&round.to_string());
        bo.pick(3 + round);
        kill_after(ann, &home, 2 * round + 2);
        bo.until_told("Trying again");
        home.run("ttt-cli resume", "").assert_error(1, "this game is being played in a room");
        ann = Terminal::start(&home, line);
        bo.until("the room", |view| view.notice.is_none());
    }
    ann.wait_for("Your turn");
    ann.send("2");
    assert_eq!(bo.until("the end", |view| view.ending.is_some()).caption.headline, "Ann wins.");
    ann.wait_for("You win!");
    ann.send("q");
    assert!(ann.wait_for_exit().success());
    assert_eq!(home.run("ttt replay game.json", "").last_line(), "Ann wins.");
}

#[test]
fn a_guest_is_asked_back_by_a_plain_start_and_a_script_resumes_the_seat_too() {
    let ((_server, site), home) = (serve(""), Home::new());
    let mut ann = Player::host(&site, "-p Ann");
    let bo = Terminal::start(&home, &format!("ttt join {} -f tui -p Bo", ann.link()));
    ann.pick(0);
    kill_after(bo, &home, 1);
    let mut bo = Terminal::start(&home, "ttt -f tui");
    bo.wait_for("You have a seat in a room.");
    bo.click_on("Go back to it");
    bo.wait_for("Your turn");
    bo.send("3");
    ann.pick(1);
    kill_after(bo, &home, 3);

    let mut bo = Program::start(&home, "ttt resume");
    bo.type_in("4");
    ann.pick(2);
    assert_eq!(bo.finish().last_line(), "Ann wins.");
    home.run("ttt resume", "").assert_error(1, "no unfinished game");
}

#[test]
fn a_second_prompt_on_the_hosts_computer_is_asked_who_it_is() {
    let home = Home::new();
    let ann = Terminal::start(&home, "ttt host -f tui");
    let link = link_on(&ann);
    wait_for("the seat's file", || {
        home.path()
            .join(".local/state/ttt/rooms")
            .read_dir()
            .ok()?
            .flatten()
            .find(|it| it.path().extension().is_some())
    });
    let mut bo = Terminal::start(&home, &format!("ttt join {link} -f cli"));
    bo.wait_for("No joins as another player.");
    bo.send("n\r");
    bo.wait_for("You are O.");
    ann.wait_for("Your turn");
}

#[test]
fn the_terminal_takes_a_code_and_remembers_its_server() {
    let ((_server, site), home) = (serve(""), Home::new());
    let [mut ann, mut cy] = ["-p Ann", "-p Cy"].map(|name| Player::host(&site, name));
    let mut bo = Terminal::start(&home, "ttt -f tui");
    bo.wait_for("X's turn");
    bo.send("m");
    bo.click_on("Join a room");
    bo.wait_for("Code or link");
    bo.send(&format!("{}\t{}\r", ann.code(), site.split('/').nth(2).unwrap()));
    bo.wait_for("Ann's turn");
    bo.send("q");
    assert!(bo.wait_for_exit().success());
    Terminal::start(&home, &format!("ttt join {} -f tui", cy.code())).wait_for("Cy's turn");
}

#[test]
fn two_scripts_play_on_through_a_restart_of_their_server() {
    let ((server, site), home) = (serve(""), Home::new());
    let mut ann = Program::start(&home, &format!("ttt host --on {site}"));
    let mut bo = Program::start(&Home::new(), &format!("ttt join {}", ann.link()));
    ann.type_in("0 1 2");
    bo.wait_for("X took cell 0.");
    drop(server);
    bo.type_in("3 4");
    bo.wait_for("Trying again");
    let _server = serve(&format!("--listen {}", site.split('/').nth(2).unwrap()));
    assert_eq!([ann.finish().last_line(), bo.finish().last_line()], ["X wins."; 2]);
}
