//! `--json`: one line a program.

use serde::Serialize;
use ttt_examiner::{CheckId, Verdict};

use crate::graded::Graded;

#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<&'a str>,
    grade: String,
    provisional: bool,
    checks: Vec<Check<'a>>,
}

#[derive(Serialize)]
struct Check<'a> {
    id: CheckId,
    result: Verdict,
    why: String,
    moves: &'a [usize],
}

pub(crate) fn line(student: Option<&str>, graded: &Graded) -> String {
    let checks = graded.checks.iter().map(|check| Check {
        id: check.id,
        result: check.result,
        why: ttt_text::printable(&check.why),
        moves: &check.moves,
    });
    let line = Line {
        student,
        grade: graded.grade().to_string(),
        provisional: graded.is_provisional(),
        checks: checks.collect(),
    };
    serde_json::to_string(&line).unwrap_or_default()
}
