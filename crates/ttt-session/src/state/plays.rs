//! The games that a player can go back to.

use ttt_games::rules::About;
use ttt_games::{Play, Record};

use crate::keeping::{KeptGame, MOST_KEPT, PlayId, compete};
use crate::room::KeptSeat;

pub(crate) struct Plays {
    current: Option<(PlayId, Play)>,
    /// The play that was last shown of each of the other games. Switching to that game leads to it.
    left: Vec<(PlayId, Play)>,
    /// The records of the recent games that a person has moved in, oldest first.
    kept: Vec<KeptGame>,
    /// This device's seats in other rooms than the one that is shown, oldest first.
    pub(crate) seats: Vec<KeptSeat>,
    last_id: PlayId,
    pub(crate) next_seed: u64,
}

impl Plays {
    pub(crate) fn new(mut kept: Vec<KeptGame>, seats: Vec<KeptSeat>, next_seed: u64) -> Self {
        let last_id = kept.iter().map(|game| game.id).max().unwrap_or_default();
        kept.retain(|game| game.record.has_begun());
        Self { current: None, left: Vec::new(), kept, seats, last_id, next_seed }
    }

    pub(crate) fn new_id(&mut self) -> PlayId {
        self.last_id.0 += 1;
        self.last_id
    }

    pub(crate) fn current(&self) -> Option<(PlayId, &Play)> {
        self.current.as_ref().map(|(id, play)| (*id, play))
    }

    pub(crate) fn current_mut(&mut self) -> Option<&mut Play> {
        self.current.as_mut().map(|(_, play)| play)
    }

    /// The play that was last shown of a game, which may be the current one.
    pub(crate) fn last_of(&self, game: &About) -> Option<&Play> {
        let mut plays = self.current.iter().chain(&self.left).map(|(_, play)| play);
        plays.find(|play| play.about().id == game.id)
    }

    pub(crate) fn make_current(&mut self, id: PlayId, play: Play) {
        let game = play.about().id;
        if let Some((id, mut old)) = self.current.replace((id, play)) {
            old.interrupt();
            self.left.push((id, old));
        }
        self.left.retain(|(_, left)| left.about().id != game);
    }

    /// Goes back to the play that was last shown of a game, if there is one.
    pub(crate) fn switch_to(&mut self, game: &About) {
        if let Some(place) = self.left.iter().position(|(_, play)| play.about().id == game.id) {
            let (id, play) = self.left.remove(place);
            self.make_current(id, play);
        }
    }

    pub(crate) fn drop_current(&mut self) {
        self.current = None;
    }

    /// Updates a game among the kept ones, and gives it if it is one of them. A person's move makes
    /// it the newest.
    pub(crate) fn keep(&mut self, game: KeptGame, by_person: bool) -> Option<KeptGame> {
        let id = game.id;
        match self.kept.iter().position(|kept| kept.id == id) {
            Some(place) if !by_person && !game.is_over => self.kept[place] = game.clone(),
            None if !by_person => return None,
            _ => {
                self.kept.retain(|kept| kept.id != id);
                self.kept.push(game.clone());
                let too_old: Vec<PlayId> = self
                    .recent(game.is_over)
                    .filter(|it| compete(&it.record, &game.record))
                    .skip(MOST_KEPT)
                    .map(|it| it.id)
                    .collect();
                self.kept.retain(|kept| !too_old.contains(&kept.id));
            }
        }
        Some(game)
    }

    /// The finished or the unfinished games that are kept, newest first.
    pub(crate) fn recent(&self, is_over: bool) -> impl Iterator<Item = &KeptGame> + Clone {
        self.kept
            .iter()
            .rev()
            .filter(move |it| it.is_over == is_over && !self.is_in_room(&it.record))
    }

    /// Whether a record is of a game that goes on in a room, and so must not be shown here.
    pub(crate) fn is_in_room(&self, record: &Record) -> bool {
        self.seats.iter().any(|seat| seat.is_playing(record))
    }

    /// The id under which a room's game is kept already, or else a new one.
    pub(crate) fn id_for(&mut self, game: &Record) -> PlayId {
        let kept = self.find_kept(|kept| kept.is_copy_of(game)).map(|kept| kept.id);
        kept.unwrap_or_else(|| self.new_id())
    }

    pub(crate) fn find_kept(&self, is_it: impl Fn(&KeptGame) -> bool) -> Option<&KeptGame> {
        self.kept.iter().rfind(|game| is_it(game))
    }

    /// Resume leads to the newest unfinished game, from there to each older one, and then round.
    pub(crate) fn to_resume(&self, shown: Option<PlayId>) -> Option<&KeptGame> {
        let mut round = self.recent(false);
        let next = round.clone().skip_while(|game| Some(game.id) != shown).nth(1);
        next.or(round.next()).filter(|game| Some(game.id) != shown)
    }
}
