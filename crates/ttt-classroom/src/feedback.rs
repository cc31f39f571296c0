//! `--feedback`: a zip of the students' pages, named so that their platform's upload takes it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

use ttt_program::Error;
use ttt_runner::process::Scratch;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::output;
use crate::platform::{Attachment, Form, Platform};
use crate::report::page::{self, Reader};
use crate::report::plain;
use crate::row::Row;

/// This tells an earlier zip of ours from a file of the teacher's.
const COMMENT: &str = "Feedback from ttt";

/// The pages wait on disk, so that a large class takes little memory.
pub(crate) struct Feedback<'a> {
    pub(crate) path: &'a Path,
    /// The gradebook's, which takes the feedback for work that came from no platform.
    platform: Option<&'static dyn Platform>,
    pages: Scratch,
}

impl<'a> Feedback<'a> {
    pub(crate) fn begin(
        path: &'a Path,
        platform: Option<&'static dyn Platform>,
    ) -> Result<Self, Error> {
        let is_ours =
            |file| ZipArchive::new(file).is_ok_and(|zip| zip.comment() == COMMENT.as_bytes());
        if path.symlink_metadata().is_ok_and(|it| it.len() > 0)
            && !File::open(path).is_ok_and(is_ours)
        {
            return Err(Error::file(
                path,
                "it is there already, and is not ttt's feedback: choose another name",
            ));
        }
        Ok(Self { path, platform, pages: Scratch::new()? })
    }

    pub(crate) fn add(&self, row: &Row) -> Result<(), Error> {
        let graded = &row.graded.for_the_student();
        let page = || page::page(&row.title(), graded, &row.listing, Reader::Student);
        let content = match self.attachments(row).first().map(|it| it.form) {
            None | Some(Form::Page) => page().into_bytes(),
            Some(Form::ZippedPage) => zipped(&page())?,
            Some(Form::Text(margin)) => {
                plain::text(&row.title(), graded, &row.listing, margin).into_bytes()
            }
        };
        output::write(&self.pages.path().join(&row.page), content)
    }

    /// Writes the zip, and gives what there is to say of it. `kept` are the gradebook's rows whose
    /// mark differs from the grade on the page.
    pub(crate) fn finish(
        &self,
        rows: &[Row],
        kept: &BTreeSet<usize>,
    ) -> Result<Vec<String>, Error> {
        let (mut count, mut remarks) = (0, Vec::new());
        let is_for_upload = rows.iter().any(|row| !self.attachments(row).is_empty());
        let draft = self.pages.path().join("feedback.zip");
        let mut zip = ZipWriter::new(io::BufWriter::new(File::create(&draft)?));
        zip.set_comment(COMMENT).map_err(io::Error::from)?;
        for row in rows {
            if row.graded.is_unconfirmed_zero() {
                remarks.push(format!("No feedback yet: {} needs a person.", row.title()));
                continue;
            } else if row.matched().iter().any(|person| kept.contains(&person.row)) {
                remarks.push(format!(
                    "No feedback yet: it would show {} another grade than the gradebook.",
                    row.title()
                ));
                continue;
            }
            let mut names = Vec::from_iter(self.attachments(row).into_iter().map(|it| it.name));
            if names.is_empty() {
                let name = row.page.trim_start_matches("students/");
                if is_for_upload {
                    remarks.push(format!(
                        "Hand over {name} yourself: the platform cannot attach it for {}.",
                        row.title()
                    ));
                }
                names.push(name.to_owned());
            }
            for name in names {
                zip.start_file(name, SimpleFileOptions::default()).map_err(io::Error::from)?;
                zip.write_all(&fs::read(self.pages.path().join(&row.page))?)?;
                count += 1;
            }
        }
        zip.finish().map_err(io::Error::from)?.flush()?;
        output::replace(self.path, File::open(&draft)?)?;
        let pages = ttt_text::count(count, "page");
        remarks.insert(0, format!("Wrote {pages} of feedback to {}", self.path.display()));
        Ok(remarks)
    }

    fn attachments(&self, row: &Row) -> Vec<Attachment> {
        match row.student.platform {
            Some(platform) => platform.feedback(&row.uploads, &[]),
            None => self.platform.map(|it| it.feedback(&[], row.matched())).unwrap_or_default(),
        }
    }
}

fn zipped(page: &str) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("feedback.html", SimpleFileOptions::default())?;
    zip.write_all(page.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}
