//! From the command line and the disk to a session at its first screen.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use ttt_program::Error;
use ttt_session::deck::Deck;
use ttt_session::error::{Failure, FileError, StartError, UsageError};
use ttt_session::game::AnySetup;
use ttt_session::room::Update;
use ttt_session::{
    Config, Effect, Language, Mode, Place, Play, PlayId, PresetId, Rooms, Session, Settings, Start,
    Stored, games,
};

use crate::decks;
use crate::host::Host;
use crate::options::Options;
use crate::rooms::{self, FirstRoom, RoomConnection, RoomOptions};
use crate::storage::{NamedFile, StateFolder, Writer, file};

pub(crate) struct Started {
    pub(crate) session: Session,
    pub(crate) effects: Vec<Effect>,
    /// There is none until something is to be written.
    pub(crate) writer: Option<Writer>,
    /// The files of the state folder that the session must do without.
    pub(crate) unreadable: Vec<FileError>,
    /// The seat that has been taken in a room.
    pub(crate) room: Option<Box<dyn RoomConnection>>,
}

/// Why there is no session, in no language yet.
enum Stop {
    Usage(UsageError),
    Failure(Failure),
}

/// A play, with the save that it was read from.
type Saved = (Play, Vec<u8>);
/// A seat in a room, with what the room first said.
type Joined = (Box<dyn RoomConnection>, Box<Update>);

pub(crate) fn start(options: &Options, host: &Host) -> Result<Started, Error> {
    try_start(options, host).map_err(|stop| {
        let language = first_language(options, host);
        match stop {
            Stop::Usage(error) => Error::Usage(language.text(error)),
            Stop::Failure(failure) => Error::Failure(language.text(failure)),
        }
    })
}

/// Reads a save for a tool, which speaks English.
///
/// # Errors
///
/// If the file cannot be read, or is no save.
pub fn read_play(path: &Path) -> Result<Play, Error> {
    let failure = |error| Error::Failure(Language::ENGLISH.text(Failure::File(error)));
    Ok(read_save(path, &games::all(), None).map_err(failure)?.0)
}

/// The language that a session would have started in.
fn first_language(options: &Options, host: &Host) -> Language {
    let remembered = || {
        let folder = host.state_folder.clone().filter(|_| is_personal(options, host))?;
        StateFolder::new(folder).read_settings(&Settings::new(games::all())).ok()?.language()
    };
    options.flags().language.or_else(remembered).unwrap_or(system_language(host))
}

fn system_language(host: &Host) -> Language {
    if host.place == Place::Pipe { Language::ENGLISH } else { host.language }
}

/// A script or a class must get the same game on every machine.
fn is_personal(options: &Options, host: &Host) -> bool {
    host.place != Place::Pipe && options.tier.is_none()
}

fn try_start(options: &Options, host: &Host) -> Result<Started, Stop> {
    let (flags, games) = (options.flags(), games::all());
    let usual = PresetId { game: games::TICTACTOE, word: games::TICTACTOE.0 };
    let mode = options.mode.unwrap_or(Mode::Preset(usual));
    mode.check(&flags, &games).map_err(Stop::Usage)?;

    let is_personal = is_personal(options, host);
    let resumes_kept = mode == Mode::Resume && flags.file.is_none();
    let mut folder =
        host.state_folder.clone().filter(|_| is_personal || resumes_kept).map(StateFolder::new);
    let (mut kept, mut unreadable) =
        folder.as_mut().map(|folder| folder.read_kept(&games)).unwrap_or_default();
    let finished =
        folder.as_mut().filter(|_| is_personal).map(|folder| folder.read_finished(&games));

    let (room, joined) = join(options, host)?.unzip();
    let (start, resumed) = match (mode, &flags.file) {
        _ if let Some(update) = joined => (Start::Room(update), None),
        (Mode::Preset(preset), _) if options.mode.is_none() => (Start::New(preset.game), None),
        (Mode::Preset(preset), _) => (Start::Preset(preset), None),
        (Mode::Replay, Some(path)) => (Start::Replay(read_save(path, &games, None)?.0), None),
        (_, path) => {
            let (play, bytes) = match path {
                Some(path) => read_save(path, &games, folder.as_ref())?,
                None => newest(&mut kept, folder.as_ref()).ok_or_else(|| {
                    unreadable.pop().map_or(Failure::NothingToResume, Failure::File)
                })?,
            };
            let id = play.id();
            (Start::Resume(play), Some((id, bytes)))
        }
    };
    let is_exercise = matches!(&start, Start::Resume(play) if play.progress().is_exercise);
    let folder = folder.filter(|_| is_personal && !is_exercise);
    kept.extend(finished.into_iter().flatten());
    let stored = folder.as_ref().map(|folder| read_stored(folder, &games, kept, &mut unreadable));
    let named = flags.save.clone().or(flags.file.clone()).filter(|_| mode != Mode::Replay);

    let (session, effects) = start_session(Config {
        place: host.place,
        games: games.clone(),
        start,
        rooms: match options.first_room() {
            Some(FirstRoom::Host) => Rooms::AtOnce,
            _ if options.rooms.is_some() => Rooms::WhenChosen,
            _ => Rooms::Never,
        },
        flags,
        system_language: system_language(host),
        random_seed: RandomState::new().hash_one(()),
        stored,
        deck: None,
    })?;
    let file = named.map(|path| NamedFile::open(&path, &games, resumed)).transpose()?;
    let writes = folder.is_some() || file.is_some();
    let writer = writes.then(|| Writer::start(folder, file, host.wake.clone()));
    Ok(Started { session, effects, writer, unreadable, room })
}

/// Waits for a seat in the room that the command line names, if it names one.
fn join(options: &Options, host: &Host) -> Result<Option<Joined>, Failure> {
    let Some(RoomOptions { network, first: Some(FirstRoom::Join) }) = &options.rooms else {
        return Ok(None);
    };
    let name = options.flags().players.into_iter().next().map(String::from);
    let room = network.join(name, host).map_err(Failure::Room)?;
    let update = rooms::first_update(&*room).map_err(Failure::Room)?;
    Ok(Some((room, update)))
}

fn start_session(mut config: Config) -> Result<(Session, Vec<Effect>), Stop> {
    config.deck = config.deck_path().map(|path| decks::open(&path));
    // A script is told on standard error what a person is told on the screen.
    let deck = config.deck.iter().flatten().find(|_| config.place == Place::Pipe);
    let left_out = deck.and_then(Deck::left_out).cloned();
    let (session, effects) = Session::start(config).map_err(|error| match error {
        StartError::Usage(error) => Stop::Usage(error),
        StartError::File(error) => error.into(),
        StartError::Room(end) => Failure::Room(end).into(),
    })?;
    left_out.into_iter().for_each(|left_out| ttt_program::warn(&session.language().text(left_out)));
    Ok((session, effects))
}

/// A save that is also in the state folder is that kept game, and any other is none of them.
fn read_save(
    path: &Path,
    games: &[AnySetup],
    folder: Option<&StateFolder>,
) -> Result<Saved, FileError> {
    let bytes = file::read(path)?;
    let id = folder.and_then(|folder| folder.id_of(&bytes)).unwrap_or(PlayId(0));
    let play = Play::from_json(id, &bytes, games).map_err(|fault| fault.in_file(path))?;
    Ok((play, bytes))
}

fn newest(kept: &mut Vec<Play>, folder: Option<&StateFolder>) -> Option<Saved> {
    let play = kept.pop()?;
    let bytes = folder?.save_of(play.id())?;
    Some((play, bytes))
}

fn read_stored(
    folder: &StateFolder,
    games: &[AnySetup],
    kept: Vec<Play>,
    unreadable: &mut Vec<FileError>,
) -> Stored {
    let usual = Settings::new(games.to_vec());
    let settings = folder.read_settings(&usual).map_err(|error| unreadable.push(error));
    let records = folder.read_records().map_err(|error| unreadable.push(error));
    Stored { settings: settings.unwrap_or(usual), records: records.unwrap_or_default(), kept }
}

impl<T: Into<Failure>> From<T> for Stop {
    fn from(failure: T) -> Self {
        Self::Failure(failure.into())
    }
}
