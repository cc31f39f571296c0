//! The checks that an assignment may add, in a native window.

use serde_json::Value;
use ttt_tests::Home;

use super::{assert_unpassed, assignment, grade};

fn graded(opponent: &str, checks: &str, switches: &str) -> Value {
    let (home, source) = (Home::new(), include_str!("fixtures/native.py"));
    home.write("game.py", source.replace("SWITCHES = \"", &format!("SWITCHES = \"{switches}")));
    grade(
        &home,
        &assignment(&format!("kind = 'window'\nopponent = '{opponent}'"), checks),
        "game.py",
    )
}

#[test]
#[ignore = "needs a display and tkinter"]
fn a_button_starts_another_game_and_silence_fails_the_checks_of_words() {
    assert_unpassed(
        &graded("person", "marks result messages again", ""),
        &["result fail", "messages fail"],
    );
}

#[test]
#[ignore = "needs a display and tkinter"]
fn a_mark_that_is_left_fails_again() {
    assert_unpassed(&graded("person", "marks again", "keeps-a-mark"), &["again fail"]);
}

#[test]
#[ignore = "needs a display and tkinter"]
fn a_computer_must_answer_with_one_move() {
    assert_unpassed(&graded("computer", "marks computer illegal end", "computer"), &[]);
    assert_unpassed(&graded("computer", "marks computer", "computer twice"), &["computer fail"]);
}
