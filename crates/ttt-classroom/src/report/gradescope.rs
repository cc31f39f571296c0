//! Gradescope's `results.json`.

use serde_json::{Value, json};
use ttt_examiner::{Check, Evidence, Verdict};
use ttt_text as text;

use super::words::{explanation, printable_lines, word};
use crate::checks::Described;
use crate::grade::round;
use crate::graded::Graded;

/// What stands in the file until grading has finished, in case it never does.
pub(crate) const UNFINISHED: &str = r#"{"score":0,"output":"The grader did not finish, so this is not your grade. Please tell your teacher."}"#;

pub(crate) fn results(graded: &Graded) -> String {
    let output = match &graded.trouble {
        Some(trouble) => format!(
            "This is not your grade. Please tell your teacher that {}.",
            text::printable(trouble)
        ),
        None if graded.is_provisional() => {
            format!("Grade: {}, until a person has looked.", graded.grade())
        }
        None => format!("Grade: {}", graded.grade()),
    };
    let tests: Vec<Value> = graded.checks.iter().map(|check| test(graded, check)).collect();
    let score = round(graded.grade().percent().unwrap_or(0.0));
    let results =
        json!({ "score": score, "output": output, "output_format": "text", "tests": tests });
    format!("{results:#}\n")
}

fn test(graded: &Graded, check: &Check) -> Value {
    let mut lines = explanation(graded, check);
    for evidence in check.evidence.iter().filter(|_| check.result != Verdict::Pass) {
        if let Evidence::Text { caption, text } = evidence {
            lines.extend(printable_lines(&format!("\n{caption}:\n{text}")));
        }
    }
    let name = format!("{}: {}", check.id.name(), check.id.requirement());
    let mut test = json!({ "name": name, "output": lines.join("\n"), "output_format": "text", "visibility": "visible" });
    // Gradescope has only two statuses, and neither is true of a check that was not decided.
    match check.result {
        Verdict::Pass => test["status"] = "passed".into(),
        Verdict::Fail => test["status"] = "failed".into(),
        undecided => test["name"] = format!("{name} ({})", word(undecided)).into(),
    }
    test
}
