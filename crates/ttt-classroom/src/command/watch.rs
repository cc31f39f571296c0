//! `--watch`: grading again on each save.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use ttt_program::Error;
use ttt_runner::build::Language;
use ttt_runner::files;

use super::arguments::Arguments;
use super::single;

/// Polling works with every editor and on shared folders, where file notifications do not.
const LOOK_EVERY: Duration = Duration::from_millis(250);
const MOST_FILES: usize = 5000;

/// Ends only with Ctrl-C, a path that is not there, or a closed output.
pub(super) fn forever(arguments: &Arguments) -> Result<bool, Error> {
    let (path, _) = single::target(arguments);
    path.metadata().map_err(|cause| Error::file(path, cause))?;
    loop {
        // Taken first, so that a save while the program is being played is not missed.
        let graded = saves(arguments);
        if io::stdout().is_terminal() && !arguments.json {
            write!(io::stdout(), "\x1b[H\x1b[2J")?;
            io::stdout().flush()?;
        }
        // The assignment may be what has changed.
        match arguments.grader().and_then(|grader| single::run(arguments, &grader)) {
            Err(Error::Failure(cause)) => ttt_program::warn(&cause),
            other => drop(other?),
        }
        ttt_program::warn("Watching for the next save. Ctrl-C stops.");
        while saves(arguments) == graded {
            thread::sleep(LOOK_EVERY);
        }
        // An editor may save several files, or one in several steps.
        thread::sleep(LOOK_EVERY);
    }
}

/// When each source file, and each file that the command names, was last written.
fn saves(arguments: &Arguments) -> Vec<(PathBuf, SystemTime)> {
    let (named, _) = single::target(arguments);
    // A page's scripts and styles lie beside it.
    let path =
        named.parent().filter(|_| Language::of(named) == Some(Language::Html)).unwrap_or(named);
    let path = &Path::new(".").join(path);
    let report =
        arguments.report.as_ref().and_then(|folder| folder.join("index.html").canonicalize().ok());
    let is_source = |file: &PathBuf| {
        Language::of(file).is_some()
            || files::has_extension(file, &["h", "hpp", "toml", "resx", "css"])
    };
    let inside = files::list(path)
        .take(MOST_FILES)
        .filter(is_source)
        .chain(arguments.command.iter().map(PathBuf::from));
    let watched =
        inside.map(|file| path.join(file)).chain([path.to_owned(), arguments.assignment.clone()]);
    let watched = watched.filter(|file| file.is_file() && file.canonicalize().ok() != report);
    watched
        .filter_map(|file| Some((file.clone(), file.metadata().ok()?.modified().ok()?)))
        .collect()
}
