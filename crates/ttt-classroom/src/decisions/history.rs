//! What each decision was made for, in a hidden file beside the decisions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use ttt_program::Error;

use super::format_1::OldDecisions;
use super::subject::Subject;
use crate::output;

const FORMAT: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct History {
    format: u32,
    /// Format 1 has none.
    pub(super) subject: Option<Subject>,
    /// What the last report showed, which is what a new decision is about: the version of each
    /// submission by its identity, and the scale of each item.
    pub(super) reported: BTreeMap<String, String>,
    #[serde(default)]
    pub(super) scales: BTreeMap<String, String>,
    /// By the key of a row.
    #[serde(default)]
    pub(super) rows: BTreeMap<String, Recorded>,
    #[serde(default, rename = "decided", skip_serializing)]
    pub(super) of_format_1: OldDecisions,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Recorded {
    /// This finds the submission again after its student's name has changed.
    pub(super) identity: String,
    pub(super) version: String,
    pub(super) scale: String,
    /// How many rows said just this. One more means that the teacher has decided the same again.
    pub(super) count: usize,
}

impl History {
    /// The history of these decisions, if they have one.
    pub(super) fn read(decisions: &Path) -> Result<Option<Self>, Error> {
        let path = beside(decisions);
        match fs::read(&path) {
            // With its decisions gone, a history is about nothing.
            _ if !decisions.exists() => Ok(None),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::file(&path, cause)),
            Ok(bytes) => serde_json::from_slice(&bytes).ok().filter(|it: &Self| (1..=FORMAT).contains(&it.format)).map(Some).ok_or_else(|| {
                Error::file(&path, "it is damaged, or from a newer ttt: delete it, and add --same-assignment to take every decision as up to date")
            }),
        }
    }

    pub(super) fn write(self, decisions: &Path) -> Result<(), Error> {
        let json = serde_json::to_vec_pretty(&Self { format: FORMAT, ..self });
        output::replace(&beside(decisions), &*json.map_err(io::Error::from)?)
    }
}

fn beside(decisions: &Path) -> PathBuf {
    let name = decisions.file_name().unwrap_or_default().display();
    decisions.with_file_name(format!(".{name}.versions"))
}
