//! A grade in the forms that people and platforms read. A student's words stay text in each.

pub(crate) mod gradescope;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod overview;
pub(crate) mod page;
pub(crate) mod sheet;
pub(crate) mod terminal;

use std::fs;
use std::path::Path;

use ttt_program::Error;
use ttt_text as text;

use crate::grading::Verdict;

impl Verdict {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Review => "review",
            Self::Skipped => "skipped",
        }
    }
}

/// A program's output, with its lines and without its control characters.
pub(crate) fn printable_lines(output: &str) -> Vec<String> {
    output.trim_end().lines().map(text::printable).collect()
}

/// Writes a file, and the folders that it is in.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, content))
        .map_err(|cause| Error::file(path, cause))
}

/// A number with at most two decimals, and no zeros after the point.
pub(crate) fn points(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
