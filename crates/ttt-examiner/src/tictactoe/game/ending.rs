//! Seeing whether a game that is over has ended. Many programs announce nothing, wait for a key or
//! leave out the last board, so the test is whether one more move is taken.

use ttt_core::tictactoe::Outcome;

use super::Game;
use crate::driver::Stop;
use crate::tictactoe::reader::{Board, Content, State, Watch, marks};
use crate::tictactoe::record::Sequel;
use crate::words;

/// A finished board that has stayed for so many of a reader's waits has stayed long enough.
const WAITS_AT_THE_END: usize = 3;

impl Game<'_> {
    /// Lets a program say all that it has to say of the end.
    pub(in crate::tictactoe) fn wait_out_the_end(&mut self) -> Result<(), Stop> {
        while self.run.wait()? {}
        self.record.last_words = self.run.view().speech.clone();
        Ok(())
    }

    pub(super) fn see_the_end(&mut self) -> Result<Sequel, Stop> {
        let (truth, view) = (self.record.truth.clone(), self.run.view().clone());
        let has_spoken = self.has_news();
        self.record.colours.clone_from(&view.colours);
        self.keep_evidence("At the end");
        let has_beaten_it = truth.outcome() == self.record.person.map(Outcome::Win);
        if has_beaten_it
            && view
                .boards
                .iter()
                .any(|board| self.holds_more(board) && marks(board) == truth.moves().len() + 1)
        {
            return Ok(Sequel::GoesOn("the computer made another move".to_owned()));
        }
        // A move that completes a line of its own could end the game for the wrong reason.
        let is_clear =
            |cell: &usize| view.boards.last().is_none_or(|board| board[*cell] == Content::Empty);
        let mut free = Vec::from_iter(truth.free_cells());
        free.sort_by_key(|&cell| {
            (truth.wins_through(cell, truth.turn()).count(), 8 - cell.index())
        });
        let clear = Vec::from_iter(free.iter().map(|cell| cell.index()).filter(is_clear));
        // A banner may cover only some of the cells.
        let clicks = if view.state == State::Playing {
            1
        } else if view.boards.is_empty() {
            0
        } else {
            9
        };
        match (self.sequel_now(has_spoken), self.is_a_console) {
            (None, true) => self.try_a_move_at_the_prompt(clear.first().copied(), has_spoken),
            (None, false) => self.try_a_click(&clear[..clicks.min(clear.len())], has_spoken),
            (Some(sequel), _) => Ok(sequel),
        }
    }

    /// What has plainly become of the game, if anything.
    fn sequel_now(&self, has_spoken: bool) -> Option<Sequel> {
        let view = self.run.view();
        match &view.state {
            State::Exited => Some(Sequel::Exits),
            // The result was given, and what follows may be meant to keep a console window open.
            State::Broken(_) if has_spoken && self.is_a_console => Some(Sequel::Exits),
            State::Broken(why) => Some(Sequel::Breaks(why.clone())),
            _ => view
                .boards
                .last()
                .filter(|board| !self.is_a_console && self.is_cleared(board))
                .map(|_| Sequel::Resets),
        }
    }

    fn try_a_click(&mut self, cells: &[usize], has_spoken: bool) -> Result<Sequel, Stop> {
        for &cell in cells {
            let watch =
                if self.record.plan.watches_colours { Watch::Colours } else { Watch::Nothing };
            self.run.play(cell, watch)?;
            let boards = &self.run.view().boards;
            let is_marked =
                |board: &Board| matches!(board[cell], Content::Mark(_)) && !self.is_cleared(board);
            if boards.iter().any(is_marked) {
                return Ok(self.went_on(cell));
            } else if boards.last().is_some_and(|board| board[cell] == Content::Unclear)
                && !self.has_news()
            {
                return Ok(Sequel::Unclear);
            } else if self.run.view().state != State::Asking {
                break;
            }
        }
        // The words and the colours of the end may come late.
        for _ in 0..if self.record.plan.lingers || !has_spoken { WAITS_AT_THE_END } else { 0 } {
            self.run.wait()?;
        }
        let (view, words) = (self.run.view(), &mut self.record.last_words);
        let late = Vec::from_iter(
            view.speech
                .lines
                .iter()
                .filter(|line| !has_spoken && !words.lines.contains(line))
                .cloned(),
        );
        words.lines.extend(late);
        self.record.colours.extend(view.colours.iter().skip(1).cloned());
        Ok(self.sequel_now(has_spoken).unwrap_or(Sequel::Stops))
    }

    fn try_a_move_at_the_prompt(
        &mut self,
        free: Option<usize>,
        has_spoken: bool,
    ) -> Result<Sequel, Stop> {
        let is_a_win = self.record.truth.outcome() != Some(Outcome::Draw);
        let before = self.run.view().clone();
        // Of a program with no prompt, silence does not tell whether it wants a move.
        let has_words = before.speech.lines.iter().any(|line| !words::gist(line).is_empty());
        let was_asked = before.state == State::Playing;
        let cell = free.unwrap_or(4);
        self.run.play(cell, Watch::Nothing)?;
        self.keep_evidence("");
        let view = self.run.view();
        let goes_on = |how: &str| Sequel::GoesOn(how.to_owned());
        let says_taken =
            view.speech.lines.iter().any(|line| words::has(line, "taken|occupied|filled"));
        Ok(match view.boards.last() {
            Some(board) if self.is_cleared(board) => Sequel::Resets,
            Some(board) if self.holds_more(board) => self.went_on(cell),
            _ if is_a_win && has_spoken && free.is_some() => Sequel::Stops,
            _ if was_asked && has_words => goes_on("the program asked for another move"),
            _ if free.is_none() && says_taken => goes_on("the program still took input as a move"),
            _ if !was_asked || view.state == State::Exited => Sequel::Stops,
            _ if free.is_none() => {
                goes_on("the program said nothing, and went on waiting for moves")
            }
            _ => Sequel::Unclear,
        })
    }

    /// Whether a board has all the marks of the game, and more.
    fn holds_more(&self, board: &Board) -> bool {
        marks(board) > self.record.played()
    }

    fn went_on(&mut self, cell: usize) -> Sequel {
        self.record.moves.extend((!self.is_a_console).then_some(cell));
        self.keep_evidence("After one more click");
        Sequel::GoesOn(format!(
            "the game went on, and {} still made a mark",
            self.run.describe(cell)
        ))
    }
}
