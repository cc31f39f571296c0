//! Keeping the report, the gradebook and the feedback up with the decisions.

use std::sync::Arc;

use ttt_program::Error;

use super::ledger::Standing;
use crate::class::Examined;
use crate::results::{Results, Written};
use crate::row::Row;

pub(super) struct Follower<'a> {
    results: &'a Results<'a>,
    everyone: &'a [Examined<'a>],
    /// The rows that the students' pages show.
    shown: Vec<Row<'a>>,
    last: Option<(Arc<Standing<'a>>, Written)>,
}

impl<'a> Follower<'a> {
    pub(super) fn new(
        results: &'a Results<'a>,
        everyone: &'a [Examined<'a>],
        shown: Vec<Row<'a>>,
    ) -> Self {
        Self { results, everyone, shown, last: None }
    }

    /// Writes whatever this standing changes.
    pub(super) fn catch_up(&mut self, standing: &Arc<Standing<'a>>) -> Result<Written, Error> {
        if let Some((_, written)) =
            self.last.as_ref().filter(|(last, _)| Arc::ptr_eq(last, standing))
        {
            return Ok(written.clone());
        }
        let decisions = Some(&standing.decisions);
        for ((examined, shown), row) in
            self.everyone.iter().zip(&mut self.shown).zip(&standing.rows)
        {
            if shown.graded.decided != row.graded.decided && row.has_a_grade() {
                self.results.write_pages(&examined.whole_row(decisions))?;
                *shown = row.clone();
            }
        }
        let rows = Vec::from_iter(standing.rows.iter().filter(|row| row.has_a_grade()).cloned());
        let written = self.results.write(&rows, decisions)?;
        self.last = Some((standing.clone(), written.clone()));
        Ok(written)
    }
}
