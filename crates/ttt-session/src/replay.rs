//! Stepping through a saved game.

use crate::command::Command;
use crate::event::Event;
use crate::game::{AnyGame, TimedMove};
use crate::message::Message;
use crate::play::PlayId;
use crate::refusal::Refusal;
use crate::review::Review;
use crate::search::{Mistake, Question, Search};
use crate::view::{Caption, Scene};

pub(crate) struct Replay {
    moves: Vec<TimedMove>,
    /// The game after the first `step` moves.
    shown: Box<dyn AnyGame>,
    step: usize,
    /// The play to go back to.
    behind: Option<PlayId>,
    review: Option<Review>,
}

impl Replay {
    pub(crate) fn new(game: &dyn AnyGame, behind: Option<PlayId>) -> Self {
        Self { moves: game.moves(), shown: game.restarted(), step: 0, behind, review: None }
    }

    /// The same game, from its start.
    pub(crate) fn again(&self) -> Self {
        Self { moves: self.moves.clone(), ..Self::new(self.game(), self.behind) }
    }

    pub(crate) fn is_review(&self) -> bool {
        self.review.is_some()
    }

    /// Shows the end of the game until the search that this gives has found its mistakes.
    pub(crate) fn start_review(&mut self) -> Option<Search> {
        self.review = Some(Review::default());
        self.go_to(self.moves.len());
        self.shown.ask(Question::Review, 0)?.search()
    }

    /// Goes to the first mistake that a person made, or else to the computer's.
    pub(crate) fn finish_review(&mut self, mistakes: Vec<Mistake>) {
        let mut numbers = mistakes.iter().map(|mistake| mistake.number);
        let is_persons = |number: &usize| self.after(number - 1).progress().computer.is_none();
        self.go_to(numbers.clone().find(is_persons).or(numbers.next()).unwrap_or(self.step));
        self.review = Some(Review::of(mistakes));
    }

    pub(crate) fn go_to_next_mistake(&mut self) {
        self.go_to(self.next_mistake().unwrap_or(self.step));
    }

    fn next_mistake(&self) -> Option<usize> {
        self.review.as_ref()?.next_after(self.step)
    }

    /// The game as it is shown, but without its last move if that was a mistake.
    pub(crate) fn game_to_play_on(&self) -> Box<dyn AnyGame> {
        self.after(self.step - usize::from(self.shows_mistake()))
    }

    fn shows_mistake(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.at(self.step).is_some())
    }

    pub(crate) fn behind(&self) -> Option<PlayId> {
        self.behind
    }

    pub(crate) fn game(&self) -> &dyn AnyGame {
        &*self.shown
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.step == self.moves.len()
    }

    pub(crate) fn refusal(&self, command: Command) -> Option<Refusal> {
        match command {
            Command::Undo | Command::Restart if self.step == 0 => Some(Refusal::StartOfReplay),
            Command::Redo if self.is_at_end() => Some(Refusal::EndOfReplay),
            Command::Review if self.is_review() && self.next_mistake().is_none() => {
                Some(Refusal::NoOtherMistake)
            }
            Command::PlayOn if !self.shows_mistake() => {
                self.shown.progress().ending.map(|_| Refusal::GameOver)
            }
            _ => None,
        }
    }

    pub(crate) fn forward(&mut self) -> Vec<Event> {
        let Some(next) = self.moves.get(self.step) else { return Vec::new() };
        self.step += 1;
        // Loading the save has shown that every move is legal.
        self.shown.act(next.action(), next.time()).unwrap_or_default()
    }

    pub(crate) fn back(&mut self) {
        self.go_to(self.step.saturating_sub(1));
    }

    pub(crate) fn go_to(&mut self, step: usize) {
        self.step = step.min(self.moves.len());
        self.shown = self.after(self.step);
    }

    fn after(&self, steps: usize) -> Box<dyn AnyGame> {
        let mut game = self.shown.restarted();
        for next in &self.moves[..steps] {
            game.act(next.action(), next.time()).unwrap_or_default();
        }
        game
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut scene = self.shown.scene();
        if let Scene::Board(board) = &mut scene {
            board.next = None;
            if let Some(review) = &self.review {
                review.annotate(board, self.moves.iter().map(|next| next.cell()));
            }
        }
        scene
    }

    pub(crate) fn caption(&self) -> Caption<Message> {
        let time = self.moves[..self.step].last().map(|last| last.time());
        let mut caption = self.shown.caption(time.unwrap_or_default());
        let place = Message::MoveOf { step: self.step, moves: self.moves.len() };
        caption.facts.insert(0, place);
        // What the ending says of the next game is not true of a replay.
        caption.summary.retain(|message| !matches!(message, Message::StartsNext(_)));
        self.review.iter().for_each(|review| review.explain(&mut caption, self.step));
        caption
    }
}
