//! Each fault fails its own check, and no other.

use serde_json::json;

use ttt_tests::Home;

use super::{CHECKS, Fixture, Graded, PYTHON};

fn plant_each_fault(fixture: Fixture) {
    Graded::fixture(fixture, &[], &[]).assert_passes(fixture.0);
    for check in CHECKS {
        let skipped = if check == "moves" { &CHECKS[1..] } else { &[] };
        Graded::fixture(fixture, &[("FAULT", check)], &[]).assert_fails_only(check, skipped);
    }
}

#[test]
#[ignore = "needs gcc"]
fn in_c() {
    plant_each_fault(("game.c", include_str!("fixtures/game.c")));
}

#[test]
#[ignore = "needs mono-mcs"]
fn in_c_sharp() {
    plant_each_fault(("Game.cs", include_str!("fixtures/Game.cs")));
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    plant_each_fault(("Game.java", include_str!("fixtures/Game.java")));
}

#[test]
#[ignore = "needs python3"]
fn in_python_with_the_reason_and_the_fewest_moves() {
    for (fault, check, words, moves) in [
        ("one player", "moves", "the same player's mark", 2),
        ("dead cell", "moves", "'9' made no mark", 1),
        ("missed line", "wins", "second player completed the diagonal from the top right", 6),
        ("false line", "wins", "nobody had three in a row", 5),
        ("draw comes first", "wins", "ninth move was called a draw", 9),
        ("no draw", "draw", "asked for another move", 9),
        ("early draw", "draw", "a cell still free", 8),
        ("loses a turn", "not-a-number", "'abc' cost the player their turn", 2),
        ("hangs", "not-a-number", "after 'abc' the program stopped responding", 0),
        ("wraps around", "range", "'0' changed the board", 0),
        ("hidden cell", "range", "'0' had counted as a move", 4),
        ("overwrites", "taken", "changed the board", 1),
        ("counts tries", "taken", "counted as a move", 5),
    ] {
        let graded = Graded::fixture(PYTHON, &[("FAULT", fault)], &[]);
        let skipped: &[&str] = match fault {
            "one player" => &CHECKS[1..],
            "dead cell" => &["draw"],
            _ => &[],
        };
        graded.assert_fails_only(check, skipped);
        let check = graded.check(check);
        assert!(check["why"].as_str().unwrap().contains(words), "{fault}: {check}");
        assert_eq!(check["moves"].as_array().unwrap().len(), moves, "{fault}: {check}");
    }
}

#[test]
#[ignore = "needs python3"]
fn moves_are_cells_of_the_screen_however_they_are_typed() {
    let moves = |style| {
        let graded = Graded::fixture(PYTHON, &[("FAULT", "dead cell"), ("MOVE", style)], &[]);
        graded.check("moves")["moves"].as_array().unwrap().last().cloned()
    };
    assert_eq!([moves("keypad"), moves("x,y")], [Some(json!(8)), Some(json!(8))]);
}

#[test]
#[ignore = "needs python3"]
fn feedback_gives_the_keys_that_the_student_would_type() {
    let home = Home::new();
    home.write("game.py", PYTHON.1.replace("FAULT = \"\"", "FAULT = \"loses a turn\""));
    let run = home.run("ttt grade console", "");
    assert!(run.out.contains("Moves: type '5', 'abc', '1'."), "{run:#?}");
}

#[test]
#[ignore = "needs python3"]
fn faults_show_through_awkward_habits() {
    for (habit, fault, check) in [
        ("silent", "no draw", "draw"),
        ("silent", "missed line", "wins"),
        ("restarts", "false line", "wins"),
        ("pauses", "loses a turn", "not-a-number"),
        ("tosses a coin", "loses a turn", "not-a-number"),
    ] {
        Graded::fixture(PYTHON, &[("HABIT", habit), ("FAULT", fault)], &[])
            .assert_fails_only(check, &[]);
    }
}
