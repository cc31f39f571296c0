//! In a window, each fault costs its own check and no other.

use super::window::Simulated;
use super::{assert_unpassed, checks, expecting};
use crate::check::CheckId::{
    self, Again, Computer, End, Grid, Illegal, Marks, Messages, Names, Red, Result, Tally, Turn,
};
use crate::expected::{After, Expected, First, Opponent};
use crate::tictactoe::examine_window;

#[track_caller]
fn assert_each(expected: &Expected, cases: &[(&'static str, &str)]) {
    for &(switches, unpassed) in cases {
        assert_unpassed(
            &checks(examine_window(&Simulated::new(switches), expected).unwrap()),
            unpassed,
            switches,
        );
    }
}

#[test]
fn each_fault_of_a_game_for_two_fails_only_its_check() {
    let expected = Expected {
        first: First::X,
        ..expecting(&[Grid, Marks, Illegal, End, Result, Messages, Again, Tally])
    };
    assert_each(
        &expected,
        &[
            ("", ""),
            ("resets", ""),
            ("drawn-o", ""),
            ("files", ""),
            ("labels", ""),
            ("old-cells", ""),
            ("o-starts", "Marks Fail"),
            ("dead-cell", "Marks Fail"),
            ("loses-turn", "Illegal Fail, Messages Skipped"),
            ("outside", "Illegal Fail"),
            ("misses-a-line", "End Fail"),
            ("false-line", "End Fail"),
            ("plays-on", "End Fail"),
            ("late-words", ""),
            ("late-words plays-on", "End Fail"),
            ("colours", "Marks Review"),
            ("wrong-winner", "Result Fail"),
            ("silent-draw", "Result Fail"),
            ("silent", "Messages Fail"),
            ("dead-button", "Again Fail, Tally Skipped"),
            ("keeps-a-mark", "Again Fail, Tally Skipped"),
            ("no-score", "Tally Fail"),
        ],
    );
}

#[test]
fn only_the_winning_marks_turn_red() {
    assert_each(
        &expecting(&[End, Red]),
        &[("", ""), ("no-red", "Red Fail"), ("all-red", "Red Fail"), ("misses-a-line", "End Fail")],
    );
}

#[test]
fn a_form_is_filled_in_and_its_names_are_looked_for() {
    let cases = [
        ("form", ""),
        ("", "Names Fail"),
        ("form stuck-turn", "Turn Fail"),
        ("form wrong-winner", "Result Fail"),
    ];
    assert_each(&expecting(&[Grid, Result, Turn, Names]), &cases);
}

#[test]
fn what_the_assignment_does_not_allow_for_is_left_to_a_person() {
    let expected =
        Expected { start_screen: false, after: After::Stop, ..expecting(&[Grid, Marks, End]) };
    assert_each(
        &expected,
        &[
            ("form", "Grid Review"),
            ("resets", "End Review"),
            ("computer", "Marks Review, End Review"),
        ],
    );
}

#[test]
fn a_slow_computer_is_waited_for() {
    let against = |opponent| Expected {
        opponent,
        checks: vec![Marks, Computer, Illegal, End, Result, Again],
        ..expecting(&[])
    };
    assert_each(&against(Opponent::Computer), &[("computer", ""), ("computer resets", "")]);
    assert_each(&against(Opponent::Unbeatable), &[("computer", "Computer Fail")]);
}

#[test]
fn without_a_document_the_board_is_read_from_pixels_and_words_are_left_to_a_person() {
    let checks: &[CheckId] = &[Marks, Illegal, End, Result, Again];
    assert_each(
        &expecting(checks),
        &[("no-document", "Result Review"), ("no-document plays-on", "End Fail, Result Review")],
    );
}
