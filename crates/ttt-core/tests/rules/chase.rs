use proptest::prelude::*;
use ttt_core::catch::{ARENA_HEIGHT, ARENA_WIDTH, Chase, Difficulty, Point};

use crate::ms;

const OUTSIDE: Point = Point { x: -100, y: -100 };

fn after_catches(difficulty: Difficulty, catches: usize) -> Chase {
    let mut game = Chase::new(difficulty, 7);
    for _ in 0..catches {
        game.press(game.button().corner, ms(0));
    }
    game
}

#[test]
fn the_button_waits_for_its_first_catch() {
    let mut game = after_catches(Difficulty::Rising, 0);
    game.point(Some(game.button().corner), ms(0));
    assert_eq!(game.deadline(), None);
}

#[test]
fn each_level_has_a_smaller_and_quicker_button_and_the_tenth_is_the_last() {
    let levels: Vec<Chase> =
        (0..10).map(|n| after_catches(Difficulty::Rising, 5 * n + 1)).collect();
    for (earlier, later) in levels.iter().zip(&levels[1..]) {
        assert_eq!(later.level(), earlier.level() + 1);
        assert!(later.button().width < earlier.button().width);
        assert!(later.deadline() < earlier.deadline());
    }
    assert!(!after_catches(Difficulty::Rising, 49).is_over());
    let won = after_catches(Difficulty::Rising, 50);
    assert_eq!((won.is_won(), won.level(), won.deadline()), (true, 10, None));
}

#[test]
fn a_miss_ends_the_streak_and_an_escape_also_costs_a_life_that_the_next_level_gives_back() {
    let mut game = after_catches(Difficulty::Rising, 3);
    assert_eq!((game.streak(), game.score()), (3, 10 + 15 + 20));
    game.press(OUTSIDE, ms(0));
    assert_eq!((game.streak(), game.lives()), (0, Some(3)));
    game.touch(game.button().corner, ms(0));
    game.advance(ms(3000));
    assert_eq!((game.streak(), game.longest_streak(), game.lives()), (0, 3, Some(2)));
    game.press(game.button().corner, ms(3000));
    assert_eq!((game.level(), game.lives(), game.score()), (2, Some(3), 65));
}

#[test]
fn the_button_escapes_sooner_from_under_the_pointer() {
    let mut game = after_catches(Difficulty::Rising, 1);
    game.point(Some(game.button().corner), ms(100));
    game.point(Some(game.button().corner), ms(500));
    assert_eq!(game.deadline(), Some(ms(1300)));
}

#[test]
fn the_gentle_chase_cannot_be_lost() {
    let mut game = after_catches(Difficulty::Gentle, 9);
    let year = ms(365 * 24 * 3_600_000);
    game.press(OUTSIDE, year);
    assert_eq!(game.deadline(), None, "left alone, it has come to rest");
    assert_eq!((game.is_over(), game.lives(), game.catches_left()), (false, None, 1));
    game.touch(game.button().corner, year);
    assert!(game.is_won());
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_button_stays_inside_and_nothing_changes_once_the_chase_is_over(
        seed: u64,
        gentle: bool,
        steps in prop::collection::vec((-40..200i32, -40..120i32, 0..1500u64), 0..200),
    ) {
        let mut game = Chase::new(if gentle { Difficulty::Gentle } else { Difficulty::Rising }, seed);
        let mut now = ms(0);
        for (right, down, wait) in steps {
            let (before, corner) = (game.clone(), game.button().corner);
            now += ms(wait);
            game.touch(Point { x: corner.x + right, y: corner.y + down }, now);
            let button = game.button();
            prop_assert!((0..=ARENA_WIDTH - button.width).contains(&button.corner.x));
            prop_assert!((0..=ARENA_HEIGHT - button.height).contains(&button.corner.y));
            prop_assert!(game.score() >= before.score());
            prop_assert!(!before.is_over() || (game.score(), button) == (before.score(), before.button()));
        }
    }
}
