//! Web pages, graded in Chromium.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::path::Path;

use serde_json::Value;
use ttt_tests::{Home, Run};

use super::{assert_unpassed, assignment, example, grade};

const PAGE: &str = include_str!("fixtures/page.html");

fn graded(assignment: &str, switches: &str) -> Value {
    let home = Home::new();
    home.write("work/game.html", PAGE);
    grade(&home, assignment, &format!("work?{switches}"))
}

fn for_two() -> String {
    assignment("kind = 'window'", "marks illegal result messages says again")
        + "[says]\nturn = 'to move'\ndraw = 'draw'"
}

fn against(opponent: &str) -> String {
    assignment(
        &format!("kind = 'window'\nopponent = '{opponent}'"),
        "marks computer illegal end result",
    )
}

macro_rules! cases {
    ($($name:ident: $assignment:expr, $switches:literal => $expected:expr;)+) => {$(
        #[test]
        #[ignore = "needs Chromium"]
        fn $name() {
            assert_unpassed(&graded(&$assignment, $switches), &$expected);
        }
    )+};
}

cases! {
    alerts_are_read_and_either_mark_may_start: for_two(), "alerts&o-starts" => [];
    a_perfect_computer_passes: against("unbeatable"), "computer" => [];
    a_computer_may_start: against("computer"), "computer&computer-starts&forkable" => [];
}

#[test]
#[ignore = "needs Chromium"]
fn the_manuals_example_gives_a_page_with_a_form_full_marks() {
    let graded = graded(example("page.toml"), "form");
    assert_eq!(
        (&graded["grade"], &graded["provisional"]),
        (&"20/20".into(), &false.into()),
        "{graded:#}"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_reaches_nothing_else_and_its_grade_says_what_it_lacked() {
    let (home, listener) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (address, secret) =
        (listener.local_addr().unwrap(), home.write("secret.js", "document.title = 'read'"));
    let reaching = format!(
        "<link rel=stylesheet href='http://{address}/look.css'><script src='file://{}'></script>\
         <script src='../../secret.js'></script><script src='%2e%2e%2fsecret.js'></script>\
         <script>new WebSocket('ws://{address}'); new Worker(URL.createObjectURL(new Blob([\"fetch('http://{address}/')\"])))</script>",
        secret.display()
    );
    home.write("work/index.html", PAGE.to_owned() + &reaching);
    let graded = grade(&home, &assignment("kind = 'window'", "grid title"), "work");
    assert_eq!(
        (&graded["grade"], &graded["provisional"]),
        (&"2/2".into(), &false.into()),
        "{graded:#}"
    );
    assert!(
        home.run("ttt grade assignment.toml work", "")
            .out
            .contains(&format!("http://{address}/look.css"))
    );
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
#[ignore = "needs Chromium"]
fn a_built_site_is_graded_in_place_of_its_source_and_a_page_finds_files_as_on_windows() {
    let (home, (page, script)) = (Home::new(), PAGE.split_once("<script>").unwrap());
    let checks = assignment("kind = 'window'", "grid marks");
    home.write(
        "work/index.html",
        "<div id=board></div><script type=module src=\"/src/main.jsx\"></script>",
    );
    assert!(
        grade(&home, &checks, "work")["checks"][0]["why"]
            .as_str()
            .unwrap()
            .contains("must be built")
    );
    home.write("work/dist/index.html", format!("{page}<script src='/assets/Game.JS'></script>"));
    home.write("work/dist/assets/game.js", script.replace("</script>", ""));
    assert_unpassed(&grade(&home, &checks, "work"), &[]);
}

/// WebGL in software is slow, so the other tiers are graded only in the desktop's window.
#[test]
#[ignore = "needs Chromium and the built site"]
fn our_own_site_earns_the_grade_of_its_tier() {
    for (assignment, game, tier) in [
        ("window", "tictactoe", "c"),
        ("window", "tictactoe", "a+"),
        ("memory", "memory", "c"),
        ("catch", "catch", "a+"),
    ] {
        let address = format!("../dist/web?game={game}&tier={tier}");
        let site = Path::new(env!("CARGO_MANIFEST_DIR")).join(address);
        let home = Home::new();
        let run = Run::of(home.command(&format!("ttt grade {assignment}")).arg(site), "");
        assert!(run.out.contains(&format!("Grade: {}\n", tier.to_uppercase())), "{run:#?}");
    }
}
