//! A record that is being played. Whatever happens to the game is written into the record.

use std::time::Duration;

use ttt_core::Cell;
use ttt_engine::Level;
use ttt_words::{Phrase, say};

use crate::event::{Ending, Event};
use crate::game::{Game, Outcome, Pointer, Progress, Score};
use crate::json::millis;
use crate::record::{Record, TimedMove};
use crate::rules::{About, GameKind, Opening};
use crate::scene::Scene;
use crate::seat::Seat;
use crate::series::Series;
use crate::setup::Setup;

#[derive(Debug)]
pub struct Play {
    record: Record,
    game: Box<dyn Game>,
    /// The time since the game began. It passes only through [`Self::pass_time`].
    time: Duration,
    /// Whether a finger has pressed in the arena. It is `None` until the first press.
    is_touched: Option<bool>,
    /// Whether the game has ended with a result that adds nothing to its series.
    is_result_left_out: bool,
}

impl Play {
    /// Plays a record's moves through the rules, and sets the clock to the last of them.
    ///
    /// This is the only way to make a play, so no file or message can break the rules, and no move
    /// can be timed before an earlier one.
    pub fn new(mut record: Record) -> Result<Self, Phrase> {
        let Record { setup, seed, deal, .. } = &record;
        let opening = Opening {
            players: setup.seats.len(),
            tier: setup.tier,
            seed: *seed,
            deal: deal.as_ref(),
        };
        let game = setup.rules.start(opening)?;
        let (moves, undone) =
            (std::mem::take(&mut record.moves), std::mem::take(&mut record.undone));
        let mut play = Self {
            record,
            game,
            time: Duration::ZERO,
            is_touched: None,
            is_result_left_out: false,
        };
        for timed in moves {
            play.replay(timed)?;
        }
        if !undone.is_empty() {
            let mut redone = Self::new(play.record.clone())?;
            let illegal = |cause| say!("illegal-undone-move", cause = cause);
            undone.iter().try_for_each(|&cell| redone.choose(cell).map(drop)).map_err(illegal)?;
        }
        play.record.undone = undone;
        Ok(play)
    }

    /// Reads a save, and plays it.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Phrase> {
        Self::new(Record::from_json(bytes)?).map_err(crate::json::damaged)
    }

    /// Makes the next move of a record, at the time at which it was first made.
    pub fn replay(&mut self, timed: TimedMove) -> Result<Vec<Event>, Phrase> {
        let (number, least, most) =
            (self.record.moves.len() + 1, millis(self.time), TimedMove::MAX_MS);
        if !(least..=most).contains(&timed.ms) {
            return Err(say!("move-out-of-time", number = number, least = least, most = most));
        }
        self.time = timed.time();
        self.game.advance(self.time);
        self.choose(timed.cell())
            .map_err(|cause| say!("illegal-move", number = number, cause = cause))
    }

    /// Makes a move for whoever is to move. If the rules refuse it, nothing changes.
    pub fn choose(&mut self, cell: Cell) -> Result<Vec<Event>, Phrase> {
        let mut events = self.game.choose(cell, self.time)?;
        let ms = millis(self.time).min(TimedMove::MAX_MS);
        self.record.moves.push(TimedMove { cell: cell.index(), ms });
        self.record.undone.clear();
        events.extend(self.ending().map(Event::Ended));
        Ok(events)
    }

    /// Takes back the last move by playing the record again without it. The clock goes on.
    pub fn undo(&mut self) -> Result<Vec<Event>, Phrase> {
        let mut record = self.record.clone();
        let cell = record.moves.pop().ok_or(say!("nothing-to-undo"))?.cell();
        record.undone.insert(0, cell);
        *self = Self { time: self.time, ..Self::new(record)? };
        Ok(vec![Event::Undone(cell)])
    }

    pub fn redo(&mut self) -> Result<Vec<Event>, Phrase> {
        let undone = self.record.undone.clone();
        let (&cell, rest) = undone.split_first().ok_or(say!("nothing-to-redo"))?;
        self.choose(cell).inspect(|_| self.record.undone = rest.to_vec())
    }

    pub fn point(&mut self, pointer: Pointer) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        match pointer {
            Pointer::Touch(_) => self.is_touched = Some(true),
            Pointer::Press(_) => self.is_touched = self.is_touched.or(Some(false)),
            Pointer::Move(_) => {}
        }
        let events = self.game.point(pointer, self.time);
        events.into_iter().chain(self.ending().map(Event::Ended)).collect()
    }

    pub fn pass_time(&mut self, passed: Duration) -> Vec<Event> {
        let was_over = self.is_over();
        self.time += passed;
        let events = self.game.advance(self.time);
        events.into_iter().chain(self.ending().filter(|_| !was_over).map(Event::Ended)).collect()
    }

    /// Lets the time pass for which a mismatch would still show.
    pub fn skip_pause(&mut self) {
        let Progress { is_paused, deadline, .. } = self.progress();
        if let Some(end) = deadline.filter(|_| is_paused) {
            self.pass_time(end.saturating_sub(self.time));
        }
    }

    /// Notes that time is not passing for this game. That matters only once its clock is running.
    pub fn interrupt(&mut self) {
        self.record.is_interrupted |= self.progress().clock.is_some() && !self.is_over();
    }

    /// Notes that the player has had help.
    pub fn assist(&mut self) {
        self.record.is_assisted |= !self.is_over();
    }

    /// Puts another player in a seat. The game goes on as it stands.
    pub fn reseat(&mut self, index: usize, seat: Seat) {
        // What the computer has found must not count as a person's best.
        if self.seats()[index].is_computer() && !seat.is_computer() && self.record.has_begun() {
            self.assist();
        }
        self.record.setup.seats[index] = seat;
    }

    pub fn sit_in(&mut self, own: Option<usize>) {
        self.record.setup.sit_in(own);
    }

    /// Tells the play how its series stands. If the game has ended, that includes its result.
    pub fn set_series(&mut self, series: Series) {
        self.record.series = series.minus(self.result());
    }

    /// The series with this game in it, if the game has ended.
    pub fn series(&self) -> Series {
        self.record.series.plus(self.result())
    }

    /// What this game adds to its series.
    pub fn result(&self) -> Series {
        let mut result = Series::default();
        match self.progress().outcome.filter(|_| self.has_series() && !self.is_result_left_out) {
            Some(Outcome::WonBy(player)) => result.wins[self.seat_of(player)] = 1,
            Some(_) => result.draws = 1,
            None => {}
        }
        result
    }

    /// Makes a result that the game already has count for nothing. After an undo, the next one counts.
    pub fn leave_result_out(&mut self) {
        self.is_result_left_out = self.is_over();
    }

    pub fn has_series(&self) -> bool {
        self.about().kind == GameKind::Duel && self.setup().tier.is_none()
    }

    /// The seat that opens the game after this one. A game that is given up does not count as a turn.
    pub fn next_opener(&self) -> usize {
        let by_turns = self.seat_of(usize::from(self.has_series() && self.is_over()));
        self.setup().first.unwrap_or(by_turns)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn about(&self) -> &'static About {
        self.setup().about()
    }

    pub fn seats(&self) -> &[Seat] {
        &self.setup().seats
    }

    pub(crate) fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn time(&self) -> Duration {
        self.time
    }

    pub fn progress(&self) -> Progress {
        self.game.progress(self.time)
    }

    /// The seat of a player, who is numbered in order of play.
    pub(crate) fn seat_of(&self, player: usize) -> usize {
        (self.record.opener + player) % self.seats().len().max(1)
    }

    pub fn seat_to_move(&self) -> usize {
        self.seat_of(self.progress().turn)
    }

    /// The level of the computer whose turn it is, if it is a computer's.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.seats().get(self.seat_to_move())?.level().filter(|_| !self.is_over())
    }

    pub fn is_over(&self) -> bool {
        self.progress().outcome.is_some()
    }

    /// Whether nobody can play on at this device: the game is over, or its other cards are unknown.
    pub fn is_finished(&self) -> bool {
        self.is_over() || self.record.is_partial
    }

    /// Whether leaving the game now would leave moves or catches unfinished.
    pub fn is_midway(&self) -> bool {
        (!self.record.moves.is_empty() || self.is_touched.is_some()) && !self.is_over()
    }

    /// Whether the game goes on, but nobody at this device can move just now.
    pub fn is_waiting(&self) -> bool {
        let is_elsewhere = self.seats().get(self.seat_to_move()).is_some_and(|it| !it.is_here());
        !self.is_over() && (self.progress().is_paused || is_elsewhere)
    }

    pub fn ending(&self) -> Option<Ending> {
        Some(match self.progress().outcome? {
            Outcome::WonBy(player) if self.seats()[self.seat_of(player)].is_here() => {
                Ending::PersonWon
            }
            Outcome::WonBy(_) => Ending::OpponentWon,
            Outcome::Drawn => Ending::Drawn,
            Outcome::Finished => Ending::Finished,
            Outcome::OutOfLives => Ending::OutOfLives,
        })
    }

    /// A person's result so far. A finger runs another race than a pointer, so it has categories of
    /// its own. Until the first press, `expects_finger` decides.
    pub fn score(&self, expects_finger: bool) -> Option<Score> {
        let mut score = self.game.score().filter(|_| self.seats().iter().all(Seat::is_here))?;
        score.category += &self.setup().rules.variant();
        if self.about().kind == GameKind::Race && self.is_touched.unwrap_or(expects_finger) {
            score.category += "-touch";
        }
        Some(score)
    }

    /// How long it is until the view changes by itself, which a clock does each second.
    pub fn next_change(&self) -> Option<Duration> {
        let Progress { deadline, clock, outcome, .. } = self.progress();
        let timer = deadline.map(|at| at.saturating_sub(self.time));
        let tick = clock.map(|clock| Duration::from_secs(clock.as_secs() + 1) - clock);
        timer.into_iter().chain(tick).min().filter(|_| outcome.is_none())
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.game.scene();
        if let Scene::Board(board) = &mut scene {
            board.next = board.next.filter(|_| !self.is_over() && !self.is_waiting());
        }
        scene
    }
}
