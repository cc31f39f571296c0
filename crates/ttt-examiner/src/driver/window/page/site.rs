//! Answering a page's requests from its own files.

use std::fs;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ttt_runner::build::Page;
use ttt_runner::files;

use super::libraries;

/// The page's own folder is at the top, as a built site expects.
pub(super) const ORIGIN: &str = "http://localhost";

pub(super) struct Site<'a> {
    page: &'a Page,
    files: Vec<PathBuf>,
}

/// What a request comes to.
pub(super) enum Answer {
    File {
        content: Vec<u8>,
        media_type: String,
    },
    Missing,
    /// It is for another host.
    Elsewhere,
}

impl Answer {
    fn of(file: &Path) -> Self {
        let Ok(mut content) = fs::read(file) else { return Self::Missing };
        let mut media_type = mime_guess::from_path(file).first_or_octet_stream().to_string();
        if media_type == "text/html" {
            // This machine's copy of a library is seldom the very version whose hash the page names,
            // so the attribute that names it is misspelt.
            let attribute = b"integrity=\"sha";
            let places =
                content.windows(attribute.len()).enumerate().filter(|(_, it)| it == attribute);
            for at in Vec::from_iter(places.map(|(at, _)| at)) {
                content[at] = b'_';
            }
        }
        // A browser works out the encoding of a file that is opened by a double click.
        if media_type.starts_with("text/") {
            media_type += &format!("; charset={}", ttt_text::encoding(&content).name());
        }
        Self::File { content, media_type }
    }
}

impl<'a> Site<'a> {
    pub(super) fn new(page: &'a Page) -> Self {
        Self { page, files: files::list(&page.root).collect() }
    }

    pub(super) fn address(&self) -> String {
        let name = self.page.entry.file_name().unwrap_or_default().to_string_lossy();
        let name = if name == "index.html" { "" } else { &name };
        let name = utf8_percent_encode(name, NON_ALPHANUMERIC).to_string().replace("%2E", ".");
        format!("{ORIGIN}/{name}{}", self.page.query)
    }

    pub(super) fn answer(&self, address: &str) -> Answer {
        let Some(path) = address.strip_prefix(ORIGIN).and_then(|rest| rest.strip_prefix('/'))
        else {
            return libraries::copy_of(address).map_or(Answer::Elsewhere, |copy| Answer::of(&copy));
        };
        let path =
            percent_decode_str(path.split('?').next().unwrap_or_default()).decode_utf8_lossy();
        let path = if path.is_empty() || path.ends_with('/') { path + "index.html" } else { path };
        self.find(Path::new(&*path))
            .map_or(Answer::Missing, |file| Answer::of(&self.page.root.join(file)))
    }

    /// The browser has dropped any `../` from the path, so each folder above the page is tried.
    /// Windows ignores letter case, and Canvas puts all of a student's files in one folder.
    fn find(&self, path: &Path) -> Option<&PathBuf> {
        let folders = self.page.entry.ancestors().skip(1);
        let flat = self.page.entry.with_file_name(path.file_name()?);
        folders.map(|folder| folder.join(path)).chain([flat]).find_map(|wanted| {
            let alike = |file: &&PathBuf| file.as_os_str().eq_ignore_ascii_case(&wanted);
            self.files.iter().filter(alike).min_by_key(|file| **file != wanted)
        })
    }
}
