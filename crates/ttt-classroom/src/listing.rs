//! A submission's source code, as much of it as a report shows.

use ttt_runner::build::Submission;

const MOST_BYTES: usize = 200 << 10;
/// Only a tool writes longer lines.
const LONGEST_LINE: usize = 2000;

#[derive(Default)]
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

    pub(crate) fn is_empty(&self) -> bool {
        self.shown.is_empty() && self.left_out.is_empty()
    }
}
