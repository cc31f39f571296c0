//! `ttt learn`: writing the handout, the assignment file, and a starter project or a solution.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod handout;
mod kit;
mod project;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use ttt_assignment::{Assignment, Item};
use ttt_program::Error;

pub use self::kit::{Language, programs};
use self::project::HANDOUT;
pub use self::project::Project;

/// The arguments of `ttt learn`.
#[derive(clap::Args, Debug)]
pub struct Arguments {
    /// Which assignment to set: window, console, memory, catch or FILE.toml
    assignment: PathBuf,

    /// The folder to write into, which is made if it is missing
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,

    /// The language of the starter and the hints
    #[arg(short, long, value_enum, ignore_case = true, default_value = "rust")]
    language: Language,

    /// Write the worked solution, for the teacher, in place of the starter
    #[arg(long)]
    solution: bool,
}

/// Does what `ttt learn` asks.
///
/// # Errors
///
/// If the assignment is faulty or lacks the language, or one of the files is there already, or cannot be written.
pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let Arguments { assignment, dir, language, solution } = arguments;
    let assignment = Assignment::open(assignment)?;
    let project = Project::new(&assignment, *language, *solution).ok_or_else(|| {
        Error::usage("there is no window starter in C++: choose another --language")
    })?;
    // The teacher's own folder has the hidden tests, and must not be taken for one to hand out.
    let has_hidden = assignment.items.iter().any(Item::is_hidden);
    if has_hidden
        && dir.canonicalize().is_ok_and(|dir| sources(&assignment).any(|it| it.starts_with(&dir)))
    {
        return Err(Error::file(
            dir,
            "it holds your hidden tests, so nothing was written; choose another folder",
        ));
    }
    let is_the_source = |path: &Path| {
        path.canonicalize().is_ok_and(|real| sources(&assignment).any(|it| it == real))
    };
    let files = project.files().map(|(name, content)| (dir.join(name), content));
    let files: Vec<(PathBuf, &[u8])> = files.filter(|(path, _)| !is_the_source(path)).collect();

    // Half a starter among somebody's own files would be worse than none.
    for (path, _) in &files {
        check_free(path)?;
    }
    for (path, content) in &files {
        create(path, content).map_err(|cause| Error::file(path, cause))?;
    }

    // Printing comes last, so that a closed pipe cannot cut the writing short.
    let mut out = io::stdout().lock();
    for (path, _) in &files {
        writeln!(out, "Wrote {}", path.display())?;
    }
    if *solution && !assignment.is_the_usual() {
        let name = assignment.exercise.name();
        writeln!(
            out,
            "\nThis solves the {name} assignment that is built in. Grade it to see what yours adds."
        )?;
    }
    writeln!(out, "\nNext, read {}", dir.join(HANDOUT).display())?;
    Ok(())
}

/// The assignment's own files, which need no copying into the folder that they are in.
fn sources(assignment: &Assignment) -> impl Iterator<Item = PathBuf> {
    let beside = |path: &PathBuf| {
        let files =
            assignment.files().into_iter().map(|(name, _)| path.with_file_name("").join(name));
        Vec::from_iter(files.chain([path.clone()]))
    };
    assignment.path.iter().flat_map(beside).flat_map(|path| path.canonicalize())
}

fn check_free(path: &Path) -> Result<(), Error> {
    // Unlike `exists`, this sees a link that leads nowhere.
    match path.symlink_metadata() {
        Ok(_) => {
            Err(Error::file(path, "already exists, so nothing was written; choose another folder"))
        }
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        Err(cause) => Err(Error::file(path, cause)),
    }
}

/// Fails rather than overwrite a file, even one that has appeared since the check.
fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(path)?.write_all(content)
}
