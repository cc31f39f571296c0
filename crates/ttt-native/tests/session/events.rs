//! What sound and animation can follow.

use ttt_session::view::Scene;
use ttt_session::{Cell, Command, Ending, Event, Input, Point};

use crate::driver::{Driver, FOUR_CARDS};

fn moved(cell: usize) -> Event {
    Event::Moved(Cell::new(cell))
}

#[test]
fn each_mark_is_an_event_whoever_makes_it_and_a_refused_press_is_none() {
    let mut game = Driver::new("--vs perfect");
    game.play(&[0, 0]).command(Command::Undo).command(Command::Redo);
    let undone = |cell| Event::Undone(Cell::new(cell));
    assert_eq!(game.events, [moved(0), moved(4), undone(4), undone(0), moved(0), moved(4)]);
}

#[test]
fn the_last_event_of_a_game_says_how_it_ended() {
    for (arguments, cells, ending) in [
        ("", &[0, 3, 1, 4, 2, 8][..], Ending::PersonWon),
        ("", &[0, 1, 2, 4, 3, 5, 7, 6, 8], Ending::Drawn),
        ("--vs perfect", &[0, 1, 3], Ending::OpponentWon),
        (FOUR_CARDS, &[0, 2, 1, 3], Ending::Finished),
    ] {
        let mut game = Driver::new(arguments);
        let first = game.play(cells).events.iter().position(|e| matches!(e, Event::Ended(_)));
        assert_eq!(game.events[first.unwrap()..], [Event::Ended(ending)]);
    }
}

#[test]
fn a_second_card_is_a_pair_or_a_mismatch() {
    let mut game = Driver::new(FOUR_CARDS);
    let mismatch = Event::Mismatch([0, 1].map(Cell::new));
    let pair = Event::Pair([2, 0].map(Cell::new));
    assert_eq!(
        game.play(&[0, 1, 2, 0]).events,
        [moved(0), moved(1), mismatch, moved(2), moved(0), pair]
    );
}

#[test]
fn a_button_is_missed_escapes_or_is_caught() {
    let mut game = Driver::new("catch --seed 1");
    let button = |game: &Driver| match game.view().scene {
        Scene::Arena(arena) => arena.buttons[0].area,
        other => panic!("no arena in {other:?}"),
    };
    let (first, nowhere) = (button(&game), Point { x: 0, y: 0 });
    game.send(Input::Press(nowhere)).send(Input::Point(Some(first.corner))).wait(150);
    let second = button(&game);
    game.send(Input::Press(second.corner));
    assert_eq!(game.events, [Event::Missed(nowhere), Event::Escaped(first), Event::Caught(second)]);
}

#[test]
fn a_game_that_is_only_shown_again_has_no_events() {
    let mut game = Driver::new("");
    game.press(&[4, 0]).events.clear();
    game.command(Command::New).command(Command::Resume).switch_to("Catch");
    assert_eq!(game.switch_to("Tic-tac-toe").cells(), "O...X....");
    assert_eq!(game.events, []);
}
