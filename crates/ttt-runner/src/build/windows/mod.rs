//! Making code that was written on Windows build and run here as it did there.

use std::ffi::OsStr;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use super::sources::{Language, Source, read_text};
use crate::files::{self, has_extension};
use crate::process::Program;

const HEADERS: [(&str, &str); 9] = [
    ("always.h", include_str!("always.h")),
    ("supplied.h", include_str!("supplied.h")),
    ("conio.h", include_str!("conio.h")),
    ("windows.h", include_str!("windows.h")),
    ("mmsystem.h", include_str!("mmsystem.h")),
    ("process.h", "#include <stdlib.h>\n"),
    ("tchar.h", ""),
    ("stdafx.h", ""),
    ("pch.h", ""),
];
/// What beginners hand to `system`, and what each does here.
const COMMANDS: [(&str, &str); 6] = [
    ("cls", r"printf '\033[H\033[2J'"),
    ("chcp", ""),
    ("color", ""),
    ("mode", ""),
    ("pause", ""),
    ("title", ""),
];
/// Swing takes this class as its look and feel.
pub(super) const SWING: &str = include_str!("TttLookAndFeel.java");

/// Saves each source file again as plain UTF-8, and makes each path in it lead to its file.
pub(super) fn adapt_files(root: &Path) -> io::Result<()> {
    let all: Vec<PathBuf> = files::list(root).collect();
    let is_code =
        |file: &&PathBuf| Language::of(file).is_some() || has_extension(file, &["h", "hpp"]);
    for file in all.iter().filter(is_code) {
        let Some(text) = read_text(&root.join(file)) else { continue };
        // Ctrl-Z ends a text file there.
        let text = text.split('\x1a').next().unwrap_or_default();
        fs::write(root.join(file), without_declared_encoding(text))?;
        link_with_backslashes(root, file.parent().unwrap_or(file), text, &all);
        for written in text.split(['"', '\'', '\n']) {
            let Some(meant) = file_meant_by(written, &all) else { continue };
            for name in [written.to_owned(), written.replace(r"\\", r"\")] {
                for folder in [file.parent().unwrap_or(file), Path::new("")] {
                    link(root, &folder.join(&name), meant);
                }
            }
        }
    }
    // Visual Studio runs a program in `bin/Debug`, or in a folder within that which names a framework.
    for file in all.iter().filter(|file| files::is_of_a_tool(file)) {
        let is_output = |part: &&OsStr| {
            ["bin", "Debug", "Release"].iter().any(|it| part == it)
                || part.to_string_lossy().starts_with("net")
        };
        link(root, &file.iter().filter(|part| !is_output(part)).collect::<PathBuf>(), file);
    }
    Ok(())
}

/// A program may join a path as it runs, as in `"cards\\" + name`. So if its text has a folder's name
/// before a backslash, all that is in that folder can be reached with backslashes too.
fn link_with_backslashes(root: &Path, beside: &Path, text: &str, all: &[PathBuf]) {
    for inner in all.iter().filter_map(|file| file.strip_prefix(beside).ok()) {
        let top = inner.iter().next().unwrap_or_default().to_string_lossy();
        for path in inner.ancestors().filter(|_| text.contains(&format!("{top}\\"))) {
            let written = path.to_string_lossy().replace('/', "\\");
            for name in [format!(".\\{written}"), written] {
                link(root, &beside.join(name), &beside.join(path));
            }
        }
    }
}

/// Python would believe a first line such as `# coding: cp1252`, which is no longer true.
fn without_declared_encoding(text: &str) -> String {
    let line = |(number, line): (usize, &str)| match number < 2 && line.starts_with('#') {
        true => line.replace("coding:", "coding").replace("coding=", "coding"),
        false => line.to_owned(),
    };
    text.split_inclusive('\n').enumerate().map(line).collect()
}

/// The file whose path ends most like this one, in any letter case and with either slash.
fn file_meant_by<'a>(written: &str, all: &'a [PathBuf]) -> Option<&'a Path> {
    written
        .rsplit_once('.')
        .filter(|(_, end)| (1..=4).contains(&end.len()) && written.len() < 200)?;
    let parts = || written.rsplit(['/', '\\']).filter(|part| !part.is_empty());
    let shared = |file: &Path| {
        file.iter()
            .rev()
            .zip(parts())
            .take_while(|(own, part)| own.eq_ignore_ascii_case(part))
            .count()
    };
    all.iter().map(PathBuf::as_path).filter(|file| shared(file) > 0).max_by_key(|file| shared(file))
}

/// A backslash is an ordinary letter here, so a link can have just the name that was written.
fn link(root: &Path, name: &Path, file: &Path) {
    let deeper = |depth: usize, part| match part {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::RootDir | Component::Prefix(_) => None,
    };
    if name.components().try_fold(0, deeper).is_some() {
        // This fails where the name leads to a file already, and then no link is needed.
        let _ = fs::create_dir_all(root.join(name).parent().unwrap_or(root));
        let _ = symlink(root.join(file), root.join(name));
    }
}

/// Writes the headers that Windows has, and any such as `<Stdio.h>` that it finds in another case.
pub(super) fn write_headers<'a>(
    folder: &Path,
    sources: impl Iterator<Item = &'a Source>,
) -> io::Result<()> {
    let includes =
        sources.flat_map(|source| source.text.lines()).filter(|line| line.contains("include"));
    for name in includes.filter_map(|line| line.split(['<', '>', '"']).nth(1)) {
        let is_plain = name.chars().all(|c| c.is_ascii_alphabetic() || c == '.');
        if is_plain && name != name.to_lowercase() {
            fs::write(folder.join(name), format!("#include <{}>\n", name.to_lowercase()))?;
        }
    }
    HEADERS.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

/// Visual C++ takes `void main`, and on Windows flushing the input throws it away.
pub(super) fn adapt_c(text: &str) -> String {
    text.replace("void main", "int main").replace("fflush(stdin)", "TTT_DISCARD_INPUT")
}

/// The program, with Windows's own commands at the end of its `PATH`.
pub(super) fn with_commands(program: Program, out: &Path) -> io::Result<Program> {
    // A build may have left links about, so the folder gets a name that it could not know.
    let folder = tempfile::tempdir_in(out.parent().unwrap_or(out))?.keep();
    for (name, script) in COMMANDS {
        for name in [name.to_owned(), name.to_uppercase()] {
            fs::write(folder.join(&name), format!("#!/bin/sh\n{script}\n"))?;
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o700))?;
        }
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(env::split_paths(&path).chain([folder])).unwrap_or(path);
    Ok(program.with_variable("PATH", path))
}
