//! Telling the listener what a game has come to.

use std::sync::Arc;

use ttt_core::tictactoe::{Mark, Outcome};

use super::Game;
use crate::expected::Moment;
use crate::window::host::Stop;
use crate::window::launch::MOMENT;
use crate::window::listening::Scene;
use crate::words;

/// How many moments a page may take to say the result.
const LONGEST_SILENCE: usize = 20;

impl Game<'_> {
    pub(super) fn scene(&self) -> Scene {
        let picture = self.dialog_seen.as_ref().unwrap_or(&self.board().picture);
        Scene { moves: self.moves(), picture: Arc::clone(picture) }
    }

    /// Notes what is said of a game that is over, which a page may take a while to say.
    pub(crate) fn hear_ending(&mut self) -> Result<(), Stop> {
        for _ in 0..if self.open.launch.is_page() { LONGEST_SILENCE } else { 0 } {
            if !self.listener.news().iter().any(|line| words::is_result(line)) {
                self.look(MOMENT)?;
            }
        }
        let (scene, marks) = (self.scene(), [Mark::X, Mark::O].map(|it| self.sign(it)));
        match self.truth.outcome() {
            Some(Outcome::Win(winner)) => self.listener.note_win(marks, winner, self.person, scene),
            _ => self.listener.note(Moment::Draw, Default::default(), scene),
        }
        Ok(())
    }

    /// Takes in a page's text, and says whether it has shown a dialog.
    pub(super) fn listen(&mut self) -> bool {
        let dialogs = self.open.launch.instance.take_dialogs();
        self.listener.hear(self.open.launch.document(), &dialogs);
        !dialogs.is_empty()
    }

    /// Notes what shows before a click. After a refusal, that is not ordinary.
    pub(super) fn hear_turn(&mut self) {
        if self.was_legal || self.clicks.is_empty() {
            self.listener.note_turn(Scene {
                moves: self.moves(),
                picture: Arc::clone(&self.board().picture),
            });
        }
        self.listener.clear();
        self.dialog_seen = None;
    }

    /// A message may stay on show, so only the first refusal can be told by what is new.
    pub(super) fn hear_refusal(&mut self) {
        if self.listener.said.iter().all(|said| said.moment != Moment::Taken) {
            self.listener.note(Moment::Taken, Default::default(), self.scene());
        }
    }
}
