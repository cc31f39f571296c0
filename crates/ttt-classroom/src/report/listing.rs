//! A submission's source code, to read beside the evidence.

use maud::{Markup, html};

use super::html::Text;
use super::words::printable_lines;
use crate::decided::Decided;
use crate::listing::Listing;

const MOST_NAMED: usize = 10;

pub(super) fn markup(listing: &Listing, decided: &Decided) -> Markup {
    html! {
        h2 { "Source code" }
        @for (name, text) in &listing.shown {
            details open {
                summary { (Text(name)) }
                @let comments = decided.comments_in(name);
                pre.code {
                    @for (line, number) in text.trim_end().lines().zip(1..) {
                        span { (Text(&line.replace('\t', "    "))) "\n" }
                        @for (_, comment) in comments.iter().filter(|it| it.0 == number) {
                            mark.remark { (printable_lines(comment).join("\n")) }
                        }
                    }
                }
            }
        }
        @if !listing.left_out.is_empty() {
            p.quiet {
                "Too long to show: " (Text(&listing.left_out[..listing.left_out.len().min(MOST_NAMED)].join(", ")))
                @if listing.left_out.len() > MOST_NAMED { " and others" }
            }
        }
    }
}
