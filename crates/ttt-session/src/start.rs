//! From a config to the first screen.

use std::time::Duration;

use ttt_decks::Deck;
use ttt_games::room::check_fits;
use ttt_games::rules::GameKind;
use ttt_games::{Record, Seat, Setup};
use ttt_words::{Phrase, say};

use crate::asked::Asked;
use crate::config::StartError::{self, Failure, Usage};
use crate::config::{Config, Rooms, Start};
use crate::effect::Effect;
use crate::next::{Destination, Next};
use crate::options::Options;
use crate::room::{RoomAddress, WayIn};
use crate::screens::{Stack, fit_to_deck, with_friend};
use crate::session::Session;
use crate::state::{Computer, Notices, Plays, State};
use crate::{own_decks, playing};

impl Session {
    /// A session at its first screen, at time zero, with its first effects.
    pub fn start(mut config: Config) -> Result<(Self, Vec<Effect>), StartError> {
        let deck_path = config.deck_path();
        let mut state = first_state(&mut config);
        let Config { start, mut options, deck, .. } = config;
        let opens_room = config.rooms == Rooms::AtOnce;
        let has_file = options.save.is_some() || options.file.is_some();
        let other_seat = state.plays.seats.last().map(|seat| seat.ticket.clone());
        // Where a room is asked for on a command line, its link is printed before any question.
        let other_seat = other_seat.filter(|_| match start {
            Start::Join(_) | Start::Seat(_) | Start::Replay(_) => false,
            _ => config.rooms != Rooms::Never && !(opens_room && state.abilities.serving),
        });
        let first = match start {
            Start::New(game, preset) => {
                state.saved_game = has_file.then_some(game);
                let setup = state.settings.setup(game);
                let setup = preset.map_or(setup.clone(), |preset| setup.with_preset(preset));
                let setup = with_options(setup, &options, opens_room).map_err(Usage)?;
                if let Some(packed) = &options.words {
                    options.deck = Some(own_decks::take_link(packed, &mut state).map_err(Failure)?);
                }
                let path = options.deck.clone().or(deck_path);
                let file = deck.or_else(|| own_decks::typed_file(&path?, &state));
                let deck = file.map(|file| own_decks::take(&file?, &mut state));
                let setup = with_first_deck(setup, &options, deck, &mut state)?;
                match opens_room && other_seat.is_some() {
                    true => Next::Open(Destination::Chooser(setup)),
                    false => start_new(setup, &options, &mut state).map_err(Usage)?,
                }
            }
            Start::Resume(record) => {
                state.saved_game = has_file.then_some(record.setup.about());
                resume(record, opens_room, &mut state).map_err(Usage)?
            }
            Start::Replay(_) if opens_room => return Err(Usage(say!("room-needs-two"))),
            Start::Replay(record) => {
                playing::check_not_in_room(&state, &record).map_err(Usage)?;
                Next::Open(Destination::Replay(record))
            }
            Start::Join(mut address) => {
                address.site = state.server_for(&address).map(Some).map_err(Usage)?;
                Next::Open(Destination::Join(
                    address,
                    options.players.first().cloned().map(String::from),
                ))
            }
            Start::Seat(ticket) => {
                let seat = state.plays.seats.iter().find(|seat| seat.ticket == ticket);
                state.saved_game = seat.filter(|_| has_file).map(|it| it.known.game.setup.about());
                if opens_room {
                    state.notices.tell(say!("room-not-new"));
                }
                state.enter_room(WayIn::Return(ticket));
                Next::Open(Destination::Join(RoomAddress::default(), None))
            }
        };
        let (screens, asked) = (Stack::default(), Asked::default());
        let mut session = Self { state, screens, is_away: false, asked };
        let mut effects = session.finish_call(first);
        match other_seat {
            Some(ticket) if session.state.abilities.forms => effects
                .extend(session.finish_call(Next::Open(Destination::BackToSeat(ticket, None)))),
            Some(_) => session.state.notices.tell(say!("room-has-your-seat.prompt")),
            None => {}
        }
        session.asked = Asked::of(&session.state);
        Ok((session, effects))
    }
}

fn first_state(config: &mut Config) -> State {
    let (language, options) = (config.language(), &config.options);
    let stored_settings = config.stored.as_ref().map(|stored| stored.settings.keys());
    let mut stored = config.stored.take().unwrap_or_default();
    let mut notices = Notices::default();
    stored
        .take_notices()
        .into_iter()
        .chain(options.notices.clone())
        .for_each(|it| notices.tell(it));
    let mut settings = stored.settings;
    settings.theme = options.theme.or(settings.theme);
    settings.sound = options.sound.unwrap_or(settings.sound);
    State {
        abilities: config.abilities,
        rooms: config.rooms,
        system_language: config.system_language,
        system_is_dark: false,
        system_is_still: false,
        site: config.site.clone(),
        language,
        student_id: options.student_id.clone(),
        ascii: options.ascii,
        saved_game: None,
        settings,
        stored_settings,
        scorebook: stored.scorebook,
        shelf: stored.shelf,
        plays: Plays::new(
            stored.games,
            stored.seats,
            options.seed.unwrap_or(Record::seed_from(config.random)),
        ),
        computer: Computer::default(),
        room: None,
        is_finding: false,
        is_entering: false,
        to_save: None,
        now: Duration::ZERO,
        notices,
        focus: (None, 0),
        has_quit: false,
        effects: Vec::new(),
    }
}

fn with_options(mut setup: Setup, options: &Options, is_for_room: bool) -> Result<Setup, Phrase> {
    setup.rules = setup.rules.with_options(&options.rules)?;
    setup.tier = options.tier;
    if let Some(mut seats) = options.seats() {
        if is_for_room || setup.about().kind == GameKind::Duel {
            seats.resize(seats.len().max(2), Seat::default());
        }
        // The options give the seats in the order of play.
        (setup.seats, setup.first) = (seats, None);
    }
    if let Some(tier) = setup.tier {
        let fewest = setup.rules.seats_in(tier)?;
        setup.seats.resize(setup.seats.len().max(fewest), Seat::default());
    }
    setup.check()?;
    match is_for_room {
        true if setup.about().kind == GameKind::Race => return Err(say!("room-needs-two")),
        true if options.seats().is_none() => setup = with_friend(&setup),
        true if setup.seats.iter().any(Seat::is_computer) => {
            return Err(say!("room-without-computer"));
        }
        true => setup.sit_in(Some(0)),
        false => {}
    }
    Ok(setup)
}

/// What the options ask for must work as asked, and what was only remembered gives way.
fn with_first_deck(
    mut setup: Setup,
    options: &Options,
    deck: Option<Result<Deck, Phrase>>,
    state: &mut State,
) -> Result<Setup, StartError> {
    let misfit =
        |setup: &Setup| Record::deal(setup, 0).err().filter(|_| options.rules.size.is_some());
    match (deck, &options.deck) {
        (Some(Ok(deck)), Some(_)) => {
            setup = setup.with_deck(deck.clone());
            match (misfit(&setup), setup.deck_path()) {
                (Some(cause), Some(path)) => {
                    return Err(Failure(
                        deck.too_small(say!("too-few-entries", cause = cause)).in_file(path),
                    ));
                }
                (Some(cause), None) => return Err(Usage(cause)),
                // The teacher who made a link has seen how its list is read.
                (None, _) if options.words.is_some() => {}
                (None, _) => deck.remark().into_iter().for_each(|it| state.warn(it.clone())),
            }
        }
        (Some(Err(error)), Some(_)) => return Err(Failure(error)),
        (Some(Ok(deck)), None) => setup = setup.with_deck(deck),
        (Some(Err(error)), None) => {
            state.warn(say!("deck-gone", error = error));
            setup = setup.with_deck(Deck::default());
        }
        (None, _) => {}
    }
    if misfit(&setup).is_some() {
        setup = setup.with_deck(Deck::default());
    }
    misfit(&setup).map_or_else(|| Ok(fit_to_deck(&setup, state)), |cause| Err(Usage(cause)))
}

fn start_new(setup: Setup, options: &Options, state: &mut State) -> Result<Next, Phrase> {
    let names_players = options.seats().is_some();
    let has_board = options.rules.size.is_some() || setup.tier.is_some();
    let is_set_up = has_board || names_players || setup.has_remote_seat();
    match (setup.about().kind, state.abilities.forms) {
        (GameKind::Race, false) => Err(say!("needs-pointer")),
        (GameKind::Table, true) if !is_set_up => {
            state.settings.choose(setup.clone());
            Destination::Chooser(setup).into()
        }
        _ => playing::deal(state, setup, names_players.then_some(0)),
    }
}

fn resume(record: Record, opens_room: bool, state: &mut State) -> Result<Next, Phrase> {
    if opens_room {
        check_fits(&record)?;
    }
    // A guest's copy of a room's game has no seed, and must not decide the games that follow.
    if record.seed != 0 {
        state.plays.next_seed = record.next_seed();
    }
    let carried = record.series;
    let shown = playing::open(state, record)?;
    let Some(play) = state.plays.current_mut().filter(|_| opens_room) else { return Ok(shown) };
    // A room's series is in its games alone, so the new room goes on from the one in the record.
    play.set_series(carried.plus(play.result()));
    playing::open_room(state)
}
