//! What a room and its players need of a play.

use super::Play;
use crate::command::Command;
use crate::event::Event;
use crate::game::{Action, AnyGame};
use crate::moves::TimedMove;
use crate::refusal::Refusal;
use crate::room::{MAX_CARDS, MAX_SEATS, UnfitForRoom};
use crate::seat::Seat;

impl Play {
    /// Checks that a room can hold it.
    ///
    /// # Errors
    ///
    /// If it is no game for a few people, or has too many cards.
    pub fn check_for_room(&self) -> Result<(), UnfitForRoom> {
        let (game, progress) = (self.game(), self.progress());
        let cards = progress.grid.filter(|_| game.about().uses_deck()).map_or(0, |it| it.area());
        match game.seats() {
            seats if seats.len() < 2 || progress.is_exercise => Err(UnfitForRoom::NoGameForTwo),
            seats if seats.iter().any(Seat::is_computer) => Err(UnfitForRoom::HasComputer),
            seats if seats.len() > MAX_SEATS || cards > MAX_CARDS => Err(UnfitForRoom::TooLarge),
            _ => Ok(()),
        }
    }

    /// Whether dealing another game would throw away moves that still matter.
    pub fn is_midway(&self) -> bool {
        !self.game.moves().is_empty() && !self.is_over()
    }

    /// Makes one seat this device's and the others remote, or with `None` brings everyone here.
    pub(crate) fn sit_in(&mut self, own: Option<usize>) {
        for (index, seat) in self.game.seats().to_vec().iter().enumerate() {
            self.reseat(index, seat.placed(own.is_none_or(|own| own == index)));
        }
    }

    /// How many moves an undo must take back for a seat to make its last one again, in a game where
    /// two take turns. `None` if it has made none, or the game has no undo.
    pub fn moves_since_own(&self, seat: usize) -> Option<usize> {
        let count = if self.progress().turn == seat { 2 } else { 1 };
        let has_undo = self.game.about().commands.contains(&Command::Undo);
        (has_undo && count <= self.game.moves().len()).then_some(count)
    }

    /// Says whether the rules allow a move, and does not make it.
    pub(crate) fn try_out(&self, action: Action) -> Result<(), Refusal> {
        self.copy_after(&self.game.moves())?.act(action, self.time).map(drop)
    }

    /// What has happened to make this position of a game out of an earlier one.
    pub(crate) fn events_since(&self, old: &Self) -> Vec<Event> {
        let (before, after) = (old.game.moves(), self.game.moves());
        let same = before.iter().zip(&after).take_while(|(before, after)| before == after).count();
        let mut events: Vec<_> =
            before[same..].iter().rev().map(|it| Event::Undone(it.cell())).collect();
        if same < after.len()
            && let Ok(mut copy) = self.copy_after(&after[..same])
        {
            let played = after[same..].iter().flat_map(|it| copy.act(it.action(), it.time()));
            events.extend(played.flatten().chain(self.progress().ending.map(Event::Ended)));
        }
        events
    }

    fn copy_after(&self, moves: &[TimedMove]) -> Result<Box<dyn AnyGame>, Refusal> {
        let mut copy = self.game.restarted();
        for timed in moves {
            copy.act(timed.action(), timed.time())?;
        }
        Ok(copy)
    }
}
