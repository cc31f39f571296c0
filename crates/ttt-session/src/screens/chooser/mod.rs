//! The chooser: a draft of each game's setup, which counts only once the player has pressed Play.

mod decks;
mod fields;
mod players;

use ttt_decks::Deck;
use ttt_games::room::Request;
use ttt_games::rules::{Dealer, GameKind};
use ttt_games::{Seat, Setup, games};
use ttt_words::{Phrase, say};

use self::fields::Fields;
pub(crate) use self::fields::fit_to_deck;
use super::any_board;
use super::form::Forms;
use super::offers::Offers;
use super::screen::{Layer, Screen};
use crate::command::Command;
use crate::control::{ControlId, Edit, Gesture};
use crate::files::{self, FileChoice, FileUse, MAX_PATH};
use crate::input::{Input, Reply};
use crate::keymap::Key;
use crate::next::{DeckUse, Destination, Handled, Next};
use crate::playing;
use crate::state::{Room, State};
use crate::view::{RowStyle, Shape, View};

pub(super) struct Chooser {
    pub(super) draft: Setup,
    /// The drafts that the player has left for a look at another tile, the latest last.
    others: Vec<Setup>,
    has_game_behind: bool,
    shows_more: bool,
    /// The deck's path, as far as it has been typed.
    deck_text: String,
    fields: Fields,
}

impl Chooser {
    pub(super) fn new(draft: Setup, has_game_behind: bool) -> Self {
        let (deck_text, others, fields) = (decks::path_text(&draft), Vec::new(), Fields::default());
        Self { draft, others, has_game_behind, shows_more: false, deck_text, fields }
    }

    pub(super) fn show(&mut self, draft: Setup) {
        (self.deck_text, self.fields) = (decks::path_text(&draft), Fields::default());
        self.others.push(std::mem::replace(&mut self.draft, draft));
    }

    /// The draft for a tile. It has the players last chosen for that game, and the board last chosen
    /// for that preset.
    fn draft_for(&self, word: &str, state: &State) -> Option<Setup> {
        let (game, preset) = games::presets().find(|(_, preset)| preset.word == word)?;
        let mut drafts =
            self.others.iter().chain([&self.draft]).rev().filter(|it| it.about().id == game.id);
        let latest = drafts.clone().next().cloned().unwrap_or_else(|| {
            let remembered = state.settings.setup(game);
            // A host who looks at another game means it for the room's players.
            let is_for_room = state.room.as_ref().is_some_and(Room::is_hosted);
            let most = if game.kind == GameKind::Duel { 2 } else { usize::MAX };
            match state.play().filter(|_| is_for_room && game.takes("player")) {
                Some(play) => {
                    Setup { seats: play.seats().iter().take(most).cloned().collect(), ..remembered }
                }
                None => remembered,
            }
        });
        let of_preset = drafts.find(|draft| draft.rules.preset().word == word);
        Some(of_preset.map_or(latest.with_preset(preset), |it| latest.with_rules(it.rules.clone())))
    }

    fn edit(&mut self, edit: &Edit, state: &mut State) -> Handled {
        if self.fields.edit(edit, &mut self.draft, state)
            || players::edit(edit, &mut self.draft, state)
        {
            return Ok(Next::Stay);
        }
        match (edit.control, &edit.gesture) {
            (ControlId::Preset(word), _) => {
                return Destination::Chooser(
                    self.draft_for(word, state).ok_or(say!("not-available"))?,
                )
                .into();
            }
            (ControlId::More, _) => self.shows_more ^= true,
            (ControlId::DeckPath, Gesture::Type(text)) => {
                self.deck_text = text.chars().take(MAX_PATH).collect()
            }
            (ControlId::DeckPath, _) => return self.use_typed_deck(false, state),
            (ControlId::Play, _) if self.deck_text != decks::path_text(&self.draft) => {
                return self.use_typed_deck(true, state);
            }
            (ControlId::Play, _) => return self.play(state),
            (ControlId::Command(command), _) => return Ok(Next::Send(Input::Command(command))),
            (ControlId::Cancel, _) if !self.has_game_behind => return self.leave(state),
            (control, _) => return decks::press(control, &self.draft, state),
        }
        Ok(Next::Stay)
    }

    /// An empty line stands for the usual deck.
    fn use_typed_deck(&self, then_play: bool, state: &mut State) -> Handled {
        match files::typed_path(&self.deck_text) {
            Some(path) => {
                let purpose = if then_play { DeckUse::NamedToPlay } else { DeckUse::Named };
                Destination::ReadDeck(self.draft.clone(), path, purpose).into()
            }
            None if then_play => {
                Destination::NewGame(fit_to_deck(&self.draft.with_deck(Deck::default()), state))
                    .into()
            }
            None => Destination::Chooser(self.draft.with_deck(Deck::default())).into(),
        }
    }

    /// With no game to go back to, Close leads to the last unfinished one, or else to the first game.
    fn leave(&self, state: &mut State) -> Handled {
        match state.plays.to_resume(None) {
            Some(_) => Ok(Next::Send(Input::Command(Command::Resume))),
            None => Destination::NewGame(state.settings.setup(games::TICTACTOE)).into(),
        }
    }

    fn play(&self, state: &mut State) -> Handled {
        let next = if self.goes_on(state) {
            let shown = playing::switch_to(state, self.draft.about())?;
            match state.room.as_ref().and(state.play()).map(|play| play.seats().first()) {
                None => drop(playing::reseat(state, &self.draft.players())?),
                Some(own) if own == self.draft.seats.first() => {}
                Some(_) => state.ask_room(Request::Name(self.draft.players().remove(0).into())),
            }
            shown
        } else if self.draft.unread_deck().is_some() {
            Next::Open(Destination::NewGame(self.draft.clone()))
        } else {
            playing::deal(state, self.draft.clone(), None).map_err(Phrase::capital)?
        };
        state.store_settings();
        Ok(next)
    }

    /// Whether Play goes on with the game that is under way, as it does if only names have changed.
    fn goes_on(&self, state: &State) -> bool {
        let (draft, chosen) = (&self.draft, state.settings.setup(self.draft.about()));
        let Some(play) = state.plays.last_of(draft.about()) else { return false };
        // A list can be corrected under the same path.
        let [old_deck, new_deck] =
            [&chosen, draft].map(|it| it.rules.dealer().and_then(Dealer::deck));
        let has_same_deck = old_deck.zip(new_deck).is_none_or(|(old, new)| old == new);
        let is_shown = state.play().is_some_and(|it| it.about().id == draft.about().id);
        if let Some(room) = state.room.as_ref().filter(|_| is_shown) {
            // In a room, even the next game of the series needs everyone's agreement.
            return room.can_take(draft)
                && has_same_deck
                && (draft.seats.len(), draft.first) == (play.seats().len(), play.setup().first)
                && draft.has_same_rules(play.setup());
        }
        let (old, new) = (chosen.players(), draft.players());
        // A name that has gone to another seat changes the order of play.
        let is_renamed = |(was, is): (&Seat, &Seat)| {
            was.is_here() && is.is_here() && (is.name().is_none() || !old.contains(is))
        };
        let has_same_seats =
            old.len() == new.len() && old.iter().zip(&new).all(|it| it.0 == it.1 || is_renamed(it));
        play.is_midway()
            && has_same_deck
            && has_same_seats
            && draft.first == chosen.first
            && draft.has_same_rules(&chosen)
    }
}

impl Screen for Chooser {
    fn layer(&self) -> Layer {
        Layer::Main
    }

    fn offers(&self, state: &State) -> Offers {
        let mut offers = Offers::usual(state);
        offers.add([Command::Menu], !self.has_game_behind);
        offers.add([Command::NextGame, Command::Recent, Command::Open], true);
        offers.add([Command::Resume], state.plays.to_resume(None).is_some());
        offers
    }

    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let has_deck = self.draft.rules.dealer().is_some();
        // Before a game's first play the draft is all that there is of it, so leaving must not lose it.
        if matches!(input, Input::Command(Command::NextGame | Command::Resume))
            && state.plays.last_of(self.draft.about()).is_none()
        {
            state.settings.choose(self.draft.clone());
        }
        match input {
            Input::Edit(edit) => self.edit(edit, state),
            // A capital starts a name, whose other letters must not be commands.
            Input::Key(Key::Char(capital)) if capital.is_uppercase() => {
                let Some(seat) = players::first_without_name(&self.draft, self.shows_more) else {
                    return Ok(Next::Stay);
                };
                state.send_focus(Some(ControlId::PlayerName(seat)));
                self.edit(&ControlId::PlayerName(seat).type_in(capital.to_string()), state)
            }
            Input::Dropped(path)
            | Input::Reply(Reply::File(
                FileUse::DeckFolder | FileUse::DeckList,
                FileChoice::Chosen(path),
            )) if has_deck => {
                Destination::ReadDeck(self.draft.clone(), path.clone(), DeckUse::Named).into()
            }
            Input::Pasted(text) if has_deck => decks::type_list(text.clone(), &self.draft, state),
            Input::Reply(Reply::File(purpose, FileChoice::NoDialog))
                if has_deck && purpose.is_deck() =>
            {
                let beside = self.draft.deck_path().filter(|path| path.is_absolute());
                Ok(state.list_folder(*purpose, beside.and_then(|path| path.parent())))
            }
            Input::Reply(Reply::Listing(purpose, listing)) if has_deck && purpose.is_deck() => {
                Destination::Browser(*purpose, listing.clone()).into()
            }
            Input::Command(Command::NextGame) => playing::next_game(state, self.draft.about()),
            Input::Command(Command::Resume) => playing::resume_next(state, None),
            Input::Command(Command::Recent) => Destination::Recent.into(),
            Input::Command(Command::Open) => Ok(state.ask_for_file(FileUse::OpenGame)),
            Input::Command(Command::Help) => {
                let ways = vec![say!("keys-control"), say!("keys-press"), say!("keys-cancel")];
                Destination::Help { rules: self.draft.rules.explanation(), ways }.into()
            }
            _ => Ok(Next::Pass),
        }
    }

    fn view(&self, state: &State, offers: &Offers, view: &mut View) {
        let (forms, draft) = (Forms(state), &self.draft);
        let stays_in_room = state.room.as_ref().is_some_and(|room| room.can_take(draft));
        let tiles = games::presets().map(|(_, it)| {
            forms.tile(
                ControlId::Preset(it.word),
                (it.tile)(),
                it.word == draft.rules.preset().word,
            )
        });
        let mut rows = vec![forms.row(RowStyle::Tiles, "".into(), tiles)];
        rows.extend(decks::rows(draft, state));
        rows.extend(self.fields.rows(draft, false, state));
        rows.extend(players::rows(draft, stays_in_room, offers.has(Command::Join), state));

        let mut more = self.fields.rows(draft, true, state);
        more.extend(players::extra_rows(draft, state));
        more.extend(decks::path_row(draft, &self.deck_text, state));
        if !more.is_empty() {
            let label = if self.shows_more { say!("fewer-options") } else { say!("more-options") };
            rows.push(forms.item(forms.button(ControlId::More, label)));
            rows.extend(more.into_iter().filter(|_| self.shows_more));
        }
        let menu = forms.button(ControlId::Command(Command::Menu), Command::Menu.into());
        let menu = Some(menu).filter(|_| !self.has_game_behind);
        let (play, close) =
            (forms.button(ControlId::Play, say!("play")), forms.exits(None).controls);
        rows.push(forms.unlabelled([play].into_iter().chain(menu).chain(close)));

        any_board::name_the_game(draft, state, view);
        view.form = Some(forms.form(say!("chooser-title"), Shape::Page, rows, ControlId::Play));
        view.notice =
            (state.room.is_some() && !stays_in_room).then(|| state.text(say!("room-in-chooser")));
        view.room = state.room.as_ref().map(Room::view);
    }
}
