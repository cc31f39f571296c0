//! Catch Me If You Can: the kinds of round, and the classic one's timer.

mod arena;
mod chase;
mod classic;
mod round;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ttt_core::catch::{Area, Catch, Chase, Difficulty, Goal, Point};
use ttt_words::{Phrase, say};

use self::arena::CatchGame;
use self::round::Round;
use crate::field::{DELAY_MS, Field, FieldKind};
use crate::game::Game;
use crate::json::{self, millis};
use crate::rules::{About, GameKind, Opening, Preset, RuleOptions, Rules, Tile};
use crate::scene::{Arena, ArenaButton, Scene, Trace};

const DODGE_STOPS: [u64; 14] =
    [50, 100, 150, 200, 250, 300, 400, 500, 600, 800, 1000, 2000, 3000, 5000];

pub(super) static ABOUT: About = About {
    id: "catch",
    presets: &[Preset {
        word: "catch",
        summary: "Click a button before it gets away",
        rules: || Arc::new(CatchRules { dodge: Catch::USUAL_DODGE, mode: Mode::Classic }),
        tile,
    }],
    options: &["seed", "tier", "dodge", "endless"],
    kind: GameKind::Race,
    has_analysis: false,
    computer_pace: Duration::ZERO,
    read_rules,
};

#[derive(Clone, Copy, Debug)]
struct CatchRules {
    dodge: Duration,
    mode: Mode,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    #[default]
    Classic,
    Levels,
    Gentle,
    Endless,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Classic, Self::Levels, Self::Gentle, Self::Endless];

    fn name(self) -> Phrase {
        match self {
            Self::Classic => say!("round-classic"),
            Self::Levels => say!("round-levels"),
            Self::Gentle => say!("round-gentle"),
            Self::Endless => say!("round-endless"),
        }
    }
}

impl Rules for CatchRules {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn start(&self, Opening { seed, tier, .. }: Opening) -> Result<Box<dyn Game>, Phrase> {
        let classic = |goal| Box::new(Catch::new(goal, self.dodge, seed, Duration::ZERO));
        let round: Box<dyn Round> = match self.mode {
            _ if let Some(tier) = tier => {
                Box::new(Catch::in_tier(tier, self.dodge, seed, Duration::ZERO))
            }
            Mode::Classic => classic(Goal::FiveButtons),
            Mode::Endless => classic(Goal::Endless),
            Mode::Levels => Box::new(Chase::new(Difficulty::Rising, seed)),
            Mode::Gentle => Box::new(Chase::new(Difficulty::Gentle, seed)),
        };
        // A small child is not told of each miss.
        let tells_misses = self.mode != Mode::Gentle;
        Ok(Box::new(CatchGame { round, trace: None, tells_misses, shows_trace: tier.is_none() }))
    }

    fn explanation(&self) -> Phrase {
        self.mode.name().part("rules")
    }

    fn title(&self, _: Option<&str>) -> Phrase {
        say!("catch.title")
    }

    fn to_json(&self) -> Value {
        json!({ "dodge_ms": millis(self.dodge), "mode": self.mode })
    }

    fn fields(&self) -> Vec<Field> {
        let modes = FieldKind::Choice(Mode::ALL.map(Mode::name).into(), Some(self.explanation()));
        let mut fields = vec![Field::new("round", say!("round"), self.mode as u64, modes)];
        if matches!(self.mode, Mode::Classic | Mode::Endless) {
            fields.push(Field::delay("dodge", say!("dodge"), self.dodge, &DODGE_STOPS).extra());
        }
        fields
    }

    fn set(&self, field: &str, value: u64) -> Option<Arc<dyn Rules>> {
        Some(Arc::new(match field {
            "round" => Self { mode: *Mode::ALL.get(usize::try_from(value).ok()?)?, ..*self },
            _ => Self { dodge: Duration::from_millis(value), ..*self },
        }))
    }

    /// Both options belong to the classic round, so either of them asks for that round.
    fn with_options(&self, options: &RuleOptions) -> Result<Arc<dyn Rules>, Phrase> {
        let mode = match self.mode {
            _ if options.endless => Mode::Endless,
            _ if options.dodge.is_some() => Mode::Classic,
            mode => mode,
        };
        Ok(Arc::new(Self { dodge: options.dodge.unwrap_or(self.dodge), mode }))
    }
}

fn read_rules(json: Value) -> Result<Arc<dyn Rules>, Phrase> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Saved {
        dodge_ms: u64,
        #[serde(default)]
        mode: Mode,
    }
    let Saved { dodge_ms, mode } = json::parse(json)?;
    let dodge = Duration::from_millis(json::within("dodge_ms", dodge_ms, DELAY_MS)?);
    // An endless round is asked for each time, so that a new run always has a goal.
    let mode = if mode == Mode::Endless { Mode::Classic } else { mode };
    Ok(Arc::new(CatchRules { dodge, mode }))
}

fn tile() -> Tile {
    let area = |x, y| Area { corner: Point { x, y }, width: 290, height: 170 };
    let picture = Scene::Arena(Arena {
        buttons: vec![ArenaButton { area: area(320, 50), number: 1, wanted: true }],
        trace: Some(Trace::Escaped(area(30, 270))),
    });
    Tile { name: say!("catch"), detail: say!("catch.tagline"), picture }
}
