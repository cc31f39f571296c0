//! Reading the history that release 1.1.0 wrote. It names a decision by what it meant, and holds
//! only the version of the submission. The next run writes it in the present format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::value::{self, Value};
use crate::names::plain;
use crate::numbers::number;
use crate::tested::verdict_name;

/// Each version, by a key of the form `IDENTITY ITEM VALUE COMMENT`.
#[derive(Default, Deserialize)]
pub(super) struct OldDecisions(BTreeMap<String, String>);

/// One row of decisions, with what it means now if it still means anything.
pub(super) struct Wanted<'a> {
    pub(super) identity: &'a str,
    pub(super) item: &'a str,
    pub(super) typed: &'a str,
    pub(super) value: Option<&'a Value>,
    pub(super) comment: &'a str,
}

impl OldDecisions {
    /// The version that a decision was made for, and its scale where that shows it to have changed.
    pub(super) fn find(&self, wanted: &Wanted) -> Option<(String, Option<String>)> {
        let (start, end) = (
            format!("{} {} ", wanted.identity, wanted.item),
            format!(" {}", plain(wanted.comment)),
        );
        let meant = wanted.value.map(|value| match value {
            Value::Verdict(verdict) => verdict_name(*verdict).to_owned(),
            Value::Mark(points) => points.to_string(),
            Value::Whole(grade) => grade.to_string(),
            Value::Late(lateness) => (lateness.days() > 0).to_string(),
            Value::Auto => String::new(),
        });
        let entries = self
            .0
            .range(start.clone()..)
            .map_while(|(key, version)| Some((key.strip_prefix(&start)?, version)));
        entries.filter_map(|(rest, version)| Some((rest.strip_suffix(&end)?, version))).find_map(
            |(stored, version)| {
                if meant.as_deref() == Some(stored) {
                    return Some((version.clone(), None));
                }
                // A whole grade was stored as `12/20`.
                let (points, out_of) = stored.split_once('/')?;
                let is_this =
                    number(wanted.typed.split('/').next()?.trim()) == Some(number(points)?);
                is_this.then(|| (version.clone(), number(out_of).map(value::out_of)))
            },
        )
    }
}
