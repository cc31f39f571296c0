//! One round: timers, catches and misses.

use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;

use super::area::FINGER_REACH;
use super::{Area, Button, Point, button_at};
use crate::{Rng, Tier};

/// The time to see a button and move a finger to it.
const TIME_TO_AIM: Duration = Duration::from_millis(900);

/// How often a button jumps by itself after a touch. Then it rests, as nobody seems to be playing.
const JUMPS_PER_TOUCH: usize = 20;

/// When a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// When five buttons have been caught three times each.
    FiveButtons,
    /// Never.
    Endless,
}

/// A round of Catch Me If You Can.
///
/// ```
/// use core::time::Duration;
/// use ttt_core::catch::{Catch, Goal, Point};
///
/// let mut game = Catch::new(Goal::FiveButtons, Catch::USUAL_DODGE, 1, Duration::ZERO);
/// let on_the_button = Point { x: 20, y: 20 };
/// game.point(Some(on_the_button), Duration::ZERO);
/// assert_eq!(game.deadline(), Some(Catch::USUAL_DODGE));
///
/// game.press(on_the_button, Catch::USUAL_DODGE);
/// assert_eq!(game.misses(), 1, "it had jumped already");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catch {
    goal: Goal,
    dodge: Duration,
    tier: Option<Tier>,
    rng: Rng,
    buttons: Vec<Button>,
    pointer: Option<Point>,
    landed: Point,
    misses: usize,
    /// Under touch, how many more jumps the buttons make by themselves.
    own_jumps: usize,
    opened: Duration,
    /// When the first button was chased.
    started: Option<Duration>,
    finished: Option<Duration>,
}

impl Catch {
    /// How long a button waits under the pointer unless the player chooses otherwise.
    pub const USUAL_DODGE: Duration = Duration::from_millis(150);

    /// How many catches of the newest button add another.
    pub const CATCHES_PER_BUTTON: usize = 3;

    /// A round that opens `now` with one button.
    pub fn new(goal: Goal, dodge: Duration, seed: u64, now: Duration) -> Self {
        Self {
            goal,
            dodge,
            tier: None,
            rng: Rng::new(seed),
            buttons: vec![Button::NEW],
            pointer: None,
            landed: Button::NEW.corner(),
            misses: 0,
            own_jumps: 0,
            opened: now,
            started: None,
            finished: None,
        }
    }

    /// An endless round, as far as one tier of the exercise has it.
    pub fn in_tier(tier: Tier, dodge: Duration, seed: u64, now: Duration) -> Self {
        Self { tier: Some(tier), ..Self::new(Goal::Endless, dodge, seed, now) }
    }

    /// The tier that the round is held to, if any.
    pub fn tier(&self) -> Option<Tier> {
        self.tier
    }

    /// Whether catches count, which they do not in the lower tiers.
    pub fn counts_catches(&self) -> bool {
        self.tier.is_none_or(Tier::counts_catches)
    }

    /// Whether the title is to tell where a button has [landed](Catch::landed).
    pub fn shows_position(&self) -> bool {
        self.tier.is_none_or(Tier::shows_position)
    }

    /// How long a button waits under the pointer.
    pub fn dodge(&self) -> Duration {
        self.dodge
    }

    /// The buttons, oldest first. Where they overlap, the newer is on top.
    pub fn buttons(&self) -> &[Button] {
        &self.buttons
    }

    /// Which of the buttons must be caught to get on: the newest, until the round is over.
    pub fn wanted(&self) -> Option<usize> {
        (!self.is_over()).then(|| self.buttons.len() - 1)
    }

    /// Where the button that moved or appeared last has its corner.
    pub fn landed(&self) -> Point {
        self.landed
    }

    /// The catches that count toward the goal: the first three of each button.
    pub fn progress(&self) -> usize {
        self.buttons.iter().map(|button| button.catches.min(Self::CATCHES_PER_BUTTON)).sum()
    }

    /// The [`Catch::progress`] that ends the round, if any does.
    pub fn target(&self) -> Option<usize> {
        match self.goal {
            Goal::FiveButtons => Some(5 * Self::CATCHES_PER_BUTTON),
            Goal::Endless => None,
        }
    }

    /// How many presses caught nothing.
    pub fn misses(&self) -> usize {
        self.misses
    }

    /// Whether the goal has been reached.
    pub fn is_over(&self) -> bool {
        self.finished.is_some()
    }

    /// Whether a button has been pointed at or caught.
    pub fn has_started(&self) -> bool {
        self.started.is_some()
    }

    /// How long the round has lasted since it [started](Catch::has_started).
    pub fn clock(&self, now: Duration) -> Duration {
        self.finished.unwrap_or(now).saturating_sub(self.started.unwrap_or(now))
    }

    /// When the next button will jump.
    pub fn deadline(&self) -> Option<Duration> {
        self.next_jump().map(|(at, _)| at)
    }

    /// Lets time pass: buttons whose timers have run out jump, in the order of their timers.
    pub fn advance(&mut self, now: Duration) {
        while let Some((at, button)) = self.next_jump().filter(|&(at, _)| at <= now) {
            self.jump(button);
            self.own_jumps = self.own_jumps.saturating_sub(1);
            self.start_timers(at);
        }
    }

    /// Moves the pointer, or with `None` takes it out of the arena.
    pub fn point(&mut self, pointer: Option<Point>, now: Duration) {
        self.advance(now);
        self.pointer = pointer;
        if pointer.is_some() {
            self.own_jumps = 0;
        }
        self.start_timers(now);
    }

    /// Presses at a point: a catch if a button is still there, and otherwise a miss.
    pub fn press(&mut self, at: Point, now: Duration) {
        self.point(Some(at), now);
        self.catch_or_miss(self.under_pointer(), now);
    }

    /// Like [`Catch::press`], for a finger, which also catches a button that it lands just beside.
    ///
    /// A finger does not hover, so for some time after it the buttons jump by themselves.
    pub fn touch(&mut self, at: Point, now: Duration) {
        self.advance(now);
        (self.pointer, self.own_jumps) = (Some(at), JUMPS_PER_TOUCH * self.buttons.len());
        let is_in_reach = |button: &Button| button.area().grown(FINGER_REACH).contains(at);
        let button = self.under_pointer().or(self.buttons.iter().rposition(is_in_reach));
        self.catch_or_miss(button, now);
    }

    fn catch_or_miss(&mut self, button: Option<usize>, now: Duration) {
        match button {
            _ if self.is_over() || !self.counts_catches() => {}
            Some(button) => self.catch(button, now),
            None => self.misses += 1,
        }
        self.start_timers(now);
    }

    /// Starts the timer of the button under the pointer, or under touch those of all buttons. A
    /// timer is one-shot: leaving or entering again does not touch it.
    fn start_timers(&mut self, now: Duration) {
        match self.under_pointer() {
            _ if self.is_over() || !self.tier.is_none_or(Tier::dodges) => {}
            _ if self.own_jumps > 0 => {
                self.start_clock(now);
                let jumps_at = now.saturating_add(TIME_TO_AIM).saturating_add(self.dodge);
                for button in &mut self.buttons {
                    button.jumps_at.get_or_insert(jumps_at);
                }
            }
            Some(button) => {
                self.start_clock(now);
                self.buttons[button].jumps_at.get_or_insert(now.saturating_add(self.dodge));
            }
            None => {}
        }
    }

    fn start_clock(&mut self, now: Duration) {
        self.started.get_or_insert(now.max(self.opened));
    }

    fn catch(&mut self, button: usize, now: Duration) {
        self.start_clock(now);
        self.buttons[button].catches += 1;
        self.jump(button);
        if Some(self.progress()) == self.target() {
            self.finished = Some(now);
            self.buttons.iter_mut().for_each(|button| button.jumps_at = None);
        } else if self.progress() == self.buttons.len() * Self::CATCHES_PER_BUTTON {
            self.buttons.push(Button::NEW);
            self.landed = Button::NEW.corner();
        }
    }

    fn jump(&mut self, button: usize) {
        // The next button appears at a place of its own, which is kept free for it.
        let taken: Vec<Area> =
            self.buttons.iter().chain([&Button::NEW]).map(Button::area).collect();
        let button = &mut self.buttons[button];
        self.landed = button.area().jumped(self.pointer, &taken, &mut self.rng).corner;
        (button.corner, button.jumps_at) = (self.landed, None);
    }

    fn next_jump(&self) -> Option<(Duration, usize)> {
        self.buttons.iter().zip(0..).filter_map(|(button, n)| Some((button.jumps_at?, n))).min()
    }

    fn under_pointer(&self) -> Option<usize> {
        button_at(&self.buttons, self.pointer?)
    }
}
