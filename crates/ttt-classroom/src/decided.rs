//! What the teacher has decided about one submission.

use std::collections::BTreeMap;

use ttt_assignment::Grade;
use ttt_examiner::Verdict;

/// The item that stands for the whole grade.
pub(crate) const WHOLE_GRADE: &str = "points";

/// All that has been decided about one submission.
#[derive(Clone, Debug, Default)]
pub(crate) struct Decided {
    pub(crate) verdicts: BTreeMap<String, Verdict>,
    /// The points for each manual item.
    pub(crate) marks: BTreeMap<String, f64>,
    pub(crate) whole: Option<Grade>,
    pub(crate) late: Option<bool>,
    /// Each with its item, in the file's order.
    pub(crate) comments: Vec<(String, String)>,
    /// The items that were decided before the submission changed.
    pub(crate) stale: Vec<String>,
}

impl Decided {
    /// Each comment as a student reads it.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = String> {
        self.comments.iter().map(|(item, comment)| match item.as_str() {
            WHOLE_GRADE => comment.clone(),
            item => format!("{item}: {comment}"),
        })
    }
}
