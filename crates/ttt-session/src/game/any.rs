//! Games and setups of any kind, side by side.
//!
//! [`Game`] has types of its own, so Rust cannot box it. These two traits can be boxed, and each
//! method only passes the call on to the one of that name in `Game`.
#![expect(missing_docs, clippy::missing_errors_doc, reason = "`Game` documents each method")]

use std::any::Any;
use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use ttt_core::memory::DealError;

use super::definition::{About, Game, Preset, Progress, Score};
use super::rows::SetupRows;
use super::save_file::SaveFile;
use crate::command::{Command, PresetId};
use crate::control::Edit;
use crate::deck::{Deck, DeckSource};
use crate::error::{Damage, UsageError};
use crate::event::Event;
use crate::flags::Flags;
use crate::message::Message;
use crate::moves::{Action, TimedMove};
use crate::refusal::Refusal;
use crate::room::{CardPicture, ReceivedPictures};
use crate::search::{Question, Work};
use crate::seat::Seat;
use crate::view::{Caption, Scene};

/// A [`Game`] of any kind.
pub trait AnyGame: Any + Debug {
    fn about(&self) -> About;
    fn setup(&self) -> AnySetup;
    fn restarted(&self) -> Box<dyn AnyGame>;
    fn seats(&self) -> &[Seat];
    fn reseat(&mut self, index: usize, seat: Seat);
    fn progress(&self) -> Progress;
    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal>;
    fn refusal(&self, command: Command) -> Option<Refusal>;
    fn ask(&mut self, question: Question, seed: u64) -> Option<Work>;
    fn advance(&mut self, now: Duration) -> Vec<Event>;
    fn deadline(&self) -> Option<Duration>;
    fn clock(&self, now: Duration) -> Option<Duration>;
    fn score(&self) -> Option<Score>;
    fn scene(&self) -> Scene;
    fn caption(&self, now: Duration) -> Caption<Message>;
    fn moves(&self) -> Vec<TimedMove>;
    fn save(&self, seed: u64) -> Option<String>;
    fn fields(&self) -> Value;
    fn guest_fields(&self) -> Value;
    fn pictures(&self) -> Vec<CardPicture>;
}

/// The setup of a [`Game`] of any kind. It can start and load games of that kind.
#[derive(Clone, Debug)]
pub struct AnySetup(Arc<dyn SetupMethods>);

/// What an [`AnySetup`] can do.
pub trait SetupMethods: Any + Debug + Send + Sync {
    fn about(&self) -> About;
    fn presets(&self) -> Vec<(PresetId, Preset)>;
    fn preset(&self) -> PresetId;
    fn with_preset(&self, word: &str) -> AnySetup;
    fn rules(&self) -> Message;
    fn title(&self, game: Option<&dyn AnyGame>, student_id: Option<&str>) -> Message;
    fn label(&self, command: Command) -> Option<Message>;
    fn format(&self) -> u64;
    fn with_flags(&self, flags: &Flags) -> Result<AnySetup, UsageError>;
    fn rows(&self, deck: &Deck) -> SetupRows;
    fn edited(&self, edit: &Edit, deck: &Deck) -> Option<AnySetup>;
    fn deck(&self) -> DeckSource;
    fn with_deck(&self, deck: &Deck) -> AnySetup;
    fn new_game(&self, deck: &Deck, seed: u64, last: Option<&dyn AnyGame>) -> Boxed<DealError>;
    fn load(&self, fields: Value, moves: &[TimedMove]) -> Boxed<Damage>;
    fn load_for_guest(
        &self,
        fields: Value,
        moves: &[TimedMove],
        pictures: &ReceivedPictures,
    ) -> Boxed<Damage>;
    fn to_json(&self) -> Value;
    fn with_json(&self, json: Value) -> Result<AnySetup, Damage>;
    fn equals(&self, other: &dyn Any) -> bool;
}

type Boxed<Error> = Result<Box<dyn AnyGame>, Error>;

#[derive(Debug)]
struct SetupOf<G: Game>(G::Setup);

impl AnySetup {
    /// A game's usual setup.
    pub fn usual<G: Game>() -> Self {
        Self::of::<G>(G::Setup::default())
    }

    fn of<G: Game>(setup: G::Setup) -> Self {
        Self(Arc::new(SetupOf::<G>(setup)))
    }

    /// What the game is called when it is set up like this.
    pub(crate) fn name(&self) -> Message {
        let own = self.presets().into_iter().find(|(id, _)| *id == self.preset());
        own.map_or(Message::Verbatim(self.about().id.0.to_owned()), |(_, preset)| preset.tile.name)
    }

    /// The setup of the game that has this word.
    pub(crate) fn find<'a>(setups: &'a [Self], word: &str) -> Option<&'a Self> {
        setups.iter().find(|setup| setup.about().id.0 == word)
    }
}

impl Deref for AnySetup {
    type Target = dyn SetupMethods;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnySetup {
    fn eq(&self, other: &Self) -> bool {
        self.equals(&*other.0)
    }
}

fn downcast<G: Game>(game: Option<&dyn AnyGame>) -> Option<&G> {
    (game? as &dyn Any).downcast_ref()
}

impl<G: Game> SetupMethods for SetupOf<G> {
    fn about(&self) -> About {
        G::ABOUT
    }
    fn presets(&self) -> Vec<(PresetId, Preset)> {
        let with_id = |preset: Preset| (PresetId { game: G::ABOUT.id, word: preset.word }, preset);
        G::presets().into_iter().map(with_id).collect()
    }
    fn preset(&self) -> PresetId {
        PresetId { game: G::ABOUT.id, word: G::preset_of(&self.0) }
    }
    fn with_preset(&self, word: &str) -> AnySetup {
        AnySetup::of::<G>(G::with_preset(&self.0, word))
    }
    fn rules(&self) -> Message {
        G::rules(&self.0)
    }
    fn title(&self, game: Option<&dyn AnyGame>, student_id: Option<&str>) -> Message {
        G::title(downcast(game), &self.0, student_id)
    }
    fn label(&self, command: Command) -> Option<Message> {
        G::label(command)
    }
    fn format(&self) -> u64 {
        G::format(&self.0)
    }
    fn with_flags(&self, flags: &Flags) -> Result<AnySetup, UsageError> {
        G::with_flags(&self.0, flags).map(AnySetup::of::<G>)
    }
    fn rows(&self, deck: &Deck) -> SetupRows {
        G::setup_rows(&self.0, deck)
    }
    fn edited(&self, edit: &Edit, deck: &Deck) -> Option<AnySetup> {
        G::edited(&self.0, edit, deck).map(AnySetup::of::<G>)
    }
    fn deck(&self) -> DeckSource {
        G::deck(&self.0)
    }
    fn with_deck(&self, deck: &Deck) -> AnySetup {
        AnySetup::of::<G>(G::with_deck(&self.0, deck))
    }
    fn new_game(&self, deck: &Deck, seed: u64, last: Option<&dyn AnyGame>) -> Boxed<DealError> {
        Ok(Box::new(G::new(&self.0, deck, seed, downcast(last))?))
    }
    fn load(&self, fields: Value, moves: &[TimedMove]) -> Boxed<Damage> {
        Ok(Box::new(G::load(serde_json::from_value(fields)?, moves)?))
    }
    fn load_for_guest(
        &self,
        fields: Value,
        moves: &[TimedMove],
        pictures: &ReceivedPictures,
    ) -> Boxed<Damage> {
        Ok(Box::new(G::load_for_guest(fields, moves, pictures)?))
    }
    fn to_json(&self) -> Value {
        serde_json::json!(self.0)
    }
    fn with_json(&self, json: Value) -> Result<AnySetup, Damage> {
        Ok(AnySetup::of::<G>(serde_json::from_value(json)?))
    }
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref().is_some_and(|Self(other)| self.0 == *other)
    }
}

impl<G: Game> AnyGame for G {
    fn about(&self) -> About {
        G::ABOUT
    }
    fn setup(&self) -> AnySetup {
        AnySetup::of::<G>(G::setup(self))
    }
    fn restarted(&self) -> Box<dyn AnyGame> {
        Box::new(G::restarted(self))
    }
    fn seats(&self) -> &[Seat] {
        G::seats(self)
    }
    fn reseat(&mut self, index: usize, seat: Seat) {
        G::reseat(self, index, seat);
    }
    fn progress(&self) -> Progress {
        G::progress(self)
    }
    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal> {
        G::act(self, action, now)
    }
    fn refusal(&self, command: Command) -> Option<Refusal> {
        G::refusal(self, command)
    }
    fn ask(&mut self, question: Question, seed: u64) -> Option<Work> {
        G::ask(self, question, seed)
    }
    fn advance(&mut self, now: Duration) -> Vec<Event> {
        G::advance(self, now)
    }
    fn deadline(&self) -> Option<Duration> {
        G::deadline(self)
    }
    fn clock(&self, now: Duration) -> Option<Duration> {
        G::clock(self, now)
    }
    fn score(&self) -> Option<Score> {
        G::score(self)
    }
    fn scene(&self) -> Scene {
        G::scene(self)
    }
    fn caption(&self, now: Duration) -> Caption<Message> {
        G::caption(self, now)
    }
    fn moves(&self) -> Vec<TimedMove> {
        G::moves(self)
    }
    fn save(&self, seed: u64) -> Option<String> {
        let format = G::save_format(self);
        Some(SaveFile::new(format, G::ABOUT.id, G::save(self)?, seed, G::moves(self)).to_json())
    }
    fn fields(&self) -> Value {
        serde_json::json!(G::save(self))
    }
    fn guest_fields(&self) -> Value {
        G::guest_fields(self)
    }
    fn pictures(&self) -> Vec<CardPicture> {
        G::pictures(self)
    }
}
