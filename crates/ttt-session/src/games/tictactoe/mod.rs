//! Tic-tac-toe with its two seats, the score of their series, and undo.

mod present;
mod presets;
mod series;
mod setup;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::Cell;
use ttt_core::memory::DealError;
use ttt_core::tictactoe::{Mark, MoveError, Outcome, TicTacToe};

use self::series::Series;
use self::setup::Setup;
use crate::command::{Command, GameId};
use crate::control::Edit;
use crate::deck::Deck;
use crate::error::{Damage, UsageError};
use crate::event::{Ending, Event};
use crate::flags::{self, Flag, Flags};
use crate::game::{About, Action, Game, Preset, Progress, SetupRows, TimedMove, play_moves};
use crate::message::Message;
use crate::refusal::Refusal;
use crate::search::{Question, Search, Work};
use crate::seat::Seat;
use crate::view::{Caption, Scene};

/// A larger board is analysed by its threats, and an empty one has none.
const MOST_ANALYSED: usize = 25;
/// What the exercise's own example has in its title.
const EXERCISE_STUDENT_ID: &str = "2345";

#[derive(Debug)]
pub(super) struct TicTacToeGame {
    board: TicTacToe,
    setup: Setup,
    /// The games before this one.
    series: Series,
    moves: Vec<TimedMove>,
    /// Moves that were taken back, the next to redo last.
    undone: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    setup: Setup,
    tier: Option<String>,
    series: Series,
    undone: Vec<usize>,
}

impl TicTacToeGame {
    fn start(setup: Setup, series: Series) -> Self {
        let board = setup.tier.map_or_else(|| TicTacToe::new(setup.rules), TicTacToe::in_tier);
        Self { board, setup, series, moves: Vec::new(), undone: Vec::new() }
    }

    /// Which seat has a mark in the game that follows a series.
    fn seat_after(&self, series: Series, mark: Mark) -> usize {
        let opener = self.setup.opener.unwrap_or(series.next_opener());
        if mark == Mark::X { opener } else { 1 - opener }
    }

    fn seat_of(&self, mark: Mark) -> usize {
        self.seat_after(self.series, mark)
    }

    /// The series with this game in it, if that has ended.
    fn series_so_far(&self) -> Series {
        self.series.with(self.board.outcome(), |mark| self.seat_of(mark))
    }

    fn seat(&self, mark: Mark) -> &Seat {
        &self.setup.seats[self.seat_of(mark)]
    }

    fn seat_to_move(&self) -> &Seat {
        self.seat(self.board.turn())
    }

    fn mark(&mut self, cell: Cell, now: Duration) -> Result<Event, Refusal> {
        self.board.play(cell).map_err(|error| match error {
            MoveError::OffBoard => Refusal::OffBoard { last: self.setup.rules.size().area() - 1 },
            MoveError::Taken(mark) => Refusal::Taken(cell, mark),
            other => Refusal::Move(other),
        })?;
        self.moves.push(TimedMove::new(cell, now));
        Ok(Event::Moved(cell))
    }

    /// Undo stops at a person's move, so there must be one.
    fn can_undo(&self) -> bool {
        let mut marks_played = [Mark::X, Mark::O].into_iter().take(self.moves.len());
        marks_played.any(|mark| !self.seat(mark).is_computer())
    }

    fn undo(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(cell) = self.board.undo() {
            self.moves.pop();
            self.undone.push(cell);
            events.push(Event::Undone(cell));
            if !self.seat_to_move().is_computer() {
                break;
            }
        }
        events
    }

    fn redo(&mut self, now: Duration) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        while let Some(cell) = self.undone.pop() {
            events.push(self.mark(cell, now)?);
            if !self.seat_to_move().is_computer() {
                break;
            }
        }
        Ok(events)
    }
}

impl Game for TicTacToeGame {
    type Setup = Setup;
    type Saved = Saved;

    const ABOUT: About = About {
        id: GameId(presets::TICTACTOE),
        flags: &[
            Flag::Size,
            Flag::Win,
            Flag::Player,
            Flag::Vs,
            Flag::Seed,
            Flag::Tier,
            Flag::StudentId,
            Flag::Save,
        ],
        commands: &[
            Command::Restart,
            Command::Undo,
            Command::Redo,
            Command::Hint,
            Command::Analyse,
            Command::Review,
        ],
        buttons: &[Command::Undo, Command::Hint, Command::New],
        needs_pointer: false,
        starts_with_setup: false,
        computer_pace: Duration::from_millis(350),
    };

    fn presets() -> Vec<Preset> {
        presets::all()
    }

    fn preset_of(setup: &Setup) -> &'static str {
        presets::of(setup.rules)
    }

    fn with_preset(setup: &Setup, word: &str) -> Setup {
        let rules = if Self::preset_of(setup) == word { setup.rules } else { presets::rules(word) };
        Setup { rules, ..setup.clone() }
    }

    fn rules(setup: &Setup) -> Message {
        Message::InARowRules(setup.rules.win())
    }

    fn title(_: Option<&Self>, setup: &Setup, student_id: Option<&str>) -> Message {
        match student_id.or(setup.tier.map(|_| EXERCISE_STUDENT_ID)) {
            None if Self::preset_of(setup) == presets::GOMOKU => Message::Gomoku,
            id => Message::TicTacToeTitle { student_id: id.unwrap_or_default().to_owned() },
        }
    }

    fn format(setup: &Setup) -> u64 {
        if setup.opener.is_some() { 2 } else { 1 }
    }

    fn with_flags(setup: &Setup, flags: &Flags) -> Result<Setup, UsageError> {
        setup.with_flags(flags)
    }

    fn setup_rows(setup: &Setup, _: &Deck) -> SetupRows {
        setup.rows()
    }

    fn edited(setup: &Setup, edit: &Edit, _: &Deck) -> Option<Setup> {
        setup.edited(edit)
    }

    fn new(setup: &Setup, _: &Deck, _: u64, last: Option<&Self>) -> Result<Self, DealError> {
        let same_series = last.filter(|last| last.setup == *setup && setup.tier.is_none());
        let series = same_series.map(Self::series_so_far);
        Ok(Self::start(setup.clone(), series.unwrap_or_default()))
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn restarted(&self) -> Self {
        Self::start(self.setup.clone(), self.series)
    }

    fn seats(&self) -> &[Seat] {
        &self.setup.seats
    }

    fn reseat(&mut self, index: usize, seat: Seat) {
        // The series also says who is X, so it can start afresh only before the first move.
        if self.setup.seats[index].level() != seat.level() && self.moves.is_empty() {
            self.series = Series::default();
        }
        self.setup.seats[index] = seat;
    }

    fn progress(&self) -> Progress {
        let ending = self.board.outcome().map(|outcome| match outcome {
            Outcome::Win(mark) => self.seat(mark).win(),
            Outcome::Draw | Outcome::BoardFull => Ending::Drawn,
        });
        Progress {
            grid: Some(self.setup.rules.size()),
            has_coordinates: self.setup.tier.is_none(),
            ending,
            turn: self.seat_of(self.board.turn()),
            computer: self.seat_to_move().level(),
            paused: false,
            is_exercise: self.setup.tier.is_some(),
            has_series: self.series_so_far() != Series::default(),
        }
    }

    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::Choose(cell) => {
                let event = self.mark(cell, now)?;
                self.undone.clear();
                Ok(vec![event])
            }
            Action::Undo => Ok(self.undo()),
            Action::Redo => self.redo(now),
            Action::Point(_) | Action::Press(_) | Action::Touch(_) => Err(Refusal::NotAvailable),
        }
    }

    fn refusal(&self, command: Command) -> Option<Refusal> {
        match command {
            Command::Undo if !self.can_undo() => Some(Refusal::NothingToUndo),
            Command::Redo if self.undone.is_empty() => Some(Refusal::NothingToRedo),
            Command::Analyse
                if self.moves.is_empty() && self.setup.rules.size().area() > MOST_ANALYSED =>
            {
                Some(Refusal::TooManyToAnalyse)
            }
            _ => None,
        }
    }

    fn ask(&mut self, question: Question, seed: u64) -> Option<Work> {
        Some(Work::Search(Search { question, game: self.board.clone(), seed }))
    }

    fn scene(&self) -> Scene {
        Scene::Board(self.board_view())
    }

    fn caption(&self, _: Duration) -> Caption<Message> {
        self.caption_view()
    }

    fn moves(&self) -> Vec<TimedMove> {
        self.moves.clone()
    }

    fn save(&self) -> Option<Saved> {
        Some(Saved {
            setup: self.setup.clone(),
            tier: self.setup.tier.map(|tier| tier.grade().to_lowercase()),
            series: self.series,
            undone: self.undone.iter().rev().map(|cell| cell.index()).collect(),
        })
    }

    fn load(saved: Saved, moves: &[TimedMove]) -> Result<Self, Damage> {
        let tier = saved.tier.map(|name| flags::tier_named(&name).ok_or(Damage::UnknownTier));
        let setup = Setup { tier: tier.transpose()?, ..saved.setup };
        if setup.tier.is_some() && !setup.suits_exercise() {
            return Err(Damage::TierWithOtherSetup);
        }
        let game = play_moves(Self::start(setup, saved.series), moves)?;
        let undone = saved.undone.into_iter().map(Cell::new);
        let mut redone = game.board.clone();
        undone.clone().try_for_each(|cell| redone.play(cell)).map_err(Damage::IllegalUndoneMove)?;
        Ok(Self { undone: undone.rev().collect(), ..game })
    }
}
