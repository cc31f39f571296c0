//! Stepping through a saved game.

use crate::command::Command;
use crate::event::Event;
use crate::game::{AnyGame, TimedMove};
use crate::message::Message;
use crate::play::PlayId;
use crate::refusal::Refusal;
use crate::view::{Caption, Scene};

pub(crate) struct Replay {
    moves: Vec<TimedMove>,
    /// The game after the first `step` moves.
    shown: Box<dyn AnyGame>,
    step: usize,
    /// The play to go back to.
    behind: Option<PlayId>,
}

impl Replay {
    pub(crate) fn new(game: &dyn AnyGame, behind: Option<PlayId>) -> Self {
        Self { moves: game.moves(), shown: game.restarted(), step: 0, behind }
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
        let steps = self.step.saturating_sub(1);
        self.rewind();
        for _ in 0..steps {
            self.forward();
        }
    }

    pub(crate) fn rewind(&mut self) {
        (self.shown, self.step) = (self.shown.restarted(), 0);
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut scene = self.shown.scene();
        if let Scene::Board(board) = &mut scene {
            board.next = None;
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
        caption
    }
}
