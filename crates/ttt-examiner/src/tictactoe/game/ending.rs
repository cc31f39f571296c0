//! Seeing whether a game that is over has ended. Many programs announce nothing, wait for a key or
//! leave out the last board, so the test is whether one more move is taken.

use itertools::Itertools;
use ttt_core::Cell;
use ttt_core::tictactoe::Outcome;

use super::Game;
use crate::driver::Stop;
use crate::tictactoe::reader::{Board, Content, State, Watch, marks};
use crate::tictactoe::record::Sequel;
use crate::words::{has, is_worded};

/// A finished board that has stayed for so many of a reader's waits has stayed long enough.
const WAITS_AT_THE_END: usize = 3;

impl Game<'_> {
    pub(super) fn see_the_end(&mut self) -> Result<Sequel, Stop> {
        self.photograph("At the end");
        let (truth, view, has_spoken) = (&self.record.truth, self.run.view(), self.has_news());
        self.record.colours.clone_from(&view.colours);
        let has_beaten_it = truth.outcome() == self.record.person.map(Outcome::Win);
        if has_beaten_it && view.boards.iter().any(|it| marks(it) == truth.moves().len() + 1) {
            return Ok(Sequel::GoesOn("the computer made another move".to_owned()));
        } else if let Some(sequel) = self.sequel_now(has_spoken) {
            return Ok(sequel);
        }
        // A move that completes a line of its own could end the game for the wrong reason.
        let lines = |cell| truth.wins_through(cell, truth.turn()).count();
        let free = truth.free_cells().sorted_by_key(|&cell| (lines(cell), 8 - cell.index()));
        let is_clear = |&at: &usize| view.boards.last().is_none_or(|it| it[at] == Content::Empty);
        let free = free.map(|cell| cell.index()).filter(is_clear).collect_vec();
        if self.is_a_console {
            self.try_a_move_at_the_prompt(free.first().copied(), has_spoken)
        } else {
            self.try_clicks(free, has_spoken)
        }
    }

    /// What has plainly become of the game, if anything.
    fn sequel_now(&self, has_spoken: bool) -> Option<Sequel> {
        let view = self.run.view();
        let is_cleared = view.boards.last().is_some_and(|board| self.is_cleared(board));
        match &view.state {
            State::Exited => Some(Sequel::Exits),
            // The result was given, and what follows may be meant to keep a console window open.
            State::Broken(_) if has_spoken && self.is_a_console => Some(Sequel::Exits),
            State::Broken(why) => Some(Sequel::Breaks(why.clone())),
            _ => (is_cleared && !self.is_a_console).then_some(Sequel::Resets),
        }
    }

    /// Clicks free cells, and then waits, for the words and the colours of the end may come late.
    fn try_clicks(&mut self, mut free: Vec<usize>, has_spoken: bool) -> Result<Sequel, Stop> {
        // One click will do on an open board, but a banner may cover only some of the cells.
        match self.run.view() {
            view if view.state == State::Playing => free.truncate(1),
            view if view.boards.is_empty() => free.clear(),
            _ => {}
        }
        let watch = if self.record.plan.watches_colours { Watch::Colours } else { Watch::Nothing };
        for cell in free {
            self.run.play(cell, watch)?;
            let view = self.run.view();
            let is_unclear = view.boards.last().is_some_and(|it| it[cell] == Content::Unclear);
            if view.boards.iter().any(|board| self.has_another_mark(board, cell)) {
                self.record.moves.push(cell);
                return Ok(self.went_on(cell));
            } else if is_unclear && !self.has_news() {
                return Ok(Sequel::Unclear);
            } else if view.state != State::Asking {
                break;
            }
        }
        for _ in 0..if self.record.plan.lingers || !has_spoken { WAITS_AT_THE_END } else { 0 } {
            self.run.wait()?;
        }
        let (view, said) = (self.run.view(), &mut self.record.last_words.lines);
        let late = view.speech.lines.iter().filter(|line| !has_spoken && !said.contains(line));
        said.extend(late.cloned().collect_vec());
        self.record.colours.extend(view.colours.iter().skip(1).cloned());
        Ok(self.sequel_now(has_spoken).unwrap_or(Sequel::Stops))
    }

    /// A mark on a board that has lost any of the others does not count, for it belongs to a new game.
    fn has_another_mark(&self, board: &Board, cell: usize) -> bool {
        let keeps = |at: &Cell| board[at.index()] != Content::Empty;
        let is_a_players =
            self.record.signs.iter().flatten().any(|it| board[cell].sign() == Some(it));
        is_a_players && marks(board) > 1 && self.record.truth.moves().iter().all(keeps)
    }

    fn try_a_move_at_the_prompt(
        &mut self,
        free: Option<usize>,
        has_spoken: bool,
    ) -> Result<Sequel, Stop> {
        let is_a_win = self.record.truth.outcome() != Some(Outcome::Draw);
        // Of a program with no prompt, silence does not tell whether it wants a move.
        let has_words = self.run.view().speech.lines.iter().any(|line| is_worded(line));
        let was_asked = self.run.view().state == State::Playing;
        let cell = free.unwrap_or(4);
        self.run.play(cell, Watch::Nothing)?;
        let view = self.run.view();
        let goes_on = |how: &str| Sequel::GoesOn(format!("the program {how}"));
        let says_taken = view.speech.lines.iter().any(|line| has(line, "taken|occupied|filled"));
        let sequel = match view.boards.last() {
            Some(board) if self.is_cleared(board) => Sequel::Resets,
            Some(board) if marks(board) > self.record.played() => self.went_on(cell),
            _ if is_a_win && has_spoken && free.is_some() => Sequel::Stops,
            _ if was_asked && has_words => goes_on("asked for another move"),
            _ if free.is_none() && says_taken => goes_on("still took input as a move"),
            _ if !was_asked || view.state == State::Exited => Sequel::Stops,
            _ if free.is_none() => goes_on("said nothing, and went on waiting for moves"),
            _ => Sequel::Unclear,
        };
        // A program may wait for a key, without saying so, before it gives the result.
        if sequel == Sequel::Stops && !has_spoken {
            self.record.last_words.lines.extend(self.run.view().speech.lines.iter().cloned());
        }
        Ok(sequel)
    }

    fn went_on(&mut self, cell: usize) -> Sequel {
        self.photograph("After one more click");
        let input = self.run.describe(cell);
        Sequel::GoesOn(format!("the game went on, and {input} still made a mark"))
    }
}
