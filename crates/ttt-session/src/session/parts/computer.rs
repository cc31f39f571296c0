//! What the engine is working on and has said: the computer's move, a hint, the analysis.

use std::time::Duration;

use ttt_core::Cell;
use ttt_engine::Value;

use crate::command::Command;
use crate::effect::Effect;
use crate::event::Event;
use crate::game::Action;
use crate::message::Message;
use crate::play::Play;
use crate::search::{Advice, Answer, Mistake, Question, Search, SearchId, Work};
use crate::view::{Prospect, Scene, Square};

#[derive(Default)]
pub(crate) struct Computer {
    /// Whether the player has switched the analysis on.
    analysing: bool,
    last_search: SearchId,
    position: Findings,
}

/// All that belongs to one position.
#[derive(Default)]
struct Findings {
    searching: bool,
    failed: bool,
    /// When the computer's move is to be made, in game time.
    due: Duration,
    planned: Option<Cell>,
    hint: Option<Advice>,
    analysis: Option<Vec<(Cell, Value)>>,
}

impl Computer {
    pub(crate) fn is_analysing(&self) -> bool {
        self.analysing
    }

    pub(crate) fn toggle_analysis(&mut self) {
        self.analysing = !self.analysing;
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.position.searching
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.position.failed
    }

    /// Drops all that was for the last position, so that no stale move can land.
    pub(crate) fn forget_position(&mut self, effects: &mut Vec<Effect>) {
        if std::mem::take(&mut self.position).searching {
            effects.push(Effect::StopSearch);
        }
    }

    /// What the position needs, unless that is under way or done.
    pub(crate) fn next_question(&self, play: &Play) -> Option<Question> {
        let (found, progress) = (&self.position, play.progress());
        let is_busy = found.searching || found.failed || found.planned.is_some();
        if is_busy || progress.paused || play.is_over() {
            return None;
        }
        let game = play.game();
        let wants_analysis = self.analysing
            && found.analysis.is_none()
            && game.about().commands.contains(&Command::Analyse)
            && game.refusal(Command::Analyse).is_none();
        progress.computer.map(Question::Move).or(wants_analysis.then_some(Question::Analysis))
    }

    /// Gives the answer if it is there at once, and otherwise starts a search for it.
    pub(crate) fn ask(
        &mut self,
        question: Question,
        play: &mut Play,
        effects: &mut Vec<Effect>,
    ) -> Option<Answer> {
        self.position.due = play.time() + play.game().about().computer_pace;
        let work = play.ask(question);
        self.position.failed = work.is_none();
        match work? {
            Work::Done(answer) => Some(answer),
            Work::Search(search) => {
                self.start(search, effects);
                None
            }
        }
    }

    pub(crate) fn start(&mut self, search: Search, effects: &mut Vec<Effect>) {
        self.last_search.0 += 1;
        self.position.searching = true;
        effects.push(Effect::Search(self.last_search, search));
    }

    /// Gives a search's answer back if it is the one that is being waited for.
    pub(crate) fn end_search(&mut self, id: SearchId, answer: Option<Answer>) -> Option<Answer> {
        if id != self.last_search || !std::mem::take(&mut self.position.searching) {
            return None;
        }
        self.position.failed = answer.is_none();
        answer
    }

    /// Keeps what is about this position, and gives back a review, which is about a whole game.
    pub(crate) fn remember(&mut self, answer: Answer) -> Option<Vec<Mistake>> {
        match answer {
            Answer::Move(cell) => self.position.planned = Some(cell),
            Answer::Hint(advice) => self.position.hint = Some(advice),
            Answer::Analysis(values) => self.position.analysis = Some(values),
            Answer::Review(mistakes) => return Some(mistakes),
        }
        None
    }

    /// How long it is until the move that has been found is made.
    pub(crate) fn time_to_move(&self, play: &Play) -> Option<Duration> {
        self.position.planned.map(|_| self.position.due.saturating_sub(play.time()))
    }

    /// Makes the computer's move if it is due, and says what happened.
    pub(crate) fn make_move(&mut self, play: &mut Play) -> Option<Vec<Event>> {
        let due = self.position.due;
        let cell = self.position.planned.take_if(|_| due <= play.time())?;
        let events = play.act(Action::Choose(cell)).ok();
        self.position.failed = events.is_none();
        events
    }

    pub(crate) fn notice(&self) -> Option<Message> {
        let hint = self.position.hint.as_ref().map(|advice| advice.reason.clone());
        self.position.failed.then_some(Message::SearchFailed).or(hint)
    }

    /// Puts the hint, and the analysis if it is wanted, into a scene.
    pub(crate) fn annotate(&self, scene: &mut Scene) {
        let advice = self.position.hint.as_ref();
        let hint = advice.map(|advice| advice.cell);
        match scene {
            Scene::Board(board) => {
                board.hint = hint;
                board.hint_lines = advice.map(|advice| advice.lines.clone()).unwrap_or_default();
                let analysis = self.position.analysis.iter().flatten().filter(|_| self.analysing);
                for &(cell, value) in analysis {
                    if let Some(square) = board.squares.get_mut(cell.index()) {
                        *square = Square::Judged(prospect(value));
                    }
                }
            }
            Scene::Cards(cards) => cards.hint = hint,
            Scene::Arena(_) | Scene::Blank => {}
        }
    }
}

fn prospect(value: Value) -> Prospect {
    match value {
        Value::Win => Prospect::Win,
        Value::Draw => Prospect::Draw,
        Value::Loss => Prospect::Loss,
    }
}
