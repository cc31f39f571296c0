//! A round of Catch Me If You Can.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::catch::{Button, Catch, Goal, Point};
use ttt_core::memory::DealError;

use crate::command::GameId;
use crate::control::{ControlId, Edit, Gesture};
use crate::deck::Deck;
use crate::error::{Damage, UsageError};
use crate::event::{Ending, Event};
use crate::flags::{Flag, Flags};
use crate::game::{About, Action, Game, Progress, Score, SetupRow, TimedMove};
use crate::json::{self, millis};
use crate::message::Message;
use crate::refusal::Refusal;
use crate::view::{Arena, Caption, Scene};

const DODGE_STOPS: [u64; 10] = [50, 100, 150, 200, 300, 400, 600, 1000, 2000, 5000];

#[derive(Debug)]
pub(super) struct CatchGame {
    round: Catch,
    setup: Setup,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SetupFile", into = "SetupFile")]
pub(super) struct Setup {
    dodge: Duration,
    endless: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupFile {
    dodge_ms: u64,
}

impl CatchGame {
    fn start(setup: Setup, seed: u64) -> Self {
        let goal = if setup.endless { Goal::Endless } else { Goal::FiveButtons };
        Self { round: Catch::new(goal, setup.dodge, seed, Duration::ZERO), setup, seed }
    }
}

impl Game for CatchGame {
    type Setup = Setup;
    type Saved = ();

    const ABOUT: About = About {
        id: GameId("catch"),
        summary: "Click a button before it gets away",
        flags: &[Flag::Seed, Flag::Dodge, Flag::Endless],
        commands: &[],
        needs_pointer: true,
        starts_with_setup: false,
        computer_pace: Duration::ZERO,
    };

    fn name() -> Message {
        Message::Catch
    }

    fn title(game: Option<&Self>, _: Option<&str>) -> Message {
        game.map_or(Message::CatchTitle, |game| Message::ButtonPlace(game.round.landed()))
    }

    fn with_flags(setup: &Setup, flags: &Flags) -> Result<Setup, UsageError> {
        let dodge = flags.dodge.map_or(setup.dodge, Duration::from_millis);
        Ok(Setup { dodge, endless: flags.endless })
    }

    fn setup_rows(setup: &Setup) -> Vec<SetupRow> {
        let goal = if setup.endless { Message::Endless } else { Message::FiveButtons };
        vec![
            SetupRow::stepper(ControlId::Dodge, Message::Milliseconds(millis(setup.dodge))),
            SetupRow::stepper(ControlId::Goal, goal),
        ]
    }

    fn edited(&setup: &Setup, edit: &Edit, _: &Deck) -> Option<Setup> {
        match (edit.control, &edit.gesture) {
            (ControlId::Dodge, Gesture::Step(step)) => {
                let dodge = Duration::from_millis(step.among(&DODGE_STOPS, millis(setup.dodge))?);
                Some(Setup { dodge, ..setup })
            }
            (ControlId::Goal, Gesture::Step(step)) => {
                Some(Setup { endless: step.in_list(&[false, true], setup.endless)?, ..setup })
            }
            _ => None,
        }
    }

    fn new(setup: &Setup, _: &Deck, seed: u64, _: Option<&Self>) -> Result<Self, DealError> {
        Ok(Self::start(*setup, seed))
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn restarted(&self) -> Self {
        Self::start(self.setup, self.seed)
    }

    fn progress(&self) -> Progress {
        Progress { ending: self.round.is_over().then_some(Ending::Finished), ..Progress::default() }
    }

    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::Point(at) => {
                self.round.point(at, now);
                Ok(Vec::new())
            }
            Action::Press(_) if self.round.is_over() => Err(Refusal::GameOver),
            Action::Press(at) => {
                let misses = self.round.misses();
                self.round.press(at, now);
                let missed = self.round.misses() > misses;
                Ok(vec![if missed { Event::Missed(at) } else { Event::Caught(at) }])
            }
            Action::Choose(_) | Action::Undo | Action::Redo => Err(Refusal::NotAvailable),
        }
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        let before: Vec<Point> = self.round.buttons().iter().map(Button::corner).collect();
        self.round.advance(now);
        let corners = before.into_iter().zip(self.round.buttons());
        corners
            .filter(|(old, new)| *old != new.corner())
            .map(|(old, _)| Event::Escaped(old))
            .collect()
    }

    fn deadline(&self) -> Option<Duration> {
        self.round.deadline()
    }

    fn clock(&self, now: Duration) -> Option<Duration> {
        Some(self.round.clock(now))
    }

    fn score(&self) -> Option<Score> {
        (!self.setup.endless).then(|| Score {
            category: millis(self.setup.dodge).to_string(),
            ms: millis(self.round.clock(Duration::MAX)),
            tie_break: ("misses", self.round.misses()),
            assisted: false,
        })
    }

    fn scene(&self) -> Scene {
        Scene::Arena(Arena { buttons: self.round.buttons().to_vec(), wanted: self.round.wanted() })
    }

    fn caption(&self, now: Duration) -> Caption<Message> {
        let (count, misses) = (self.round.progress(), self.round.misses());
        let time = self.round.clock(now);
        let status = match self.round.wanted().map(|index| index + 1) {
            Some(number) => {
                Message::CatchButton { number, left: number * Catch::CATCHES_PER_BUTTON - count }
            }
            None => Message::AllCaught { time, misses },
        };
        let caught = Message::Caught { count, target: self.round.target() };
        let facts = vec![caught, Message::Time(time), Message::Misses(misses)];
        Caption { facts, ..Caption::new(status) }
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

impl Default for Setup {
    fn default() -> Self {
        Self { dodge: Catch::USUAL_DODGE, endless: false }
    }
}

impl TryFrom<SetupFile> for Setup {
    type Error = Damage;

    fn try_from(file: SetupFile) -> Result<Self, Damage> {
        Ok(Self { dodge: json::delay("dodge_ms", file.dodge_ms)?, endless: false })
    }
}

impl From<Setup> for SetupFile {
    fn from(setup: Setup) -> Self {
        Self { dodge_ms: millis(setup.dodge) }
    }
}
