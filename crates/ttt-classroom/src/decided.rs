//! What the teacher has decided about one submission.

use std::collections::BTreeMap;

use ttt_assignment::Grade;
use ttt_examiner::Verdict;

use crate::lateness::Lateness;

/// The item that stands for the whole grade.
pub(crate) const WHOLE_GRADE: &str = "points";
/// The item that says whether the late penalty applies.
pub(crate) const LATE: &str = "late";
/// The item of a note that no student sees. No assignment can have an item with brackets.
pub(crate) const PRIVATE: &str = "(private)";

pub(crate) const HOW_TO_ANSWER_AGAIN: &str = "Where a decision is open again, give its new row a \
    value. For a check, points or late, the value auto takes what the grader has found.";

/// All that has been decided about one submission, as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Decided {
    pub(crate) verdicts: BTreeMap<String, Verdict>,
    /// The points for each manual item.
    pub(crate) marks: BTreeMap<String, f64>,
    pub(crate) whole: Option<Grade>,
    pub(crate) late: Option<Lateness>,
    /// Each with its item, in the file's order.
    pub(crate) comments: Vec<(String, String)>,
    pub(crate) notes: Vec<String>,
    /// The items whose decision no longer counts and has no successor, each with what has changed.
    pub(crate) reopened: BTreeMap<String, Change>,
}

/// What has changed since a decision was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Submission,
    Scale,
}

impl Change {
    /// Why an item is open again, as a clause.
    pub(crate) fn told(self) -> &'static str {
        match self {
            Self::Submission => "decided before the submission changed",
            Self::Scale => "decided before its points changed",
        }
    }
}

impl Decided {
    /// Whether it gives a grade or any part of one, or did until the points changed.
    pub(crate) fn gives_marks(&self) -> bool {
        self.whole.is_some()
            || !self.marks.is_empty()
            || !self.verdicts.is_empty()
            || self.reopened.values().any(|&change| change == Change::Scale)
    }

    /// Each comment as a student reads it.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = String> {
        self.comments.iter().map(|(item, comment)| match item.as_str() {
            WHOLE_GRADE => comment.clone(),
            item if let Some((file, line)) = line_of(item) => {
                format!("{file}, line {line}: {comment}")
            }
            item => format!("{item}: {comment}"),
        })
    }

    /// The comments on the lines of one file, each with its line's number.
    pub(crate) fn comments_in(&self, file: &str) -> Vec<(usize, &str)> {
        let lines =
            self.comments.iter().filter_map(|(item, comment)| Some((line_of(item)?, comment)));
        lines
            .filter(|((name, _), _)| *name == file)
            .map(|((_, line), comment)| (line, comment.as_str()))
            .collect()
    }
}

/// The item of a comment on a line, as in `game.py:12`.
pub(crate) fn line_item(file: &str, line: usize) -> String {
    format!("{file}:{line}")
}

/// The file and the line that such an item names.
pub(crate) fn line_of(item: &str) -> Option<(&str, usize)> {
    let (file, line) = item.rsplit_once(':')?;
    Some((file, line.parse().ok()?))
}
