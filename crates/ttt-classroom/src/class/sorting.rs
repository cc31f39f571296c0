//! Sorting a download's files by student. Two people must never be taken for one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::download::{Content, Entry};
use super::upload::{Layout, Upload, first_name_of};
use crate::gradebook::Gradebook;
use crate::student::{Platform, Student};

/// All that one student handed in.
#[derive(Default)]
pub(super) struct HandedIn {
    pub(super) late: bool,
    /// The number that Canvas gave the latest file.
    pub(super) upload: Option<u64>,
    /// Each file under the name that it is to have.
    pub(super) files: BTreeMap<PathBuf, Content>,
}

/// An `Err` says how the names can be read in two ways, and what settles it.
pub(super) fn sort(
    entries: &[Entry],
    layout: Option<Layout>,
    gradebook: Option<&Gradebook>,
) -> Result<BTreeMap<Student, HandedIn>, String> {
    let tops: BTreeSet<String> = entries.iter().map(|entry| entry.split().0).collect();
    let mut uploads =
        if layout == Some(Layout::Plain) { BTreeMap::new() } else { read(tops, gradebook)? };
    if layout.is_none() {
        drop_lookalikes(&mut uploads, gradebook)?;
    }
    let mut class: BTreeMap<Student, HandedIn> = BTreeMap::new();
    let mut latest_first: Vec<&Entry> = entries.iter().collect();
    latest_first.sort_by_cached_key(|entry| {
        std::cmp::Reverse((
            uploads.get(&entry.split().0).and_then(|it| it.number),
            entry.path.clone(),
        ))
    });
    for entry in latest_first {
        let (top, rest) = entry.split();
        let upload = uploads.get(&top);
        let stem = Path::new(&top).file_stem().unwrap_or_default().to_string_lossy();
        // Canvas renames a repeated upload, so the latest gets its first name back. An earlier
        // file keeps a name such as `part-1.py`, for it may be another file and not a version.
        let (student, names) = match (upload, entry.is_loose()) {
            (Some(it), true) => {
                (it.student.clone(), vec![first_name_of(&it.file).into(), it.file.clone().into()])
            }
            (Some(it), false) => (it.student.clone(), vec![rest.to_owned(), entry.path.clone()]),
            (None, true) => {
                (Student::named(stem.trim_end_matches(".tar")), vec![entry.path.clone()])
            }
            (None, false) => (Student::named(&top), vec![rest.to_owned()]),
        };
        let handed_in = class.entry(student).or_default();
        handed_in.late |= upload.is_some_and(|upload| upload.late);
        handed_in.upload = handed_in.upload.max(upload.and_then(|upload| upload.number));
        let name = names.into_iter().find(|name: &PathBuf| !handed_in.files.contains_key(name));
        handed_in.files.extend(name.zip(entry.content.clone()));
    }
    Ok(class)
}

/// The likeliest reading of each name that a platform could have made.
fn read(
    tops: BTreeSet<String>,
    gradebook: Option<&Gradebook>,
) -> Result<BTreeMap<String, Upload>, String> {
    let all: Vec<(Vec<Upload>, String)> =
        tops.into_iter().map(|top| (Upload::readings(&top), top)).collect();
    // Files that were uploaded for one assignment have numbers that lie close together.
    let sure = all
        .iter()
        .filter_map(|(readings, _)| readings.first().filter(|_| readings.len() == 1)?.number);
    let sure: Vec<u64> = sure.collect();
    let mut uploads = BTreeMap::new();
    for (mut readings, top) in all {
        let rank = |upload: &Upload| {
            let known = gradebook.and_then(|book| book.confirms(&upload.student));
            let distance = sure.iter().map(|sure| sure.abs_diff(upload.number.unwrap_or(0))).min();
            (known != Some(true), known.is_none(), distance)
        };
        readings.sort_by_key(rank);
        if let [first, second, ..] = &readings[..]
            && rank(first) == rank(second)
            && !rank(first).1
        {
            let [one, other] = [first, second].map(|it| it.student.id.clone().unwrap_or_default());
            return Err(format!(
                "{top} may be from user {one} or from user {other}: take the other number out of its name"
            ));
        }
        uploads.extend(readings.into_iter().next().map(|upload| (top, upload)));
    }
    Ok(uploads)
}

/// `hw_3_2024_ann.c` and `hw_3_2024_bo.c` only look like two files from Canvas's user 3.
fn drop_lookalikes(
    uploads: &mut BTreeMap<String, Upload>,
    gradebook: Option<&Gradebook>,
) -> Result<(), String> {
    let mut by_id: BTreeMap<String, Vec<(String, Upload)>> = BTreeMap::new();
    for (top, upload) in
        uploads.iter().filter(|(_, it)| it.student.platform == Some(Platform::Canvas))
    {
        let id = upload.student.id.clone().unwrap_or(upload.student.name.clone());
        by_id.entry(id).or_default().push((top.clone(), upload.clone()));
    }
    let is_only_user = by_id.len() == 1;
    for files in by_id.values().filter(|files| files.len() > 1 && files[0].1.student.id.is_some()) {
        let numbers: BTreeSet<_> = files.iter().map(|(_, upload)| upload.number).collect();
        let repeats = numbers.len() < files.len();
        let known = gradebook.map(|book| book.confirms(&files[0].1.student));
        match known {
            Some(Some(true)) => continue,
            _ if !repeats && !is_only_user => continue,
            Some(None) => {}
            _ if repeats && is_only_user => {}
            _ => {
                return Err(format!(
                    "{} and {} may be one student's uploads to Canvas, or two students' files: \
                     say --layout platform or --layout plain",
                    files[0].0, files[1].0
                ));
            }
        }
        uploads.retain(|top, _| files.iter().all(|(lookalike, _)| lookalike != top));
    }
    Ok(())
}
