//! From the command line and the disk to a session at its first screen.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use ttt_program::Error;
use ttt_session::deck::{BUILT_IN, Deck};
use ttt_session::error::{FileError, StartError};
use ttt_session::flags::Flags;
use ttt_session::game::AnySetup;
use ttt_session::{
    Config, Effect, Mode, Place, Play, PlayId, PresetId, Session, Settings, Start, Stored, games,
};

use crate::decks;
use crate::host::Host;
use crate::options::Options;
use crate::storage::{NamedFile, StateFolder, Writer, file};

pub(crate) struct Started {
    pub(crate) session: Session,
    pub(crate) effects: Vec<Effect>,
    /// There is none until something is to be written.
    pub(crate) writer: Option<Writer>,
    /// The files of the state folder that the session must do without.
    pub(crate) unreadable: Vec<FileError>,
}

/// A play, with the save that it was read from.
type Saved = (Play, Vec<u8>);

pub(crate) fn start(options: &Options, host: &Host) -> Result<Started, Error> {
    let (flags, games) = (options.flags(), games::all());
    let usual = PresetId { game: games::TICTACTOE, word: games::TICTACTOE.0 };
    let mode = options.mode.unwrap_or(Mode::Preset(usual));
    mode.check(&flags, &games).map_err(Error::usage)?;

    // A script or a class must get the same game on every machine.
    let is_personal = host.place != Place::Pipe && flags.tier.is_none();
    let resumes_kept = mode == Mode::Resume && flags.file.is_none();
    let mut folder =
        host.state_folder.clone().filter(|_| is_personal || resumes_kept).map(StateFolder::new);
    let (mut kept, mut unreadable) =
        folder.as_mut().map(|folder| folder.read_kept(&games)).unwrap_or_default();
    let finished =
        folder.as_mut().filter(|_| is_personal).map(|folder| folder.read_finished(&games));

    let (start, resumed) = match (mode, &flags.file) {
        (Mode::Preset(preset), _) if options.mode.is_none() => (Start::New(preset.game), None),
        (Mode::Preset(preset), _) => (Start::Preset(preset), None),
        (Mode::Replay, Some(path)) => (Start::Replay(read_save(path, &games, None)?.0), None),
        (_, path) => {
            let (play, bytes) = match path {
                Some(path) => read_save(path, &games, folder.as_ref())?,
                None => {
                    newest(&mut kept, folder.as_ref()).ok_or_else(|| nothing_kept(&unreadable))?
                }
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

    let (session, effects) = start_session(host.place, start, flags, stored)?;
    let file = named.map(|path| NamedFile::open(&path, &games, resumed)).transpose()?;
    let writes = folder.is_some() || file.is_some();
    let writer = writes.then(|| Writer::start(folder, file, host.wake.clone()));
    Ok(Started { session, effects, writer, unreadable })
}

fn start_session(
    place: Place,
    start: Start,
    flags: Flags,
    stored: Option<Stored>,
) -> Result<(Session, Vec<Effect>), Error> {
    let (games, random_seed) = (games::all(), RandomState::new().hash_one(()));
    let mut config = Config { place, games, start, flags, random_seed, stored, deck: None };
    config.deck = config.deck_path().map(|path| open_first_deck(&path));
    Session::start(config).map_err(|error| match error {
        StartError::Usage(error) => Error::usage(error),
        StartError::File(error) => Error::failure(error),
    })
}

/// A save that is also in the state folder is that kept game, and any other is none of them.
fn read_save(
    path: &Path,
    games: &[AnySetup],
    folder: Option<&StateFolder>,
) -> Result<Saved, Error> {
    let bytes = file::read(path).map_err(Error::failure)?;
    let id = folder.and_then(|folder| folder.id_of(&bytes)).unwrap_or(PlayId(0));
    let play = Play::from_json(id, &bytes, games).map_err(|fault| Error::file(path, fault))?;
    Ok((play, bytes))
}

fn newest(kept: &mut Vec<Play>, folder: Option<&StateFolder>) -> Option<Saved> {
    let play = kept.pop()?;
    let bytes = folder?.save_of(play.id())?;
    Some((play, bytes))
}

fn nothing_kept(unreadable: &[FileError]) -> Error {
    match unreadable.last() {
        Some(newest) => Error::failure(newest),
        None => Error::failure("there is no unfinished game to resume: start one, or name a FILE"),
    }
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

/// `--deck presidents` is the built-in deck, unless there is a file or folder of that name.
fn open_first_deck(path: &Path) -> Result<Deck, FileError> {
    let is_built_in = path.as_os_str().eq_ignore_ascii_case(BUILT_IN);
    if is_built_in && !path.exists() { Ok(Deck::presidents()) } else { decks::open(path) }
}
