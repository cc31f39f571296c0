use proptest::prelude::*;
use ttt_core::Tier;
use ttt_core::catch::{ARENA_HEIGHT, ARENA_WIDTH, Button, Catch, Goal, Point};

use crate::ms;

const START: Point = Point { x: 10, y: 10 };

fn after_catches(goal: Goal, catches: usize) -> Catch {
    let mut game = Catch::new(goal, ms(150), 7, ms(0));
    for _ in 0..catches {
        game.press(game.buttons().last().unwrap().corner(), ms(0));
    }
    game
}

#[test]
fn the_tiers_add_dodging_and_then_more_buttons_and_then_the_position() {
    let plays = |tier| {
        let mut game = Catch::in_tier(tier, ms(150), 7, ms(0));
        game.point(Some(START), ms(0));
        game.advance(ms(150));
        let has_dodged = game.buttons()[0].corner() != START;
        (0..3).for_each(|_| game.press(game.buttons()[0].corner(), ms(200)));
        (has_dodged, game.buttons().len(), game.shows_position())
    };
    assert_eq!(
        Tier::ALL.map(plays),
        [(false, 1, false), (true, 1, false), (true, 2, false), (true, 2, true)]
    );
}

#[test]
fn a_button_jumps_once_its_timer_runs_out_even_if_the_pointer_left() {
    let mut game = after_catches(Goal::Endless, 0);
    game.point(Some(START), ms(100));
    game.point(None, ms(120));
    game.point(Some(START), ms(200));
    game.advance(ms(249));
    assert_eq!(game.buttons()[0].corner(), START);
    game.advance(ms(250));
    assert_ne!(game.landed(), START);
    assert_eq!((game.buttons()[0].corner(), game.deadline()), (game.landed(), None));
}

#[test]
fn three_catches_of_the_newest_button_add_another_at_10_10() {
    assert_eq!(after_catches(Goal::Endless, 2).buttons().len(), 1);
    let mut game = after_catches(Goal::Endless, 3);
    assert_eq!((game.buttons().len(), game.buttons()[1].corner()), (2, START));
    for _ in 0..3 {
        game.press(game.buttons()[0].corner(), ms(0));
    }
    assert_eq!((game.buttons().len(), game.progress(), game.misses()), (2, 3, 0));
}

#[test]
fn each_button_has_its_own_timer() {
    let mut game = after_catches(Goal::Endless, 3);
    let old = game.buttons()[0].corner();
    game.point(Some(old), ms(1000));
    game.point(Some(START), ms(1100));
    game.advance(ms(1150));
    assert_ne!(game.buttons()[0].corner(), old);
    assert_eq!((game.buttons()[1].corner(), game.deadline()), (START, Some(ms(1250))));
}

#[test]
fn five_buttons_caught_three_times_end_the_round_unless_it_is_endless() {
    assert!(!after_catches(Goal::FiveButtons, 14).is_over());
    let mut game = after_catches(Goal::FiveButtons, 15);
    game.press(Point { x: 0, y: 0 }, ms(5000));
    assert!(game.is_over());
    assert_eq!((game.buttons().len(), game.misses(), game.clock(ms(9000))), (5, 0, ms(0)));
    assert_eq!(after_catches(Goal::Endless, 30).buttons().len(), 11);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn buttons_stay_inside_and_land_clear_of_the_pointer_and_of_each_other(
        seed: u64,
        steps in prop::collection::vec((any::<bool>(), 0..6usize, -9..60i32, -9..30i32, 0..200u64), 0..200),
    ) {
        let mut game = Catch::new(Goal::FiveButtons, ms(150), seed, ms(0));
        let (mut now, mut presses) = (ms(0), 0);
        for (press, button, right, down, wait) in steps {
            let corner = game.buttons()[button % game.buttons().len()].corner();
            let pointer = Point { x: corner.x + right, y: corner.y + down };
            let before = game.buttons().to_vec();
            if press {
                presses += usize::from(!game.is_over());
                game.press(pointer, now);
            } else {
                game.point(Some(pointer), now);
            }
            now += ms(wait);
            game.advance(now);
            for (old, new) in before.iter().zip(game.buttons()) {
                let Point { x, y } = new.corner();
                prop_assert!((0..=ARENA_WIDTH - Button::WIDTH).contains(&x));
                prop_assert!((0..=ARENA_HEIGHT - Button::HEIGHT).contains(&y));
                prop_assert!(old.corner() == new.corner() || !new.contains(pointer));
            }
            for (index, button) in game.buttons().iter().enumerate() {
                let overlaps = |other: &Button| other.area().overlaps(button.area());
                prop_assert!(!game.buttons()[..index].iter().any(overlaps));
            }
            let catches: usize = game.buttons().iter().map(Button::catches).sum();
            prop_assert_eq!(catches + game.misses(), presses);
            prop_assert_eq!(game.buttons().len(), (game.progress() / 3 + 1).min(5));
            prop_assert!(game.deadline().is_none_or(|at| at > now && !game.is_over()));
        }
    }
}

#[test]
fn the_newest_button_is_wanted_until_the_round_is_over() {
    let wanted =
        [0, 2, 3, 14, 15].map(|catches| after_catches(Goal::FiveButtons, catches).wanted());
    assert_eq!(wanted, [Some(0), Some(0), Some(1), Some(4), None]);
}

#[test]
fn the_clock_starts_with_the_first_chase() {
    let mut game = after_catches(Goal::FiveButtons, 0);
    game.point(Some(Point { x: 300, y: 300 }), ms(1000));
    assert_eq!((game.has_started(), game.clock(ms(5000))), (false, ms(0)));
    game.point(Some(START), ms(6000));
    assert_eq!(game.clock(ms(8000)), ms(2000));
}

#[test]
fn under_touch_the_buttons_jump_by_themselves_until_a_pointer_comes_back() {
    let mut game = after_catches(Goal::FiveButtons, 0);
    game.touch(Point { x: 80, y: 50 }, ms(0));
    assert_eq!((game.progress(), game.misses()), (1, 0), "a finger just beside it catches");
    for jump in 1..4 {
        let before = game.landed();
        assert_eq!(game.deadline(), Some(ms(1050 * jump)));
        game.advance(ms(1050 * jump));
        assert_ne!(game.landed(), before);
    }
    game.point(Some(Point { x: 0, y: 0 }), ms(3200));
    game.advance(ms(9000));
    assert_eq!(game.deadline(), None);
}

#[test]
fn an_endless_round_goes_on_when_the_arena_is_full() {
    assert_eq!(after_catches(Goal::Endless, 600).buttons().len(), 201);
}

#[test]
fn buttons_that_nobody_touches_come_to_rest() {
    let mut game = after_catches(Goal::FiveButtons, 7);
    game.touch(START, ms(0));
    game.advance(std::time::Duration::MAX);
    assert_eq!(game.deadline(), None);
}
