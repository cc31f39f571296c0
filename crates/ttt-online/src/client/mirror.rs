//! A player's copy of a room, which each piece of news brings up to date.

use std::path::PathBuf;

use ttt_decks::ReceivedPictures;
use ttt_games::room::{MAX_CARDS, Snapshot};

use crate::protocol::{MAX_MOVES, News, Picture};

#[derive(Default)]
pub(super) struct Mirror {
    pub(super) known: Option<Snapshot>,
    /// The number of a deal, and its pictures.
    pictures: (u64, ReceivedPictures),
}

impl Mirror {
    pub(super) fn of(known: Snapshot) -> Self {
        Self { known: Some(known), ..Self::default() }
    }

    /// It gives `None` for news that does not fit what came before.
    pub(super) fn follow(&mut self, news: News) -> Option<&Snapshot> {
        let News { seat, presence, code, state, seal, ms, game, moves, cards, .. } = news;
        let mut game = game.or_else(|| Some(self.known.take()?.game))?;
        if !moves.is_empty() {
            game.moves.extend(moves);
            game.undone.clear();
        }
        if !cards.is_empty() {
            let deck = game.setup.rules.dealer()?.source();
            game.deal = Some(game.deal.as_ref()?.with_revealed(cards, game.cells(), deck)?);
        }
        state.apply_to(&mut game);
        let fits = state.moves == game.moves.len() && state.moves <= MAX_MOVES;
        fits.then(|| &*self.known.insert(Snapshot { seat, presence, code, state, seal, game, ms }))
    }

    pub(super) fn take_picture(
        &mut self,
        picture: &Picture,
        keep: impl FnOnce(u64, usize, &str) -> Option<PathBuf>,
    ) {
        let pictures = self.pictures_of(picture.deal);
        if let [cell @ ..MAX_CARDS] = picture.cells[..]
            && !pictures.contains_key(&cell)
        {
            pictures.extend(keep(picture.deal, cell, &picture.data).map(|path| (cell, path)));
        }
    }

    pub(super) fn pictures_of(&mut self, deal: u64) -> &mut ReceivedPictures {
        if self.pictures.0 != deal {
            self.pictures = (deal, ReceivedPictures::new());
        }
        &mut self.pictures.1
    }
}
