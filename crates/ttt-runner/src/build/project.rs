//! One program's files, in the copy where it is built.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::allowance::Allowance;
use super::handed_in;
use super::sources::Source;
use super::unbuilt::Unbuilt;
use crate::files::has_extension;
use crate::process::Program;

pub(super) struct Project {
    pub(super) root: PathBuf,
    /// An empty folder for what is built, which is `../out` from the root.
    pub(super) out: PathBuf,
    pub(super) entry: Source,
    /// The other sources in its language that start no program.
    pub(super) others: Vec<Source>,
    /// Whether the command line named the entry.
    named: bool,
    allowance: Allowance,
}

impl Project {
    pub(super) fn new(
        root: PathBuf,
        out: PathBuf,
        entry: &Path,
        named: bool,
        allowance: Allowance,
    ) -> Result<Self, Unbuilt> {
        let all = Source::read_all(&root);
        let too_large =
            || Unbuilt::NoProgram(format!("{} is too large to be source code", entry.display()));
        let entry = all.iter().find(|source| source.path == entry).ok_or_else(too_large)?.clone();
        if let Some(why) = handed_in::damage(&root.join(&entry.path), &entry.text) {
            return Err(Unbuilt::NoProgram(why));
        }
        let belongs = |other: &&Source| {
            let is_another = other.language == entry.language && other.path != entry.path;
            // Each project of Visual Studio's has one of these, and two would clash.
            is_another && !other.has_main(&all) && other.stem() != "AssemblyInfo"
        };
        let others = all.iter().filter(belongs).cloned().collect();
        Ok(Self { root, out, entry, others, named, allowance })
    }

    /// A tool or the program itself, confined, and let use the other tools that it needs.
    pub(super) fn command<A: Into<OsString>>(
        &self,
        executable: &Path,
        arguments: impl IntoIterator<Item = A>,
        folder: &Path,
        needs: &[PathBuf],
    ) -> Program {
        let program = self.allowance.program(executable, arguments, folder);
        needs.iter().fold(program, |program, tool| program.using(tool))
    }

    /// Whether any of its sources holds this text.
    pub(super) fn mentions(&self, text: &str) -> bool {
        self.sources().any(|source| source.text.contains(text))
    }

    /// The entry, and then the others.
    pub(super) fn sources(&self) -> impl Iterator<Item = &Source> {
        [&self.entry].into_iter().chain(&self.others)
    }

    /// The nearest folder above the entry that holds a file with this extension, from the root.
    pub(super) fn folder_with(&self, extension: &str) -> Option<&Path> {
        self.entry.path.ancestors().skip(1).find(|folder| {
            let mut inside = self.root.join(folder).read_dir().into_iter().flatten().flatten();
            inside.any(|file| has_extension(&file.path(), &[extension]))
        })
    }

    /// The folder that the entry is in.
    pub(super) fn entry_folder(&self) -> PathBuf {
        self.root.join(self.entry.path.parent().unwrap_or(Path::new("")))
    }

    /// Tries to build with fewer and fewer of the other files, for students leave old versions
    /// and unrelated exercises lying about. If nothing builds, the first errors are the ones told.
    pub(super) fn attempt<T>(
        &self,
        build: impl Fn(&[&Source]) -> Result<T, Unbuilt>,
    ) -> Result<T, Unbuilt> {
        let under = |folder: &Path| -> Vec<&Source> {
            self.sources().filter(|source| source.path.starts_with(folder)).collect()
        };
        let whole =
            self.folder_with("csproj").or(self.folder_with("vbproj")).unwrap_or(Path::new(""));
        // A C# solution may have a library beside the game's own project.
        let folders = [whole, Path::new(""), self.entry.path.parent().unwrap_or(whole)];
        let mut sets = Vec::from(folders.map(under));
        sets.push(vec![&self.entry]);
        sets.dedup_by_key(|set| set.len());
        if self.named {
            sets.reverse();
        }
        let mut result = build(&sets[0]);
        for set in &sets[1..] {
            if matches!(result, Err(Unbuilt::Errors(_))) {
                result = build(set).or(result);
            }
        }
        result
    }
}
