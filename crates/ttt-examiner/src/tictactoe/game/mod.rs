//! Playing one game against a program, beside the same game in the core.

mod ending;
mod following;

use std::mem;

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;

pub(super) use self::following::SEVERAL_ANSWERS;
use super::reader::{Reader, Run, Slip, State, Step, View, Watch};
use super::record::{Departure, Plan, Record, Turn};
use super::{scripts, strategy};
use crate::driver::Stop;
use crate::expected::Expected;

pub(super) struct Game<'a> {
    pub(super) run: Box<dyn Run + 'a>,
    pub(super) record: Record,
    expected: &'a Expected,
    is_a_console: bool,
    /// What showed before the last move.
    before: View,
}

impl<'a> Game<'a> {
    /// Starts the program, and plays a plan's earlier games.
    pub(super) fn start(
        reader: &'a dyn Reader,
        expected: &'a Expected,
        plan: &Plan,
    ) -> Result<Self, Stop> {
        let (run, record) = (reader.start(plan.seed)?, blank(plan.clone()));
        let mut game = Self {
            run,
            record,
            expected,
            is_a_console: reader.is_a_console(),
            before: View::default(),
        };
        for (line, steps) in &plan.earlier {
            game.record.plan = Plan::new(line.clone());
            game.play_moves()?;
            game.wait_out_the_end()?;
            steps.iter().try_for_each(|step| game.take(step))?;
            let mut finished = mem::replace(&mut game.record, blank(plan.clone()));
            game.record.earlier = mem::take(&mut finished.earlier);
            game.record.earlier.push(finished);
        }
        Ok(game)
    }

    /// Plays the plan's own game, to its end or to its first departure.
    pub(super) fn finish(mut self) -> Result<Record, Stop> {
        self.play_moves()?;
        if self.record.departure.is_none() && self.record.truth.outcome().is_some() {
            self.record.sequel = Some(self.see_the_end()?);
        } else {
            self.keep_evidence("After the last click");
        }
        self.record.typed = self.run.typed();
        Ok(self.record)
    }

    /// Takes a step between games. What it brings is added to the last words, as a score may be.
    pub(super) fn take(&mut self, step: &Step) -> Result<(), Stop> {
        self.run.take(step)?;
        self.record.last_words.lines.extend(self.run.view().speech.lines.iter().cloned());
        Ok(())
    }

    fn play_moves(&mut self) -> Result<(), Stop> {
        let plan = self.record.plan.clone();
        self.take_a_side();
        for turn in 0..plan.turns {
            let Some(cell) = plan.line.next(&self.record.truth) else { break };
            self.record.turns.push(Turn {
                played: self.record.played(),
                speech: self.run.view().speech.clone(),
            });
            for (_, slip) in plan.slips.iter().filter(|(before, _)| *before == turn) {
                self.record.departure = self.slip(slip, cell)?;
                if self.record.departure.is_some() {
                    return Ok(());
                }
            }
            self.record.departure = self.play(cell)?;
            if self.record.departure.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn slip(&mut self, slip: &Slip, next: usize) -> Result<Option<Departure>, Stop> {
        let moves = scripts::indexes(self.record.truth.moves());
        if let Slip::Taken(ago) = slip {
            let Some(&cell) = moves.iter().nth_back(ago - 1) else { return Ok(None) };
            self.record.moves.extend((!self.is_a_console).then_some(cell));
        }
        self.show_before();
        self.record.last_input = self.run.slip(slip, self.record.plan.way, &moves, next)?;
        let view = self.run.view();
        self.record.refusals.push((
            slip.clone(),
            self.record.last_input.clone(),
            view.speech.clone(),
        ));
        Ok(match &view.state {
            State::Broken(why) => Some(Departure::Broke(why.clone())),
            State::Exited => Some(Departure::Broke("the program exited".to_owned())),
            _ => {
                view.boards.last().and_then(|board| self.misfit(board)).map(|_| Departure::Accepted)
            }
        })
    }

    fn play(&mut self, cell: usize) -> Result<Option<Departure>, Stop> {
        self.show_before();
        self.before = self.run.view().clone();
        strategy::follow(&mut self.record.truth, Some(Cell::new(cell)));
        self.record.moves.push(cell);
        self.record.last_input = self.run.describe(cell);
        self.run.play(cell, self.watch())?;
        let mut departure = self.follow(cell);
        // A program may take its time to draw a mark, and a computer to think.
        while departure.is_some() && self.run.wait()? {
            departure = self.follow(cell);
        }
        let view = self.run.view();
        let flicker = view.flicker.clone().map(|frame| (self.record.played(), frame));
        self.record.flicker = self.record.flicker.take().or(flicker);
        self.record.last_words = view.speech.clone();
        Ok(departure.map(|departure| self.blame_earlier_move(departure)))
    }

    fn watch(&self) -> Watch {
        let (plan, truth) = (&self.record.plan, &self.record.truth);
        let may_end = truth.outcome().is_some()
            || self.record.person.is_some() && strategy::ending_move(truth).is_some();
        match may_end {
            true if plan.watches_colours => Watch::Colours,
            // The first click moves the focus, and the last may fairly repaint everything.
            false if plan.watches_flicker && truth.moves().len() > 1 => Watch::Flicker,
            _ => Watch::Nothing,
        }
    }

    fn show_before(&mut self) {
        if self.record.plan.keeps_evidence && !self.is_a_console {
            self.record.evidence = self.run.evidence("Before");
        }
    }

    fn keep_evidence(&mut self, caption: &str) {
        if self.is_a_console {
            self.record.evidence = self.run.evidence(caption);
        } else if self.record.plan.keeps_evidence {
            self.record.evidence.extend(self.run.evidence(caption));
        }
    }
}

fn blank(plan: Plan) -> Record {
    Record {
        plan,
        truth: TicTacToe::default(),
        signs: Default::default(),
        person: None,
        turns: Vec::new(),
        refusals: Vec::new(),
        departure: None,
        last_input: String::new(),
        last_words: Default::default(),
        sequel: None,
        colours: Vec::new(),
        flicker: None,
        moves: Vec::new(),
        typed: Vec::new(),
        evidence: Vec::new(),
        earlier: Vec::new(),
    }
}
