//! What tells one assignment from another, although its file is edited and its folder is moved.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use ttt_assignment::Assignment;

use crate::gradebook::Gradebook;
use crate::output::folder_of;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Subject {
    /// A built-in assignment's name, or the path to the assignment's file from the decisions.
    assignment: String,
    /// The name of its exercise.
    kind: String,
    pub(super) column: Option<FilledColumn>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct FilledColumn {
    pub(super) identity: String,
    name: String,
}

impl Subject {
    pub(crate) fn new(assignment: &Assignment, decisions: &Path) -> Self {
        let kind = assignment.exercise.name().to_owned();
        let file = assignment.path.as_deref().map(|file| relative_path(folder_of(decisions), file));
        let assignment = file.map_or(kind.clone(), |file| file.display().to_string());
        Self { assignment, kind, column: None }
    }

    pub(crate) fn filling(self, gradebook: Option<&Gradebook>) -> Self {
        let column = gradebook.map(|Gradebook { column, .. }| FilledColumn {
            identity: column.identity().to_owned(),
            name: column.name.clone(),
        });
        Self { column, ..self }
    }

    /// How this differs from the subject of a later run, as a clause, if it does.
    pub(super) fn difference(&self, now: &Self) -> Option<String> {
        let columns = self.column.as_ref().zip(now.column.as_ref());
        if self.assignment != now.assignment {
            Some(format!("they were made for {}, and this is {}", self.assignment, now.assignment))
        } else if self.kind != now.kind {
            Some(format!(
                "they were made for the {} exercise, and this is the {} one",
                self.kind, now.kind
            ))
        } else {
            let (old, new) = columns.filter(|(old, new)| old.identity != new.identity)?;
            Some(format!("they were made for the column {}, and this is {}", old.name, new.name))
        }
    }
}

/// The path that leads from a folder to a file.
fn relative_path(folder: &Path, file: &Path) -> PathBuf {
    let [folder, file] = [folder, file].map(|path| path.canonicalize().unwrap_or(path.to_owned()));
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(file.components().skip(shared)).collect()
}
