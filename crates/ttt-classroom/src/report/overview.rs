//! A class on one page: what is still open, the spread of grades, and the commonest faults.

use std::cmp::Reverse;

use maud::{Markup, html};
use ttt_assignment::{Assignment, Item};
use ttt_examiner::Verdict;
use ttt_text::count;

use super::html::{Text, document, list};
use crate::decided::HOW_TO_ANSWER_AGAIN;
use crate::row::{Line, Row};
use crate::steps::Checklist;
use crate::tested::verdict_name;

pub(crate) const UNMATCHED: &str = "A submission that is not matched may be from someone who is \
    listed as having none. Enter its mark by hand.";

pub(crate) struct Overview<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) lines: &'a [Line<'a>],
    /// The names of the files beside it.
    pub(crate) spreadsheet: &'a str,
    pub(crate) similar: &'a str,
    /// Where the decisions are.
    pub(crate) decisions: &'a str,
    /// How many marks in the gradebook differ from these grades, and were kept.
    pub(crate) kept: usize,
    /// What there is to say of the gradebook and the feedback.
    pub(crate) returned: &'a [String],
    pub(crate) steps: Option<&'a Checklist>,
}

pub(crate) fn page(overview: &Overview) -> String {
    let &Overview { assignment, lines, spreadsheet, similar, decisions, kept, returned, steps } =
        overview;
    let mut open: Vec<&Line> =
        lines.iter().filter(|it| it.row.is_some_and(|row| row.graded.is_provisional())).collect();
    open.sort_by_key(|line| Reverse(line.row.is_some_and(|row| row.graded.is_unconfirmed_zero())));
    let unmatched =
        Vec::from_iter(lines.iter().filter_map(|line| line.row?.people.as_ref()?.as_ref().err()));
    let has_reopened = lines.iter().filter_map(|line| line.row).any(Row::has_reopened);
    let body = html! {
        h1 { (Text(&assignment.title())) }
        p.quiet { (count(lines.len(), "student")) " · " a href=(spreadsheet) { (spreadsheet) } " · " a href=(similar) { (similar) } }
        @if !open.is_empty() {
            p.state {
                b { "Still open: " (open.len()) " of " (count(lines.len(), "grade")) ". " }
                "Fill in the empty values in " (Text(decisions)) ", and grade again. Or add --mark, to answer them in the browser."
            }
        } @else if !unmatched.is_empty() {
            p.state { b { "Still open: " (count(unmatched.len(), "submission")) " to enter by hand." } }
        } @else {
            p.state.done { b { "The class is done. " } "Every grade is final." }
        }
        (kept_marks(kept))
        (list("Need a person", open.into_iter().map(questions)))
        @if has_reopened { p { (HOW_TO_ANSWER_AGAIN) } }
        (list("Not matched", unmatched.iter().map(|why| Text(why))))
        @if !unmatched.is_empty() { p { (UNMATCHED) } }
        (chart("Grades", &spread(lines), lines.len()))
        (chart("Checks that failed most often", &faults(assignment, lines), lines.len()))
        (everyone(assignment, lines))
        (list("Left to the teacher", assignment.to_read.iter().map(|it| Text(it))))
        #returned { (list("The gradebook and the feedback", returned.iter().map(|it| Text(it)))) }
        @if let Some(steps) = steps { (checklist(steps)) }
    };
    document(&assignment.title(), body)
}

/// It leads to the part of its page that is called `returned`.
pub(crate) fn kept_marks(kept: usize) -> Markup {
    html! {
        @if kept > 0 {
            p.state {
                b { "The gradebook differs in " (count(kept, "mark")) ". " }
                a href="#returned" { "Those stay as they are." }
                " To upload the new ones, with their feedback, run the command again with --replace."
            }
        }
    }
}

pub(crate) fn checklist(Checklist { heading, all }: &Checklist) -> Markup {
    html! {
        h2 { (heading) }
        ol.steps { @for step in all { li { (Text(step)) } } }
    }
}

fn link(line: &Line, item: Option<&str>) -> Markup {
    let anchor = item.map(|item| format!("#{item}")).unwrap_or_default();
    html! {
        @match line.row {
            Some(row) => a href={ (row.page) (anchor) } { (Text(line.name)) },
            None => (Text(line.name)),
        }
    }
}

/// Items that are open for the same reason are told together.
fn questions(line: &Line) -> Markup {
    let all = line.row.map(|row| row.graded.questions()).unwrap_or_default();
    let first_check = line
        .row
        .and_then(|row| row.graded.tested.next())
        .filter(|_| line.row.is_some_and(|row| row.graded.is_unconfirmed_zero()));
    html! {
        (link(line, first_check.map(|check| check.id.as_str()).or(all.first().map(|it| it.item))))
        ul {
            @for same in all.chunk_by(|a, b| a.why == b.why) {
                li { b { (Vec::from_iter(same.iter().map(|it| it.item)).join(", ")) } ": " (Text(same[0].why)) }
            }
        }
    }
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
fn faults(assignment: &Assignment, lines: &[Line]) -> Vec<(Markup, usize)> {
    let fault = |item: &Item| {
        let has_failed = |line: &&Line| {
            let played = line.row.filter(|row| !row.graded.tested.did_not_run);
            played.is_some_and(|row| {
                row.graded.tested.with(Verdict::Fail).any(|check| check.id == item.name)
            })
        };
        let failed: Vec<&Line> = lines.iter().filter(has_failed).collect();
        let label = html! {
            (Text(&assignment.requirement(item))) br;
            small { @for (index, line) in failed.iter().enumerate() { @if index > 0 { " · " } (link(line, Some(&item.name))) } }
        };
        (label, failed.len())
    };
    let mut faults: Vec<_> = assignment.tests().map(fault).filter(|it| it.1 > 0).collect();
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

fn everyone(assignment: &Assignment, lines: &[Line]) -> Markup {
    html! {
        h2 { "Everyone" }
        .wide { table {
            tr { th { "Student" } th { "Grade" } @for item in &assignment.items { th { (item.name) } } }
            @for line in lines { (table_row(assignment, line)) }
        } }
        p.quiet { "A grade with ? is provisional." }
    }
}

fn table_row(assignment: &Assignment, line: &Line) -> Markup {
    html! {
        tr {
            td { (link(line, None)) @if line.row.is_some_and(|row| row.graded.is_late()) { " " span.quiet { "late" } } }
            @if let Some(row) = line.row {
                td { b { (row.graded.grade()) } @if row.graded.is_provisional() { "?" } }
                @for check in &row.graded.tested.checks {
                    @let result = verdict_name(check.result);
                    td { a.verdict.(result) href={ (row.page) "#" (check.id) } title=(Text(&check.why)) { (result) } }
                }
                @for item in assignment.manual() {
                    td {
                        @match row.graded.decided.marks.get(&item.name) {
                            Some(points) => span.verdict.marked { (points) "/" (item.points) },
                            None if row.graded.decided.whole.is_some() => {},
                            None => span.verdict.review { "open" },
                        }
                    }
                }
            } @else {
                td.quiet colspan=(assignment.items.len() + 1) { "No submission" }
            }
        }
    }
}
