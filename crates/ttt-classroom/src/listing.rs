//! A submission's source code, as much of it as a report shows.

use std::path::Path;

use ttt_runner::build::{Language, Submission};
use ttt_runner::files::has_extension;
use ttt_source::Syntax;

const MOST_BYTES: usize = 200 << 10;
/// Only a tool writes longer lines.
const LONGEST_LINE: usize = 2000;

#[derive(Clone, Default)]
pub(crate) struct Listing {
    /// Each file's name and text.
    pub(crate) shown: Vec<(String, String)>,
    /// The names of the files that are too long to show.
    pub(crate) left_out: Vec<String>,
}

impl Listing {
    pub(crate) fn of(submission: &Submission) -> Self {
        let (mut listing, mut bytes) = (Self::default(), 0);
        for (path, text) in submission.listing() {
            let name = ttt_text::printable(ttt_text::trim(&path.to_string_lossy()));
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

    pub(crate) fn is_empty(&self) -> bool {
        self.shown.is_empty() && self.left_out.is_empty()
    }
}

/// How the code in a file of this name is written, if it is code.
pub(crate) fn syntax(name: &str) -> Option<Syntax> {
    Some(match Language::of(Path::new(name)) {
        Some(Language::C | Language::Cpp | Language::CSharp | Language::Java) => Syntax::C,
        Some(Language::Html) => Syntax::Html,
        Some(Language::JavaScript) => Syntax::JavaScript,
        Some(Language::Python) => Syntax::Python,
        Some(Language::Rust) => Syntax::Rust,
        Some(Language::VisualBasic) => Syntax::VisualBasic,
        None if has_extension(Path::new(name), &["h", "hpp"]) => Syntax::C,
        None if has_extension(Path::new(name), &["css"]) => Syntax::Css,
        None => return None,
    })
}

/// Whether Visual Studio wrote a file of this name, and not the student.
pub(crate) fn is_generated(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains(".designer.") || name.contains("assemblyinfo.")
}
