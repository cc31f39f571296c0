//! One game, from the deal to the last pair.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

use super::{Deal, Face};
use crate::{Cell, Size, Tier};

/// A card as everyone at the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// Face down, so its face is not told.
    Down,
    /// Turned in this turn.
    Up(Face),
    /// Half of a pair that was found.
    Matched(Face),
}

/// A card that was turned, for all to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// Where it lies.
    pub cell: Cell,
    /// What it showed.
    pub face: Face,
    /// When it was turned.
    pub at: Duration,
}

/// What a player can know of a game. Unlike a [`Memory`], it does not hold the deal, so nothing
/// that is given only this can learn a card by turning it on a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seen<'a> {
    /// Every card, row by row.
    pub cards: &'a [Card],
    /// Every card turned so far, oldest first.
    pub sightings: &'a [Sighting],
}

/// Why a card was not turned. The same player still moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurnError {
    /// There is no such card.
    OffBoard,
    /// The card is face up already.
    FaceUp,
    /// A mismatch is still showing.
    Peeking,
    /// Every pair has been found.
    GameOver,
}

impl fmt::Display for TurnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "that card is off the board",
            Self::FaceUp => "that card is already face up",
            Self::Peeking => "a mismatch is still showing",
            Self::GameOver => "the game is already over",
        })
    }
}

impl core::error::Error for TurnError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Fresh,
    OneUp(Cell),
    Mismatch { cells: [Cell; 2], until: Duration },
}

/// A game of Memory. Players are numbered from 0, in order of play.
///
/// ```
/// use core::time::Duration;
/// use ttt_core::Cell;
/// use ttt_core::memory::{Card, Deal, Face, Memory};
///
/// let deal = Deal::new("2x2".parse()?, [0, 1, 0, 1].map(Face::new).to_vec())?;
/// let mut game = Memory::new(deal, 2, Memory::USUAL_PEEK);
/// game.turn(Cell::new(0), Duration::ZERO)?;
/// game.turn(Cell::new(1), Duration::ZERO)?;
/// assert_eq!(game.deadline(), Some(Memory::USUAL_PEEK));
///
/// game.advance(Memory::USUAL_PEEK);
/// assert_eq!(game.card(Cell::new(0)), Some(Card::Down));
/// assert_eq!(game.player(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    deal: Deal,
    peek: Duration,
    tier: Option<Tier>,
    cards: Vec<Card>,
    scores: Vec<usize>,
    takers: Vec<Option<usize>>,
    player: usize,
    turn: Turn,
    sightings: Vec<Sighting>,
}

impl Memory {
    /// How long a mismatch shows unless the players choose otherwise.
    pub const USUAL_PEEK: Duration = Duration::from_secs(1);

    /// All cards face down, with player 0 to move. No players means one.
    pub fn new(deal: Deal, players: usize, peek: Duration) -> Self {
        Self {
            cards: vec![Card::Down; deal.size().area()],
            scores: vec![0; players.max(1)],
            takers: vec![None; deal.size().area()],
            deal,
            peek,
            tier: None,
            player: 0,
            turn: Turn::Fresh,
            sightings: Vec::new(),
        }
    }

    /// The game as far as one tier of the exercise has it. No tier has a clock.
    pub fn in_tier(tier: Tier, deal: Deal, peek: Duration) -> Self {
        Self { tier: Some(tier), ..Self::new(deal, tier.memory_players(), peek) }
    }

    /// The tier that the game is held to, if any.
    pub fn tier(&self) -> Option<Tier> {
        self.tier
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.deal.size()
    }

    /// How long a mismatch shows.
    pub fn peek(&self) -> Duration {
        self.peek
    }

    /// The card in a cell, or `None` off the board.
    pub fn card(&self, cell: Cell) -> Option<Card> {
        self.cards.get(cell.index()).copied()
    }

    /// Every card, row by row.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Every card turned so far, oldest first.
    pub fn sightings(&self) -> &[Sighting] {
        &self.sightings
    }

    /// What the players have been able to see.
    pub fn seen(&self) -> Seen<'_> {
        Seen { cards: &self.cards, sightings: &self.sightings }
    }

    /// Whose turn it is.
    pub fn player(&self) -> usize {
        self.player
    }

    /// How many pairs each player has found.
    pub fn scores(&self) -> &[usize] {
        &self.scores
    }

    /// The player who found the pair of the card in a cell, if anyone has.
    pub fn taker(&self, cell: Cell) -> Option<usize> {
        *self.takers.get(cell.index())?
    }

    /// How many turns of two cards have been taken.
    pub fn turns(&self) -> usize {
        self.sightings.len() / 2
    }

    /// Whether every pair has been found, or in [`Tier::C`] every card turned.
    pub fn is_over(&self) -> bool {
        !self.cards.contains(&Card::Down) && self.turn == Turn::Fresh
    }

    /// The players with the most pairs once the game is over, and nobody before.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.scores.iter().max().filter(|_| self.is_over());
        (0..self.scores.len()).filter(|&player| Some(&self.scores[player]) == best).collect()
    }

    /// A lone player's time, from the first card turned to the last. Several players have no clock.
    pub fn clock(&self, now: Duration) -> Option<Duration> {
        let start = self.sightings.first().map_or(now, |first| first.at);
        let end = self.sightings.last().filter(|_| self.is_over()).map_or(now, |last| last.at);
        (self.scores.len() == 1 && self.tier.is_none()).then(|| end.saturating_sub(start))
    }

    /// When the mismatch that is showing will be covered.
    pub fn deadline(&self) -> Option<Duration> {
        match self.turn {
            Turn::Mismatch { until, .. } => Some(until),
            _ => None,
        }
    }

    /// Lets time pass: a mismatch that has shown long enough is covered, and the next player moves.
    pub fn advance(&mut self, now: Duration) {
        if let Turn::Mismatch { cells, until } = self.turn
            && now >= until
        {
            for cell in cells {
                self.cards[cell.index()] = Card::Down;
            }
            self.player = (self.player + 1) % self.scores.len();
            self.turn = Turn::Fresh;
        }
    }

    /// Advances to `now`, then turns a card for the player whose turn it is and returns its face.
    ///
    /// # Errors
    ///
    /// If the card is face up or off the board, a mismatch is showing, or the game is over.
    pub fn turn(&mut self, cell: Cell, now: Duration) -> Result<Face, TurnError> {
        self.advance(now);
        self.check(cell)?;
        let face = self.deal.faces()[cell.index()];
        self.cards[cell.index()] = Card::Up(face);
        self.sightings.push(Sighting { cell, face, at: now });
        self.turn = match self.turn {
            _ if !self.tier.is_none_or(Tier::compares_cards) => Turn::Fresh,
            Turn::OneUp(first) if self.card(first) == Some(Card::Up(face)) => {
                for cell in [first, cell] {
                    self.cards[cell.index()] = Card::Matched(face);
                    self.takers[cell.index()] = Some(self.player);
                }
                self.scores[self.player] += 1;
                Turn::Fresh
            }
            Turn::OneUp(first) => {
                Turn::Mismatch { cells: [first, cell], until: now.saturating_add(self.peek) }
            }
            _ => Turn::OneUp(cell),
        };
        Ok(face)
    }

    fn check(&self, cell: Cell) -> Result<(), TurnError> {
        match self.card(cell) {
            _ if self.is_over() => Err(TurnError::GameOver),
            _ if self.deadline().is_some() => Err(TurnError::Peeking),
            None => Err(TurnError::OffBoard),
            Some(Card::Down) => Ok(()),
            Some(_) => Err(TurnError::FaceUp),
        }
    }
}
