//! The checks of Memory, against a simulated program.

mod program;

use self::program::Memory;
use crate::check::CheckId;
use crate::driver::window::simulated::Simulated;
use crate::expected::{Expected, Game};
use crate::testing::{assert_unpassed, checks, expecting};

#[track_caller]
fn assert_each(cases: &[(&'static str, &str)]) {
    let expected = Expected { game: Game::Memory, ..expecting(CheckId::MEMORY) };
    for &(switches, unpassed) in cases {
        let findings = super::examine(&Simulated(switches, Memory::new), &expected).unwrap();
        assert_unpassed(&checks(findings), unpassed, switches);
    }
}

#[test]
fn a_right_game_passes_in_any_style() {
    let styles = [
        "",
        "pictures",
        "painted",
        "lazy",
        "vanish",
        "restyles",
        "preview",
        "start-button",
        "lazy vanish pictures",
    ];
    assert_each(&styles.map(|style| (style, "")));
}

#[test]
fn cards_that_are_not_covered_or_do_not_turn_hide_the_rest() {
    let rest = "Pairs Skipped, Cover Skipped, Two Skipped, Shuffle Skipped, Players Skipped, Again Skipped";
    assert_each(&[
        ("uncovered", &format!("Cards Fail, Reveal Skipped, {rest}")),
        ("dead", &format!("Reveal Fail, {rest}")),
        ("late-card", &format!("Reveal Review, {}", rest.replace("Skipped", "Review"))),
        ("one-picture", &format!("Reveal Review, {}", rest.replace("Skipped", "Review"))),
        ("dead-card", &format!("Reveal Fail, {rest}")),
    ]);
}

#[test]
fn a_pair_must_stay_and_a_mismatch_must_be_seen_and_then_covered() {
    assert_each(&[
        ("never-pairs", "Pairs Fail, Two Skipped, Players Skipped, Again Skipped"),
        ("never-covers", "Cover Fail, Two Skipped, Players Skipped, Again Skipped"),
        ("at-once", "Cover Fail, Again Skipped"),
        ("at-once pictures", "Cover Fail, Again Skipped"),
        ("sleeps", "Cover Fail, Again Skipped"),
    ]);
}

#[test]
fn each_slip_that_does_harm_fails_two_alone() {
    let faults = [
        "same-card",
        "matched-plays",
        "third",
        "same-card vanish",
        "matched-plays lazy",
        "third painted",
    ];
    assert_each(&faults.map(|fault| (fault, "Two Fail")));
}

#[test]
fn a_deal_must_be_of_pairs_and_must_change() {
    assert_each(&[
        ("fixed-seed", "Shuffle Fail"),
        ("thrice", "Shuffle Fail, Again Skipped"),
        ("odd", "Cards Fail, Shuffle Fail, Again Skipped"),
    ]);
}

#[test]
fn a_game_that_is_lost_and_dealt_anew_is_still_surveyed_rightly() {
    assert_each(&[("four-lives", "Again Review")]);
}

#[test]
fn the_scores_must_follow_the_true_turn() {
    assert_each(&[
        ("never-passes", "Players Fail"),
        ("always-passes", "Players Fail"),
        ("never-passes painted", "Players Review"),
    ]);
}

#[test]
fn whatever_is_left_over_fails_again_alone() {
    let faults = [
        "silent",
        "silent painted",
        "dead-button",
        "keeps-scores",
        "hides-scores",
        "keeps-count",
        "keeps-timer",
        "same-again",
    ];
    assert_each(&faults.map(|fault| (fault, "Again Fail")));
}
