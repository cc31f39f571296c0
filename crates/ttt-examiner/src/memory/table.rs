//! One run of a program: looking at its cards, and pressing them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::cards::Cards;
use super::faces::Faces;
use super::learning::Program;
use super::look::Look;
use super::surroundings::Surroundings;
use crate::check::{Check, CheckId, MemoryCheck, Verdict};
use crate::driver::Stop;
use crate::driver::window::Picture;
use crate::driver::window::operator::{INSTANT, Operator, SECOND, Stage};

/// A program may take so many seconds to deal, and to show the faces before play begins.
const LONGEST_DEAL: usize = 12;
/// Where no cards show after so many seconds, none are coming.
const LONGEST_BLANK: usize = 4;

/// More things of one size than these are no menu.
const MANY_CARDS: usize = 12;
/// A report can step back through so many pictures of a game.
const MOST_STEPS: usize = 10;

/// A person's next press comes no sooner, and a program may take none while it finishes a flip.
pub(super) const BETWEEN_PRESSES: Duration = Duration::from_millis(400);

pub(super) struct Table<'a> {
    pub(super) operator: Operator<'a, Cards>,
    pub(super) program: &'a Program<'a>,
    /// How each card looked before any was pressed.
    pub(super) backs: Vec<Look>,
    /// How each card looks now.
    pub(super) looks: Vec<Look>,
    pub(super) around: Surroundings,
    /// The cards that have been pressed.
    pub(super) moves: Vec<usize>,
    /// The last few pictures of the window, each with the number of presses that came before it.
    history: VecDeque<(usize, Arc<Picture>)>,
}

impl<'a> Table<'a> {
    /// Starts the program and follows its route. There may be no cards at the end of it.
    pub(super) fn open(program: &'a Program<'a>, seed: u32) -> Result<Self, Stop> {
        let mut operator = Operator::new(program.host.start(seed)?, program.expected);
        operator.follow(&program.route)?;
        let (backs, looks, around, moves, history) = Default::default();
        let mut table = Self { operator, program, backs, looks, around, moves, history };
        table.wait_for_the_deal()?;
        if table.looks.len() > MANY_CARDS && table.looks.iter().any(Look::is_unseen) {
            return Err(Stop::GaveUp("the cards do not all fit in the grader's largest window"));
        }
        table.backs.clone_from(&table.looks);
        Ok(table)
    }

    /// Waits until cards lie still and covered, or until they are not going to.
    pub(super) fn wait_for_the_deal(&mut self) -> Result<(), Stop> {
        let (mut earlier, mut searched) = (Vec::new(), None);
        for second in 0..LONGEST_DEAL {
            let Operator { instance, windows, stage, .. } = &mut self.operator;
            let picture = windows.newest().and_then(|window| instance.picture(window));
            if picture != searched {
                (*stage, searched) = (Cards::find(&mut **instance, windows), picture);
            }
            if let Some((window, bounds)) = stage.as_ref().map(|it| (it.window(), it.bounds())) {
                self.operator.reveal(window, bounds)?;
            }
            self.wait(INSTANT)?;
            let is_still = self.looks.len() == earlier.len()
                && self.looks.iter().zip(&earlier).all(|(now, then)| !now.differs_from(then));
            match self.looks.is_empty() {
                true if second == 0 => self.operator.jog_the_window(),
                true if second >= LONGEST_BLANK || self.operator.dialog().is_some() => break,
                false if is_still && self.seem_covered() => break,
                _ => {}
            }
            earlier.clone_from(&self.looks);
            self.wait(SECOND)?;
        }
        Ok(())
    }

    /// Whether the cards look alike, and so give nothing away.
    pub(super) fn seem_covered(&self) -> bool {
        let Some(last) = self.looks.last() else { return false };
        self.looks.iter().all(|look| !look.differs_from(last))
            || self.looks.iter().all(|look| look.is_much_like(last))
                && !Faces::as_drawn(&self.looks).are_in_pairs()
    }

    /// Lets time pass, answers any dialog that offers no choice, and looks.
    pub(super) fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        self.pass_time(time)?;
        // The cards are seen as they were behind the first dialog, which may have held the game up.
        let mut seen = None;
        self.operator.look(|operator| {
            seen.get_or_insert_with(|| see(operator, &mut self.around));
            self.around.listen(operator);
        })?;
        self.looks = seen.unwrap_or_default();
        self.remember_the_picture();
        Ok(())
    }

    fn remember_the_picture(&mut self) {
        let Some(picture) = &self.around.picture else { return };
        if self
            .history
            .back()
            .is_none_or(|(presses, last)| *presses != self.moves.len() || last != picture)
        {
            self.history.push_back((self.moves.len(), picture.clone()));
            self.history.drain(..self.history.len().saturating_sub(MOST_STEPS));
        }
    }

    /// A program that counts its frames gets as many in a long wait as in several short ones.
    fn pass_time(&mut self, time: Duration) -> Result<(), Stop> {
        (0..time.as_secs()).try_for_each(|_| self.operator.instance.wait(SECOND))?;
        self.operator.instance.wait(Duration::from_nanos(time.subsec_nanos().into()))
    }

    /// Presses a card, without looking.
    pub(super) fn press(&mut self, card: usize) -> Result<(), Stop> {
        self.moves.push(card);
        self.operator.dialogs.picture = None;
        let place = self.operator.stage.as_ref().and_then(|it| Some(it.all.get(card)?.place));
        let Some((window, place)) = self.operator.stage_window().zip(place) else { return Ok(()) };
        self.operator.click(window, place.centre(), self.program.pace.press)
    }

    /// Presses a card until it shows its face, and says whether it does. A press may come while the
    /// program is still busy, or may serve only to cover the last two cards.
    pub(super) fn turn(&mut self, card: usize) -> Result<bool, Stop> {
        for patience in [SECOND, 3 * SECOND, INSTANT] {
            self.press(card)?;
            self.wait(self.program.pace.rise)?;
            if self.is_covered(card) && patience > INSTANT {
                self.wait(patience)?;
            }
            if !self.is_covered(card) {
                self.operator.instance.wait(BETWEEN_PRESSES)?;
                return Ok(self.are_cards_shown());
            }
        }
        Ok(false)
    }

    /// Presses the second card of a turn, and gives the looks of both while they are most likely up.
    pub(super) fn press_second(&mut self, cards: [usize; 2]) -> Result<[Look; 2], Stop> {
        let mut shown: Option<[Look; 2]> = None;
        self.press(cards[1])?;
        let rise = Some(self.program.pace.rise).filter(|&rise| rise > INSTANT);
        for time in [INSTANT].into_iter().chain(rise) {
            self.wait(time)?;
            if shown.is_none() || cards.iter().all(|&card| !self.is_covered(card)) {
                shown = Some(cards.map(|card| self.look(card)));
            }
        }
        Ok(shown.unwrap_or_default())
    }

    /// Waits for as long as the program takes to end a turn.
    pub(super) fn settle(&mut self) -> Result<(), Stop> {
        self.wait(self.program.pace.delay)?;
        if self.operator.dialogs.picture.is_some() {
            self.wait(self.program.pace.delay)
        } else {
            Ok(())
        }
    }

    pub(super) fn look(&self, card: usize) -> Look {
        self.looks.get(card).cloned().unwrap_or_default()
    }

    pub(super) fn are_cards_shown(&self) -> bool {
        self.operator.stage.as_ref().is_some_and(Cards::is_shown)
    }

    pub(super) fn is_covered(&self, card: usize) -> bool {
        self.is_a_back(card, &self.look(card))
    }

    pub(super) fn is_a_back(&self, card: usize, look: &Look) -> bool {
        let own = self.backs.get(card).or(self.backs.last());
        let mut backs = own.into_iter().chain(&self.program.other_backs);
        backs.any(|back| look.distance(back) <= self.program.tolerance)
    }

    /// A verdict, with the presses so far and a picture of the window as its evidence.
    pub(super) fn finding(
        &mut self,
        id: MemoryCheck,
        result: Verdict,
        why: impl Into<String>,
    ) -> Check {
        let caption = if self.moves.is_empty() { "At the start" } else { "After the last press" };
        let evidence = self.operator.evidence(caption);
        let step = |(presses, picture): &(usize, Arc<Picture>)| match self.moves[..*presses].last()
        {
            Some(card) => picture.evidence(&format!("After press {presses}, on card {card}")),
            None => picture.evidence("At the start"),
        };
        Check {
            moves: self.moves.clone(),
            steps: self.history.iter().filter(|_| result == Verdict::Fail).map(step).collect(),
            evidence,
            ..Check::new(CheckId::Memory(id), result, why)
        }
    }
}

fn see(operator: &mut Operator<Cards>, around: &mut Surroundings) -> Vec<Look> {
    let picture = operator.stage_window().and_then(|window| operator.instance.picture(window));
    let Some(cards) = &mut operator.stage else { return Vec::new() };
    cards.is_shown = picture.is_some();
    let Some(picture) = picture else { return Vec::new() };
    let document = operator.windows.document(cards.window());
    document.into_iter().for_each(|document| cards.follow(document));
    (around.picture, around.board) = (Some(picture.clone()), cards.bounds());
    cards.all.iter().map(|card| Look::of(card, &picture, document)).collect()
}
