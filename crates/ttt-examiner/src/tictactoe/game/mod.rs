//! Playing one game against a program, beside the same game in the core.

mod computer;
mod ending;
mod following;

use std::mem;

use ttt_core::Cell;

pub(super) use self::computer::SEVERAL_ANSWERS;
use super::reader::{Reader, Run, Slip, State, View, Watch};
use super::record::{Departure, Plan, Record, Refusal, Sequel, Turn};
use super::{scripts, strategy};
use crate::driver::{Step, Stop};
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
        let blank = || Record { plan: plan.clone(), ..Record::default() };
        let (run, is_a_console) = (reader.start(plan.seed)?, reader.is_a_console());
        let mut game =
            Self { run, record: blank(), expected, is_a_console, before: View::default() };
        for (line, steps) in &plan.earlier {
            game.record.plan = Plan::new(line.clone());
            game.play_and_listen()?;
            steps.iter().try_for_each(|step| game.take(step))?;
            let mut finished = mem::replace(&mut game.record, blank());
            game.record.earlier = mem::take(&mut finished.earlier);
            game.record.earlier.push(finished);
        }
        Ok(game)
    }

    /// Plays the plan's own game, to its end or to its first departure.
    pub(super) fn finish(mut self) -> Result<Record, Stop> {
        self.play_moves()?;
        let typed_in_the_game = self.run.typed();
        if self.record.departure.is_none() && self.record.truth.outcome().is_some() {
            self.record.sequel = Some(self.see_the_end()?);
        } else {
            self.photograph("After the last click");
        }
        self.record.evidence.extend(self.run.transcript());
        if self.record.plan.keeps_evidence {
            self.record.steps.extend(self.run.exchanges());
        }
        // The move that is tried after the end matters only if the game went on.
        let typed = if self.record.goes_on() { self.run.typed() } else { typed_in_the_game };
        Ok(Record { typed, ..self.record })
    }

    /// Plays the plan's game, tries no move after its end, and lets the program say all that it has to.
    pub(super) fn play_and_listen(&mut self) -> Result<(), Stop> {
        self.play_moves()?;
        while self.run.wait()? {}
        self.record.last_words = self.run.view().speech.clone();
        self.record.sequel = self.record.departure.is_none().then_some(Sequel::Stops);
        Ok(())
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
        // A plan may end with bad input.
        let has_more =
            |&turn: &usize| turn < plan.turns || plan.slips.iter().any(|it| it.0 == turn);
        for turn in (0..).take_while(has_more) {
            let Some(cell) = plan.line.next(&self.record.truth) else { break };
            let (played, speech) = (self.record.played(), self.run.view().speech.clone());
            self.record.turns.push(Turn { played, speech });
            for (_, slip) in plan.slips.iter().filter(|(before, _)| *before == turn) {
                self.record.departure = self.slip(turn, slip, cell)?;
                if self.record.departure.is_some() {
                    return Ok(());
                }
            }
            if turn < plan.turns {
                self.record.departure = self.play(cell)?;
            }
            if self.record.departure.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn slip(&mut self, turn: usize, slip: &Slip, next: usize) -> Result<Option<Departure>, Stop> {
        let moves = scripts::indexes(self.record.truth.moves());
        if let Slip::Taken(ago) = slip {
            let Some(&cell) = moves.iter().nth_back(ago - 1) else { return Ok(None) };
            self.record.moves.extend((!self.is_a_console).then_some(cell));
        }
        self.photograph_before();
        self.record.last_input = self.run.slip(slip, self.record.plan.way, &moves, next)?;
        let view = self.run.view();
        let (input, speech) = (self.record.last_input.clone(), view.speech.clone());
        self.record.refusals.push(Refusal { turn, slip: slip.clone(), input, speech });
        let is_changed = |board| (0..9).any(|cell| self.is_wrong(board, cell));
        Ok(match &view.state {
            State::Broken(why) => Some(Departure::Broke(why.clone())),
            State::Exited => Some(Departure::Broke("the program exited".to_owned())),
            _ => view.boards.last().is_some_and(is_changed).then_some(Departure::Accepted),
        })
    }

    fn play(&mut self, cell: usize) -> Result<Option<Departure>, Stop> {
        self.photograph_before();
        self.before = self.run.view().clone();
        strategy::follow(&mut self.record.truth, Cell::new(cell));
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

    /// A report shows the window before the last click, so each of these replaces the one before.
    fn photograph_before(&mut self) {
        if self.record.plan.keeps_evidence {
            self.record.evidence = self.run.pictures("Before");
            let caption = match self.record.last_input.as_str() {
                "" => "At the start".to_owned(),
                input => format!("After {input}"),
            };
            let window = self.record.evidence.last().cloned();
            self.record.steps.extend(window.map(|it| it.captioned(caption)));
        }
    }

    /// A game with bad input, or one that follows others, may be the evidence for a pass.
    fn photograph(&mut self, caption: &str) {
        let Plan { keeps_evidence, slips, earlier, .. } = &self.record.plan;
        if *keeps_evidence || !slips.is_empty() || !earlier.is_empty() {
            let pictures = self.run.pictures(caption);
            self.record.steps.extend(pictures.last().filter(|_| *keeps_evidence).cloned());
            self.record.evidence.extend(pictures);
        }
    }
}
