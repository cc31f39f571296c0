//! At a console, each fault fails its own check and no other.

use serde_json::{Value, json};
use ttt_tests::Home;

use super::{GOOD, assert_unpassed, assignment, example, grade};

const CHECKS: &str = "moves wins draw not-a-number range taken result messages says again";
const SAYS: &str = "[says]\nturn = 'your move (1-9):'\ntaken = '(?i)ALREADY taken'\n";

fn graded(assignment: &str, switches: &str) -> Value {
    let home = Home::new();
    let source = include_str!("fixtures/console.rs");
    home.write(
        "game.rs",
        source.replace("SWITCHES: &str = \"", &format!("SWITCHES: &str = \"{switches}")),
    );
    grade(&home, assignment, "game.rs")
}

fn for_two(top: &str) -> String {
    assignment(&format!("kind = 'console'\n{top}"), CHECKS) + SAYS
}

fn against(opponent: &str) -> String {
    assignment(&format!("kind = 'console'\nopponent = '{opponent}'"), &format!("{CHECKS} computer"))
        + SAYS
}

#[test]
fn each_fault_of_a_game_for_two_fails_only_its_check() {
    for (switches, expected) in [
        ("menu", &[][..]),
        ("restarts", &[]),
        ("score", &[]),
        ("o-starts", &["moves fail"]),
        ("wrong-winner", &["result fail"]),
        ("silent-draw", &["result fail"]),
        ("silent", &["messages fail"]),
        ("other-words", &["says fail"]),
        ("once", &["again fail"]),
        ("keeps-marks", &["again fail"]),
        ("keeps-count", &["again fail"]),
    ] {
        println!("{switches}");
        assert_unpassed(&graded(&for_two("first = 'X'"), switches), expected);
    }
}

#[test]
fn each_fault_of_a_game_against_the_computer_fails_only_its_check() {
    for (opponent, switches, expected) in [
        ("computer", "computer careless", &[][..]),
        ("computer", "computer careless computer-starts", &[]),
        ("computer", "computer forkable wrong-winner", &["result fail"]),
        ("unbeatable", "menu", &[]),
        ("unbeatable", "computer forkable", &["computer fail"]),
    ] {
        println!("{switches}");
        assert_unpassed(&graded(&against(opponent), switches), expected);
    }
    let mut cheat = super::unpassed(&graded(&against("computer"), "computer cheats"));
    cheat.retain(|check| !check.ends_with("skipped"));
    assert_eq!(cheat, ["computer fail"]);
}

#[test]
fn a_game_for_two_has_no_computer() {
    let home = Home::new();
    home.write("game.rs", GOOD);
    let graded = grade(
        &home,
        &assignment("kind = 'console'\nopponent = 'computer'", "moves computer"),
        "game.rs",
    );
    assert_unpassed(&graded, &["computer fail"]);
}

#[test]
fn answers_get_past_what_the_grader_could_not_guess() {
    assert_unpassed(
        &graded(
            &for_two("answers = ['open sesame', 'Ada', 'Bo']\nfirst = 'O'"),
            "password o-starts",
        ),
        &[],
    );
}

#[test]
fn a_check_that_does_not_count_still_tells_why_the_others_could_not_be_tried() {
    let home = Home::new();
    home.write(
        "game.rs",
        "fn main() { println!(\"Your move:\"); std::io::stdin().lines().next(); }",
    );
    let graded = grade(&home, &assignment("kind = 'console'", "wins draw"), "game.rs");
    assert_unpassed(&graded, &["wins fail", "draw skipped"]);
    assert!(graded["checks"][0]["why"].as_str().unwrap().contains("exited after the first move"));
}

#[test]
fn the_manuals_example_with_points_leaves_the_style_mark_open() {
    let home = Home::new();
    home.write("game.rs", GOOD);
    let graded = grade(&home, example("points.toml"), "game.rs");
    let told =
        ["grade", "provisional", "points", "out_of", "manual"].map(|key| graded[key].clone());
    let open = json!([{ "id": "style", "points": null, "out_of": 5 }]);
    assert_eq!(Value::from(told.to_vec()), json!(["15/20", true, 15, 20, open]));
    assert!(home.run("ttt grade assignment.toml game.rs --late", "").out.contains("Grade: 13/20"));
}

#[test]
fn the_manuals_example_with_a_computer_is_a_ladder() {
    for (switches, grade) in [("computer", "A"), ("computer once", "B"), ("computer forkable", "C")]
    {
        assert_eq!(graded(example("computer.toml"), switches)["grade"], grade, "{switches}");
    }
}

#[test]
fn a_faulty_file_is_one_line_that_gives_the_place() {
    let home = Home::new();
    home.write("a.toml", "kind = 'console'\r\n[points]\r\nwinz = 1\r\n");
    home.run("ttt grade a.toml", "").assert_error(
        1,
        "a.toml: line 3: the console exercise has no check 'winz': did you mean 'wins'?",
    );
    home.run("ttt learn a.toml work", "").assert_error(1, "line 3");
    home.run("ttt grade b.toml", "").assert_error(1, "b.toml: No such file");
}
