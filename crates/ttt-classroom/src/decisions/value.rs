//! What a row of decisions decides.

use ttt_assignment::{Assignment, Grade, Judge, Scale, Step, nearest, round};
use ttt_examiner::Verdict;

use crate::decided::{LATE, PRIVATE, WHOLE_GRADE, line_of};
use crate::lateness::Lateness;
use crate::numbers::number;

/// The value that leaves an item to the grader.
const AUTO: &str = "auto";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Verdict(Verdict),
    Mark(f64),
    Whole(Grade),
    Late(Lateness),
    Auto,
}

/// The typed item's name as the assignment spells it. A bare comment is about the whole grade.
pub(super) fn item(
    assignment: &Assignment,
    typed: &str,
    has_value: bool,
) -> Result<String, String> {
    let known =
        assignment.items.iter().map(|item| item.name.as_str()).chain([WHOLE_GRADE, LATE, PRIVATE]);
    match known.clone().find(|name| name.to_lowercase() == typed.to_lowercase()) {
        Some(name) => Ok(name.to_owned()),
        None if line_of(typed).is_some() => Ok(typed.to_owned()),
        None if typed.is_empty() && !has_value => Ok(WHOLE_GRADE.to_owned()),
        None => {
            Err(format!("there is no item '{typed}': {}", nearest(typed, &Vec::from_iter(known))))
        }
    }
}

/// What an item's values are measured against. A value means something else once this has changed.
pub(super) fn scale(assignment: &Assignment, item: &str) -> String {
    match (item, assignment.item(item)) {
        (WHOLE_GRADE, _) if assignment.scale == Scale::Points => out_of(assignment.out_of()),
        (WHOLE_GRADE, _) => {
            Vec::from_iter(assignment.steps().map(|it| format!("{} {}", it.grade, it.percent)))
                .join(", ")
        }
        (_, Some(item)) if item.judge == Judge::Person => out_of(item.points),
        _ => String::new(),
    }
}

pub(super) fn out_of(points: f64) -> String {
    format!("out of {points}")
}

/// `column` is what the gradebook's column is worth.
pub(super) fn read(
    assignment: &Assignment,
    item: &str,
    typed: &str,
    column: Option<f64>,
) -> Result<Value, String> {
    let word = typed.to_lowercase();
    let either = |yes, no| match word.as_str() {
        word if word == yes || word == "true" => Ok(true),
        word if word == no || word == "false" => Ok(false),
        _ => Err(format!("{yes} or {no}")),
    };
    let value = match (item, assignment.item(item)) {
        (_, Some(item)) if item.judge == Judge::Person => {
            points(typed, item.points).map(Value::Mark)
        }
        _ if item == PRIVATE || line_of(item).is_some() => Err("only a comment".to_owned()),
        _ if word == AUTO => Ok(Value::Auto),
        (WHOLE_GRADE, _) => whole(assignment, typed, column).map(Value::Whole),
        (LATE, _) => match (days(&word), either("yes", "no")) {
            (Some(days), _) => Ok(Value::Late(Lateness::by_days(days))),
            (_, Ok(true) | Err(_)) if assignment.late.goes_by_days() => {
                Err("the number of days, or no".to_owned())
            }
            (_, is_late) => is_late.map(|it| Value::Late(it.into())),
        },
        _ => either("pass", "fail")
            .map(|passes| Value::Verdict(if passes { Verdict::Pass } else { Verdict::Fail })),
    };
    value.map_err(|wanted| format!("'{typed}' will not do for {item}: give {wanted}"))
}

/// A part of a day counts as a day that has begun.
fn days(typed: &str) -> Option<u32> {
    let figure = typed.strip_suffix("days").or(typed.strip_suffix("day")).unwrap_or(typed);
    number(figure.trim()).map(|days| days.ceil() as u32)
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

/// The whole grade may be given out of any number, such as the gradebook's. It is not rounded here,
/// so that the gradebook gets just the mark that was typed.
fn whole(assignment: &Assignment, typed: &str, column: Option<f64>) -> Result<Grade, String> {
    let out_of = assignment.out_of();
    let fraction =
        typed.split_once('/').and_then(|(part, all)| number(part.trim()).zip(number(all.trim())));
    let fraction =
        fraction.or(typed.strip_suffix('%').and_then(|it| number(it.trim())).zip(Some(100.0)));
    let earned = match fraction {
        Some((part, all)) if part <= all && all > 0.0 => Ok(part * out_of / all),
        _ if typed.eq_ignore_ascii_case("incomplete") => Ok(0.0),
        _ => points(typed, out_of),
    };
    if assignment.scale == Scale::Points {
        return earned.map(|points| Grade::Points { points, out_of });
    }
    if let Some(step) = assignment.steps().find(|step| step.grade.eq_ignore_ascii_case(typed)) {
        return Ok(Grade::Step(step.clone()));
    }
    if let Some((bare, most)) = number(typed)
        .zip(column)
        .filter(|&(bare, most)| 0.0 < bare && bare <= most && most != out_of)
    {
        return Err(format!(
            "{bare}/{most} for points in the gradebook, or {bare}% for a percentage"
        ));
    }
    let percent =
        earned.map_err(|_| "a grade's name, a percentage such as 85%, or points such as 17/20")?;
    let step = assignment.steps().find(|step| step.percent == percent).cloned();
    Ok(match step {
        None if percent == 0.0 => Grade::Incomplete,
        step => {
            Grade::Step(step.unwrap_or(Step { grade: format!("{}%", round(percent)), percent }))
        }
    })
}
