//! Grading a whole class.

mod download;
mod memo;
pub(crate) mod names;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use ttt_program::Error;

use self::download::{Download, Submission};
use self::memo::Memo;
use self::names::{Student, plain_words};
use crate::grading::grade::Graded;
use crate::grading::pool;
use crate::grading::process::Scratch;
use crate::grading::report::{self, page};
use crate::grading::rubric::Rubric;

/// One student's line in every list. It has no evidence, so a large class takes little memory.
pub(crate) struct Row {
    pub(crate) student: Student,
    pub(crate) late: bool,
    /// The student's page, from the report's folder.
    pub(crate) page: String,
    pub(crate) graded: Graded,
    /// Whether the grade was known from an earlier run.
    pub(crate) remembered: bool,
}

pub(crate) struct Class<'a> {
    download: Download,
    /// With the name of each student's page.
    roll: Vec<(Student, Submission, String)>,
    report: Option<&'a Path>,
}

impl<'a> Class<'a> {
    pub(crate) fn open(path: &Path, report: Option<&'a Path>) -> Result<Self, Error> {
        let download = Download::open(path)?;
        let mut taken = HashSet::new();
        let with_page = |(student, submission): (Student, Submission)| {
            let page = page_name(&student, &mut taken);
            (student, submission, page)
        };
        let roll: Vec<_> = download.submissions(report).into_iter().map(with_page).collect();
        if roll.is_empty() {
            return Err(Error::file(
                path,
                "there are no submissions: give a platform's download, or one folder a student",
            ));
        }
        Ok(Self { download, roll, report })
    }

    /// Grades everyone, writing each page as soon as it is known. Rows are in order of name.
    pub(crate) fn grade(&self, rubric: &Rubric, jobs: NonZeroUsize) -> Result<Vec<Row>, Error> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} graded, {eta} left");
        let bar = ProgressBar::new(self.roll.len() as u64)
            .with_style(style.unwrap_or(ProgressStyle::default_bar()));
        bar.tick();
        // No row is decisive: not even one whose page cannot be written stops the others.
        let rows = pool::until(
            &self.roll,
            jobs.get(),
            |(student, submission, page), _| {
                let row = self.row(rubric, student, submission, page);
                bar.inc(1);
                Ok(row)
            },
            |_| false,
        );
        bar.finish_and_clear();
        let mut rows = rows?.into_iter().collect::<Result<Vec<Row>, Error>>()?;
        rows.sort_by_cached_key(|row| (plain_words(&row.student.name), row.student.clone()));
        Ok(rows)
    }

    fn row(
        &self,
        rubric: &Rubric,
        student: &Student,
        submission: &Submission,
        page: &str,
    ) -> Result<Row, Error> {
        // Even a fault in the grader costs only this student's row.
        let attempt = panic::catch_unwind(AssertUnwindSafe(|| self.grade_one(rubric, submission)));
        let (graded, remembered) =
            attempt.unwrap_or_else(|_| (rubric.ungraded("the grader crashed on it"), false));
        let mut graded = rubric.waive(graded);
        graded.notes.extend(
            submission
                .late
                .then(|| "It was handed in late. No marks are taken for that.".to_owned()),
        );
        if let Some(folder) = self.report {
            report::write(&folder.join(page), page::page(&student.name, &graded))?;
        }
        graded.checks.iter_mut().for_each(|check| check.evidence = Vec::new());
        Ok(Row {
            student: student.clone(),
            late: submission.late,
            page: page.to_owned(),
            graded,
            remembered,
        })
    }

    fn grade_one(&self, rubric: &Rubric, submission: &Submission) -> (Graded, bool) {
        let scratch = match Scratch::new() {
            Ok(scratch) => scratch,
            Err(cause) => {
                return (
                    rubric.ungraded(&format!("there is no room to unpack it: {cause}")),
                    false,
                );
            }
        };
        if let Err(refusal) = self.download.unpack(submission, scratch.path()) {
            return (rubric.for_a_person(&refusal), false);
        }
        let memo = Memo::of(scratch.path(), rubric);
        if let Some(graded) = memo.as_ref().and_then(Memo::read) {
            return (graded, true);
        }
        let graded = rubric.grade_source(scratch.path());
        memo.inspect(|memo| memo.write(&graded));
        (graded, false)
    }
}

/// A name that is safe in a path and in a link, and is nobody else's.
fn page_name(student: &Student, taken: &mut HashSet<String>) -> String {
    let mut stem = plain_words(&student.name).join("-");
    stem.truncate(60);
    let stem = [stem.as_str(), student.id.as_deref().unwrap_or("")].join("-");
    let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("student");
    let names = [stem.to_owned()].into_iter().chain((2..).map(|copy| format!("{stem}-{copy}")));
    let free = names.into_iter().find(|name| taken.insert(name.clone()));
    format!("students/{}.html", free.unwrap_or_default())
}
