//! What there is to see of a game of Memory.

use std::time::Duration;

use super::MemoryGame;
use crate::message::Message;
use crate::seat::Who;
use crate::view::{Caption, Cards, Player};

impl MemoryGame {
    pub(super) fn cards_view(&self) -> Cards {
        Cards {
            size: self.cards.size(),
            cards: self.cards.cards().to_vec(),
            entries: self.entries.clone(),
            last: self.cards.sightings().last().map(|last| last.cell),
            hint: None,
        }
    }

    pub(super) fn caption_view(&self, now: Duration) -> Caption<Message> {
        let (status, detail) = self.status();
        let takes_turns = self.setup.seats.len() > 1 && !self.cards.is_over();
        let player = |(seat, &score): (usize, &usize)| Player {
            name: Message::Player(self.who(seat)),
            score,
            current: takes_turns && seat == self.cards.player(),
        };
        let solo_facts = |clock| vec![Message::Time(clock), Message::Turns(self.cards.turns())];
        Caption {
            status,
            detail,
            news: self.cards.sightings().last().map(|last| {
                Message::TurnedCard(last.cell, self.entries[last.face.index()].name.clone())
            }),
            moves: self.cards.sightings().len(),
            players: self.cards.scores().iter().enumerate().map(player).collect(),
            facts: self.cards.clock(now).map(solo_facts).unwrap_or_default(),
        }
    }

    fn who(&self, seat: usize) -> Who {
        Who::in_seat(&self.setup.seats, seat)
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
