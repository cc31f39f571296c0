use std::time::Duration;

use ttt_session::{Command, Input, Point};

use crate::driver::{Driver, FOUR_CARDS};

#[test]
fn a_refused_press_changes_nothing() {
    let mut game = Driver::new("");
    let before = game.press(&[4]).view();
    assert_eq!(game.press(&[4, 9]).view(), before);
    let won = game.press(&[0, 3, 1, 5]).view();
    assert_eq!(game.press(&[8]).view(), won);
}

#[test]
fn a_digit_plays_at_once_on_a_small_board_and_waits_for_enter_on_a_large_one() {
    assert_eq!(Driver::new("--size 5x2").keys("94").cells(), "....O....X");
    let mut large = Driver::new("--size 4x3");
    assert_eq!(large.keys("11").cells(), "............");
    assert_eq!(large.keys("\nk\n").cells(), ".......O...X");
}

#[test]
fn a_still_board_never_needs_waking() {
    assert_eq!(Driver::new("").press(&[4]).session.deadline(), None);
    assert_eq!(Driver::new("memory -p A -p B").press(&[0]).session.deadline(), None);
}

#[test]
fn solo_memory_wakes_once_a_second_until_the_game_ends() {
    let mut game = Driver::new(FOUR_CARDS);
    game.wait(300).press(&[0]).wait(1200);
    assert_eq!(game.session.deadline(), Some(Duration::from_millis(2300)));
    assert_eq!(game.view().caption.facts[0], "Time 0:01");
    assert_eq!(game.press(&[2, 1, 3]).session.deadline(), None);
}

#[test]
fn a_third_card_is_ignored_and_the_underline_moves_when_the_mismatch_is_covered() {
    let mut game = Driver::new(&format!("{FOUR_CARDS} -p Ann -p Bo --peek 400"));
    assert_eq!(game.press(&[0, 1, 2]).wait(399).cells(), "uu##");
    assert_eq!(game.scoreboard(), ["Ann 0*", "Bo 0"]);
    assert_eq!(game.wait(1).press(&[0, 2]).cells(), "m#m#");
    assert_eq!(game.scoreboard(), ["Ann 0", "Bo 1*"]);
}

#[test]
fn no_selection_clock_or_timer_survives_play_again_or_setup() {
    let mut game = Driver::new(FOUR_CARDS);
    game.press(&[0]).wait(5000).command(Command::New);
    assert_eq!((game.cells().as_str(), game.session.deadline()), ("####", None));
    assert_eq!(game.view().caption.facts[0], "Time 0:00");
    assert_eq!(game.press(&[0, 1]).command(Command::Setup).session.deadline(), None);
}

#[test]
fn space_and_enter_never_catch_and_the_title_follows_the_button() {
    let mut game = Driver::new("catch --seed 1");
    game.send(Input::Point(Some(Point { x: 20, y: 20 }))).keys(" \n");
    assert_eq!(game.view().title, "X: 10 Y: 10");
    assert_eq!(game.view().caption.facts, ["Caught 0 of 15", "Time 0:00", "0 misses"]);
    assert_ne!(game.wait(150).view().title, "X: 10 Y: 10");
}

#[test]
fn a_tier_has_no_undo_hint_setup_or_other_game() {
    let mut game = Driver::new("--tier a+");
    game.keys("?").press(&[4]).keys("uisagmpv");
    assert_eq!((game.cells().as_str(), game.view().bare), ("....X....", true));
}

#[test]
fn the_key_that_closes_the_list_of_keys_makes_no_move() {
    let mut game = Driver::new("");
    assert!(game.keys("?").view().help.is_some());
    assert_eq!((game.keys("4").cells().as_str(), game.view().help), (".........", None));
}
