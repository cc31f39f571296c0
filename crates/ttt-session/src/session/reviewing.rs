//! Reviewing a game, and playing on from one of its moves.

use super::Session;
use super::parts::Screen;
use crate::replay::Replay;
use crate::search::Mistake;

impl Session {
    /// Starts a review of the game on the screen, or in a review goes to the next mistake.
    pub(super) fn review(&mut self) {
        if let Screen::Replay(replay) = &mut self.screen
            && replay.is_review()
        {
            return replay.go_to_next_mistake();
        }
        let mut replay = match &self.screen {
            Screen::Play(id) => Replay::new(self.plays[*id].game(), Some(*id)),
            Screen::Replay(replay) => replay.again(),
            Screen::Chooser(_) => return,
        };
        let search = replay.start_review();
        self.show(Screen::Replay(replay));
        search.into_iter().for_each(|search| self.computer.start(search, &mut self.effects));
    }

    pub(super) fn receive_review(&mut self, mistakes: Vec<Mistake>) {
        if let Screen::Replay(replay) = &mut self.screen {
            replay.finish_review(mistakes);
        }
    }

    /// The game that was reviewed stays as it is, among the recent ones.
    pub(super) fn play_on(&mut self) {
        let Screen::Replay(replay) = &self.screen else { return };
        let id = self.plays.add(replay.game_to_play_on(), self.plays.next_seed());
        self.plays.seed_from(id);
        self.resume(id);
    }
}
