//! In a window, each fault costs its own check and no other.

use super::window::Simulated;
use super::{assert_unpassed, checks, expecting};
use crate::check::CheckId::{
    self, Again, Computer, End, Grid, Illegal, Marks, Messages, Names, Red, Result, Says, Tally,
    Turn,
};
use crate::expected::{After, Expected, First, Moment, Opponent};
use crate::pattern::Pattern;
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
            ("full-is-a-draw", "Result Fail"),
            ("keeps-count", "Again Fail, Tally Skipped"),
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
fn a_fault_is_told_with_its_cause_and_the_fewest_clicks() {
    let cases: [(_, _, _, &[usize]); 5] = [
        ("dead-cell", Marks, "bottom middle cell made no mark", &[7]),
        ("always-x", Marks, "the same player's mark", &[0, 3]),
        ("loses-turn", Illegal, "cost the player their turn", &[4, 4, 0]),
        ("false-line", End, "before anyone had won", &[4, 1, 5, 2, 6, 3, 7, 0]),
        ("resets", End, "resets", &[0, 3, 1, 4, 2]),
    ];
    for (switches, id, words, moves) in cases {
        let expected = Expected { after: After::Stop, ..expecting(&[id]) };
        let check = checks(examine_window(&Simulated::new(switches), &expected).unwrap()).remove(0);
        assert!(
            check.why.contains(words) && check.moves == moves,
            "{} {:?}",
            check.why,
            check.moves
        );
    }
}

#[test]
fn each_text_must_show_at_its_moment() {
    for (text, unpassed) in [("draw", ""), ("tie", "Says Fail")] {
        let says = vec![(Moment::Draw, Pattern::try_from(text.to_owned()).unwrap())];
        assert_each(&Expected { checks: vec![Says], says, ..expecting(&[]) }, &[("", unpassed)]);
    }
}

#[test]
fn only_the_winning_marks_turn_red() {
    assert_each(
        &expecting(&[End, Red]),
        &[
            ("", ""),
            ("plays-on", "End Fail"),
            ("no-red", "Red Fail"),
            ("all-red", "Red Fail"),
            ("misses-a-line", "End Fail"),
        ],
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
    let unplayed = "Computer Fail, Illegal Skipped, End Skipped, Result Skipped, Again Skipped";
    assert_each(&against(Opponent::Computer), &[("", unplayed)]);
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
