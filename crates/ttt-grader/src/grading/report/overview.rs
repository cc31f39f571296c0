//! A class on one page: who needs a person, the spread of grades, and the commonest faults.

use super::html::{self, escape};
use crate::Assignment;
use crate::grading::class::Row;
use crate::grading::{Check, CheckId, Verdict};

pub(crate) fn page(assignment: Assignment, rows: &[Row]) -> String {
    let title = format!("Tic-tac-toe, the {} assignment", assignment.name());
    let students = ttt_text::count(rows.len(), "student");
    let body = [
        format!(
            "<h1>{title}</h1>\n<p class=\"quiet\">{students} · <a href=\"grades.csv\">grades.csv</a></p>\n"
        ),
        html::list("Need a person", rows.iter().filter_map(review)),
        chart("Grades", &spread(rows), rows.len()),
        chart("Checks that most students failed", &faults(assignment, rows), rows.len()),
        table(assignment, rows),
        html::list("To read in the code", assignment.to_read().iter().map(|point| escape(point))),
    ];
    html::document(&title, &body.concat())
}

fn link(row: &Row, check: Option<CheckId>) -> String {
    let anchor = check.map(|check| format!("#{}", check.name())).unwrap_or_default();
    format!("<a href=\"{}{anchor}\">{}</a>", row.page, escape(&row.student.name))
}

fn review(row: &Row) -> Option<String> {
    let (check, why) = row.graded.doubt()?;
    Some(format!("{}: {}", link(row, Some(check)), escape(why)))
}

/// Each grade with how many have it, best first.
fn spread(rows: &[Row]) -> Vec<(String, usize)> {
    let mut graded: Vec<_> = rows.iter().map(|row| &row.graded).collect();
    graded.sort_by(|a, b| b.percent().unwrap_or(-1.0).total_cmp(&a.percent().unwrap_or(-1.0)));
    graded
        .chunk_by(|a, b| a.grade() == b.grade())
        .map(|same| (same[0].grade(), same.len()))
        .collect()
}

/// Each check that anyone failed, with links to their evidence.
fn faults(assignment: Assignment, rows: &[Row]) -> Vec<(String, usize)> {
    let fault = |&id: &CheckId| {
        let failed =
            rows.iter().filter(|row| row.graded.with(Verdict::Fail).any(|check| check.id == id));
        let links: Vec<String> = failed.map(|row| link(row, Some(id))).collect();
        (format!("{}<br><small>{}</small>", id.requirement(), links.join(", ")), links.len())
    };
    let mut faults: Vec<_> =
        assignment.checks().iter().map(fault).filter(|fault| fault.1 > 0).collect();
    faults.sort_by_key(|fault| std::cmp::Reverse(fault.1));
    faults
}

fn chart(heading: &str, bars: &[(String, usize)], total: usize) -> String {
    let bar = |(label, count): &(String, usize)| {
        let width = 85 * count / total;
        format!(
            "<tr><td>{label}</td><td><span class=\"bar\" style=\"width:{width}%\"></span>{count}</td></tr>\n"
        )
    };
    let bars: String = bars.iter().map(bar).collect();
    if bars.is_empty() {
        bars
    } else {
        format!("<h2>{heading}</h2>\n<table class=\"chart\">\n{bars}</table>\n")
    }
}

fn table(assignment: Assignment, rows: &[Row]) -> String {
    let heads: String =
        assignment.checks().iter().map(|check| format!("<th>{}</th>", check.name())).collect();
    let line = |row: &Row| {
        let cell = |check: &Check| {
            let (id, result, why) = (check.id.name(), check.result.word(), escape(&check.why));
            format!(
                "<td><a class=\"verdict {result}\" href=\"{}#{id}\" title=\"{why}\">{result}</a></td>",
                row.page
            )
        };
        let late = if row.late { " <span class=\"quiet\">late</span>" } else { "" };
        let doubt = if row.graded.is_provisional() { "?" } else { "" };
        let cells: String = row.graded.checks.iter().map(cell).collect();
        format!(
            "<tr><td>{}{late}</td><td><b>{}</b>{doubt}</td>{cells}</tr>\n",
            link(row, None),
            row.graded.grade()
        )
    };
    let lines: String = rows.iter().map(line).collect();
    format!(
        "<h2>Everyone</h2>\n<div class=\"wide\"><table>\n<tr><th>Student</th><th>Grade</th>{heads}</tr>\n{lines}\
         </table></div>\n<p class=\"quiet\">A grade with ? is provisional.</p>\n"
    )
}
