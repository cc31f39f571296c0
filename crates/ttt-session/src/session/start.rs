//! From a config to the first screen.

use super::parts::{
    Chooser, Clock, Computer, Decks, Keeping, Keyboard, Notices, Plays, Screen, WantedFocus,
};
use super::{Fixed, Session};
use crate::command::GameId;
use crate::config::{Config, Place, Rooms, Start, Stored};
use crate::control::ControlId;
use crate::deck::{Deck, DeckSource};
use crate::effect::Effect;
use crate::error::{Fault, FileError, StartError, UsageError};
use crate::flags::Flags;
use crate::game::AnySetup;
use crate::message::Message;
use crate::refusal::Refusal;
use crate::replay::Replay;
use crate::room::UnfitForRoom::NoGameForTwo;
use crate::settings::Settings;
use crate::{games, play};

type ReadDeck = Option<Result<Deck, FileError>>;

impl Session {
    /// A session at its first screen, at time zero, with its first effects.
    ///
    /// # Errors
    ///
    /// If the first game cannot be played here, as the flags ask or from the deck that they name.
    pub fn start(config: Config) -> Result<(Self, Vec<Effect>), StartError> {
        let Config {
            place,
            games,
            start,
            rooms,
            flags,
            system_language,
            random_seed,
            stored,
            deck,
        } = config;
        let flags = if rooms == Rooms::AtOnce { flags.for_room()? } else { flags };
        let mut plays = Plays::new(flags.seed.unwrap_or(play::json_safe_seed(random_seed)));
        let stored = stored.map(|Stored { settings, records, kept }| {
            for play in kept {
                plays.add_saved(play);
            }
            (settings, records)
        });
        let mut settings = stored.as_ref().map_or(Settings::new(games), |(found, _)| found.clone());
        settings.theme = flags.theme.unwrap_or(settings.theme);
        settings.sound = flags.sound.unwrap_or(settings.sound);
        let remembered = |game: GameId| settings.setup(game).ok_or(UsageError::NoSuchGame(game.0));
        let setup = match &start {
            Start::New(game) => remembered(*game)?.with_flags(&flags)?,
            Start::Preset(preset) => {
                remembered(preset.game)?.with_preset(preset.word).with_flags(&flags)?
            }
            Start::Resume(play) | Start::Replay(play) => play.game().setup(),
            Start::Room(_) => remembered(games::TICTACTOE)?.clone(),
        };
        let has_file = flags.save.is_some() || flags.file.is_some();
        let mut session = Self {
            fixed: Fixed {
                place,
                has_rooms: rooms != Rooms::Never,
                system_language,
                student_id: flags.student_id.clone(),
                ascii: flags.ascii,
            },
            clock: Clock::default(),
            screen: Screen::Chooser(Chooser::new(setup.clone(), None)),
            sheet: None,
            focus: WantedFocus::default(),
            language: flags.language.or(settings.language()).unwrap_or(system_language),
            settings,
            plays,
            decks: Decks::new(Deck::default()),
            computer: Computer::default(),
            keeping: Keeping::new(stored, has_file.then_some(setup.about().id)),
            keyboard: Keyboard::new(place == Place::Terminal),
            notices: Notices::default(),
            room: None,
            to_save: None,
            is_away: false,
            has_quit: false,
            effects: Vec::new(),
        };
        let opens_room = rooms == Rooms::AtOnce;
        match start {
            Start::New(_) | Start::Preset(_) if opens_room => {
                session.start_room(setup, &flags, deck)?
            }
            Start::New(_) | Start::Preset(_) => session.start_new(setup, &flags, deck)?,
            Start::Resume(play) => {
                if opens_room {
                    play.check_for_room().map_err(UsageError::Unfit)?;
                }
                let id = session.plays.add_saved(play);
                session.plays.seed_from(id);
                session.resume(id);
                if opens_room {
                    session.open_room(id);
                }
            }
            Start::Replay(_) if opens_room => return Err(UsageError::Unfit(NoGameForTwo).into()),
            Start::Room(update) => session.enter_room(update).map_err(StartError::Room)?,
            Start::Replay(play) => session.show(Screen::Replay(Replay::new(play.game(), None))),
        }
        let effects = session.finish_call();
        Ok((session, effects))
    }

    fn start_new(
        &mut self,
        setup: AnySetup,
        flags: &Flags,
        deck: ReadDeck,
    ) -> Result<(), StartError> {
        let (about, place) = (setup.about(), self.fixed.place);
        if about.needs_pointer && !place.has_screen() {
            return Err(UsageError::NeedsPointer.into());
        }
        let setup = self.with_first_deck(setup, flags, deck)?;
        let is_set_up = flags.size.is_some() || flags.seats().is_some();
        let shown = if about.starts_with_setup && place.has_screen() && !is_set_up {
            self.open_chooser(setup)
        } else {
            self.deal(setup)
        };
        shown.unwrap_or_else(|refusal| self.notices.refuse(refusal, false));
        Ok(())
    }

    /// Unless the flags name the players, there is one friend.
    fn start_room(
        &mut self,
        setup: AnySetup,
        flags: &Flags,
        deck: ReadDeck,
    ) -> Result<(), StartError> {
        let with_friend = setup.edited(&ControlId::AgainstFriends.press(), self.decks.loaded());
        let with_friend = with_friend.ok_or(UsageError::Unfit(NoGameForTwo))?;
        let setup = if flags.players.is_empty() { with_friend } else { setup };
        let setup = self.with_first_deck(setup, flags, deck)?;
        match self.deal(setup) {
            Err(Refusal::Unfit(cause)) => Err(UsageError::Unfit(cause).into()),
            Err(Refusal::Deal(cause)) => Err(UsageError::Deal(cause).into()),
            _ => Ok(()),
        }
    }

    /// Loads the deck, and fits the setup to it. What the flags ask for must work as asked, and what
    /// was only remembered gives way.
    fn with_first_deck(
        &mut self,
        setup: AnySetup,
        flags: &Flags,
        deck: ReadDeck,
    ) -> Result<AnySetup, StartError> {
        // A script gets the usual board or an error, never a smaller board.
        let is_size_fixed = flags.size.is_some() || self.fixed.place == Place::Pipe;
        let misfit = |deck: &Deck| setup.new_game(deck, 0, None).err().filter(|_| is_size_fixed);
        let remembered = || match setup.deck() {
            DeckSource::BuiltIn(deck) => Some(Ok(deck.deck())),
            DeckSource::File(_) => None,
        };
        match deck.or_else(remembered) {
            Some(Ok(deck)) if flags.deck.is_some() => self.load_chosen_deck(deck),
            Some(Ok(deck)) if misfit(&deck).is_none() => self.decks.load(deck),
            Some(Err(error)) if flags.deck.is_some() => return Err(StartError::File(error)),
            Some(Err(error)) => self.notices.tell(Message::DeckGone(error)),
            Some(Ok(_)) | None => {}
        }
        let deck = self.decks.loaded();
        if let Some(cause) = misfit(deck) {
            return Err(match deck.source.path() {
                Some(path) => StartError::File(deck.too_small(Fault::TooFewEntries(cause), path)),
                None => UsageError::Deal(cause).into(),
            });
        }
        Ok(self.fit_to_deck(&setup))
    }
}
