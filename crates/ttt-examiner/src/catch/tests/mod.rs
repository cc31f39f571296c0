//! The checks of Catch, against a simulated program.

mod program;

use self::program::Catch;
use crate::check::CheckId;
use crate::driver::window::simulated::Simulated;
use crate::expected::{Expected, Game};
use crate::testing::{assert_unpassed, checks, expecting};

#[track_caller]
fn assert_each(cases: &[(&'static str, &str)]) {
    let expected = Expected { game: Game::Catch, start_screen: false, ..expecting(CheckId::CATCH) };
    for &(switches, unpassed) in cases {
        let findings = super::examine(&Simulated(switches, Catch::new), &expected).unwrap();
        assert_unpassed(&checks(findings), unpassed, switches);
    }
}

#[test]
fn a_right_game_passes_in_any_style() {
    assert_each(
        &["", "painted", "label", "own-units", "short-first", "short-second"]
            .map(|style| (style, "")),
    );
}

#[test]
fn there_must_be_one_button() {
    let rest = "Dodge Skipped, Inside Skipped, Adds Skipped, Keys Skipped, Position Skipped";
    assert_each(&[("bare", &format!("Button Fail, {rest}")), ("two", "Button Fail")]);
}

#[test]
fn only_the_pointer_may_move_it_and_not_at_once() {
    assert_each(&[
        ("still", "Dodge Fail"),
        ("restless", "Dodge Fail, Keys Skipped"),
        ("repeats", "Dodge Fail"),
        ("wary", "Dodge Fail, Adds Skipped, Keys Skipped"),
        ("at-once", "Dodge Fail, Adds Skipped, Keys Skipped"),
        ("at-once painted", "Dodge Fail, Adds Skipped, Keys Skipped"),
    ]);
}

#[test]
fn each_later_fault_fails_its_own_check() {
    assert_each(&[
        ("overhangs", "Inside Fail"),
        ("overhangs painted", "Inside Fail"),
        ("to-and-fro", "Inside Fail, Position Skipped"),
        ("never-adds", "Adds Fail"),
        ("second-is-still", "Adds Fail"),
        ("space", "Keys Fail"),
        ("enter-once-clicked painted", "Keys Fail"),
        ("stale-title", "Position Fail"),
    ]);
}
