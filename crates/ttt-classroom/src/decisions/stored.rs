//! The decisions as they lie on disk, and whether they belong to the assignment that is being graded.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ttt_program::Error;

use super::file::{self, Row, Table};
use super::history::History;
use super::subject::Subject;
use crate::gradebook::LastColumn;

pub(crate) struct Stored {
    pub(super) path: PathBuf,
    pub(super) table: Table,
    pub(super) rows: Vec<Row>,
    pub(super) history: History,
    /// Whether the teacher has said that they belong to this assignment.
    is_vouched_for: bool,
    /// Whether the last run filled a column for another assignment.
    has_filled_another: bool,
}

impl Stored {
    /// The file need not exist. `has_report` says whether an earlier report lies beside it.
    pub(crate) fn open(path: &Path, has_report: bool, is_vouched_for: bool) -> Result<Self, Error> {
        Self::parse(path, &file::bytes(path)?, has_report, is_vouched_for)
    }

    /// The same, as if the file held these bytes.
    pub(super) fn parse(
        path: &Path,
        bytes: &[u8],
        has_report: bool,
        is_vouched_for: bool,
    ) -> Result<Self, Error> {
        let table = Table::parse(path, bytes)?;
        let (rows, history) = (table.rows(path)?, History::read(path)?);
        if history.is_none() && has_report && !is_vouched_for && rows.iter().any(Row::is_filled) {
            return Err(Error::file(
                path,
                "the hidden file that says which work these decisions were made for is missing: copy \
                 .decisions.csv.versions too, or add --same-assignment to take them all as up to date",
            ));
        }
        let (path, history) = (path.to_owned(), history.unwrap_or_default());
        Ok(Self { path, table, rows, history, is_vouched_for, has_filled_another: false })
    }

    /// Refuses decisions that were made for another assignment's file or column.
    pub(crate) fn check_subject(&mut self, subject: &Subject) -> Result<(), Error> {
        let difference = self.history.subject.as_ref().and_then(|it| it.difference(subject));
        difference.map_or(Ok(()), |difference| self.disown(&difference))
    }

    /// Refuses decisions that were made for other work, going by the version of each submission.
    /// A few may be the same in two assignments, as an untouched starter is.
    pub(crate) fn check_work(
        &mut self,
        versions: impl ExactSizeIterator<Item = Option<String>>,
    ) -> Result<(), Error> {
        let earlier = Vec::from_iter(self.history.reported.values().filter(|it| !it.is_empty()));
        // One new submission, or a few without the rest of the class, are latecomers.
        let is_a_class =
            earlier.len() > 1 && versions.len() > 1 && 2 * versions.len() > earlier.len();
        let known = HashSet::<_>::from_iter(earlier.iter().copied());
        let enough = earlier.len().div_ceil(3);
        // A version that cannot be read now may well be unchanged.
        let unchanged = versions.filter(|it| it.as_ref().is_none_or(|it| known.contains(it)));
        if is_a_class && unchanged.take(enough).count() < enough {
            return self.disown("few submissions or none are those that they were made for");
        }
        Ok(())
    }

    pub(crate) fn last_column(&self) -> LastColumn<'_> {
        match self.history.subject.as_ref().and_then(|it| it.column.as_ref()) {
            Some(column) => LastColumn::OfThisAssignment(&column.identity),
            None if self.has_filled_another => LastColumn::OfAnother,
            None => LastColumn::Unknown,
        }
    }

    /// With nothing decided, nothing can be carried over, and the history starts afresh.
    fn disown(&mut self, why: &str) -> Result<(), Error> {
        if self.is_vouched_for {
            return Ok(());
        } else if self.rows.iter().any(Row::is_filled) {
            return Err(Error::file(
                &self.path,
                format!(
                    "these decisions belong to another assignment, for {why}: give this one a --report \
                     and --decisions of its own, or add --same-assignment if it is the same"
                ),
            ));
        }
        let history = std::mem::take(&mut self.history);
        self.has_filled_another = history.subject.is_some_and(|it| it.column.is_some());
        Ok(())
    }
}
