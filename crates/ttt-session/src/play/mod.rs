//! One game from its start to its end, with its own time.

mod in_room;
mod sending;

use std::time::Duration;

use ttt_core::Rng;
use ttt_core::catch::Point;
use ttt_core::tictactoe::TicTacToe;

use crate::command::GameId;
use crate::error::{Damage, Fault};
use crate::event::Event;
use crate::game::{Action, AnyGame, AnySetup, Progress, SaveFile, Score};
use crate::refusal::Refusal;
use crate::search::{Question, Work};
use crate::seat::Seat;

const TIME_TO_NOTICE: Duration = Duration::from_millis(700);

/// Tells one [`Play`] from all others of a session. The platform numbers those that it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayId(pub u64);

/// A game of any kind, with its seed and its own time.
#[derive(Debug)]
pub struct Play {
    id: PlayId,
    game: Box<dyn AnyGame>,
    seed: u64,
    /// Zero when the game begins. It stands still while the game is put away.
    time: Duration,
    /// Whether its clock has missed some time, so that it can set no record.
    interrupted: bool,
    /// Whether a person has moved in it.
    moved_in: bool,
    ended_at: Option<Duration>,
}

impl Play {
    pub(crate) fn new(id: PlayId, game: Box<dyn AnyGame>, seed: u64) -> Self {
        Self {
            id,
            game,
            seed,
            time: Duration::ZERO,
            interrupted: false,
            moved_in: false,
            ended_at: None,
        }
    }

    /// Reads a save of one of these games.
    ///
    /// # Errors
    ///
    /// If it is damaged, breaks the rules, or is from a newer release.
    pub fn from_json(id: PlayId, bytes: &[u8], games: &[AnySetup]) -> Result<Self, Fault> {
        let SaveFile { game, fields, seed, moves, .. } = SaveFile::from_json(bytes)?;
        let kind = AnySetup::find(games, &game).ok_or(Damage::UnknownGame(game))?;
        Ok(Self { moved_in: true, ..Self::loaded(id, kind.load(fields.into(), &moves)?, seed) })
    }

    /// A game that was played elsewhere, at the time of its last move.
    pub(crate) fn loaded(id: PlayId, game: Box<dyn AnyGame>, seed: u64) -> Self {
        let last = game.moves().last().map(|last| last.time());
        let (time, moved_in) = (last.unwrap_or_default(), last.is_some());
        Self { id, game, seed, time, interrupted: true, moved_in, ended_at: None }
    }

    /// Which play it is.
    pub fn id(&self) -> PlayId {
        self.id
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.progress().ending.is_some()
    }

    /// How far the game has come.
    pub fn progress(&self) -> Progress {
        self.game.progress()
    }

    /// The board, if it is a game that can be reviewed.
    pub fn into_board(mut self) -> Option<TicTacToe> {
        Some(self.ask(Question::Review)?.search()?.game)
    }

    /// The game itself.
    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub(crate) fn game_id(&self) -> GameId {
        self.game.about().id
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// Each game's seed follows from the last, so one `--seed` repeats a whole sitting.
    pub(crate) fn next_seed(&self) -> u64 {
        json_safe_seed(Rng::new(self.seed).next_u64())
    }

    pub(crate) fn time(&self) -> Duration {
        self.time
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.moved_in || !self.game.moves().is_empty()
    }

    /// It is kept even though its moves have been taken back.
    pub(crate) fn count_as_begun(&mut self) {
        self.moved_in = true;
    }

    pub(crate) fn is_moved_in(&self) -> bool {
        self.moved_in
    }

    /// Whether the game goes on, but nobody here can move just now.
    pub(crate) fn is_waiting(&self) -> bool {
        let progress = self.progress();
        let is_elsewhere = self.game.seats().get(progress.turn).is_some_and(|seat| !seat.is_here());
        progress.ending.is_none() && (progress.paused || is_elsewhere)
    }

    /// `None` if the game is never saved.
    pub(crate) fn to_json(&self) -> Option<String> {
        self.game.save(self.seed)
    }

    /// The result of a game that has ended without help or a break.
    pub(crate) fn fair_score(&self) -> Option<Score> {
        self.game.score().filter(|score| self.is_over() && !score.assisted && !self.interrupted)
    }

    /// How long it is until the view changes by itself, which a clock does each second.
    pub fn next_change(&self) -> Option<Duration> {
        let timer = self.game.deadline().map(|at| at.saturating_sub(self.time));
        let clock = self.game.clock(self.time);
        let tick = clock.map(|clock| Duration::from_secs(clock.as_secs() + 1) - clock);
        timer.into_iter().chain(tick).min().filter(|_| !self.is_over())
    }

    /// Lets time pass, and says what happened.
    pub fn pass_time(&mut self, passed: Duration) -> Vec<Event> {
        self.time += passed;
        let was_over = self.is_over();
        let mut events = self.game.advance(self.time);
        events.extend(self.new_ending(was_over));
        events
    }

    /// Acts for whoever is to move.
    ///
    /// # Errors
    ///
    /// If the rules forbid it, and then nothing has changed.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let was_over = self.is_over();
        let mut events = self.game.act(action, self.time)?;
        events.extend(self.new_ending(was_over));
        Ok(events)
    }

    fn new_ending(&mut self, was_over: bool) -> Option<Event> {
        let ending = self.progress().ending.filter(|_| !was_over)?;
        self.ended_at = Some(self.time);
        Some(Event::Ended(ending))
    }

    /// Whether it ended so lately that a key may still have been meant for it.
    pub(crate) fn has_just_ended(&self) -> bool {
        self.ended_at.is_some_and(|at| self.time < at + TIME_TO_NOTICE)
    }

    /// Puts another player in a seat.
    pub fn reseat(&mut self, index: usize, seat: Seat) {
        self.game.reseat(index, seat);
    }

    /// A person's move, undo or redo.
    pub(crate) fn act_for_person(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let is_move = matches!(action, Action::Choose(_) | Action::Press(_) | Action::Touch(_));
        if is_move && !self.is_over() && self.progress().computer.is_some() {
            return Err(Refusal::ComputersTurn);
        }
        let events = self.act(action)?;
        self.moved_in = true;
        Ok(events)
    }

    pub(crate) fn ask(&mut self, question: Question) -> Option<Work> {
        self.game.ask(question, self.seed)
    }

    /// Moving the pointer is no move, and a game without an arena ignores it.
    pub(crate) fn point(&mut self, at: Option<Point>) {
        let _ = self.game.act(Action::Point(at), self.time);
    }

    /// Another game takes its place, so its time stands still.
    pub(crate) fn put_away(&mut self) {
        self.interrupted |= self.has_begun();
    }

    /// Its time stands still while it is hidden, so a clock that has started misses some.
    pub(crate) fn hold_up(&mut self) {
        self.interrupted |= self.game.clock(self.time).is_some();
    }

    /// The game is on the screen again. If nobody has moved, no time has been spent on it.
    pub(crate) fn show_again(&mut self) {
        if !self.has_begun() {
            *self = Self::new(self.id, self.game.restarted(), self.seed);
        }
    }
}

/// A seed below 2^53, which every reader of JSON can hold.
pub(crate) fn json_safe_seed(random: u64) -> u64 {
    random >> 11
}
