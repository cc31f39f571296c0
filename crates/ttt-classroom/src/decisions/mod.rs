//! What the teacher has decided, in a CSV file that outlives every run.
//!
//! The `file` has rows, `naming` finds whose each one is, and `value` reads what it decides. A
//! decision belongs to one `subject`, one scale and one version of a submission, which the `history`
//! remembers. When any of them changes, the decision stops counting and its question is open again.

mod editing;
mod file;
mod format_1;
mod history;
mod naming;
mod reading;
mod stored;
mod subject;
mod value;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use ttt_assignment::Assignment;
use ttt_program::Error;

pub(crate) use self::editing::{Column, Field};
use self::file::Table;
pub(crate) use self::file::bytes;
use self::history::{History, Recorded};
pub(crate) use self::naming::Candidate;
use self::naming::NameIndex;
use self::reading::{Decision, Read, Setting};
pub(crate) use self::stored::Stored;
pub(crate) use self::subject::Subject;
use self::value::Value;
use crate::decided::{Decided, PRIVATE, WHOLE_GRADE};
use crate::output;
use crate::row::Row;

pub(crate) struct Decisions<'a> {
    pub(crate) path: PathBuf,
    names: Arc<NameIndex<'a>>,
    assignment: &'a Assignment,
    /// What the gradebook's column is worth.
    maximum: Option<f64>,
    table: Table,
    read: Read<'a>,
    subject: Subject,
    scales: BTreeMap<String, String>,
}

impl<'a> Decisions<'a> {
    /// Read before any grading, so that a slip does not cost an evening. `maximum` is what the
    /// gradebook's column is worth.
    pub(crate) fn read(
        stored: Stored,
        subject: Subject,
        assignment: &'a Assignment,
        maximum: Option<f64>,
        candidates: Vec<Candidate<'a>>,
    ) -> Result<Self, Error> {
        Self::with_names(stored, subject, assignment, maximum, Arc::new(NameIndex::new(candidates)))
    }

    /// The decisions for the same class, as they would be if the file held these bytes.
    pub(crate) fn read_again(&self, bytes: &[u8]) -> Result<Self, Error> {
        let stored = Stored::parse(&self.path, bytes, false, true)?;
        Self::with_names(
            stored,
            self.subject.clone(),
            self.assignment,
            self.maximum,
            self.names.clone(),
        )
    }

    fn with_names(
        stored: Stored,
        mut subject: Subject,
        assignment: &'a Assignment,
        maximum: Option<f64>,
        names: Arc<NameIndex<'a>>,
    ) -> Result<Self, Error> {
        let read = reading::read(&Setting { stored: &stored, assignment, maximum }, &names)?;
        let items = assignment.items.iter().map(|item| item.name.as_str()).chain([WHOLE_GRADE]);
        let scales = items.map(|item| (item.to_owned(), value::scale(assignment, item))).collect();
        // A run without the gradebook does not forget its column.
        subject.column = subject.column.or(stored.history.subject.and_then(|it| it.column));
        Ok(Self {
            path: stored.path,
            names,
            assignment,
            maximum,
            table: stored.table,
            read,
            subject,
            scales,
        })
    }

    /// What there is to say of the rows whose student or item has gone.
    pub(crate) fn passed_over(&self) -> &[String] {
        &self.read.passed_over
    }

    /// `version` tells the submission's files from any that it had before.
    pub(crate) fn about(&self, page: &str, version: &str) -> Decided {
        let (mut decided, mut settled) = (Decided::default(), HashSet::new());
        for decision @ Decision { item, value, row, .. } in
            self.read.by_page.get(page).into_iter().flatten()
        {
            let (name, comment) = (item.clone(), &row.comment);
            if item == PRIVATE {
                decided.notes.push(comment.clone());
                continue;
            } else if let Some(change) = decision.change(version) {
                let affected_the_grade =
                    value.as_ref().map_or(decision.has_old_scale, |it| *it != Value::Auto);
                decided.reopened.extend(affected_the_grade.then_some((name, change)));
                continue;
            }
            settled.extend(value.as_ref().map(|_| item.as_str()));
            let remark = (name.clone(), comment.clone());
            decided.comments.extend(
                Some(remark).filter(|it| !comment.is_empty() && !decided.comments.contains(it)),
            );
            match value.clone() {
                Some(Value::Verdict(verdict)) => _ = decided.verdicts.insert(name, verdict),
                Some(Value::Mark(points)) => _ = decided.marks.insert(name, points),
                Some(Value::Whole(grade)) => decided.whole = Some(grade),
                Some(Value::Late(lateness)) => decided.late = Some(lateness),
                Some(Value::Auto) | None => {}
            }
        }
        decided
            .reopened
            .retain(|item, _| !settled.contains(item.as_str()) && decided.whole.is_none());
        decided
    }

    /// Adds a row for each open question that has none, and notes what the teacher can now see.
    pub(crate) fn update(&self, rows: &[Row]) -> Result<(), Error> {
        let (mut added, mut asked) =
            (Vec::new(), HashSet::<_>::from_iter(self.read.unanswered.keys().cloned()));
        for row in rows {
            let items = row.graded.questions().into_iter().map(|it| it.item.to_owned());
            let new = items.filter(|item| asked.insert((&row.page, item.clone())));
            added.extend(new.map(|item| self.new_row(&row.page, item)));
        }
        if !added.is_empty() || !self.path.exists() {
            // The file is read afresh, for it may have been typed in.
            output::replace(
                &self.path,
                &*Table::parse(&self.path, &bytes(&self.path)?)?.with(&added),
            )?;
        }

        // Whoever has no row has handed in nothing, which is a version too.
        let versions =
            HashMap::<_, _>::from_iter(rows.iter().map(|row| (row.page.as_str(), &row.version)));
        let version = |page| versions.get(page).map_or(String::new(), |&version| version.clone());
        let mut history = History::default();
        history.subject = Some(self.subject.clone());
        history.reported =
            self.names.all.iter().map(|it| (it.identity.to_owned(), version(it.page))).collect();
        history.scales = self.scales.clone();
        history.rows = self.read.set_aside.clone();
        for (&page, decisions) in &self.read.by_page {
            history.rows.extend(decisions.iter().map(|it| {
                let version = it.version.clone().unwrap_or_else(|| version(page));
                (
                    it.key.clone(),
                    Recorded {
                        identity: it.identity.to_owned(),
                        version,
                        scale: it.scale.clone(),
                        count: it.count,
                    },
                )
            }));
        }
        history.write(&self.path)
    }

    fn new_row(&self, page: &str, item: String) -> file::Row {
        file::Row { student: self.names.label(page), item, ..file::Row::default() }
    }
}
