//! Memory: the board, the deck and the timer that can be chosen.

mod cards;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use ttt_core::memory::{self, Card, Face, Memory};
use ttt_core::{Size, Tier};
use ttt_decks::{BuiltIn, Deal, Deck, DeckSource, Entry, President};
use ttt_words::{Phrase, say};

use self::cards::MemoryGame;
use crate::field::{DELAY_MS, Field, FieldKind};
use crate::game::Game;
use crate::json::{self, millis};
use crate::rules::{About, Dealer, GameKind, Opening, Preset, RuleOptions, Rules, Tile};
use crate::scene::Cards;

const PEEK_STOPS: [u64; 12] =
    [250, 500, 750, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 7000, 10_000];
/// The columns and rows of the boards that are one press away.
const SIZES: [(usize, usize); 5] = [(4, 2), (4, 3), (4, 4), (6, 4), (6, 6)];

pub(super) static ABOUT: About = About {
    id: "memory",
    presets: &[Preset {
        word: "memory",
        summary: "Find the pairs among cards that lie face down",
        rules: || Arc::new(MemoryRules::default()),
        tile,
    }],
    options: &["size", "player", "vs", "seed", "tier", "deck", "peek", "save"],
    kind: GameKind::Table,
    has_analysis: false,
    computer_pace: Duration::from_millis(800),
    read_rules,
};

#[derive(Clone, Debug)]
struct MemoryRules {
    size: Size,
    /// The size that the player chose. It comes back with a deck that is large enough for it.
    wanted_size: Size,
    peek: Duration,
    source: DeckSource,
    /// A deck from a file is `None` until the platform has read it.
    read_deck: Option<Deck>,
}

impl Rules for MemoryRules {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn start(&self, opening: Opening) -> Result<Box<dyn Game>, Phrase> {
        let deal = opening.deal.ok_or(say!("deal-does-not-fit"))?.clone();
        let pairs = memory::Deal::new(self.size, deal.pairs().to_vec())?;
        let cards = match opening.tier {
            Some(tier) => Memory::in_tier(tier, pairs, self.peek),
            None => Memory::new(pairs, opening.players, self.peek),
        };
        Ok(Box::new(MemoryGame { cards, deal }))
    }

    fn explanation(&self) -> Phrase {
        say!("memory.rules")
    }

    fn seats_in(&self, tier: Tier) -> Result<usize, Phrase> {
        Ok(tier.memory_players())
    }

    fn to_json(&self) -> Value {
        let (size, peek) = (self.size.to_string(), millis(self.peek));
        let mut json = json!({ "size": size, "peek_ms": peek, "deck": self.deck_name() });
        if self.wanted_size != self.size {
            json["wanted_size"] = json!(self.wanted_size.to_string());
        }
        json
    }

    fn fields(&self) -> Vec<Field> {
        let (cols, rows, sizes) = (self.size.cols(), self.size.rows(), self.offered_sizes());
        let chosen = sizes.iter().position(|&size| size == self.size).unwrap_or(sizes.len());
        let areas = FieldKind::Choice(sizes.iter().map(|size| size.area().into()).collect(), None);
        let sides = 1..=Size::MAX_SIDE;
        let allowed_cols = sides.clone().filter(|&cols| self.board(cols, rows).is_some());
        let allowed_rows = sides.filter(|&rows| self.board(cols, rows).is_some());
        let cards =
            (sizes.len() > 1).then(|| Field::new("cards", say!("cards"), chosen as u64, areas));
        let numbers = [
            Field::count("columns", say!("columns"), cols, allowed_cols),
            Field::count("rows", say!("rows"), rows, allowed_rows),
            Field::delay("peek", say!("peek"), self.peek, &PEEK_STOPS).extra(),
        ];
        cards.into_iter().chain(numbers).collect()
    }

    fn set(&self, field: &str, value: u64) -> Option<Arc<dyn Rules>> {
        let (mut rules, number) = (self.clone(), usize::try_from(value).ok()?);
        match field {
            "cards" => rules.size = *self.offered_sizes().get(number)?,
            "columns" => rules.size = self.board(number, self.size.rows())?,
            "rows" => rules.size = self.board(self.size.cols(), number)?,
            _ => rules.peek = Duration::from_millis(value),
        }
        if rules.size != self.size {
            rules.wanted_size = rules.size;
        }
        Some(Arc::new(rules))
    }

    fn with_options(&self, options: &RuleOptions) -> Result<Arc<dyn Rules>, Phrase> {
        let (size, peek) = (options.size.unwrap_or(self.size), options.peek.unwrap_or(self.peek));
        memory::Deal::check_size(size)?;
        let wanted_size = options.size.unwrap_or(self.wanted_size);
        Ok(Arc::new(Self { size, wanted_size, peek, ..self.clone() }))
    }

    /// Times are compared only where the peek and the deck are the same too.
    fn variant(&self) -> String {
        let peek = (self.peek != Memory::USUAL_PEEK).then(|| format!("{}ms", millis(self.peek)));
        peek.into_iter().chain(self.deck_name()).map(|part| format!("-{part}")).collect()
    }

    fn dealer(&self) -> Option<&dyn Dealer> {
        Some(self)
    }
}

impl Dealer for MemoryRules {
    fn source(&self) -> &DeckSource {
        &self.source
    }

    fn deck(&self) -> Option<Deck> {
        match self.source {
            DeckSource::BuiltIn(deck) => Some(deck.into()),
            DeckSource::File(_) => self.read_deck.clone(),
        }
    }

    fn with_deck(&self, deck: Deck) -> Arc<dyn Rules> {
        Arc::new(Self { source: deck.source().clone(), read_deck: Some(deck), ..self.clone() })
    }

    /// The board has as many cards as it can within the wanted one, and then is as square as it can be.
    fn fitted(&self) -> Arc<dyn Rules> {
        let (cols, rows) = (self.wanted_size.cols(), self.wanted_size.rows());
        let sides = (1..=cols).flat_map(|cols| (1..=rows).map(move |rows| (cols, rows)));
        let size = sides
            .filter_map(|(cols, rows)| self.board(cols, rows))
            .max_by_key(|size| (size.area(), size.cols().min(size.rows())));
        // Nothing is known of a deck that has not been read.
        Arc::new(Self {
            size: size.filter(|_| self.deck().is_some()).unwrap_or(self.size),
            ..self.clone()
        })
    }

    fn deal(&self, seed: u64, tier: Option<Tier>) -> Result<Deal, Phrase> {
        let deck = self.deck().ok_or(say!("no-such-deck"))?;
        Ok(match tier.is_none_or(Tier::shuffles) {
            true => Deal::random(self.size, &deck, seed)?,
            false => Deal::unshuffled(self.size, &deck)?,
        })
    }
}

impl MemoryRules {
    /// The board with these sides, if the deck can fill it.
    fn board(&self, cols: usize, rows: usize) -> Option<Size> {
        let pairs = self.deck().map_or(memory::Deal::MAX_CARDS, |deck| deck.size());
        Size::new(cols, rows).ok().filter(|&size| memory::Deal::check(size, pairs).is_ok())
    }

    fn offered_sizes(&self) -> Vec<Size> {
        SIZES.into_iter().filter_map(|(cols, rows)| self.board(cols, rows)).collect()
    }

    /// A built-in deck's word, or a path. The usual deck has no name in a file.
    fn deck_name(&self) -> Option<String> {
        match &self.source {
            DeckSource::BuiltIn(BuiltIn::Presidents) => None,
            DeckSource::BuiltIn(deck) => Some(deck.word().to_owned()),
            DeckSource::File(path) => Some(path.display().to_string()),
        }
    }
}

impl Default for MemoryRules {
    fn default() -> Self {
        let (size, peek) = (memory::Deal::USUAL_SIZE, Memory::USUAL_PEEK);
        Self { size, wanted_size: size, peek, source: DeckSource::default(), read_deck: None }
    }
}

fn read_rules(json: Value) -> Result<Arc<dyn Rules>, Phrase> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Saved {
        size: String,
        wanted_size: Option<String>,
        peek_ms: u64,
        deck: Option<String>,
    }
    let Saved { size, wanted_size, peek_ms, deck } = json::parse(json)?;
    let size = size.parse()?;
    memory::Deal::check_size(size)?;
    let peek = Duration::from_millis(json::within("peek_ms", peek_ms, DELAY_MS)?);
    // A stored path is absolute, so it is never a built-in deck's word.
    let source = |name: String| {
        BuiltIn::named(&name).map_or(DeckSource::File(name.into()), DeckSource::BuiltIn)
    };
    Ok(Arc::new(MemoryRules {
        size,
        wanted_size: wanted_size.map_or(Ok(size), |wanted| wanted.parse())?,
        peek,
        source: deck.map(source).unwrap_or_default(),
        read_deck: None,
    }))
}

fn tile() -> Tile {
    let [one, other] = [0, 1].map(|face| Card::Up(Face::new(face)));
    let entries = [0, 15].map(|index| Entry::president(President::ALL[index]));
    let cards = vec![one, Card::Down, Card::Down, Card::Down, one, other];
    Tile {
        name: say!("memory"),
        detail: say!("memory.tagline"),
        picture: Cards::picture(cards, entries.into()),
    }
}
