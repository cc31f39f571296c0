//! All that a student is given on the checking page. It has no solution and nothing of a hidden test.

use std::io::{self, Cursor, Write};

use clap::ValueEnum;
use hyper::body::Bytes;
use maud::{Markup, PreEscaped};
use pulldown_cmark::{Event, Options, Parser};
use ttt_assignment::{Assignment, Exercise};
use ttt_course::{Language, Project};
use ttt_http::Site;
use ttt_program::Error;
use ttt_runner::files::has_extension;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(crate) struct Course {
    pub(super) editions: Vec<Edition>,
    /// The edition that the page opens with.
    first: usize,
    /// The game's own page, if the exercise has tiers to play there.
    pub(super) site: Option<Site>,
}

/// The assignment in one language.
pub(super) struct Edition {
    pub(super) language: Language,
    /// As `--language` and an address have it.
    pub(super) key: String,
    pub(super) handout: Markup,
    /// A zip.
    pub(super) starter: Bytes,
    /// The name and the content of each picture that the handout may show.
    pub(super) pictures: Vec<(String, Bytes)>,
}

impl Course {
    pub(crate) fn new(
        assignment: &Assignment,
        first: Language,
        site: Option<Site>,
    ) -> Result<Self, Error> {
        let projects = Language::of(assignment.exercise)
            .filter_map(|it| Some((it, Project::new(assignment, it, false)?)));
        let editions = projects
            .map(|(language, project)| Edition::new(language, &project, &assignment.name()))
            .collect::<io::Result<Vec<_>>>()?;
        let first = editions.iter().position(|it| it.language == first);
        let first = first.ok_or_else(|| {
            Error::usage(
                "this assignment has no starter in that language: choose another --language",
            )
        })?;
        let has_tiers = assignment.exercise != Exercise::Console;
        if has_tiers && site.is_none() {
            ttt_program::warn(
                "This ttt has no web page, so students cannot play the tiers. To add it, name its folder with --web.",
            );
        }
        Ok(Self { editions, first, site: site.filter(|_| has_tiers) })
    }

    pub(super) fn edition(&self, key: &str) -> &Edition {
        self.editions.iter().find(|it| it.key == key).unwrap_or(&self.editions[self.first])
    }
}

impl Edition {
    fn new(language: Language, project: &Project, folder: &str) -> io::Result<Self> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in project.files() {
            zip.start_file(format!("{folder}/{}", name.display()), SimpleFileOptions::default())?;
            zip.write_all(content)?;
        }
        let pictures = project.files().filter(|(name, _)| has_extension(name, &["png"]));
        Ok(Self {
            language,
            key: language
                .to_possible_value()
                .map(|it| it.get_name().to_owned())
                .unwrap_or_default(),
            handout: from_markdown(&project.readme()),
            starter: zip.finish()?.into_inner().into(),
            pictures: pictures
                .map(|(name, content)| {
                    (name.display().to_string(), Bytes::copy_from_slice(content))
                })
                .collect(),
        })
    }
}

/// A teacher's `List<int>` must show, so nothing in a handout is taken for HTML.
fn from_markdown(text: &str) -> Markup {
    let events = Parser::new_ext(text, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        event => event,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}
