//! Catch's rounds: their clock, their records, and how they wait.

use tempfile::tempdir;
use ttt_session::view::Scene;
use ttt_session::{Command, Ending, Event, Input, Key, Point};

use crate::driver::Driver;

fn choose<'a>(game: &'a mut Driver, round: &str) -> &'a mut Driver {
    game.command(Command::Setup).click(round).click("Play")
}

fn catch(game: &mut Driver, times: usize, by: fn(Point) -> Input) {
    for _ in 0..times {
        let Scene::Arena(arena) = game.view().scene else { panic!("no arena") };
        game.send(by(arena.buttons.last().unwrap().area.corner));
    }
}

#[test]
fn an_open_round_has_no_clock_and_needs_no_waking_until_the_first_chase() {
    let mut game = Driver::new("catch");
    assert_eq!(game.wait(60_000).view().caption.facts[1], "Time 0:00");
    assert_eq!(game.session.deadline(), None);
    game.send(Input::Point(Some(Point { x: 20, y: 20 }))).wait(2000);
    assert_eq!(game.view().caption.facts[1], "Time 0:02");
}

#[test]
fn levels_end_with_the_last_life_and_leave_a_best_score_to_beat() {
    let state = tempdir().unwrap();
    let mut game = Driver::window(state.path(), "catch");
    catch(choose(&mut game, "Levels"), 5, Input::Press);
    assert_eq!(game.events.last(), Some(&Event::NextLevel));
    assert_eq!(game.view().caption.facts, ["Score 100", "Streak 5", "Lives 3"]);
    let view = game.wait(60_000).view();
    assert_eq!(game.events.last(), Some(&Event::Ended(Ending::OutOfLives)));
    assert_eq!(
        (view.caption.headline, view.notice.unwrap()),
        ("100 points".into(), "That is your best score.".into())
    );
    assert_eq!(game.session.deadline(), None);

    let mut next = Driver::window(state.path(), "catch");
    catch(&mut next, 1, Input::Press);
    let view = next.wait(60_000).view();
    assert_eq!((view.notice, view.caption.facts.last().unwrap().as_str()), (None, "Best 100"));
}

#[test]
fn a_finger_has_its_own_records() {
    let state = tempdir().unwrap();
    let mut game = Driver::window(state.path(), "catch");
    for by in [Input::Touch, Input::Press] {
        game.command(Command::New).send(Input::Point(Some(Point { x: 20, y: 20 }))).wait(200);
        catch(&mut game, 15, by);
        assert_eq!(game.view().notice.unwrap(), "That is your best time.");
    }
}

#[test]
fn a_round_waits_behind_the_menu_the_rules_or_another_window() {
    for away in [
        Input::Key(Key::Char('m')),
        Input::Key(Key::Char('?')),
        Input::Command(Command::Setup),
        Input::Away,
    ] {
        let mut game = Driver::new("catch");
        catch(choose(&mut game, "Levels"), 1, Input::Press);
        assert_eq!(game.send(away).session.deadline(), None);
        game.wait(60_000).send(Input::Key(Key::Escape));
        assert_eq!(game.wait(3000).view().caption.facts[2], "Lives 2");
    }
}

#[test]
fn the_gentle_round_tells_of_no_miss_and_ends_happily() {
    let mut game = Driver::new("catch");
    choose(&mut game, "Gentle").send(Input::Touch(Point { x: 0, y: 0 }));
    assert_eq!(game.events, []);
    catch(&mut game, 10, Input::Touch);
    assert_eq!(game.view().ending, Some(Ending::Finished));
}

#[test]
fn a_round_whose_clock_was_stopped_sets_no_record() {
    let state = tempdir().unwrap();
    let mut game = Driver::window(state.path(), "catch");
    catch(&mut game, 1, Input::Press);
    catch(game.keys("m").wait(1000).keys("m"), 14, Input::Press);
    assert_eq!((game.view().ending, game.view().notice), (Some(Ending::Finished), None));
}
