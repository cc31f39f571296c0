//! What the teacher has decided, in a CSV file that outlives every run.
//!
//! The `file` has rows, `naming` finds whose each one is, and `value` reads what it decides. The
//! `history` tells which version of a submission the teacher had seen.

mod file;
mod history;
mod naming;
mod value;

use std::path::{Path, PathBuf};

use ttt_assignment::Assignment;
use ttt_program::Error;

use self::history::History;
pub(crate) use self::naming::Candidate;
use self::value::Value;
use crate::decided::Decided;
use crate::row::Row;

/// One row of the file.
struct Decision {
    /// The page of the submission that it is about.
    page: String,
    identity: String,
    item: String,
    value: Option<Value>,
    comment: String,
    line: usize,
}

pub(crate) struct Decisions<'a> {
    pub(crate) path: PathBuf,
    all: Vec<Decision>,
    candidates: Vec<Candidate<'a>>,
    history: History,
}

impl<'a> Decisions<'a> {
    /// Read before any grading, so that a slip does not cost an evening. The file need not exist.
    pub(crate) fn read(
        path: &Path,
        assignment: &Assignment,
        candidates: Vec<Candidate<'a>>,
    ) -> Result<Self, Error> {
        let mut all: Vec<Decision> = Vec::new();
        for row in file::read(path)? {
            let fault = |why| Error::file(path, format!("line {}: {why}", row.line));
            let about = naming::find(&row.student, &candidates);
            let (about, (item, value)) =
                match (about, value::read(assignment, &row.item, &row.value)) {
                    (Ok(about), Ok(decision)) => (about, decision),
                    // It is a question from another class or assignment, and decides nothing.
                    _ if row.value.is_empty() && row.comment.is_empty() => continue,
                    (Err(why), _) | (_, Err(why)) => return Err(fault(why)),
                };
            let (page, identity) = (about.page.clone(), about.identity.clone());
            let clashes = |other: &&Decision| {
                (&other.page, &other.item) == (&page, &item)
                    && other.value.is_some()
                    && value.is_some()
                    && other.value != value
            };
            if let Some(other) = all.iter().find(clashes) {
                return Err(fault(format!(
                    "line {} decides {item} for the same submission in another way: keep one",
                    other.line
                )));
            }
            all.push(Decision {
                page,
                identity,
                item,
                value,
                comment: row.comment,
                line: row.line,
            });
        }
        Ok(Self { path: path.to_owned(), all, candidates, history: History::read(path)? })
    }

    /// Whether anything is decided about the submission that has this page.
    pub(crate) fn has_value_for(&self, page: &str) -> bool {
        self.all.iter().any(|it| it.page == page && it.value.is_some())
    }

    /// `version` tells the submission's files from any that it had before.
    pub(crate) fn about(&self, page: &str, version: &str) -> Decided {
        let mut decided = Decided::default();
        for decision in self.all.iter().filter(|it| it.page == page) {
            let Decision { item, value, comment, .. } = decision;
            match value.clone() {
                Some(Value::Verdict(verdict)) => _ = decided.verdicts.insert(item.clone(), verdict),
                Some(Value::Mark(points)) => _ = decided.marks.insert(item.clone(), points),
                Some(Value::Whole(grade)) => decided.whole = Some(grade),
                Some(Value::Late(is_late)) => decided.late = Some(is_late),
                None => {}
            }
            let remark = (item.clone(), comment.clone());
            decided.comments.extend(
                Some(remark).filter(|it| !comment.is_empty() && !decided.comments.contains(it)),
            );
            let is_stale = value.is_some()
                && self.history.version_seen(decision).is_some_and(|seen| seen != version);
            decided.stale.extend(is_stale.then(|| item.clone()));
        }
        decided
    }

    /// Adds a row for each open question that has none, and notes what the teacher can now see.
    pub(crate) fn update(&self, rows: &[Row]) -> Result<(), Error> {
        let mut added = Vec::new();
        for row in rows {
            let has_row =
                |item: &str| self.all.iter().any(|it| it.page == row.page && it.item == item);
            for question in row.graded.questions().iter().filter(|it| !has_row(it.item)) {
                let new = [naming::label(&row.page, &self.candidates), question.item.to_owned()];
                added.extend(Some(new).filter(|new| !added.contains(new)));
            }
        }
        file::append(&self.path, &added)?;
        // Whoever has no row has handed in nothing, which is a version too.
        let version =
            |page: &str| rows.iter().find(|row| row.page == page).map(|row| row.version.clone());
        let versions = self
            .candidates
            .iter()
            .map(|it| (it.identity.clone(), version(&it.page).unwrap_or_default()));
        self.history.write(&self.all, versions.collect())
    }
}
