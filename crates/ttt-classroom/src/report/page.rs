//! One program's page: each verdict with its screenshots or transcript, beside the source code.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{Markup, html};
use ttt_assignment::Item;
use ttt_examiner::{Evidence, Verdict};

use super::html::{Text, document, list};
use super::words::{explanation, printable_lines, worth};
use crate::graded::Graded;
use crate::listing::Listing;
use crate::tested::{Test, verdict_name};

/// Whom a page is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    Teacher,
    Student,
}

pub(crate) fn page(name: &str, graded: &Graded, listing: &Listing, reader: Reader) -> String {
    document(&format!("{name}: {}", graded.grade()), body(name, graded, listing, reader))
}

pub(crate) fn body(name: &str, graded: &Graded, listing: &Listing, reader: Reader) -> Markup {
    html! {
        header {
            div {
                h1 { (Text(name)) }
                p { (Text(&graded.assignment.title())) }
            }
            .grade { (graded.grade()) @if graded.is_provisional() { small { "provisional" } } }
        }
        .beside[!listing.is_empty()] {
            section { (findings(graded, reader)) }
            @if !listing.is_empty() { section.source { (super::listing::markup(listing, &graded.decided)) } }
        }
    }
}

fn findings(graded: &Graded, reader: Reader) -> Markup {
    let Graded { assignment, tested, decided, .. } = graded;
    let next = graded.next();
    html! {
        @if !decided.comments.is_empty() {
            h2 { "The teacher's comments" }
            .comments { @for remark in decided.remarks() { p { (printable_lines(&remark).join("\n")) } } }
        }
        // Once the whole grade is set, nothing is left for a person to look at.
        @if let Some((item, check)) = next.filter(|it| it.1.result == Verdict::Fail || decided.whole.is_none() && !it.0.is_hidden()) {
            h2 { @if check.result == Verdict::Fail { "Fix next" } @else { "A person should look" } }
            .next { @for words in explanation(graded, item, check) { p { (words) } } }
        }
        (list("Notes", tested.notes.iter().map(|note| Text(note))))
        @if reader == Reader::Teacher { (list("Open again", decided.reopened.iter().map(|(item, change)| format!("{item}: {}", change.told())))) }
        h2 { "Checks" }
        (checks(graded))
        @for item in assignment.manual() {
            .manual #(item.name) {
                @match decided.marks.get(&item.name) {
                    Some(points) => span.verdict.marked { (points) "/" (item.points) },
                    None if decided.whole.is_some() => span.verdict.skipped { "in the grade" },
                    None => span.verdict.review { "open" },
                }
                " " (item.name) " " span.quiet { "(marked by the teacher, out of " (item.points) ")" }
                @if let Some(about) = &item.about { p.quiet { (Text(about)) } }
            }
        }
        @if reader == Reader::Teacher {
            (list("Left to the teacher", assignment.to_read.iter().map(|it| Text(it))))
        }
    }
}

/// Each check with its evidence.
pub(crate) fn checks(graded: &Graded) -> Markup {
    html! { @for (item, check) in graded.tests() { (section(graded, item, check)) } }
}

fn section(graded: &Graded, item: &Item, check: &Test) -> Markup {
    let result = verdict_name(check.result);
    let is_open = matches!(check.result, Verdict::Fail | Verdict::Review);
    html! {
        details #(item.name) .played[!graded.tested.did_not_run] open[is_open] {
            summary {
                span.verdict.(result) { (result) } " " (Text(&graded.assignment.requirement(item))) " "
                span.quiet {
                    "(" (item.name)
                    @if let Some(worth) = worth(graded, item) {
                        ", " @if graded.assignment.tier_of(item).is_some() { "for " } (worth)
                    }
                    ")"
                }
            }
            @for words in explanation(graded, item, check) { p { (words) } }
            @for evidence in &check.evidence { (figure(evidence)) }
            @if is_open && check.steps.len() > 1 { (game(check)) }
        }
    }
}

/// The style shows only the step whose button is chosen, so the arrow keys step through with no script.
fn game(check: &Test) -> Markup {
    html! {
        fieldset.game {
            legend { "The game, step by step" }
            @for (step, number) in check.steps.iter().zip(1..) {
                @let id = format!("{}/{number}", check.id);
                input #(id) type="radio" name={ "step of " (check.id) } checked[number == 1];
                label for=(id) { (number) }
                (figure(step))
            }
        }
    }
}

fn figure(evidence: &Evidence) -> Markup {
    match evidence {
        Evidence::Text { caption, text } => html! {
            figure { figcaption { (Text(caption)) } pre tabindex="0" { (printable_lines(text).join("\n")) } }
        },
        Evidence::Picture { caption, png } => html! {
            figure.picture {
                .frame { img alt=(caption) src={ "data:image/png;base64," (STANDARD.encode(png)) }; }
                figcaption { (caption) }
            }
        },
    }
}
