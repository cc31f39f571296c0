//! A submission's source code, to read beside the evidence.

use maud::{Markup, html};
use ttt_runner::build::Submission;

use super::html::Text;

const MOST_BYTES: usize = 200 << 10;
/// Only a tool writes longer lines.
const LONGEST_LINE: usize = 2000;
const MOST_NAMED: usize = 10;

#[derive(Default)]
pub(crate) struct Listing {
    /// Each file's name and text.
    shown: Vec<(String, String)>,
    left_out: Vec<String>,
}

impl Listing {
    pub(crate) fn of(submission: &Submission) -> Self {
        let (mut listing, mut bytes) = (Self::default(), 0);
        for (path, text) in submission.listing() {
            let name = path.display().to_string();
            if bytes + text.len() > MOST_BYTES || text.lines().any(|line| line.len() > LONGEST_LINE)
            {
                listing.left_out.push(name);
            } else {
                bytes += text.len();
                listing.shown.push((name, text));
            }
        }
        listing
    }

    pub(super) fn is_empty(&self) -> bool {
        self.shown.is_empty() && self.left_out.is_empty()
    }

    pub(super) fn markup(&self) -> Markup {
        html! {
            h2 { "Source code" }
            @for (name, text) in &self.shown {
                details open {
                    summary { (Text(name)) }
                    pre.code { @for line in text.trim_end().lines() { span { (Text(&line.replace('\t', "    "))) "\n" } } }
                }
            }
            @if !self.left_out.is_empty() {
                p.quiet {
                    "Too long to show: " (Text(&self.left_out[..self.left_out.len().min(MOST_NAMED)].join(", ")))
                    @if self.left_out.len() > MOST_NAMED { " and others" }
                }
            }
        }
    }
}
