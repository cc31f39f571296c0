//! What a row of decisions decides.

use ttt_assignment::{Assignment, Grade, Judge, Scale, Step, nearest, round};
use ttt_examiner::Verdict;

use crate::decided::WHOLE_GRADE;
use crate::numbers::number;

/// The item that says whether the late penalty applies.
const LATE: &str = "late";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Verdict(Verdict),
    Mark(f64),
    Whole(Grade),
    Late(bool),
}

/// The item's own name, and its value unless that is still empty. A comment needs no item.
pub(super) fn read(
    assignment: &Assignment,
    item: &str,
    typed: &str,
) -> Result<(String, Option<Value>), String> {
    let (word, lower) = (typed.to_lowercase(), item.to_lowercase());
    let either = |yes, no| match word.as_str() {
        word if word == yes || word == "true" => Ok(true),
        word if word == no || word == "false" => Ok(false),
        _ => Err(format!("{yes} or {no}")),
    };
    let (name, value) = match (lower.as_str(), assignment.item(item)) {
        (WHOLE_GRADE, _) => (WHOLE_GRADE, whole(assignment, typed).map(Value::Whole)),
        ("", _) if typed.is_empty() => return Ok((WHOLE_GRADE.to_owned(), None)),
        (LATE, _) => (LATE, either("yes", "no").map(Value::Late)),
        (_, Some(item)) if item.judge == Judge::Person => {
            (&*item.name, points(typed, item.points).map(Value::Mark))
        }
        (_, Some(item)) => {
            let verdict =
                |passes| Value::Verdict(if passes { Verdict::Pass } else { Verdict::Fail });
            (&*item.name, either("pass", "fail").map(verdict))
        }
        (_, None) => {
            let known =
                assignment.items.iter().map(|item| item.name.as_str()).chain([WHOLE_GRADE, LATE]);
            return Err(format!(
                "there is no item '{item}': {}",
                nearest(item, &Vec::from_iter(known))
            ));
        }
    };
    let value = (!typed.is_empty()).then_some(value).transpose();
    Ok((
        name.to_owned(),
        value.map_err(|wanted| format!("'{typed}' will not do for {name}: give {wanted}"))?,
    ))
}

/// A number, which may be written as `4/5` or `80%`. An `Err` says what is wanted.
fn points(typed: &str, most: f64) -> Result<f64, String> {
    let points = match (typed.split_once('/'), typed.strip_suffix('%')) {
        (Some((points, out_of)), _) => {
            number(points.trim()).filter(|_| number(out_of.trim()) == Some(most))
        }
        (_, Some(percent)) => number(percent.trim()).map(|percent| percent * most / 100.0),
        _ => number(typed),
    };
    points.map(round).filter(|&points| points <= most).ok_or(format!("a number from 0 to {most}"))
}

fn whole(assignment: &Assignment, typed: &str) -> Result<Grade, String> {
    let out_of = assignment.out_of();
    if assignment.scale == Scale::Points {
        return points(typed, out_of).map(|points| Grade::Points { points, out_of });
    }
    if let Some(step) = assignment.steps().find(|step| step.grade.eq_ignore_ascii_case(typed)) {
        return Ok(Grade::Step(step.clone()));
    }
    let percent =
        if typed.eq_ignore_ascii_case("incomplete") { Ok(0.0) } else { points(typed, out_of) };
    let percent = percent.map_err(|number| format!("a grade's name, or {number}"))?;
    let step = assignment.steps().find(|step| step.percent == percent).cloned();
    Ok(match step {
        None if percent == 0.0 => Grade::Incomplete,
        step => Grade::Step(step.unwrap_or(Step { grade: format!("{percent}%"), percent })),
    })
}
