//! From the command line and the disk to a session at its first screen.

use std::hash::{BuildHasher, RandomState};

use ttt_games::{Record, games};
use ttt_program::Error;
use ttt_session::StartError::{self, Failure, Usage};
use ttt_session::keeping::{Keeper, Settings, Stored};
use ttt_session::options::Mode;
use ttt_session::{Config, Effect, Rooms, Session, Start, say};

use crate::host::Host;
use crate::options::Options;
use crate::rooms::FirstRoom;
use crate::storage::{NamedFile, StateFolder};
use crate::{decks, file};

pub(crate) struct Started {
    pub(crate) session: Session,
    pub(crate) effects: Vec<Effect>,
    pub(crate) keeper: Option<Keeper<StateFolder>>,
    /// The file that the command line names for the game.
    pub(crate) file: Option<NamedFile>,
}

pub(crate) fn start(options: &Options, host: &Host) -> Result<Started, Error> {
    // A script or a class must get the same game on every machine, so it uses nothing that is kept.
    let is_personal = host.abilities.person && options.play.tier.is_none();
    let store = host.store().filter(|_| is_personal || resumes_kept(options));
    let (keeper, mut stored) = store.map(Keeper::open).unzip();
    if let Some(stored) = stored.as_mut().filter(|_| !is_personal) {
        stored.settings = Settings::default();
    }
    let config = Config {
        rooms: match options.rooms.as_ref().map(|rooms| &rooms.first) {
            None => Rooms::Never,
            Some(Some(FirstRoom::Host)) => Rooms::AtOnce,
            Some(_) => Rooms::WhenChosen,
        },
        options: options.play.clone(),
        system_language: host.system_language,
        random: RandomState::new().hash_one(()),
        stored,
        ..Config::new(host.abilities)
    };
    let language = config.language();
    open(config, keeper, options, host).map_err(|error| match error {
        Usage(cause) => Error::Usage(language.text(cause)),
        Failure(cause) => Error::Failure(language.text(cause)),
    })
}

fn resumes_kept(options: &Options) -> bool {
    matches!(options.play.mode, Some(Mode::Resume)) && options.play.file.is_none()
}

fn open(
    mut config: Config,
    mut keeper: Option<Keeper<StateFolder>>,
    options: &Options,
    host: &Host,
) -> Result<Started, StartError> {
    let play = &options.play;
    play.check().map_err(Usage)?;
    choose_start(&mut config, options)?;
    let keeps = match &config.start {
        Start::Resume(record) if record.setup.tier.is_some() => false,
        // Even a script must keep the seat that it goes back to, and the game when it leaves.
        start => host.abilities.person || matches!(start, Start::Seat(_)),
    };
    if !keeps {
        (config.stored, keeper) = (None, None);
    }
    config.deck = config.deck_to_read().map(|path| decks::open(&path));

    let (session, effects) = Session::start(config)?;
    let path = play.save.as_ref().or(play.file.as_ref()).filter(|_| !options.is_replay());
    let file = path.map(|path| NamedFile::open(path, session.current_game(), host)).transpose();
    Ok(Started { file: file.map_err(Failure)?, session, effects, keeper })
}

fn choose_start(config: &mut Config, options: &Options) -> Result<(), StartError> {
    let (play, rooms) = (&options.play, options.rooms.as_ref());
    let saved =
        play.file.as_ref().map(|path| file::read_play(path)).transpose().map_err(Failure)?;
    config.start = match (rooms.and_then(|it| it.first.clone()), play.mode, saved) {
        (Some(FirstRoom::Join(address)), ..) => Start::Join(address),
        (_, Some(Mode::Replay), Some(saved)) => Start::Replay(saved.record().clone()),
        (.., Some(saved)) => Start::Resume(saved.record().clone()),
        (_, Some(Mode::Play(game, preset)), None) => Start::New(game, Some(preset)),
        (.., None) => Start::New(games::TICTACTOE, None),
    };
    match rooms {
        // The same command again, after a crash, opens the same room again.
        Some(rooms) if config.rooms == Rooms::AtOnce && play.file.is_none() => config
            .prefer_seat(|seat| resumes_kept(options) || rooms.network.would_host_at(&seat.ticket)),
        _ => config.prefer_seat(|_| resumes_kept(options)),
    }
    if resumes_kept(options) && !matches!(config.start, Start::Seat(_)) {
        config.start = Start::Resume(newest_game(config.stored.as_ref())?);
    }
    Ok(())
}

fn newest_game(stored: Option<&Stored>) -> Result<Record, StartError> {
    let unreadable = stored.and_then(|stored| stored.unreadable_games.first().cloned());
    let in_room = stored.and_then(|stored| stored.seats.first()).map(|_| say!("game-is-in-room"));
    let game = stored.and_then(Stored::newest_game).cloned();
    game.ok_or(Failure(unreadable.or(in_room).unwrap_or(say!("nothing-to-resume"))))
}
