//! Reading the items that a teacher has added: commands, and what a person marks.

use std::path::{Component, Path, PathBuf};

use toml::Spanned;
use ttt_examiner::CheckId;

use crate::checks::Described;
use crate::exercise::Exercise;
use crate::fault::Fault;
use crate::file::{self, File, ManualOrPoints};
use crate::item::{Command, Item, Judge};

/// Decisions and `grades.csv` have their own use for these.
const RESERVED: [&str; 8] =
    ["points", "late", "student", "id", "grade", "percent", "provisional", "next"];
/// A teacher may have an item of their own by one of these names, as long as the check does not count.
const MAY_BE_OWN: [CheckId; 3] = [CheckId::Turn, CheckId::Names, CheckId::Tally];
const LONGEST_NAME: usize = 40;
const MAX_FILE_KILOBYTES: u64 = 16 << 10;

/// The commands and the manual items, as the file orders them.
pub(crate) fn read(file: &File, exercise: Exercise, folder: &Path) -> Result<Vec<Item>, Fault> {
    let mut all = Vec::new();
    for written in &file.command {
        let points = written.points.map(|points| points.0).or(file.points.is_none().then_some(1.0));
        let points =
            points.ok_or(Fault::at(&written.id, "this command is worth nothing: add points"))?;
        let (name, judge) =
            (written.id.get_ref().clone(), Judge::Command(command(written, folder)?));
        let is_partial =
            written.partial.as_ref().or(file.partial.as_ref()).is_some_and(|it| *it.get_ref());
        all.push((&written.id, Item { name, points, judge, is_partial, about: None }));
    }
    let mut manual = Vec::from_iter(&file.manual);
    manual.sort_by_key(|(name, _)| name.span().start);
    for (place, ManualOrPoints(written)) in manual {
        let (name, points, about) =
            (place.get_ref().clone(), written.points.0, written.about.clone());
        all.push((place, Item { name, points, judge: Judge::Person, is_partial: false, about }));
    }

    let checks = exercise
        .checks()
        .iter()
        .filter(|id| !MAY_BE_OWN.contains(id) || file.gives_points_for(id.name()));
    let mut taken: Vec<String> =
        checks.map(|id| id.name()).chain(RESERVED).map(str::to_owned).collect();
    for (place, ..) in &all {
        let name = place.get_ref();
        let is_plain = name.starts_with(char::is_alphanumeric)
            && name.ends_with(char::is_alphanumeric)
            && name.chars().all(|c| c.is_alphanumeric() || "-_ .".contains(c));
        let why = if !is_plain || name.chars().count() > LONGEST_NAME {
            format!(
                "'{name}' will not do as a name: use up to {LONGEST_NAME} letters, digits and dashes"
            )
        } else if taken.contains(&name.to_lowercase()) {
            format!("the name '{name}' is in use: choose another")
        } else if file.points.is_none() && file.named().all(|(needed, _)| needed != *place) {
            format!("no tier needs '{name}': add it to the needs of one")
        } else {
            taken.push(name.to_lowercase());
            continue;
        };
        return Err(Fault::at(place, why));
    }
    Ok(all.into_iter().map(|(_, item)| item).collect())
}

fn command(written: &file::Command, folder: &Path) -> Result<Command, Fault> {
    let words = written.run.get_ref().clone();
    if words.is_empty() && !written.hidden {
        return Err(Fault::at(
            &written.run,
            "run is empty: give the command, as in [\"python3\", \"test.py\"]",
        ));
    }
    if let [program] = &words[..]
        && program.contains(' ')
    {
        return Err(Fault::at(
            &written.run,
            format!("give each word by itself: {:?}", Vec::from_iter(program.split(' '))),
        ));
    }
    let read = |place: &Spanned<PathBuf>| {
        let name: PathBuf =
            place.get_ref().components().filter(|part| *part != Component::CurDir).collect();
        let content = match name.components().all(|part| matches!(part, Component::Normal(_))) {
            true => read_file(&folder.join(&name), MAX_FILE_KILOBYTES),
            false => Err("it is outside the assignment's folder".to_owned()),
        };
        let fault =
            |cause| format!("{} cannot be used ({cause}): put it beside this file", name.display());
        content
            .map(|content| (name.clone(), content))
            .map_err(|cause| Fault::at(place, fault(cause)))
    };
    let files =
        written.files.iter().flat_map(Spanned::get_ref).map(read).collect::<Result<_, _>>()?;
    Ok(Command { words, is_hidden: written.hidden, files })
}

/// The file's text with nothing left of what its hidden tests run or need.
pub(crate) fn public_text(file: &File, text: &str) -> String {
    let hidden = file.command.iter().filter(|it| it.hidden);
    let lists = hidden.flat_map(|it| it.files.iter().map(Spanned::span).chain([it.run.span()]));
    let (mut lists, mut text) = (Vec::from_iter(lists), text.to_owned());
    lists.sort_by_key(|list| list.start);
    // Going from the end leaves the places of the others as they were.
    lists.into_iter().rev().for_each(|list| text.replace_range(list, "[]"));
    text
}

/// A file's bytes, unless it is larger than the limit.
pub(crate) fn read_file(path: &Path, kilobytes: u64) -> Result<Vec<u8>, String> {
    ttt_program::read_at_most(path, kilobytes << 10)
        .map_err(|cause| cause.to_string())?
        .ok_or_else(|| format!("it is past the limit of {kilobytes} KB"))
}
