//! A game of Memory: the core's pairs, with what each card shows.

use std::time::Duration;

use ttt_core::Cell;
use ttt_core::memory::{Card, Memory, TurnError};
use ttt_decks::{Deal, Pair};
use ttt_engine::{Budget, Level};
use ttt_text::clock;
use ttt_words::{Phrase, say};

use crate::answer::{Advice, Answer, Question};
use crate::caption::{Caption, Names};
use crate::event::Event;
use crate::game::{Game, Measure, Outcome, Progress, Score};
use crate::json::millis;
use crate::scene::{Cards, Scene};

#[derive(Debug)]
pub(super) struct MemoryGame {
    pub(super) cards: Memory,
    pub(super) deal: Deal,
}

impl Game for MemoryGame {
    fn progress(&self, now: Duration) -> Progress {
        let outcome = match self.cards.winners()[..] {
            [] => None,
            [_] if self.is_solo() => Some(Outcome::Finished),
            [player] => Some(Outcome::WonBy(player)),
            _ => Some(Outcome::Drawn),
        };
        Progress {
            grid: Some(self.cards.size()),
            takes_coordinates: false,
            turn: self.cards.player(),
            outcome,
            deadline: self.cards.deadline(),
            is_paused: self.cards.deadline().is_some(),
            clock: self.cards.clock(now).filter(|_| !self.cards.sightings().is_empty()),
        }
    }

    fn choose(&mut self, cell: Cell, now: Duration) -> Result<Vec<Event>, Phrase> {
        self.cards.turn(cell, now).map_err(|error| match error {
            TurnError::OffBoard => say!("off-board", last = self.cards.size().area() - 1),
            error => Phrase::from(error).capital(),
        })?;
        Ok([Event::Moved(cell)].into_iter().chain(self.end_of_turn()).collect())
    }

    fn scene(&self) -> Scene {
        let size = self.cards.size();
        let shown = |(cell, card): (Cell, &Card)| match card {
            Card::Down => Card::Down,
            Card::Up(_) => Card::Up(self.deal.shown(cell)),
            Card::Matched(_) => Card::Matched(self.deal.shown(cell)),
        };
        Scene::Cards(Cards {
            size,
            cards: size.cells().zip(self.cards.cards()).map(shown).collect(),
            entries: self.deal.entries().clone(),
            takers: size
                .cells()
                .map(|it| self.cards.taker(it).filter(|_| !self.is_solo()))
                .collect(),
            last: self.cards.sightings().last().map(|last| last.cell),
            on_their_way: Vec::new(),
            hint: None,
        })
    }

    fn describe(&self, caption: &mut Caption<Phrase>, names: &Names, now: Duration) {
        let (scores, turns, time) =
            (self.cards.scores(), self.cards.turns(), self.cards.clock(now));
        for (player, &score) in caption.players.iter_mut().zip(scores) {
            player.score = score;
        }
        if let Some(last) = self.cards.sightings().last() {
            caption.news =
                Some(say!("turned-card", number = last.cell, card = self.deal.entry(last.cell)));
        }
        if let Some(time) = time {
            caption.facts = vec![say!("time", time = clock(time)), say!("turns", count = turns)];
        }
        let (headline, summary) = match (&self.cards.winners()[..], time) {
            ([], _) if self.cards.deadline().is_some() => (Some(say!("mismatch")), None),
            // A lone player lacks a clock only in a tier, which has no result either.
            ([], None) if self.is_solo() => (Some(say!("turn-the-cards")), None),
            (_, None) if self.is_solo() => (Some(say!("all-cards-up")), None),
            ([], Some(_)) => (
                Some(say!("find-the-pairs")),
                self.pair_just_found().map(|pair| say!("pair-found", pair = pair)),
            ),
            ([], None) => {
                let who = &names.addressed[self.cards.player()];
                let taken = |pair| {
                    say!("pair-taken", who = who.person(), name = who.subject(), pair = pair)
                };
                (None, self.pair_just_found().map(taken))
            }
            (_, Some(time)) => (
                (!names.is_for_script).then(|| say!("all-pairs", time = clock(time))),
                Some(say!("pairs-in-turns", pairs = scores[0], turns = turns)),
            ),
            (&[winner], None) => (
                None,
                Some(say!("found-pairs", name = &names.plain[winner], count = scores[winner])),
            ),
            (tied @ [first, ..], None) => {
                let tied = Phrase::all_of(tied.iter().map(|&player| &names.plain[player]));
                (None, Some(say!("tie-with-pairs", names = tied, count = scores[*first])))
            }
        };
        if let Some(headline) = headline {
            caption.headline = headline;
        }
        caption.summary.extend(summary);
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        self.cards.advance(now);
        Vec::new()
    }

    fn score(&self) -> Option<Score> {
        let (ms, turns) = (millis(self.cards.clock(Duration::MAX)?), self.cards.turns());
        let measure = Measure::Time { ms, tie_break: ("turns", turns) };
        Some(Score { category: self.cards.size().to_string(), measure })
    }

    fn answer(
        &self,
        question: Question,
        level: Level,
        seed: u64,
        _: &mut Budget,
    ) -> Option<Answer> {
        let pick = ttt_engine::choose_card(&self.cards, level, seed)?;
        let reason = match pick.remembered {
            true => say!("hint-seen-card", number = pick.cell),
            false => say!("hint-new-card", number = pick.cell),
        };
        let cell = pick.cell.index();
        match question {
            Question::Move => Some(Answer::Move(cell)),
            Question::Hint => Some(Answer::Hint(Advice { cell, lines: Vec::new(), reason })),
            Question::Analysis | Question::Review => None,
        }
    }
}

impl MemoryGame {
    fn is_solo(&self) -> bool {
        self.cards.scores().len() == 1
    }

    /// If the last card was the second of a turn, this says whether the two are a pair.
    fn end_of_turn(&self) -> Option<Event> {
        let (turns, []) = self.cards.sightings().as_chunks() else { return None };
        let [first, second] = turns.last()?;
        let cells = [first.cell, second.cell];
        Some(if first.face == second.face { Event::Pair(cells) } else { Event::Mismatch(cells) })
    }

    fn pair_just_found(&self) -> Option<Pair> {
        let Event::Pair(_) = self.end_of_turn()? else { return None };
        Some(self.deal.pair(self.cards.sightings().last()?.face))
    }
}
