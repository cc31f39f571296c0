//! A class on one page: who needs a person, the spread of grades, and the commonest faults.

use std::cmp::Reverse;

use maud::{Markup, html};
use ttt_examiner::{CheckId, Verdict};

use super::html::{Text, document, list};
use super::words::word;
use crate::assignment::Assignment;
use crate::checks::Described;
use crate::class::Line;

/// `spreadsheet` is the name of the file beside it.
pub(crate) fn page(assignment: Assignment, lines: &[Line], spreadsheet: &str) -> String {
    let title = format!("Tic-tac-toe, the {} assignment", assignment.name());
    let mut zeros_first: Vec<&Line> = lines.iter().collect();
    zeros_first.sort_by_key(|line| Reverse(line.row.is_some_and(|row| row.graded.earns_nothing())));
    let unmatched = lines.iter().filter_map(|line| line.row?.people.as_ref()?.as_ref().err());
    let body = html! {
        h1 { (title) }
        p.quiet { (ttt_text::count(lines.len(), "student")) " · " a href=(spreadsheet) { (spreadsheet) } }
        (list("Need a person", zeros_first.into_iter().filter_map(doubt)))
        (list("Not matched to the gradebook", unmatched.map(|why| Text(why))))
        (chart("Grades", &spread(lines), lines.len()))
        (chart("Checks that most students failed", &faults(assignment, lines), lines.len()))
        (everyone(assignment, lines))
        (list("To read in the code", assignment.to_read()))
    };
    document(&title, body)
}

fn link(line: &Line, check: Option<CheckId>) -> Markup {
    let anchor = check.map(|check| format!("#{}", check.name())).unwrap_or_default();
    html! {
        @match line.row {
            Some(row) => a href={ (row.page) (anchor) } { (Text(line.name)) },
            None => (Text(line.name)),
        }
    }
}

fn doubt(line: &Line) -> Option<Markup> {
    let (check, why) = line.row?.graded.doubt()?;
    Some(html! { (link(line, Some(check))) ": " (Text(why)) })
}

/// Each firm grade with how many have it, best first, and then those who have none.
fn spread(lines: &[Line]) -> Vec<(Markup, usize)> {
    let mut labels: Vec<(f64, String)> = (lines.iter())
        .map(|line| match line.row.map(|row| &row.graded) {
            None => (-2.0, "No submission".to_owned()),
            Some(graded) if graded.is_provisional() => (-1.0, "Still open".to_owned()),
            Some(graded) => (graded.grade().percent().unwrap_or(0.0), graded.grade().to_string()),
        })
        .collect();
    labels.sort_by(|a, b| b.0.total_cmp(&a.0));
    labels.chunk_by(|a, b| a == b).map(|same| (html! { (same[0].1) }, same.len())).collect()
}

/// Each check that anyone failed, with links to their evidence.
fn faults(assignment: Assignment, lines: &[Line]) -> Vec<(Markup, usize)> {
    let fault = |&id: &CheckId| {
        let has_failed = |line: &&Line| {
            let played = line.row.filter(|row| !row.graded.did_not_run);
            played.is_some_and(|row| row.graded.with(Verdict::Fail).any(|check| check.id == id))
        };
        let failed: Vec<&Line> = lines.iter().filter(has_failed).collect();
        let label = html! {
            (id.requirement()) br;
            small { @for (index, line) in failed.iter().enumerate() { @if index > 0 { " · " } (link(line, Some(id))) } }
        };
        (label, failed.len())
    };
    let mut faults: Vec<_> = assignment.checks().iter().map(fault).filter(|it| it.1 > 0).collect();
    faults.sort_by_key(|fault| Reverse(fault.1));
    faults
}

fn chart(heading: &str, bars: &[(Markup, usize)], total: usize) -> Markup {
    html! {
        @if !bars.is_empty() {
            h2 { (heading) }
            table.chart {
                @for (label, count) in bars {
                    tr { td { (label) } td { span.bar style={ "width:" (85 * count / total) "%" } {} (count) } }
                }
            }
        }
    }
}

fn everyone(assignment: Assignment, lines: &[Line]) -> Markup {
    html! {
        h2 { "Everyone" }
        .wide { table {
            tr { th { "Student" } th { "Grade" } @for id in assignment.checks() { th { (id.name()) } } }
            @for line in lines { (table_row(assignment, line)) }
        } }
        p.quiet { "A grade with ? is provisional." }
    }
}

fn table_row(assignment: Assignment, line: &Line) -> Markup {
    html! {
        tr {
            td { (link(line, None)) @if line.row.is_some_and(|row| row.late) { " " span.quiet { "late" } } }
            @if let Some(row) = line.row {
                td { b { (row.graded.grade()) } @if row.graded.is_provisional() { "?" } }
                @for check in &row.graded.checks {
                    @let result = word(check.result);
                    td { a.verdict.(result) href={ (row.page) "#" (check.id.name()) } title=(Text(&check.why)) { (result) } }
                }
            } @else {
                td.quiet colspan=(assignment.checks().len() + 1) { "No submission" }
            }
        }
    }
}
