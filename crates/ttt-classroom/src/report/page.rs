//! One program's page: each verdict with the screenshots or the transcript behind it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{Markup, html};
use ttt_examiner::{Check, Evidence, Verdict};

use super::html::{Text, document, list};
use super::words::{explanation, printable_lines, word};
use crate::checks::Described;
use crate::graded::Graded;

pub(crate) fn page(name: &str, graded: &Graded) -> String {
    let body = html! {
        header {
            div {
                h1 { (Text(name)) }
                p { "Tic-tac-toe, the " (graded.assignment.name()) " assignment" }
            }
            .grade { (graded.grade()) @if graded.is_provisional() { small { "provisional" } } }
        }
        @if let Some(check) = graded.next() {
            h2 { @if check.result == Verdict::Fail { "Fix next" } @else { "A person should look" } }
            .next { @for words in explanation(graded, check) { p { (words) } } }
        }
        (list("Notes", graded.notes.iter().map(|note| Text(note))))
        h2 { "Checks" }
        @for check in &graded.checks { (section(graded, check)) }
        (list("For the teacher to read in the code", graded.assignment.to_read()))
    };
    document(&format!("{name}: {}", graded.grade()), body)
}

fn section(graded: &Graded, check: &Check) -> Markup {
    let (id, result) = (check.id.name(), word(check.result));
    html! {
        details #(id) .played[!graded.did_not_run] open[matches!(check.result, Verdict::Fail | Verdict::Review)] {
            summary {
                span.verdict.(result) { (result) } " " (check.id.requirement()) " "
                span.quiet { "(" (id) @if let Some(tier) = check.id.tier() { ", for " (tier.grade()) } ")" }
            }
            @for words in explanation(graded, check) { p { (words) } }
            @for evidence in &check.evidence { (figure(evidence)) }
        }
    }
}

fn figure(evidence: &Evidence) -> Markup {
    match evidence {
        Evidence::Text { caption, text } => html! {
            figure { figcaption { (caption) } pre { (printable_lines(text).join("\n")) } }
        },
        Evidence::Picture { caption, png } => html! {
            figure.picture {
                img alt=(caption) src={ "data:image/png;base64," (STANDARD.encode(png)) };
                figcaption { (caption) }
            }
        },
    }
}
