//! A folder or a zip of submissions, sorted by student.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use ttt_program::Error;
use zip::ZipArchive;

use super::names::{Student, Upload, first_name_of};
use crate::grading::build::Language;
use crate::grading::files::{self, Unpacker};

/// Loose files of these kinds are somebody's work. Others, such as a gradebook, are not.
const HANDED_IN: [&str; 8] = ["zip", "pdf", "doc", "docx", "odt", "rar", "7z", "gz"];

pub(super) enum Download {
    Folder(PathBuf),
    Zip(Mutex<ZipArchive<BufReader<File>>>),
}

/// Where a file's content is: a path in the folder, or a place in the zip.
#[derive(Clone)]
enum Origin {
    File(PathBuf),
    Entry(usize),
}

/// All that one student handed in.
#[derive(Default)]
pub(super) struct Submission {
    pub(super) late: bool,
    /// Each file under the name that it is to have, with the number of its upload.
    files: BTreeMap<PathBuf, (u64, Origin)>,
}

impl Download {
    pub(super) fn open(path: &Path) -> Result<Self, Error> {
        if path.is_dir() {
            return Ok(Self::Folder(path.to_owned()));
        }
        let file = File::open(path).map_err(|cause| Error::file(path, cause))?;
        let damaged = |cause| {
            Error::file(path, format!("not a folder or a whole zip ({cause}): download it again"))
        };
        Ok(Self::Zip(Mutex::new(ZipArchive::new(BufReader::new(file)).map_err(damaged)?)))
    }

    /// Everyone who has a file or a folder. `report` may lie among them, and is nobody's.
    pub(super) fn submissions(&self, report: Option<&Path>) -> BTreeMap<Student, Submission> {
        let mut entries = self.entries(report);
        while let Some(wrapper) = wrapper(&entries) {
            entries.retain(|(path, _)| *path != wrapper);
            entries.iter_mut().for_each(|(path, _)| *path = path.iter().skip(1).collect());
        }
        let mut class: BTreeMap<Student, Submission> = BTreeMap::new();
        for (path, origin) in entries {
            let Some((upload, name)) = owner(&path, origin.is_some()) else {
                ttt_program::warn(&format!(
                    "Passing over {}, which is nobody's submission.",
                    path.display()
                ));
                continue;
            };
            let submission = class.entry(upload.student).or_default();
            submission.late |= upload.late;
            let is_newer =
                submission.files.get(&name).is_none_or(|&(number, _)| number <= upload.number);
            if let Some(origin) = origin.filter(|_| is_newer) {
                submission.files.insert(name, (upload.number, origin));
            }
        }
        class
    }

    /// Fills an empty folder with one student's files, or says why they are refused.
    pub(super) fn unpack(&self, submission: &Submission, folder: &Path) -> Result<(), String> {
        let mut unpacker = Unpacker::new(folder);
        for (name, (_, origin)) in &submission.files {
            match (self, origin) {
                (Self::Zip(zip), &Origin::Entry(index)) => {
                    unpacker.extract(
                        &mut zip.lock().unwrap_or_else(PoisonError::into_inner),
                        index,
                        name,
                        0,
                    )?;
                }
                (_, Origin::File(path)) => unpacker.copy(path, name)?,
                (Self::Folder(_), Origin::Entry(_)) => {}
            }
        }
        // Of several programs the newest is graded, so a file's time must say only which upload it is.
        for file in files::list(folder) {
            let upload = file
                .ancestors()
                .find_map(|name| submission.files.get(name))
                .map_or(0, |file| file.0);
            let earlier = submission.files.values().filter(|other| other.0 < upload).count();
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(earlier as u64);
            let stamped = File::options()
                .append(true)
                .open(folder.join(file))
                .and_then(|file| file.set_modified(time));
            stamped.map_err(|cause| cause.to_string())?;
        }
        Ok(())
    }

    /// Every file, and with no origin every folder, so that an empty one gets its row.
    fn entries(&self, report: Option<&Path>) -> Vec<(PathBuf, Option<Origin>)> {
        let all: Vec<(PathBuf, Option<Origin>)> = match self {
            Self::Folder(folder) => {
                let report = report.and_then(|report| report.canonicalize().ok());
                let tops = folder.read_dir().into_iter().flatten().flatten().map(|top| top.path());
                let tops = tops.filter(|top| report.is_none() || top.canonicalize().ok() != report);
                tops.flat_map(|top| folder_entries(&top)).collect()
            }
            Self::Zip(zip) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let count = zip.len();
                let entry = |index| {
                    let entry = zip.by_index_raw(index).ok()?;
                    Some((
                        files::entry_path(entry.name_raw()),
                        (!entry.is_dir()).then_some(Origin::Entry(index)),
                    ))
                };
                (0..count).filter_map(entry).collect()
            }
        };
        all.into_iter().filter(|(path, _)| is_wanted(path)).collect()
    }
}

fn folder_entries(top: &Path) -> Vec<(PathBuf, Option<Origin>)> {
    let name = PathBuf::from(top.file_name().unwrap_or_default());
    if top.is_file() {
        return vec![(name, Some(Origin::File(top.to_owned())))];
    }
    let inside =
        files::list(top).map(|file| (name.join(&file), Some(Origin::File(top.join(file)))));
    [(name.clone(), None)].into_iter().chain(inside).collect()
}

fn is_wanted(path: &Path) -> bool {
    let mut parts = path.iter();
    let Some(top) = parts.next().map(|top| top.to_string_lossy()) else { return false };
    let (is_hidden, rest) = (top.starts_with(['.', '/']) || top == "__MACOSX", parts.as_path());
    !(is_hidden || files::is_litter(rest))
}

/// The one folder that everything is in, if what it holds is a class and not one student's work.
fn wrapper(entries: &[(PathBuf, Option<Origin>)]) -> Option<PathBuf> {
    let top = Path::new(entries.first()?.0.iter().next()?);
    let inside: Vec<(&Path, bool)> = (entries.iter())
        .map(|(path, origin)| Some((path.strip_prefix(top).ok()?, origin.is_some())))
        .collect::<Option<_>>()?;
    let first = |path: &Path| path.iter().next().map(|name| name.to_string_lossy().into_owned());
    let mut names: Vec<String> = inside.iter().filter_map(|(path, _)| first(path)).collect();
    names.sort();
    names.dedup();
    let from_platform = names.iter().any(|name| Upload::parse(name).is_some());
    // Loose files that are named for people are a class, and those named for the game are not.
    let is_project = |name: &String| {
        let lower = name.to_lowercase();
        let about_game = ["main", "program", "game", "board", "tic", "ttt"]
            .iter()
            .any(|word| lower.starts_with(word));
        lower == "src"
            || files::has_extension(name.as_ref(), &["sln", "csproj", "toml"])
            || about_game && Language::of(name.as_ref()).is_some()
    };
    let is_students =
        Upload::parse(&top.to_string_lossy()).is_some() || names.iter().any(is_project);
    (from_platform || names.len() > 1 && !is_students).then(|| top.to_owned())
}

/// Whose a path is, and what it is called within their submission.
fn owner(path: &Path, is_file: bool) -> Option<(Upload, PathBuf)> {
    let mut parts = path.iter();
    let (top, rest) = (parts.next()?.to_string_lossy(), parts.as_path());
    let is_loose = is_file && rest.as_os_str().is_empty();
    if let Some(upload) = Upload::parse(&top) {
        let name = if is_loose { first_name_of(&upload.file).into() } else { rest.to_owned() };
        return Some((upload, name));
    }
    if is_loose && Language::of(path).is_none() && !files::has_extension(path, &HANDED_IN) {
        return None;
    }
    let (name, file) =
        if is_loose { (path.file_stem()?.to_string_lossy(), path) } else { (top, rest) };
    let student = Student { name: name.into_owned(), id: None };
    Some((Upload { student, late: false, number: 0, file: String::new() }, file.to_owned()))
}
