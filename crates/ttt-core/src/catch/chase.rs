//! A chase through levels: one button at a time, with a streak, a score and lives.

use core::time::Duration;

use super::area::FINGER_REACH;
use super::levels::Level;
use super::{ARENA_HEIGHT, ARENA_WIDTH, Area, Difficulty, Point};
use crate::Rng;

/// After so many escapes without a press, the button waits to be caught.
const MOST_UNANSWERED: usize = 4;
const POINTS_PER_LEVEL: usize = 10;
const POINTS_PER_STREAK: usize = 5;

/// A chase through levels.
///
/// The button waits in the middle for its first catch. After that it escapes when it has stayed
/// long enough in one place, or under the pointer. An escape costs a life and the streak, a miss
/// costs the streak, and a new level gives a life back.
///
/// ```
/// use core::time::Duration;
/// use ttt_core::catch::{Chase, Difficulty};
///
/// let mut game = Chase::new(Difficulty::Rising, 1);
/// game.press(game.button().corner, Duration::ZERO);
/// game.press(game.button().corner, Duration::ZERO);
/// assert_eq!((game.streak(), game.score()), (2, 10 + 15));
///
/// game.advance(Duration::from_secs(60));
/// assert_eq!((game.lives(), game.is_over()), (Some(0), true));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chase {
    difficulty: Difficulty,
    rng: Rng,
    button: Area,
    escapes_at: Option<Duration>,
    /// Since the last press.
    escapes: usize,
    pointer: Option<Point>,
    level: usize,
    /// In this level.
    catches: usize,
    streak: usize,
    longest_streak: usize,
    score: usize,
    lives: Option<usize>,
}

impl Chase {
    /// A chase whose button waits for its first catch.
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let Level { width, height, .. } = difficulty.level(1);
        let corner = Point { x: (ARENA_WIDTH - width) / 2, y: (ARENA_HEIGHT - height) / 2 };
        Self {
            difficulty,
            rng: Rng::new(seed),
            button: Area { corner, width, height },
            escapes_at: None,
            escapes: 0,
            pointer: None,
            level: 1,
            catches: 0,
            streak: 0,
            longest_streak: 0,
            score: 0,
            lives: difficulty.lives(),
        }
    }

    /// Which levels it has.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Where the button is.
    pub fn button(&self) -> Area {
        self.button
    }

    /// The level that has been reached, from 1.
    pub fn level(&self) -> usize {
        self.level
    }

    /// How many catches this level has had.
    pub fn catches(&self) -> usize {
        self.catches
    }

    /// How many more end it.
    pub fn catches_left(&self) -> usize {
        self.rules().catches - self.catches
    }

    /// How many catches there have been since the last miss or escape.
    pub fn streak(&self) -> usize {
        self.streak
    }

    /// The longest [`Chase::streak`] so far.
    pub fn longest_streak(&self) -> usize {
        self.longest_streak
    }

    /// Each catch scores ten times its level, and five for each earlier catch of its streak.
    pub fn score(&self) -> usize {
        self.score
    }

    /// How many lives are left, if any can be lost.
    pub fn lives(&self) -> Option<usize> {
        self.lives
    }

    /// Whether the last level has been finished.
    pub fn is_won(&self) -> bool {
        self.catches_left() == 0
    }

    /// Whether it has been won, or the last life lost.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.lives == Some(0)
    }

    /// When the button will escape.
    pub fn deadline(&self) -> Option<Duration> {
        self.escapes_at
    }

    /// Lets time pass: the button escapes as often as its time runs out.
    pub fn advance(&mut self, now: Duration) {
        while let Some(at) = self.escapes_at.filter(|&at| at <= now) {
            self.streak = 0;
            self.lives = self.lives.map(|lives| lives - 1);
            self.escapes += 1;
            self.jump(at);
        }
    }

    /// Moves the pointer, or with `None` takes it out of the arena.
    pub fn point(&mut self, pointer: Option<Point>, now: Duration) {
        self.advance(now);
        self.pointer = pointer;
        if pointer.is_some_and(|pointer| self.button.contains(pointer)) {
            let dodges_at = now.saturating_add(self.rules().dodge);
            self.escapes_at = self.escapes_at.map(|at| at.min(dodges_at));
        }
    }

    /// Presses at a point: a catch if the button is still there, and otherwise a miss.
    pub fn press(&mut self, at: Point, now: Duration) {
        self.reach_for(at, 0, now);
    }

    /// Like [`Chase::press`], for a finger, which also catches a button that it lands just beside.
    pub fn touch(&mut self, at: Point, now: Duration) {
        self.reach_for(at, FINGER_REACH, now);
    }

    fn reach_for(&mut self, at: Point, reach: i32, now: Duration) {
        self.advance(now);
        (self.pointer, self.escapes) = (Some(at), 0);
        match self.button.grown(reach).contains(at) {
            _ if self.is_over() => {}
            true => self.catch(now),
            false => self.streak = 0,
        }
    }

    fn catch(&mut self, now: Duration) {
        self.score += POINTS_PER_LEVEL * self.level + POINTS_PER_STREAK * self.streak;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.catches += 1;
        if self.catches_left() == 0 && self.level < self.difficulty.levels() {
            (self.level, self.catches) = (self.level + 1, 0);
            self.lives = self.lives.map(|lives| lives + 1).min(self.difficulty.lives());
        }
        self.jump(now);
    }

    fn jump(&mut self, now: Duration) {
        let Level { width, height, stay, .. } = self.rules();
        let left = self.button;
        self.button = Area { width, height, ..left }.jumped(self.pointer, &[left], &mut self.rng);
        self.escapes_at =
            (!self.is_over() && self.escapes < MOST_UNANSWERED).then(|| now.saturating_add(stay));
    }

    fn rules(&self) -> Level {
        self.difficulty.level(self.level)
    }
}
