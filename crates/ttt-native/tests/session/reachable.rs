//! Whatever a player does, the last ten unfinished games that they moved in can be resumed.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::tempdir;
use ttt_session::view::{Phase, Scene, Square};
use ttt_session::{Command, Event, Input, Key, Place, Point};

use crate::driver::Driver;

const KEPT: usize = 10;

#[derive(Clone, Debug)]
enum Step {
    Send(Input),
    /// Uses the form's control at this place, counted round and round.
    Use(usize, &'static str),
    /// Presses Play in the chooser.
    Play,
    Wait(u64),
    /// Ends the program, and starts it again with these arguments.
    Rerun(&'static str),
}

fn steps() -> impl Strategy<Value = Step> {
    use Command::*;
    use prop::sample::select;
    let commands = [
        New, Restart, Undo, Redo, Hint, Analyse, Setup, Resume, NextGame, Theme, Help, Menu,
        Recent, Replay, EndReplay,
    ];
    let keys = "0123456789hjkl nruycsgq".chars().map(Key::Char).chain([Key::Escape, Key::Enter]);
    let arguments = &[
        "",
        "resume",
        "--size 3 --vs easy",
        "--size 4 -p Ann -p Bo",
        "memory",
        "memory --size 4x2 --vs medium",
        "memory --size 4x3 -p Cy",
        "catch",
    ];
    prop_oneof![
        12 => (0..9usize).prop_map(|cell| Step::Send(Input::Cell(ttt_session::Cell::new(cell)))),
        6 => select([&commands[..], &[NextGame; 2]].concat()).prop_map(|c| Step::Send(Input::Command(c))),
        3 => select(keys.collect::<Vec<_>>()).prop_map(|key| Step::Send(Input::Key(key))),
        1 => Just(Step::Send(Input::Press(Point { x: 20, y: 20 }))),
        3 => (0..30usize, select(&["<", ">"][..])).prop_map(|(place, how)| Step::Use(place, how)),
        3 => Just(Step::Play),
        1 => (0..3000u64).prop_map(Step::Wait),
        1 => select(&arguments[..]).prop_map(Step::Rerun),
    ]
}

/// What tells one unfinished game from another: its board or cards, and how many moves led there.
type Position = (Scene, usize);

fn position(game: &Driver) -> Option<Position> {
    let view = game.view();
    let mut scene = view.scene;
    match &mut scene {
        _ if view.phase == Phase::Over => return None,
        Scene::Board(board) => {
            board.hint = None;
            board.hint_lines.clear();
            let judged = board.squares.iter_mut().filter(|s| matches!(s, Square::Judged(_)));
            judged.for_each(|square| *square = Square::Free);
        }
        Scene::Cards(cards) => cards.hint = None,
        Scene::Arena(_) | Scene::Blank => return None,
    }
    Some((scene, view.caption.moves))
}

fn run(state: &Path, arguments: &str, seed: usize) -> Driver {
    // With nothing to resume, a player would start a new game.
    let resumed = (arguments == "resume").then(|| Driver::keeping(state, Place::Window, arguments));
    let new =
        || Driver::window(state, &format!("{} --seed {seed}", arguments.replace("resume", "")));
    let mut game = resumed.and_then(Result::ok).unwrap_or_else(new);
    game.settle();
    game
}

fn take(step: Step, game: &mut Driver) {
    // The folder browser would show whatever is on this machine.
    let mut controls = game.controls();
    controls.retain(|control| {
        !["Your pictures...", "Your list...", "Open", "Save as"].contains(&&*control.name)
    });
    match step {
        Step::Send(input) => drop(game.send(input)),
        Step::Wait(millis) => drop(game.wait(millis)),
        Step::Use(..) | Step::Play if controls.is_empty() => {}
        Step::Use(place, how) => drop(game.try_use(&controls[place % controls.len()].name, how)),
        Step::Play if controls.iter().any(|control| control.name == "Play") => {
            game.click("Play");
        }
        Step::Play => {}
        Step::Rerun(_) => drop(game.command(Command::Quit)),
    }
}

fn resumable(game: &mut Driver) -> Vec<Option<Position>> {
    let shown = position(game.command(Command::EndReplay));
    (0..=KEPT).map(|_| position(game.command(Command::Resume).settle())).chain([shown]).collect()
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_unfinished_game_that_a_person_moved_in_can_be_resumed_in_this_run_and_the_next(
        steps in prop::collection::vec(steps(), 1..120),
    ) {
        let state = tempdir().unwrap();
        let mut game = run(state.path(), "", 0);
        // Where each spell of moves ended, oldest first, or `None` if that game has since gone on.
        let mut left: Vec<Option<Position>> = Vec::new();
        let mut was_move = false;
        for (number, step) in steps.into_iter().enumerate() {
            let (before, arguments) = (position(&game), if let Step::Rerun(a) = step { a } else { "" });
            game.events.clear();
            take(step, &mut game);
            let is_replay = !game.view().seats_can_change;
            let is_move = !is_replay && game.events.iter().any(|e| matches!(e, Event::Moved(_) | Event::Undone(_)));
            if game.settle().view().phase == Phase::Quit {
                game = run(state.path(), arguments, number);
            }
            if is_move {
                left.truncate(left.len() - usize::from(was_move));
                left.iter_mut().filter(|old| **old == before).for_each(|old| *old = None);
                left.push(position(&game));
            }
            was_move = is_move;
        }
        for found in [resumable(&mut game), resumable(&mut run(state.path(), "catch", 0))] {
            for position in left.iter().rev().take(KEPT).filter(|left| left.is_some()) {
                prop_assert!(found.contains(position), "lost {position:?}");
            }
        }
    }
}
