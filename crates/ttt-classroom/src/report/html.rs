//! What all report pages share. They load nothing and run nothing, so they work offline.

use std::fs;
use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};
use ttt_program::Error;

use crate::output;

/// Every page that ttt has ever written holds this, so it also tells ours from the teacher's own.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// Somebody's words, shown without their control characters.
pub(crate) struct Text<'a>(pub(crate) &'a str);

impl Render for Text<'_> {
    fn render_to(&self, buffer: &mut String) {
        ttt_text::printable(self.0).render_to(buffer);
    }
}

pub(super) fn document(title: &str, body: Markup) -> String {
    with_head(
        title,
        html! { meta http-equiv="Content-Security-Policy" content=(POLICY); },
        html! { main { (body) } },
    )
}

/// A page with the reports' style. One that is served has more in its head, such as its script.
pub(crate) fn with_head(title: &str, head: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (Text(title)) }
            link rel="icon" href="data:,";
            style { (PreEscaped(include_str!("style.css"))) }
            (head)
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// A list under a heading, or nothing if there is nothing in it.
pub(crate) fn list(heading: &str, items: impl IntoIterator<Item = impl Render>) -> Markup {
    let items = Vec::from_iter(items);
    html! {
        @if !items.is_empty() {
            h2 { (heading) }
            ul { @for item in items { li { (item) } } }
        }
    }
}

/// Writes a page over an earlier report's, but never over one of the teacher's own.
pub(crate) fn write(path: &Path, page: &str) -> Result<(), Error> {
    if fs::read(path).is_ok_and(|old| String::from_utf8_lossy(&old).contains(POLICY)) {
        return output::write(path, page);
    }
    output::write_keeping_earlier(path, page.as_bytes())?
        .iter()
        .for_each(|remark| ttt_program::warn(remark));
    Ok(())
}
