//! `--feedback`: a zip of the students' pages, named so that their platform's upload takes it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use ttt_program::Error;
use ttt_runner::process::Scratch;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::output;
use crate::report::page::{self, Reader};
use crate::row::Row;
use crate::student::{Platform, plain};

/// This tells an earlier zip of ours from a file of the teacher's.
const COMMENT: &str = "Feedback from ttt";
const MAY_BE_GROUPS: &str = "If these are groups, do not upload it: add --gradebook, or Moodle \
                             gives the pages to the wrong people.";

/// The pages wait on disk, so that a large class takes little memory.
pub(crate) struct Feedback<'a> {
    path: &'a Path,
    pages: Scratch,
}

impl<'a> Feedback<'a> {
    pub(crate) fn begin(path: &'a Path) -> Result<Self, Error> {
        let is_ours =
            |file| ZipArchive::new(file).is_ok_and(|zip| zip.comment() == COMMENT.as_bytes());
        if path.symlink_metadata().is_ok() && !File::open(path).is_ok_and(is_ours) {
            return Err(Error::file(
                path,
                "it is there already, and is not ttt's feedback: choose another name",
            ));
        }
        Ok(Self { path, pages: Scratch::new()? })
    }

    pub(crate) fn add(&self, row: &Row) -> Result<(), Error> {
        let page = page::page(&row.title(), &row.graded, &row.listing, Reader::Student);
        output::write(&self.pages.path().join(&row.page), page)
    }

    /// Writes the zip, and gives what there is to say of it. `platform` is the gradebook's.
    pub(crate) fn finish(
        self,
        rows: &[Row],
        platform: Option<Platform>,
    ) -> Result<Vec<String>, Error> {
        let (mut count, mut remarks) = (0, Vec::new());
        let draft = self.pages.path().join("feedback.zip");
        let mut zip = ZipWriter::new(File::create(&draft)?);
        zip.set_comment(COMMENT).map_err(io::Error::from)?;
        for row in rows {
            let names = names(row, platform);
            if row.graded.is_unconfirmed_zero() {
                remarks.push(format!("No feedback yet: {} needs a person.", row.title()));
            } else if names.is_empty() {
                remarks.push(format!(
                    "No feedback: the platform has no upload of {}'s to attach it to.",
                    row.title()
                ));
            } else {
                for name in names {
                    zip.start_file(name, SimpleFileOptions::default()).map_err(io::Error::from)?;
                    zip.write_all(&fs::read(self.pages.path().join(&row.page))?)?;
                    count += 1;
                }
            }
        }
        if platform.is_none()
            && rows.iter().any(|row| row.student.platform == Some(Platform::Moodle))
        {
            remarks.push(MAY_BE_GROUPS.to_owned());
        }
        zip.finish().map_err(io::Error::from)?;
        output::copy(&draft, self.path)?;
        remarks.insert(
            0,
            format!(
                "Wrote {} of feedback to {}",
                ttt_text::count(count, "page"),
                self.path.display()
            ),
        );
        Ok(remarks)
    }
}

/// Canvas takes the first two numbers in a name for the student and one of their uploads. Moodle
/// takes the second part for the participant, also in a group.
fn names(row: &Row, gradebook: Option<Platform>) -> Vec<String> {
    let moodle = |name: &str, id: &str| {
        let name = name.replace(|c: char| !c.is_alphanumeric() && c != '-', " ");
        format!("{}_{id}_assignsubmission_file_feedback.html", name.trim())
    };
    let (student, people) = (&row.student, row.matched());
    match (student.platform, &student.id) {
        _ if gradebook == Some(Platform::Moodle) => {
            people.iter().map(|it| moodle(&it.name, &it.id)).collect()
        }
        (Some(Platform::Moodle), id) => {
            Vec::from_iter(id.as_ref().map(|id| moodle(&student.name, id)))
        }
        (Some(Platform::Canvas), id) => {
            let name = Some(plain(&student.name)).filter(|name| name.contains(char::is_alphabetic));
            let who = id.as_ref().map_or(student.name.clone(), |id| {
                format!("{}_{id}", name.as_deref().unwrap_or("student"))
            });
            Vec::from_iter(row.upload.map(|upload| format!("{who}_{upload}_feedback.html")))
        }
        (None, _) => vec![row.page.trim_start_matches("students/").to_owned()],
    }
}
