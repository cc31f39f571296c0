//! Whatever a player does, while time passes, the disk fills and the clock steps: every file opens to
//! a game that was shown, the last ten unfinished games can be resumed, and no score is lost.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tempfile::{TempDir, tempdir};
use ttt_games::Play;
use ttt_session::control::ControlId;
use ttt_session::view::{Card, Phase, Player, Scene, Square};
use ttt_session::{Cell, Command, Event, Input, Key, Point};

use crate::driver::{Disk, Driver};

const KEPT: usize = 10;
const FILES: [&str; 3] = ["named.json", "copy.json", "named-1.json"];

#[derive(Clone, Debug)]
enum Step {
    Send(Input),
    /// Uses the form's control at this place, counted round and round.
    Use(usize, &'static str),
    /// Uses the form's control that has this id.
    Press(ControlId),
    /// Opens or saves as one of the files.
    File(Command, &'static str),
    /// Reviews the game, and plays on from its mistake.
    PlayOn,
    Wait(u64),
    /// The frontend's clock goes back, and the files get dates that are this many hours ahead or behind.
    ClockJump(i32),
    FullDisk(bool),
    /// Ends the program, and starts it again with these arguments.
    Rerun(&'static str),
}

/// A room's commands are here too, though without a room they must only be refused.
fn every_command() -> Vec<Command> {
    use Command::*;
    vec![
        NextGame,
        New,
        Restart,
        NewSeries,
        Undo,
        Redo,
        Hint,
        Analyse,
        Setup,
        Resume,
        Seat(0),
        Seat(1),
        Replay,
        EndReplay,
        Review,
        GoToMove(2),
        PlayOn,
        Room,
        Agree,
        Decline,
        Leave,
        Join,
        Menu,
        Recent,
        Open,
        Save,
        Sound,
        Animation,
        Language,
        About,
        Theme,
        Help,
        Quit,
    ]
}

fn steps() -> impl Strategy<Value = Step> {
    let send = |command| Step::Send(Input::Command(command));
    let keys = "0123456789hjkl nruycsgqwx".chars().map(Key::Char).chain([Key::Escape, Key::Enter]);
    let arguments = &[
        "",
        "resume",
        "resume named.json",
        "--size 3 --vs easy",
        "--size 3 -p Ann -p Bo --save named.json",
        "--size 3 --win 2 -p Bo -p Ann",
        "--size 3 --win 2 --vs easy --save named.json",
        "memory",
        "memory --size 4x2 --vs medium --save named.json",
        "memory --size 2x2 -p Cy",
        "catch",
    ];
    prop_oneof![
        30 => (0..9usize).prop_map(|cell| Step::Send(Input::Cell(Cell::new(cell)))),
        10 => select(every_command()).prop_map(send),
        6 => select(&[Command::New, Command::New, Command::Seat(1), Command::Setup][..]).prop_map(send),
        3 => select(keys.collect::<Vec<_>>()).prop_map(|key| Step::Send(Input::Key(key))),
        3 => select(vec![Input::Back, Input::Back, Input::Forward, Input::Pasted("a = b\nc = d".into())]).prop_map(Step::Send),
        1 => Just(Step::Send(Input::Press(Point { x: 20, y: 20 }))),
        6 => (0..30usize, select(&["<", ">", "Di"][..])).prop_map(|(place, how)| Step::Use(place, how)),
        8 => select(&[ControlId::Play, ControlId::Cancel, ControlId::Done][..]).prop_map(Step::Press),
        3 => (select(&[Command::Open, Command::Save][..]), select(&FILES[..])).prop_map(|(it, name)| Step::File(it, name)),
        2 => Just(Step::PlayOn),
        4 => (0..5000u64).prop_map(Step::Wait),
        1 => (-3..3).prop_map(Step::ClockJump),
        2 => any::<bool>().prop_map(Step::FullDisk),
        2 => select(&arguments[..]).prop_map(Step::Rerun),
    ]
}

/// What tells one game from another: its board or cards, and how many moves led there.
type Position = (Scene, usize);
/// A board, and the names of its two players.
type Pairing = (String, [String; 2]);

/// Leaves out what only depends on who is to move, or on a hint.
fn position(mut scene: Scene, moves: usize) -> Position {
    match &mut scene {
        Scene::Board(board) => {
            (board.hint, board.next, board.hint_lines) = Default::default();
            let judged = board.squares.iter_mut().filter(|it| matches!(it, Square::Judged(_)));
            judged.for_each(|square| *square = Square::Free);
        }
        Scene::Cards(cards) => cards.hint = None,
        Scene::Arena(_) | Scene::Blank => {}
    }
    (scene, moves)
}

fn position_in(path: &Path) -> Position {
    let mut play: Play = ttt_native::read_play(path).unwrap_or_else(|error| panic!("{error}"));
    play.pass_time(Duration::from_secs(600));
    position(play.scene(), play.record().moves.len())
}

/// The program, and what a player who has watched it has a right to expect.
struct World {
    home: TempDir,
    disk: Disk,
    game: Driver,
    runs: u64,
    /// Every position that has been on the board.
    shown: Vec<Position>,
    /// Where each spell of moves ended, oldest first. It is `None` if that game has since gone on or ended.
    left: Vec<Option<Position>>,
    /// The score that was last shown for each board and pair of names.
    scores: BTreeMap<Pairing, [usize; 2]>,
    last_pairing: Option<Pairing>,
}

impl World {
    fn new() -> Self {
        let (home, disk) = (tempdir().unwrap(), Disk::default());
        let game = disk.window(&home.path().join("state"), "--seed 0 --size 3 --win 2").unwrap();
        let (shown, left, scores, last_pairing) = Default::default();
        Self { home, disk, game, runs: 0, shown, left, scores, last_pairing }
    }

    /// A full disk gets space again first, because what can never be written cannot be kept.
    fn rerun(&mut self, arguments: &str) {
        self.disk.set_full(false);
        self.game.wait(0).session.finish().unwrap();
        self.runs += 1;
        let (state, named) = (self.home.path().join("state"), self.home.path().join(FILES[0]));
        let seed = if arguments.starts_with("resume") {
            String::new()
        } else {
            format!("--seed {}", self.runs)
        };
        let arguments = format!("{arguments} {seed}").replace(FILES[0], named.to_str().unwrap());
        // With nothing to resume, a player would start a new game.
        let started = self.disk.window(&state, &arguments).or_else(|error| {
            let text = error.to_string();
            assert!(text.contains("no unfinished game") || !named.exists(), "{text}");
            self.disk.window(&state, &format!("--seed {}", self.runs))
        });
        self.game = started.unwrap();
    }

    fn take(&mut self, step: &Step) -> Result<(), TestCaseError> {
        let game = &mut self.game;
        // The browser's other controls would lead to whatever is on this machine.
        let mut controls = game.controls();
        controls.retain(|it| {
            !matches!(
                it.id,
                ControlId::BrowseFolders
                    | ControlId::BrowseLists
                    | ControlId::DeckPath
                    | ControlId::Language(_)
            )
        });
        if controls.iter().any(|control| control.id == ControlId::FileName) {
            controls.retain(|control| control.id == ControlId::Cancel);
        }
        match *step {
            Step::Send(ref input) => drop(game.send(input.clone())),
            Step::Use(..) if controls.is_empty() => {}
            Step::Press(id) if controls.iter().all(|it| it.id != id) => {}
            Step::Use(place, how) => {
                game.try_use(&controls[place % controls.len()].name, how);
            }
            Step::Press(id) => drop(game.send(Input::Edit(id.press()))),
            Step::File(command, name) => {
                // A seat's sheet closes first, and the score may follow a name that was typed in it.
                game.command(command);
                self.check_score(false)?;
                let game = &mut self.game;
                if game.controls().iter().any(|it| it.id == ControlId::FileName) {
                    let path = self.home.path().join(name).display().to_string();
                    game.send(Input::Edit(ControlId::FileName.type_in(path)))
                        .send(Input::Edit(ControlId::Done.press()));
                }
            }
            Step::PlayOn => drop(game.command(Command::Review).settle().command(Command::PlayOn)),
            Step::Wait(millis) => drop(game.wait(millis)),
            Step::ClockJump(hours) => {
                game.now = game.now.saturating_sub(Duration::from_secs(2));
                let date = SystemTime::now() - Duration::from_secs(3 * 3600)
                    + Duration::from_secs((hours + 3) as u64 * 3600);
                self.saves().iter().for_each(|it| {
                    File::options().write(true).open(it).unwrap().set_modified(date).unwrap()
                });
            }
            Step::FullDisk(is_full) => self.disk.set_full(is_full),
            Step::Rerun(arguments) => self.rerun(arguments),
        }
        if self.game.view().phase == Phase::Quit {
            self.rerun("");
        }
        Ok(())
    }

    /// The position on the board, unless a replay or another screen is shown.
    fn board(&self) -> Option<Position> {
        let view = self.game.view();
        view.seats_can_change.then(|| position(view.scene, view.caption.moves))
    }

    /// Lets the computer answer, and notes each position on the way.
    fn settle(&mut self) {
        loop {
            let view = self.game.view();
            let is_still = !matches!(view.phase, Phase::Thinking | Phase::Pause);
            // A file opens with any mismatch covered again.
            let mut scene = view.scene;
            if let (Scene::Cards(cards), true) = (&mut scene, view.caption.moves.is_multiple_of(2))
            {
                let turned = cards.cards.iter_mut().filter(|it| matches!(it, Card::Up(_)));
                turned.for_each(|card| *card = Card::Down);
            }
            self.shown.extend(view.seats_can_change.then(|| position(scene, view.caption.moves)));
            if is_still {
                return;
            }
            self.game.take_next_step();
        }
    }

    fn saves(&self) -> Vec<PathBuf> {
        let folders = ["", "state/games", "state/finished"].map(|it| self.home.path().join(it));
        let files = folders.into_iter().flat_map(|it| it.read_dir().into_iter().flatten());
        files.map(|file| file.unwrap().path()).filter(|path| path.is_file()).collect()
    }

    /// Two names have their score in the order of the alphabet, whichever seats they have.
    fn score(&self) -> Option<(Pairing, [usize; 2])> {
        let view = self.game.view();
        let (Scene::Board(board), [one, other], true) =
            (&view.scene, &view.caption.players[..], view.seats_can_change)
        else {
            return None;
        };
        let name = |it: &Player| {
            if it.is_anonymous || it.name == "You" {
                String::new()
            } else {
                it.name.replace(['1', '2', ' '], "")
            }
        };
        let mut seats = [one, other].map(|player| (name(player), player.score));
        seats.sort_by(|one, other| one.0.cmp(&other.0));
        let rules = format!(
            "{} {:?}",
            board.size,
            view.caption.facts.iter().find(|it| it.ends_with("in a row"))
        );
        Some(((rules, seats.clone().map(|it| it.0)), seats.map(|it| it.1)))
    }

    fn check_score(&mut self, may_fall: bool) -> Result<(), TestCaseError> {
        if let Some((pairing, now)) = self.score() {
            let before = self.scores.insert(pairing.clone(), now).unwrap_or_default();
            // A score that has followed its players to new names is no longer under the old ones.
            if let Some(old) =
                self.last_pairing.replace(pairing.clone()).filter(|old| *old != pairing)
                && before == [0, 0]
                && self.scores[&old].iter().sum::<usize>() == now[0] + now[1]
            {
                self.scores.insert(old, [0, 0]);
            }
            prop_assert!(
                may_fall || now[0] >= before[0] && now[1] >= before[1],
                "{pairing:?} had {before:?}, and has {now:?}"
            );
        }
        Ok(())
    }

    fn resumable(&mut self) -> Result<Vec<Option<Position>>, TestCaseError> {
        for _ in 0..4 {
            self.game.send(Input::Key(Key::Escape));
        }
        let mut found = vec![self.board()];
        for _ in 0..=KEPT {
            self.game.command(Command::Resume);
            self.settle();
            found.push(self.board());
            self.check_score(false)?;
        }
        Ok(found)
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_time: 20_000, ..Config::default() })]

    #[test]
    fn no_game_and_no_score_is_lost(steps in prop::collection::vec(steps(), 1..150)) {
        let mut world = World::new();
        let (mut was_move, mut checked) = (false, BTreeSet::new());
        for step in &steps {
            let (before, had_ended) = (world.board(), world.game.view().ending.is_some());
            let had_reset = world.game.controls().iter().any(|it| it.name == "Reset");
            world.game.events.clear();
            world.take(step)?;
            let has = |is_it: fn(&Event) -> bool| world.board().is_some() && world.game.events.iter().any(is_it);
            let is_move = has(|it| matches!(it, Event::Moved(_) | Event::Undone(_)));
            // Only taking back a game's last move, or asking for it, may lower a score.
            let is_reset = had_reset && matches!(step, Step::Use(..) | Step::Press(ControlId::Done));
            let may_fall = is_reset || had_ended && has(|it| matches!(it, Event::Undone(_)));
            world.settle();
            world.check_score(may_fall)?;
            let unfinished = world.board().filter(|_| world.game.view().ending.is_none());
            if !is_move && before.is_some() && world.game.events.iter().any(|it| matches!(it, Event::Moved(_))) {
                // The computer has taken over a seat, and has gone on from where the game stood.
                world.left.iter_mut().filter(|old| **old == before).for_each(|old| old.clone_from(&unfinished));
            } else if is_move {
                world.left.truncate(world.left.len() - usize::from(was_move));
                world.left.iter_mut().filter(|old| **old == before).for_each(|old| *old = None);
                world.left.push(unfinished);
            }
            was_move = is_move;
            for path in world.saves() {
                let is_new = checked.insert(fs::read(&path).unwrap());
                prop_assert!(!is_new || world.shown.contains(&position_in(&path)), "{path:?} was never shown");
            }
        }
        let in_this_run = world.resumable()?;
        world.rerun("catch");
        for found in [in_this_run, world.resumable()?] {
            for position in world.left.iter().rev().take(KEPT).filter(|left| left.is_some()) {
                prop_assert!(found.contains(position), "lost {position:?}");
            }
        }
    }
}
