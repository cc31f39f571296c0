//! Which of the files in a folder are somebody's work.

use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

/// What tools leave behind, which is never the student's program.
pub const LITTER: [&str; 14] = [
    "__MACOSX",
    "__pycache__",
    "bin",
    "obj",
    "target",
    "venv",
    "site-packages",
    "node_modules",
    "x64",
    "x86",
    "Debug",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
];

const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "bmp", "ico"];

/// Whether a file of a submission is no part of the student's work.
pub fn is_litter(file: &Path) -> bool {
    is_of_a_tool(file) && !(is_in_bin(file) && has_extension(file, &PICTURES))
}

/// Visual Studio runs a program in a folder under `bin`, so students put its pictures there.
fn is_in_bin(path: &Path) -> bool {
    let is_bin =
        |folder: &Path| folder.ends_with("bin") && !folder.parent().is_some_and(is_of_a_tool);
    path.ancestors().any(is_bin)
}

/// Whether a path within a submission is hidden, or lies in a tool's output. One that climbs
/// out of the submission is not, so that it is refused rather than passed over.
pub fn is_of_a_tool(path: &Path) -> bool {
    let mut in_source = false;
    stays_inside(path)
        && path.iter().map(|part| part.to_string_lossy()).any(|part| {
            // Cargo keeps sources in `src/bin`.
            let litter =
                part.starts_with('.') || LITTER.contains(&&*part) && !(in_source && part == "bin");
            in_source = part == "src";
            litter
        })
}

/// Whether a path ends in one of these extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// The plain files under a folder, in order, as paths from it. Links are not followed.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let inside = move |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let is_work = move |entry: &walkdir::DirEntry| {
        // A virtual environment may have any name. Some students make one around their own files.
        let is_environment =
            ["Scripts", "Lib", "lib", "Include", "include", "share"].iter().any(|name| {
                entry.file_name() == *name && entry.path().with_file_name("pyvenv.cfg").exists()
            });
        let path = inside(entry.path());
        !is_environment && (!is_litter(&path) || entry.file_type().is_dir() && is_in_bin(&path))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_work);
    entries
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(move |entry| inside(entry.path()))
}

pub(crate) fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_)))
}
