//! From the rows of the file to decisions, each with the submission and the scale that it was made for.

use std::collections::{BTreeMap, HashMap};

use ttt_assignment::Assignment;
use ttt_program::Error;

use super::file::Row;
use super::format_1::Wanted;
use super::history::Recorded;
use super::naming::{Candidate, NameIndex, loosely};
use super::stored::Stored;
use super::value::{self, Value};
use crate::decided::{Change, PRIVATE};
use crate::names::plain;
use crate::numbers::{digits, number};

/// All that the rows are read against, other than who is in the class.
pub(super) struct Setting<'a, 'b> {
    pub(super) stored: &'b Stored,
    pub(super) assignment: &'a Assignment,
    /// What the gradebook's column is worth.
    pub(super) maximum: Option<f64>,
}

/// One row that has a value or a comment.
pub(super) struct Decision<'a> {
    pub(super) identity: &'a str,
    pub(super) item: String,
    /// A value is not read by any scale but its own.
    pub(super) value: Option<Value>,
    /// The row as it is written.
    pub(super) row: Row,
    /// The version that the teacher had seen. `None` if no report has shown the submission yet.
    pub(super) version: Option<String>,
    pub(super) scale: String,
    pub(super) has_old_scale: bool,
    pub(super) key: String,
    /// How many rows have that key.
    pub(super) count: usize,
}

#[derive(Default)]
pub(super) struct Read<'a> {
    pub(super) by_page: HashMap<&'a str, Vec<Decision<'a>>>,
    /// Each row whose value is still empty, by its page and its item.
    pub(super) unanswered: HashMap<(&'a str, String), Row>,
    /// The history of the rows whose student or item has gone since, and may come back.
    pub(super) set_aside: BTreeMap<String, Recorded>,
    /// A remark for each of those rows.
    pub(super) passed_over: Vec<String>,
}

pub(super) fn read<'a>(
    setting: &Setting<'a, '_>,
    names: &NameIndex<'a>,
) -> Result<Read<'a>, Error> {
    let Stored { path, rows, history, .. } = setting.stored;
    let (keys, mut counts) = (Vec::from_iter(rows.iter().map(key)), HashMap::<&str, usize>::new());
    keys.iter().for_each(|key| *counts.entry(key).or_default() += 1);
    let mut read = Read::default();
    for (row, key) in rows.iter().zip(&keys) {
        let fault = |why| Error::file(path, format!("line {}: {why}", row.line));
        let recorded = history.rows.get(key).filter(|it| counts[&**key] <= it.count);
        let item = value::item(setting.assignment, &row.item, !row.value.is_empty());
        let renamed = recorded.filter(|_| !names.has(&row.student));
        let renamed = renamed.and_then(|it| names.with_identity(&it.identity));
        let (about, item) =
            match (renamed.map_or_else(|| names.find(&row.student), Ok), item, recorded) {
                (Ok(about), Ok(item), _) => (about, item),
                // It is a question from another class or assignment, and decides nothing.
                _ if !row.is_filled() => continue,
                (_, item, Some(recorded)) if item.is_err() || !names.has(&row.student) => {
                    let gone = if item.is_err() { &row.item } else { &row.student };
                    read.passed_over.push(format!(
                        "Passed over: line {} of the decisions, for {gone} is no longer there.",
                        row.line
                    ));
                    read.set_aside.insert(key.clone(), recorded.clone());
                    continue;
                }
                (Err(why), ..) | (_, Err(why), _) => return Err(fault(why)),
            };
        let asks = row.value.is_empty() && !row.item.is_empty();
        read.unanswered.extend(asks.then(|| ((about.page, item.clone()), row.clone())));
        if !row.is_filled() {
            continue;
        }
        let (version, scale) = made_for(row, about, &item, recorded, setting);
        let has_old_scale =
            !row.value.is_empty() && scale != value::scale(setting.assignment, &item);
        let value = (!row.value.is_empty() && !has_old_scale)
            .then(|| value::read(setting.assignment, &item, &row.value, setting.maximum));
        let decision = Decision {
            identity: about.identity,
            item,
            value: value.transpose().map_err(fault)?,
            row: row.clone(),
            version,
            scale,
            has_old_scale,
            key: key.clone(),
            count: counts[&**key],
        };
        let others = read.by_page.entry(about.page).or_default();
        if let Some(Decision { row: Row { line, .. }, item, .. }) =
            others.iter().find(|other| other.contradicts(&decision))
        {
            return Err(fault(format!(
                "line {line} decides {item} for the same submission in another way: keep one"
            )));
        }
        others.push(decision);
    }
    Ok(read)
}

impl Decision<'_> {
    /// Why it no longer counts for this version of its submission, if it does not. A private note always does.
    pub(super) fn change(&self, version: &str) -> Option<Change> {
        match &self.version {
            Some(seen) if seen != version && self.item != PRIVATE => Some(Change::Submission),
            _ => self.has_old_scale.then_some(Change::Scale),
        }
    }

    fn contradicts(&self, other: &Self) -> bool {
        let values = self.value.as_ref().zip(other.value.as_ref());
        (&self.item, &self.version) == (&other.item, &other.version)
            && values
                .is_some_and(|(one, other)| one != other && ![one, other].contains(&&Value::Auto))
    }
}

/// The version and the scale that a row was written for. A new row is about the last report.
fn made_for(
    row: &Row,
    about: &Candidate,
    item: &str,
    recorded: Option<&Recorded>,
    setting: &Setting,
) -> (Option<String>, String) {
    let (assignment, history) = (setting.assignment, &setting.stored.history);
    if let Some(Recorded { version, scale, .. }) = recorded {
        return (Some(version.clone()), scale.clone());
    }
    let value = value::read(assignment, item, &row.value, None).ok();
    let wanted = Wanted {
        identity: about.identity,
        item,
        typed: &row.value,
        value: value.as_ref(),
        comment: &row.comment,
    };
    let (version, scale) = history.of_format_1.find(&wanted).unzip();
    let scale = scale.flatten().or_else(|| history.scales.get(item).cloned());
    (
        version.or_else(|| history.reported.get(about.identity).cloned()),
        scale.unwrap_or_else(|| value::scale(assignment, item)),
    )
}

/// A new value or comment makes a new decision. Saving the file in another way does not.
fn key(Row { student, item, value, comment, .. }: &Row) -> String {
    let parts = value.split('/').map(|part| {
        let (figure, unit) = part.strip_suffix('%').map_or((part, ""), |figure| (figure, "%"));
        number(figure.trim()).map_or(part.to_lowercase(), |number| format!("{number}{unit}"))
    });
    let value = Vec::from_iter(parts).join("/");
    // Two students' names may differ in nothing but an accent or their order, so a name is kept whole.
    let student =
        if digits(student).is_empty() { ttt_text::normalised(student) } else { loosely(student) };
    [student, item.to_lowercase(), value, plain(comment)].join("|")
}
