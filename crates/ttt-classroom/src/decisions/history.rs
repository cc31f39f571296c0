//! Which version of a submission each decision was made for, in a hidden file beside the decisions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use ttt_program::Error;

use super::Decision;
use super::value::Value;
use crate::output;
use crate::student::plain;
use crate::tested::verdict_name;

const FORMAT: u32 = 1;

pub(super) struct History {
    path: PathBuf,
    stored: Stored,
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    format: u32,
    /// By identity, the version in the last report, which is what a new decision is about.
    reported: BTreeMap<String, String>,
    /// The version that each decision was about.
    decided: BTreeMap<String, String>,
}

impl History {
    pub(super) fn read(decisions: &Path) -> Result<Self, Error> {
        let path = decisions.with_file_name(format!(
            ".{}.versions",
            decisions.file_name().unwrap_or_default().display()
        ));
        let stored = match fs::read(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Stored::default(),
            Err(cause) => return Err(Error::file(&path, cause)),
            Ok(bytes) => serde_json::from_slice(&bytes).ok().filter(|it: &Stored| it.format == FORMAT).ok_or_else(|| {
                Error::file(&path, "it is damaged, or from a newer ttt: delete it to take every decision as up to date")
            })?,
        };
        Ok(Self { path, stored })
    }

    /// `None` if the submission has never been reported on.
    pub(super) fn version_seen(&self, decision: &Decision) -> Option<&str> {
        let Stored { reported, decided, .. } = &self.stored;
        decided.get(&key(decision)?).or(reported.get(&decision.identity)).map(String::as_str)
    }

    pub(super) fn write(
        &self,
        decisions: &[Decision],
        versions: BTreeMap<String, String>,
    ) -> Result<(), Error> {
        let seen = |decision: &Decision| {
            let version = self
                .version_seen(decision)
                .or(versions.get(&decision.identity).map(String::as_str));
            Some((key(decision)?, version?.to_owned()))
        };
        let decided = decisions.iter().filter_map(seen).collect();
        let stored = Stored { format: FORMAT, decided, reported: versions };
        output::replace(&self.path, &serde_json::to_vec_pretty(&stored).map_err(io::Error::from)?)
    }
}

/// A new value or comment makes a new decision. Saving the file in another way does not.
fn key(Decision { identity, item, value, comment, .. }: &Decision) -> Option<String> {
    let value = match value.as_ref()? {
        Value::Verdict(verdict) => verdict_name(*verdict).to_owned(),
        Value::Mark(points) => points.to_string(),
        Value::Whole(grade) => grade.to_string(),
        Value::Late(is_late) => is_late.to_string(),
    };
    Some(format!("{identity} {item} {value} {}", plain(comment)))
}
