//! Memory with its seats and the entries that its cards show.

mod dealt;
mod present;
mod saved_card;
mod setup;
mod turned;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ttt_core::memory::{Card, Deal, DealError, Face, Memory, TurnError};
use ttt_engine::Level;

use self::dealt::Dealt;
use self::saved_card::{SavedBack, SavedCard};
use self::setup::Setup;
use self::turned::Turned;
use crate::command::{Command, GameId};
use crate::control::Edit;
use crate::deck::{Deck, DeckSource, Entry, President};
use crate::error::{Damage, UsageError};
use crate::event::{Ending, Event};
use crate::flags::{Flag, Flags};
use crate::game::{
    About, Action, Game, Measure, Preset, Progress, Score, SetupRows, Tile, TimedMove, play_moves,
};
use crate::json::millis;
use crate::message::Message;
use crate::refusal::Refusal;
use crate::room::{CardPicture, ReceivedPictures};
use crate::search::{Advice, Answer, Question, Work};
use crate::seat::Seat;
use crate::view::{Caption, Cards, Scene};

#[derive(Debug)]
pub(super) struct MemoryGame {
    cards: Memory,
    /// It has at least one seat.
    setup: Setup,
    dealt: Dealt,
    /// Whether a hint or a restart has helped.
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    setup: Setup,
    cards: Vec<SavedCard>,
    deal: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    backs: Vec<SavedBack>,
    assisted: bool,
}

impl MemoryGame {
    fn start(mut setup: Setup, dealt: Dealt, assisted: bool) -> Self {
        setup.seats.resize(setup.seats.len().max(1), Seat::default());
        let cards = Memory::new(dealt.deal.clone(), setup.seats.len(), setup.peek);
        Self { cards, setup, dealt, assisted }
    }

    /// Whether the turn that the last card completed, if it completed one, found a pair.
    fn turn_event(&self) -> Option<Event> {
        let (turns, []) = self.cards.sightings().as_chunks() else { return None };
        let [first, second] = turns.last()?;
        let cells = [first.cell, second.cell];
        Some(if first.face == second.face { Event::Pair(cells) } else { Event::Mismatch(cells) })
    }
}

impl Game for MemoryGame {
    type Setup = Setup;
    type Saved = Saved;

    const ABOUT: About = About {
        id: GameId("memory"),
        flags: &[
            Flag::Size,
            Flag::Player,
            Flag::Vs,
            Flag::Seed,
            Flag::Deck,
            Flag::Peek,
            Flag::Save,
        ],
        commands: &[Command::Restart, Command::Hint],
        buttons: &[Command::Hint, Command::Setup, Command::New],
        needs_pointer: false,
        starts_with_setup: true,
        computer_pace: Duration::from_millis(800),
    };

    fn presets() -> Vec<Preset> {
        let [one, other] = [0, 1].map(|face| Card::Up(Face::new(face)));
        let entries = [0, 15].map(|index| Entry::president(President::ALL[index]));
        let picture = Cards::picture(
            vec![one, Card::Down, Card::Down, Card::Down, one, other],
            entries.into(),
        );
        let tile = Tile { name: Message::Memory, detail: Message::MemoryTagline, picture };
        let summary = "Find the pairs among cards that lie face down";
        vec![Preset { word: Self::ABOUT.id.0, summary, tile }]
    }

    fn rules(_: &Setup) -> Message {
        Message::MemoryRules
    }

    fn title(_: Option<&Self>, _: &Setup, _: Option<&str>) -> Message {
        Message::Memory
    }

    fn label(command: Command) -> Option<Message> {
        (command == Command::New).then_some(Message::PlayAgain)
    }

    fn with_flags(setup: &Setup, flags: &Flags) -> Result<Setup, UsageError> {
        setup.with_flags(flags)
    }

    fn setup_rows(setup: &Setup, deck: &Deck) -> SetupRows {
        setup.rows(deck)
    }

    fn edited(setup: &Setup, edit: &Edit, deck: &Deck) -> Option<Setup> {
        setup.edited(edit, deck)
    }

    fn deck(setup: &Setup) -> DeckSource {
        setup.deck.clone()
    }

    fn with_deck(setup: &Setup, deck: &Deck) -> Setup {
        setup.with_deck(deck)
    }

    fn new(setup: &Setup, deck: &Deck, seed: u64, _: Option<&Self>) -> Result<Self, DealError> {
        Ok(Self::start(setup.clone(), Dealt::random(setup.size, deck, seed)?, false))
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn restarted(&self) -> Self {
        let assisted = self.assisted || !self.cards.sightings().is_empty();
        Self::start(self.setup.clone(), self.dealt.clone(), assisted)
    }

    fn seats(&self) -> &[Seat] {
        &self.setup.seats
    }

    fn reseat(&mut self, index: usize, seat: Seat) {
        // What the computer has found is no record of a person's.
        self.assisted |=
            self.setup.seats[index].is_computer() && !self.cards.sightings().is_empty();
        self.setup.seats[index] = seat;
    }

    fn progress(&self) -> Progress {
        let seats = &self.setup.seats;
        let ending = match self.cards.winners()[..] {
            [] => None,
            [_] if seats.len() == 1 => Some(Ending::Finished),
            [seat] => Some(seats[seat].win()),
            _ => Some(Ending::Drawn),
        };
        Progress {
            grid: Some(self.cards.size()),
            ending,
            turn: self.cards.player(),
            computer: seats[self.cards.player()].level(),
            paused: self.cards.deadline().is_some(),
            ..Progress::default()
        }
    }

    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal> {
        let Action::Choose(cell) = action else { return Err(Refusal::NotAvailable) };
        self.cards.turn(cell, now).map_err(|error| match error {
            TurnError::OffBoard => Refusal::OffBoard { last: self.cards.size().area() - 1 },
            other => Refusal::Turn(other),
        })?;
        Ok([Event::Moved(cell)].into_iter().chain(self.turn_event()).collect())
    }

    fn ask(&mut self, question: Question, seed: u64) -> Option<Work> {
        let answer = match question {
            Question::Move(level) => {
                Answer::Move(ttt_engine::choose_card(&self.cards, level, seed)?.cell)
            }
            Question::Hint => {
                let pick = ttt_engine::choose_card(&self.cards, Level::Perfect, seed)?;
                self.assisted = true;
                let reason = Message::HintForCard(pick);
                Answer::Hint(Advice { cell: pick.cell, lines: Vec::new(), reason })
            }
            Question::Analysis | Question::Review => return None,
        };
        Some(Work::Done(answer))
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        self.cards.advance(now);
        Vec::new()
    }

    fn deadline(&self) -> Option<Duration> {
        self.cards.deadline()
    }

    fn clock(&self, now: Duration) -> Option<Duration> {
        self.cards.clock(now).filter(|_| !self.cards.sightings().is_empty())
    }

    fn score(&self) -> Option<Score> {
        let [Seat::Person(_)] = self.setup.seats[..] else { return None };
        Some(Score {
            category: self.cards.size().to_string(),
            measure: Measure::Time {
                ms: millis(self.cards.clock(Duration::MAX)?),
                tie_break: ("turns", self.cards.turns()),
            },
            assisted: self.assisted,
        })
    }

    fn scene(&self) -> Scene {
        Scene::Cards(self.cards_view())
    }

    fn caption(&self, now: Duration) -> Caption<Message> {
        self.caption_view(now)
    }

    fn moves(&self) -> Vec<TimedMove> {
        self.cards.sightings().iter().map(|seen| TimedMove::new(seen.cell, seen.at)).collect()
    }

    fn save(&self) -> Option<Saved> {
        Some(Saved {
            setup: self.setup.clone(),
            cards: self.dealt.saved_cards(),
            deal: self.dealt.deal.faces().iter().map(|face| face.index()).collect(),
            backs: self.dealt.saved_backs(),
            assisted: self.assisted,
        })
    }

    fn save_format(&self) -> u64 {
        if self.dealt.has_backs() { 2 } else { 1 }
    }

    fn load(saved: Saved, moves: &[TimedMove]) -> Result<Self, Damage> {
        let Saved { setup, cards, deal, backs, assisted } = saved;
        if cards.len() * 2 != deal.len() || deal.iter().any(|&face| face >= cards.len()) {
            return Err(Damage::DealDoesNotFitCards);
        }
        let faces = deal.into_iter().map(Face::new).collect();
        let deal = Deal::new(setup.size, faces).map_err(Damage::Deal)?;
        let dealt = Dealt::load(deal, cards, backs, &setup.deck)?;
        play_moves(Self::start(setup, dealt, assisted), moves)
    }

    fn guest_fields(&self) -> Value {
        serde_json::json!(Turned::of(self))
    }

    fn load_for_guest(
        fields: Value,
        moves: &[TimedMove],
        pictures: &ReceivedPictures,
    ) -> Result<Self, Damage> {
        play_moves(serde_json::from_value::<Turned>(fields)?.into_game(pictures)?, moves)
    }

    fn pictures(&self) -> Vec<CardPicture> {
        self.dealt.pictures()
    }
}
