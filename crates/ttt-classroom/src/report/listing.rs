//! A submission's source code, to read beside the evidence.

use maud::{Markup, html};

use super::html::Text;
use crate::listing::Listing;

const MOST_NAMED: usize = 10;

pub(super) fn markup(listing: &Listing) -> Markup {
    html! {
        h2 { "Source code" }
        @for (name, text) in &listing.shown {
            details open {
                summary { (Text(name)) }
                pre.code { @for line in text.trim_end().lines() { span { (Text(&line.replace('\t', "    "))) "\n" } } }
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
