//! The games that a player can go back to.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use crate::command::GameId;
use crate::game::AnyGame;
use crate::play::{Play, PlayId};

/// How many unfinished games are kept, and how many finished ones.
const MOST_KEPT: usize = 10;

/// A play stays here for as long as it is open, kept, finished or held.
pub(crate) struct Plays {
    all: BTreeMap<PlayId, Play>,
    /// For each game, the play that was shown last. Switching to the game leads to it.
    open: BTreeMap<GameId, PlayId>,
    /// The unfinished plays that a person has moved in, oldest first. Resume leads to them.
    kept: Vec<PlayId>,
    /// Those that have ended, oldest first.
    finished: Vec<PlayId>,
    /// A play that Resume has left, and that is not kept but has the score of a series.
    held: Option<PlayId>,
    next_id: PlayId,
    next_seed: u64,
}

impl Plays {
    pub(crate) fn new(next_seed: u64) -> Self {
        let (all, open, kept, finished) = Default::default();
        Self { all, open, kept, finished, held: None, next_id: PlayId(0), next_seed }
    }

    /// Takes in a play that was read from a save. It is the newest of the kept or the finished ones.
    pub(crate) fn add_saved(&mut self, play: Play) -> PlayId {
        let id = self.add_opened(play);
        self.make_newest(id);
        id
    }

    /// Takes in a play that its own file keeps, so that it displaces none until it is moved in.
    pub(crate) fn add_opened(&mut self, play: Play) -> PlayId {
        let id = play.id();
        self.next_id.0 = self.next_id.0.max(id.0 + 1);
        self.all.insert(id, play);
        id
    }

    pub(crate) fn unused_id(&self) -> PlayId {
        self.next_id
    }

    pub(crate) fn get(&self, id: PlayId) -> Option<&Play> {
        self.all.get(&id)
    }

    /// The kept plays and then the finished ones, each newest first.
    pub(crate) fn recent(&self) -> Vec<PlayId> {
        self.kept.iter().rev().chain(self.finished.iter().rev()).copied().collect()
    }

    /// The recent play that has the same save as this one.
    pub(crate) fn same_as(&self, play: &Play) -> Option<PlayId> {
        let json = play.to_json();
        self.recent().into_iter().find(|&id| self[id].to_json() == json)
    }

    /// The recent play that was this one, some moves ago.
    pub(crate) fn earlier_state_of(&self, play: &Play) -> Option<PlayId> {
        let moves = play.game().moves();
        let is_it =
            |old: &Play| old.seed() == play.seed() && moves.starts_with(&old.game().moves());
        self.recent().into_iter().find(|&id| is_it(&self[id]))
    }

    /// Takes in a game that is at its start.
    pub(crate) fn add(&mut self, game: Box<dyn AnyGame>, seed: u64) -> PlayId {
        let id = self.next_id;
        self.next_id.0 += 1;
        self.all.insert(id, Play::new(id, game, seed));
        id
    }

    pub(crate) fn next_seed(&self) -> u64 {
        self.next_seed
    }

    /// Lets the next game's seed follow from this play's.
    pub(crate) fn seed_from(&mut self, id: PlayId) {
        self.next_seed = self[id].next_seed();
    }

    pub(crate) fn open_play(&self, game: GameId) -> Option<&Play> {
        self.open.get(&game).map(|&id| &self[id])
    }

    /// Makes a play the open one of its game.
    pub(crate) fn open(&mut self, id: PlayId) {
        self.open.insert(self[id].game_id(), id);
        self.held.take_if(|held| *held == id);
        self.all.retain(|id, play| {
            self.kept.contains(id)
                || self.finished.contains(id)
                || [self.held.as_ref(), self.open.get(&play.game_id())].contains(&Some(id))
        });
    }

    /// Switching to its game no longer leads to this play.
    pub(crate) fn close(&mut self, id: PlayId) {
        self.open.retain(|_, open| *open != id);
    }

    /// Holds on to the open play that this one is about to displace, if a series would go with it.
    pub(crate) fn hold_series(&mut self, id: PlayId) {
        let displaced = self.open_play(self[id].game_id());
        let series =
            displaced.filter(|play| play.progress().has_series && !self.is_kept(play.id()));
        self.held = series.map(Play::id).or(self.held);
    }

    fn is_kept(&self, id: PlayId) -> bool {
        self.kept.contains(&id)
    }

    /// Keeps a play that has changed. Gives those that are no longer kept.
    ///
    /// Only a person's move makes it the newest, or the order would change as Resume goes round.
    pub(crate) fn update_kept(&mut self, id: PlayId, by_person: bool) -> Vec<PlayId> {
        let play = &self[id];
        if !play.is_moved_in() || !play.game().about().is_saved() || !(by_person || play.is_over())
        {
            return Vec::new();
        }
        let list = self.make_newest(id);
        list.drain(..list.len().saturating_sub(MOST_KEPT)).collect()
    }

    /// Puts a play at the end of the list where it belongs, and gives that list.
    fn make_newest(&mut self, id: PlayId) -> &mut Vec<PlayId> {
        self.kept.retain(|&other| other != id);
        self.finished.retain(|&other| other != id);
        let list = if self[id].is_over() { &mut self.finished } else { &mut self.kept };
        list.push(id);
        list
    }

    /// Where Resume leads: to the newest kept play, from a kept one to the next older, and from
    /// the oldest to the held play, or else round to the newest.
    pub(crate) fn kept_after(&self, shown: Option<PlayId>) -> Option<PlayId> {
        let mut round = self.kept.iter().rev().copied().chain(self.held);
        let next = round.clone().skip_while(|&id| Some(id) != shown).nth(1);
        next.or(round.next()).filter(|&id| Some(id) != shown)
    }

    /// A play's place among the kept ones, from 1 for the newest, and how many there are.
    pub(crate) fn kept_place(&self, id: PlayId) -> Option<(usize, usize)> {
        Some((self.kept.iter().rev().position(|&kept| kept == id)? + 1, self.kept.len()))
    }
}

/// The session only holds the ids of plays that are open, kept, finished or held.
impl Index<PlayId> for Plays {
    type Output = Play;

    fn index(&self, id: PlayId) -> &Play {
        &self.all[&id]
    }
}

impl IndexMut<PlayId> for Plays {
    fn index_mut(&mut self, id: PlayId) -> &mut Play {
        self.all.get_mut(&id).expect("the play is open, kept, finished or held")
    }
}
