//! A download that is all in one folder, which may hold a class or one student's work.

use std::collections::BTreeSet;
use std::path::Path;

use ttt_runner::build::Language;
use ttt_runner::files::has_extension;

use super::download::Entry;
use super::layout::Layout;
use crate::gradebook::Lists;
use crate::names::plain;
use crate::platforms::is_upload;

/// What the files of one game are called. A class's are called after people.
const PARTS_OF_A_GAME: [&str; 18] = [
    "tictactoe",
    "memory",
    "card",
    "catch",
    "button",
    "ttt",
    "main",
    "program",
    "game",
    "board",
    "player",
    "cell",
    "grid",
    "test",
    "utils",
    "form",
    "designer",
    "app",
];

/// Takes away the outer folders if they hold a class, and keeps them if they hold one student's
/// work. An `Err` says why it could be either.
pub(super) fn strip(
    entries: Vec<Entry>,
    layout: Option<Layout>,
    lists: Lists,
) -> Result<Vec<Entry>, String> {
    let (mut wrappers, mut inner) = (Vec::new(), None::<Vec<Entry>>);
    while let Some((top, inside)) = only_folder(inner.as_ref().unwrap_or(&entries)) {
        wrappers.push(top);
        inner = Some(inside);
    }
    let Some(inside) = inner.filter(|_| layout != Some(Layout::Single)) else { return Ok(entries) };
    let names: BTreeSet<String> = inside.iter().map(|entry| entry.split().0).collect();
    let is_person = |name: &String| {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        // A clone's name ends in its owner's login.
        let mut ends = name.match_indices('-').map(|(at, _)| &name[at + 1..]);
        lists.knows(name)
            || lists.knows(&stem)
            || lists.roster.is_some() && ends.any(|it| lists.knows(it))
    };
    let is_project = |name: &String| {
        name == "src" || has_extension(name.as_ref(), &["sln", "csproj", "vbproj", "toml"])
    };
    let sources = names.iter().filter(|name| Language::of(name.as_ref()).is_some());
    let (parts, others): (Vec<_>, Vec<_>) = sources.partition(|name| is_part_of_a_game(name));

    let is_class = if layout.is_some() {
        !names.is_empty()
    } else if wrappers.iter().any(|top| is_upload(top) || is_person(top) || top == "src") {
        false
    } else if names.iter().any(|name| is_upload(name) || is_person(name)) {
        true
    } else if names.iter().any(is_project) {
        false
    } else if let (Some(part), Some(other)) = (parts.first(), others.first()) {
        return Err(format!(
            "{part} and {other} may be one student's files, or two students': say --layout single or --layout plain"
        ));
    } else {
        let work = inside.iter().filter(|entry| !entry.is_nobodys()).map(|entry| entry.split().0);
        work.collect::<BTreeSet<_>>().len() > 1 && parts.is_empty()
    };
    Ok(if is_class { inside } else { entries })
}

/// The name of the folder that all work is in, and what is in it.
fn only_folder(entries: &[Entry]) -> Option<(String, Vec<Entry>)> {
    let work = || entries.iter().filter(|entry| !entry.is_nobodys());
    let top = work().next()?.split().0;
    work().all(|entry| !entry.is_loose() && entry.split().0 == top).then(|| {
        let inside = work().map(|entry| Entry {
            path: entry.split().1.to_owned(),
            content: entry.content.clone(),
        });
        (top.clone(), inside.filter(|entry| entry.path != Path::new("")).collect())
    })
}

fn is_part_of_a_game(file: &str) -> bool {
    let stem = plain(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    let rest = PARTS_OF_A_GAME.iter().fold(stem.clone(), |rest, word| rest.replace(word, ""));
    rest != stem && rest.chars().all(|c| c.is_ascii_digit())
}
