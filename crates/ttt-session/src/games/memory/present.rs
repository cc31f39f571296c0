//! What there is to see of a game of Memory.

use std::time::Duration;

use ttt_core::Cell;
use ttt_core::memory::Card;

use super::MemoryGame;
use crate::deck::Pair;
use crate::event::Event;
use crate::message::Message;
use crate::seat::Who;
use crate::view::{Caption, Cards, Player};

impl MemoryGame {
    pub(super) fn cards_view(&self) -> Cards {
        let taker = |cell| self.cards.taker(cell).filter(|_| self.setup.seats.len() > 1);
        let shown = |(cell, card): (Cell, &Card)| match card {
            Card::Down => Card::Down,
            Card::Up(_) => Card::Up(self.dealt.shown(cell)),
            Card::Matched(_) => Card::Matched(self.dealt.shown(cell)),
        };
        Cards {
            size: self.cards.size(),
            cards: self.cards.size().cells().zip(self.cards.cards()).map(shown).collect(),
            entries: self.dealt.entries.clone(),
            takers: self.cards.size().cells().map(taker).collect(),
            last: self.cards.sightings().last().map(|last| last.cell),
            hint: None,
        }
    }

    pub(super) fn caption_view(&self, now: Duration) -> Caption<Message> {
        let (status, detail) = self.status();
        let (headline, summary) = self.headline(now);
        let takes_turns = self.setup.seats.len() > 1 && !self.cards.is_over();
        let player = |(seat, &score): (usize, &usize)| Player {
            name: Message::Player(self.who(seat)),
            label: Message::SeatLabel(self.who_on_screen(seat)),
            mark: None,
            score,
            current: takes_turns && seat == self.cards.player(),
        };
        let solo_facts = |clock| vec![Message::Time(clock), Message::Turns(self.cards.turns())];
        Caption {
            status,
            detail,
            headline,
            summary: summary.into_iter().collect(),
            news: self
                .cards
                .sightings()
                .last()
                .map(|last| Message::TurnedCard(last.cell, self.dealt.entry(last.cell).clone())),
            moves: self.cards.sightings().len(),
            players: self.cards.scores().iter().enumerate().map(player).collect(),
            facts: self.cards.clock(now).map(solo_facts).unwrap_or_default(),
        }
    }

    fn who(&self, seat: usize) -> Who {
        Who::in_seat(&self.setup.seats, seat)
    }

    fn who_on_screen(&self, seat: usize) -> Who {
        Who::on_screen(&self.setup.seats, seat)
    }

    /// The headline and what stands under it.
    fn headline(&self, now: Duration) -> (Message, Option<Message>) {
        let (player, pairs) = (self.who_on_screen(self.cards.player()), self.cards.scores());
        match (&self.cards.winners()[..], self.cards.clock(now)) {
            ([], _) if self.cards.deadline().is_some() => (Message::Mismatch, None),
            ([], Some(_)) => {
                (Message::FindThePairs, self.pair_just_found().map(Message::PairFound))
            }
            ([], None) => {
                let taken = |pair| Message::PairTaken(player.clone(), pair);
                let pair = self.pair_just_found().map(taken);
                (Message::ToMove(player), pair)
            }
            (_, Some(time)) => {
                let turns = self.cards.turns();
                (Message::AllPairs(time), Some(Message::PairsInTurns { pairs: pairs[0], turns }))
            }
            (&[seat], None) => (
                Message::Victory(self.who_on_screen(seat)),
                Some(Message::WinsWithPairs(pairs[seat])),
            ),
            (_, None) => (Message::Drawn, self.status().1),
        }
    }

    /// The pair that the last card completed, if it completed one.
    fn pair_just_found(&self) -> Option<Box<Pair>> {
        let Event::Pair(_) = self.turn_event()? else { return None };
        Some(Box::new(self.dealt.pair(self.cards.sightings().last()?.face)))
    }

    /// The status and its detail.
    fn status(&self) -> (Message, Option<Message>) {
        let pairs = |seat: usize| self.cards.scores()[seat];
        match self.cards.winners()[..] {
            [] if self.cards.deadline().is_some() => (Message::NotAPair, None),
            [] => (Message::Turn(self.who(self.cards.player())), None),
            [seat] => (
                Message::Wins(self.who(seat)),
                Some(Message::FoundPairs(self.who(seat), pairs(seat))),
            ),
            ref seats @ [first, ..] => {
                let names = seats.iter().map(|&seat| self.who(seat)).collect();
                (Message::Draw, Some(Message::TieWithPairs(names, pairs(first))))
            }
        }
    }
}
