//! Gradescope's `results.json`.

use serde_json::{Value, json};
use ttt_assignment::{Assignment, Item, Scale, round};
use ttt_examiner::{Evidence, Verdict};
use ttt_text as text;

use super::words::{explanation, points, printable_lines};
use crate::graded::Graded;
use crate::tested::{Test, verdict_name};

/// What stands in the file until grading has finished, in case it never does.
pub(crate) const UNFINISHED: &str = r#"{"score":0,"output":"The grader did not finish, so this is not your grade. Please tell your teacher."}"#;

/// What the autograder is worth. Manual items are Gradescope's own to mark.
pub(crate) fn worth(assignment: &Assignment) -> f64 {
    if has_points(assignment) {
        round(assignment.tests().map(|item| item.points).sum())
    } else {
        100.0
    }
}

/// The built-in console only counts its checks, and is worth 100 as a ladder is.
fn has_points(assignment: &Assignment) -> bool {
    assignment.scale == Scale::Points && assignment.path.is_some()
}

pub(crate) fn results(graded: &Graded) -> String {
    let output = match &graded.tested.trouble {
        Some(trouble) => format!(
            "This is not your grade. Please tell your teacher that {}.",
            text::printable(trouble)
        ),
        None if graded.is_provisional() => {
            format!("Grade: {}, until a person has looked.", graded.grade())
        }
        None => format!("Grade: {}", graded.grade()),
    };
    let tests: Vec<Value> = graded.tests().map(|(item, check)| test(graded, item, check)).collect();
    let out_of = if has_points(graded.assignment) { graded.assignment.out_of() } else { 100.0 };
    let score = round(graded.grade().percent().unwrap_or(0.0) * out_of / 100.0);
    let notes = graded.tested.notes.iter().filter(|_| graded.assignment.path.is_some());
    let output = notes.fold(output, |output, note| format!("{output}\n{}", text::printable(note)));
    let results =
        json!({ "score": score, "output": output, "output_format": "text", "tests": tests });
    format!("{results:#}\n")
}

fn test(graded: &Graded, item: &Item, check: &Test) -> Value {
    let mut lines = explanation(graded, item, check);
    for evidence in check.evidence.iter().filter(|_| check.result != Verdict::Pass) {
        if let Evidence::Text { caption, text } = evidence {
            lines.extend(printable_lines(&format!("\n{caption}:\n{text}")));
        }
    }
    let name = format!("{}: {}", item.name, graded.assignment.requirement(item));
    let mut test = json!({ "name": name, "output": lines.join("\n"), "output_format": "text", "visibility": "visible" });
    if has_points(graded.assignment) {
        (test["score"], test["max_score"]) = (points(graded, item).into(), item.points.into());
    }
    // Gradescope has only two statuses, and neither is true of a check that was not decided.
    match check.result {
        Verdict::Pass => test["status"] = "passed".into(),
        Verdict::Fail => test["status"] = "failed".into(),
        undecided => test["name"] = format!("{name} ({})", verdict_name(undecided)).into(),
    }
    test
}
