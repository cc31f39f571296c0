//! A round of Catch Me If You Can, of any kind.

mod chase;
mod classic;
mod round;
mod setup;

use std::time::Duration;

use ttt_core::catch::{Area, Catch, Chase, Difficulty, Goal, Point};
use ttt_core::memory::DealError;

use self::round::Round;
use self::setup::Setup;
use crate::command::{Command, GameId};
use crate::control::{CatchMode, Edit};
use crate::deck::Deck;
use crate::error::{Damage, UsageError};
use crate::event::Event;
use crate::flags::{Flag, Flags};
use crate::game::{About, Action, Game, Preset, Progress, Score, SetupRows, Tile, TimedMove};
use crate::message::Message;
use crate::refusal::Refusal;
use crate::view::{Arena, ArenaButton, Caption, Scene, Trace};

#[derive(Debug)]
pub(super) struct CatchGame {
    round: Box<dyn Round>,
    setup: Setup,
    seed: u64,
    trace: Option<Trace>,
    /// Whether a finger has played in it, which is another race than a pointer's.
    touched: bool,
    has_been_pressed: bool,
}

impl CatchGame {
    fn start(setup: Setup, seed: u64) -> Self {
        let classic = |goal| Box::new(Catch::new(goal, setup.dodge, seed, Duration::ZERO));
        let round: Box<dyn Round> = match setup.mode {
            CatchMode::Classic => classic(Goal::FiveButtons),
            CatchMode::Endless => classic(Goal::Endless),
            CatchMode::Levels => Box::new(Chase::new(Difficulty::Rising, seed)),
            CatchMode::Gentle => Box::new(Chase::new(Difficulty::Gentle, seed)),
        };
        Self { round, setup, seed, trace: None, touched: false, has_been_pressed: false }
    }

    fn press(&mut self, at: Point, by_touch: bool, now: Duration) -> Result<Vec<Event>, Refusal> {
        if self.round.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        self.touched = by_touch || self.touched && self.has_been_pressed;
        self.has_been_pressed = true;
        let before = self.round.buttons();
        let more = self.round.press(at, by_touch, now);
        let first = match self.round.left_since(&before).first() {
            Some(&area) => {
                self.trace = Some(Trace::Caught(area));
                Some(Event::Caught(area))
            }
            // A small child is not told of each miss.
            None => Some(Event::Missed(at)).filter(|_| self.setup.mode != CatchMode::Gentle),
        };
        Ok(first.into_iter().chain(more).collect())
    }
}

impl Game for CatchGame {
    type Setup = Setup;
    type Saved = ();

    const ABOUT: About = About {
        id: GameId("catch"),
        flags: &[Flag::Seed, Flag::Dodge, Flag::Endless],
        commands: &[],
        buttons: &[Command::Setup, Command::New],
        needs_pointer: true,
        starts_with_setup: false,
        computer_pace: Duration::ZERO,
    };

    fn presets() -> Vec<Preset> {
        let area = |x, y| Area { corner: Point { x, y }, width: 290, height: 170 };
        let picture = Scene::Arena(Arena {
            buttons: vec![ArenaButton { area: area(320, 50), number: 1, wanted: true }],
            trace: Some(Trace::Escaped(area(30, 270))),
        });
        let tile = Tile { name: Message::Catch, detail: Message::CatchTagline, picture };
        vec![Preset { word: Self::ABOUT.id.0, summary: "Click a button before it gets away", tile }]
    }

    fn rules(setup: &Setup) -> Message {
        Message::CatchRules(setup.mode)
    }

    fn title(game: Option<&Self>, _: &Setup, _: Option<&str>) -> Message {
        game.map_or(Message::CatchTitle, |game| Message::ButtonPlace(game.round.landed()))
    }

    fn label(command: Command) -> Option<Message> {
        (command == Command::Setup).then_some(Message::OtherRounds)
    }

    fn format(setup: &Setup) -> u64 {
        if setup.is_chase() { 2 } else { 1 }
    }

    fn with_flags(setup: &Setup, flags: &Flags) -> Result<Setup, UsageError> {
        Ok(setup.with_flags(flags))
    }

    fn setup_rows(setup: &Setup, _: &Deck) -> SetupRows {
        setup.rows()
    }

    fn edited(setup: &Setup, edit: &Edit, _: &Deck) -> Option<Setup> {
        setup.edited(edit)
    }

    fn new(setup: &Setup, _: &Deck, seed: u64, last: Option<&Self>) -> Result<Self, DealError> {
        // Until the first press, the best to beat is that of the way the last round was played.
        Ok(Self { touched: last.is_some_and(|last| last.touched), ..Self::start(*setup, seed) })
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn restarted(&self) -> Self {
        Self { touched: self.touched, ..Self::start(self.setup, self.seed) }
    }

    fn progress(&self) -> Progress {
        Progress { ending: self.round.ending(), ..Progress::default() }
    }

    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::Point(at) => {
                self.round.point(at, now);
                Ok(Vec::new())
            }
            Action::Press(at) => self.press(at, false, now),
            Action::Touch(at) => self.press(at, true, now),
            Action::Choose(_) | Action::Undo | Action::Redo => Err(Refusal::NotAvailable),
        }
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        let before = self.round.buttons();
        self.round.advance(now);
        let left = self.round.left_since(&before);
        self.trace = left.last().copied().map(Trace::Escaped).or(self.trace);
        left.into_iter().map(Event::Escaped).collect()
    }

    fn deadline(&self) -> Option<Duration> {
        self.round.deadline()
    }

    fn clock(&self, now: Duration) -> Option<Duration> {
        self.round.clock(now)
    }

    fn score(&self) -> Option<Score> {
        let (category, measure) = self.round.result()?;
        let category = if self.touched { category + "-touch" } else { category };
        Some(Score { category, measure, assisted: false })
    }

    fn scene(&self) -> Scene {
        Scene::Arena(Arena { buttons: self.round.buttons(), trace: self.trace })
    }

    fn caption(&self, now: Duration) -> Caption<Message> {
        self.round.caption(now)
    }

    // A round is a race of a few seconds, and is not saved.

    fn moves(&self) -> Vec<TimedMove> {
        Vec::new()
    }

    fn save(&self) -> Option<()> {
        None
    }

    fn load((): (), _: &[TimedMove]) -> Result<Self, Damage> {
        Err(Damage::UnknownGame(Self::ABOUT.id.0.to_owned()))
    }
}
