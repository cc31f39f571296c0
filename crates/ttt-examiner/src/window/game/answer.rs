//! Following a computer's moves.

use ttt_core::Cell;
use ttt_core::tictactoe::Mark;

use super::Game;
use crate::computer::{self, BadAnswer};
use crate::window::host::Stop;
use crate::window::launch::{MOMENT, WHILE};
use crate::window::sight::Content;

/// How many moments a computer may think for.
const LONGEST_THOUGHT: usize = 30;

impl Game<'_> {
    /// Takes the side that is left, once the computer has had time to open.
    pub(super) fn take_a_side(&mut self) -> Result<(), Stop> {
        self.look(WHILE)?;
        let is_marked = |&cell: &usize| self.board().has_mark(cell);
        if let [cell] = Vec::from_iter((0..9).filter(is_marked))[..] {
            computer::follow(&mut self.truth, Some(Cell::new(cell)));
            self.note_opener();
        }
        self.person = Some(self.truth.turn());
        Ok(())
    }

    /// Waits for the computer's move, and follows it. If the examiner's own has gone wrong, there
    /// is little cause to wait, and none to blame the computer.
    pub(super) fn await_answer(&mut self) -> Result<(), Stop> {
        let ending = computer::ending_move(&self.truth);
        for moment in 0..=LONGEST_THOUGHT {
            if self.opener.is_some_and(|opener| opener != self.sign(Mark::X)) {
                break;
            }
            let (board, its_mark) = (self.board(), Content::Mark(self.sign(self.truth.turn())));
            let is_unclear = |cell: Cell| board.content(cell.index()) == Content::Unclear;
            // A line, a banner or a reset may hide the move that ends the game.
            let is_hidden = self.disruption().is_some()
                || ending.is_some_and(|it| is_unclear(it) || self.is_covered());
            let has_landed = self.deviation().is_none();
            let patience = if has_landed { LONGEST_THOUGHT } else { LONGEST_THOUGHT / 4 };
            match computer::answer(&self.truth, |cell| board.content(cell) == its_mark) {
                Ok(cell) => computer::follow(&mut self.truth, Some(cell)),
                Err(_) if is_hidden => computer::follow(&mut self.truth, ending),
                Err(BadAnswer::Missing) if moment < patience => {
                    self.look(MOMENT)?;
                    continue;
                }
                Err(BadAnswer::Missing) if self.truth.free_cells().any(is_unclear) => {
                    return Err(Stop::GaveUp("a move could not be read as an X or an O"));
                }
                Err(BadAnswer::Missing) if !has_landed => {}
                Err(bad) => self.bad_answer = Some(bad),
            }
            break;
        }
        Ok(())
    }
}
