//! A private copy of someone's files, from which programs are built.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use super::candidates::{self, Candidate, Wanted};
use super::handed_in::proper_name;
use super::page;
use super::sources::{Language, read_text};
use super::unbuilt::Unbuilt;
use crate::files::{self, has_extension};
use crate::process::Scratch;
use crate::unpack::{Refusal, Unpacker};

/// Beside a single file, only these are taken along, and only if they are small.
const ASSETS: [&str; 12] =
    ["h", "hpp", "resx", "form", "fxml", "css", "png", "gif", "jpg", "bmp", "ico", "ttf"];
const MAX_NEIGHBOUR_BYTES: u64 = 1 << 20;
const MAX_NEIGHBOURS: usize = 100;

/// Someone's files, unpacked. No program of theirs ever runs in this copy.
pub struct Submission {
    copy: Scratch,
    /// The file that must be the program, if one was named.
    pub(super) named: Option<PathBuf>,
    /// For a page, what follows its name in the address.
    pub query: String,
    unread: Vec<String>,
}

impl Submission {
    /// Copies a folder, an archive, a source file or an executable.
    ///
    /// # Errors
    ///
    /// If the files are refused, or cannot be copied.
    pub fn open(path: &Path) -> Result<Self, Unbuilt> {
        let path = &path.canonicalize()?;
        let is_in_package =
            |package: &&Path| path.ends_with("src/main.rs") && package.join("Cargo.toml").exists();
        let package = path.ancestors().nth(2).filter(is_in_package);
        let folder = if path.is_dir() { path } else { package.or(path.parent()).unwrap_or(path) };
        if path.is_dir()
            || package.is_some()
            || has_extension(path, &["toml", "csproj", "vbproj", "sln"])
        {
            return Self::unpack(|unpacker| {
                files::list(folder).try_for_each(|file| unpacker.copy(&folder.join(&file), &file))
            });
        }
        let name = |file: &Path| PathBuf::from(file.file_name().unwrap_or_default());
        let submission = Self::unpack(|unpacker| {
            let mut others = match Language::of(path) {
                Some(Language::Html) => page::assets(folder),
                _ => neighbours(path).map(|file| name(&file)).collect(),
            };
            others.retain(|other| *other != name(path));
            [name(path)]
                .iter()
                .chain(&others)
                .try_for_each(|file| unpacker.copy(&folder.join(file), file))
        })?;
        let named = (Language::of(path).is_some() || is_executable(path)).then(|| name(path));
        Ok(Self { named, ..submission })
    }

    /// Takes whatever files `fill` gives the unpacker.
    ///
    /// # Errors
    ///
    /// If the files are refused, or cannot be copied.
    pub fn unpack(
        fill: impl FnOnce(&mut Unpacker) -> Result<(), Refusal>,
    ) -> Result<Self, Unbuilt> {
        let copy = Scratch::new()?;
        let mut unpacker = Unpacker::new(copy.path());
        fill(&mut unpacker)?;
        let unread = unpacker.into_unread();
        Ok(Self { copy, named: None, query: String::new(), unread })
    }

    /// Where the files are.
    pub fn folder(&self) -> &Path {
        self.copy.path()
    }

    /// For each archive that was passed over, a clause that says why.
    pub fn unread(&self) -> &[String] {
        &self.unread
    }

    /// The files that start a program, the likeliest first. There is at least one.
    ///
    /// # Errors
    ///
    /// If there is no source code.
    pub fn candidates(&self, wanted: &Wanted) -> Result<Vec<Candidate>, Unbuilt> {
        let found = match &self.named {
            Some(path) => vec![Candidate { path: proper_name(path), is_likeliest: true }],
            None => candidates::find(self.folder(), wanted),
        };
        if !found.is_empty() {
            return Ok(found);
        }
        let names: Vec<String> =
            files::list(self.folder()).take(3).map(|path| path.display().to_string()).collect();
        let found = if names.is_empty() { "no files".to_owned() } else { names.join(", ") };
        Err(Unbuilt::NoProgram(self.unread.first().cloned().unwrap_or(format!(
            "there is no C#, Visual Basic, Java, Python, JavaScript, C, C++ or Rust source code (found: {found})"
        ))))
    }

    /// Each file of source code with its text, for a person to read.
    pub fn listing(&self) -> impl Iterator<Item = (PathBuf, String)> {
        let is_code = |file: &PathBuf| {
            Language::of(file).is_some() || has_extension(file, &["h", "hpp", "css", "fxml"])
        };
        let read = |file: PathBuf| read_text(&self.folder().join(&file)).map(|text| (file, text));
        files::list(self.folder()).filter(is_code).filter_map(read)
    }
}

/// A program that is built already, or a script in a language that needs no help.
fn is_executable(path: &Path) -> bool {
    let runnable = path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0);
    runnable && (path.extension().is_none() || has_extension(path, &["out", "sh"]))
}

/// What a source file may need from beside it.
fn neighbours(path: &Path) -> impl Iterator<Item = PathBuf> {
    let language = Language::of(path);
    let belongs = move |file: &PathBuf| {
        let small =
            file.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_NEIGHBOUR_BYTES);
        small && file != path && (Language::of(file) == language || has_extension(file, &ASSETS))
    };
    let beside =
        path.parent().filter(|_| language.is_some()).and_then(|folder| folder.read_dir().ok());
    beside
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.path())
        .filter(belongs)
        .take(MAX_NEIGHBOURS)
}
