//! Playing clicks in a fresh launch, at a pace that the program can follow.

use std::time::Duration;

use super::controls::Step;
use super::game::{Click, Deviation, Game};
use super::host::Stop;
use super::launch::{Context, INSTANT, MOMENT};
use super::opening::{self, OpenBoard, Opening};
use super::sight::Reader;

/// How often a program is started before it is believed to show no grid.
const LAUNCHES: usize = 3;

pub(super) struct Player<'a> {
    pub(super) context: &'a Context<'a>,
    /// The first launch, until a game is played on it.
    unused: Option<Box<OpenBoard<'a>>>,
    known: Option<Reader>,
    /// What must be done before the board takes a click.
    unlocking: Vec<Step>,
    pace: Duration,
}

/// Gives the next click of a game, if there is one.
pub(super) type Clicks<'a> = &'a dyn Fn(&Game) -> Option<Click>;

/// A game, played to its last click or to its first deviation.
pub(super) struct Played<'a> {
    pub(super) game: Game<'a>,
    pub(super) deviation: Option<Deviation>,
}

impl<'a> Player<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self { context, unused: None, known: None, unlocking: Vec::new(), pace: INSTANT }
    }

    /// Takes the launch in which the board was first seen.
    pub(super) fn begin_with(&mut self, first: Box<OpenBoard<'a>>) {
        self.known = Some(first.reader.clone());
        self.unused = Some(first);
    }

    /// Starts the program. One that races with its own window comes up blank only now and then.
    pub(super) fn launch(&self) -> Result<Opening<'a>, Stop> {
        for _ in 1..LAUNCHES {
            match opening::open(self.context, self.known.as_ref())? {
                Opening::NoGrid { was_always_bare: true, .. } => {}
                Opening::NoGrid { .. } | Opening::NoWindow { .. } if self.known.is_some() => {}
                opening => return Ok(opening),
            }
        }
        opening::open(self.context, self.known.as_ref())
    }

    /// Tries ways of using the controls beside a board that does not play, and says whether one helped.
    pub(super) fn unlock(&mut self, ways: &[Vec<Step>]) -> Result<bool, Stop> {
        for way in ways {
            self.unlocking.clone_from(way);
            let played = self.play_at(
                MOMENT,
                &|game| game.clicks.is_empty().then(|| game.free_click())?,
                false,
            )?;
            if matches!(played.deviation, None | Some(Deviation::Wrong { seen: Some(_), .. })) {
                return Ok(true);
            }
        }
        self.unlocking.clear();
        Ok(false)
    }

    /// Makes these clicks in a fresh launch.
    pub(super) fn play(&mut self, clicks: &[Click]) -> Result<Played<'a>, Stop> {
        self.follow(&|game| clicks.get(game.clicks.len()).copied(), false)
    }

    /// Plays in a fresh launch. A deviation is believed only if it comes again with slow clicks.
    pub(super) fn follow(
        &mut self,
        clicks: Clicks,
        watch_flicker: bool,
    ) -> Result<Played<'a>, Stop> {
        let hasty = self.play_at(self.pace, clicks, watch_flicker)?;
        if hasty.deviation.is_none() || self.pace == MOMENT {
            return Ok(hasty);
        }
        drop(hasty);
        let careful = self.play_at(MOMENT, clicks, watch_flicker)?;
        if careful.deviation.is_none() {
            // The program needs more time, though perhaps not all of this.
            self.pace = (self.pace * 4).min(MOMENT);
        }
        Ok(careful)
    }

    fn play_at(
        &mut self,
        pace: Duration,
        clicks: Clicks,
        watch_flicker: bool,
    ) -> Result<Played<'a>, Stop> {
        let mut game = Game::start(self.fresh_board()?, pace, self.context.expected.first)?;
        while let Some(click) = clicks(&game) {
            if let Some(deviation) = game.play(click, watch_flicker)? {
                return Ok(Played { game, deviation: Some(deviation) });
            }
        }
        Ok(Played { game, deviation: None })
    }

    fn fresh_board(&mut self) -> Result<Box<OpenBoard<'a>>, Stop> {
        if let Some(open) = self.unused.take() {
            return Ok(open);
        }
        let Opening::Board(mut open) = self.launch()? else {
            return Err(Stop::GaveUp(
                "the program did not show its grid when it was started again",
            ));
        };
        if !self.unlocking.is_empty() {
            open.unlock(&self.unlocking)?;
        }
        Ok(open)
    }
}
