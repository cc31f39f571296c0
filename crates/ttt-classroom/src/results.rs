//! Writing what the teacher asked for, once a class has been graded.

use std::path::{Path, PathBuf};

use ttt_assignment::Assignment;
use ttt_program::Error;
use ttt_text as text;

use crate::decided::{Change, HOW_TO_ANSWER_AGAIN};
use crate::decisions::Decisions;
use crate::feedback::Feedback;
use crate::gradebook::{Entry, Filled, Gradebook, Lists};
use crate::likeness::{Alike, NOTABLE_PERCENT};
use crate::output::write_keeping_earlier;
use crate::platform::Platform;
use crate::report::overview::{self, Overview, UNMATCHED};
use crate::report::page::{self, Reader};
use crate::report::{html, spreadsheet};
use crate::row::{self, Row};
use crate::steps::{Checklist, Returning};

const SIMILAR: &str = "similar.csv";

/// What is to be written, and where.
pub(crate) struct Results<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) report: Option<&'a Path>,
    /// The platform that the download is from.
    pub(crate) source: Option<&'static dyn Platform>,
    pub(crate) lists: Lists<'a>,
    pub(crate) gradebook: Option<Gradebook<'a>>,
    /// Whether marks that are in the gradebook are overwritten.
    pub(crate) replaces: bool,
    pub(crate) feedback: Option<Feedback<'a>>,
}

/// What there is to say of the files that have been written.
#[derive(Clone)]
pub(crate) struct Written {
    pub(crate) remarks: Vec<String>,
    /// How many marks in the gradebook differ from these grades, and were kept.
    pub(crate) kept: usize,
    pub(crate) steps: Option<Checklist>,
    /// The files that the platform takes.
    pub(crate) uploads: Vec<PathBuf>,
}

impl Results<'_> {
    /// Writes one student's page and feedback, from a row that has its evidence.
    pub(crate) fn write_pages(&self, row: &Row) -> Result<(), Error> {
        let page = || page::page(&row.title(), &row.graded, &row.listing, Reader::Teacher);
        self.report.iter().try_for_each(|folder| html::write(&folder.join(&row.page), &page()))?;
        self.feedback.iter().try_for_each(|feedback| feedback.add(row))
    }

    /// Writes the pairs that are alike, and gives what there is to say of them.
    pub(crate) fn write_similar(
        &self,
        everyone: &[Row],
        pairs: &[Alike],
    ) -> Result<Vec<String>, Error> {
        let path = self.report.map(|folder| folder.join(SIMILAR));
        let notable = pairs.iter().filter(|pair| pair.percent >= NOTABLE_PERCENT).count();
        let place = path
            .as_ref()
            .map_or("add --report to list them".to_owned(), |it| format!("see {}", it.display()));
        let mut remarks =
            Vec::from_iter((notable > 0).then(|| {
                format!("Much alike: {} of programs; {place}", text::count(notable, "pair"))
            }));
        if let Some(path) = path {
            remarks.extend(write_keeping_earlier(&path, &spreadsheet::similar(everyone, pairs)?)?);
        }
        Ok(remarks)
    }

    /// Writes all that is about the whole class.
    pub(crate) fn write(
        &self,
        rows: &[Row],
        decisions: Option<&Decisions>,
    ) -> Result<Written, Error> {
        let Self { gradebook, feedback, .. } = self;
        let has_open_questions = rows.iter().any(|row| row.graded.is_provisional());
        let mut remarks = vec![summary(rows)];
        if let Some(decisions) = decisions {
            remarks.push(match has_open_questions {
                true => {
                    format!("What is still open has an empty value in {}", decisions.path.display())
                }
                false => "Nothing is left to decide.".to_owned(),
            });
            remarks.extend(rows.iter().flat_map(reopened));
            let has_reopened = rows.iter().any(Row::has_reopened);
            remarks.extend(has_reopened.then(|| HOW_TO_ANSWER_AGAIN.to_owned()));
            remarks.extend_from_slice(decisions.passed_over());
        }
        let filled = gradebook.as_ref().map(|gradebook| self.fill(gradebook, rows)).transpose()?;
        let kept = filled.as_ref().map(|it| it.kept.clone()).unwrap_or_default();
        let mut returned = filled.as_ref().map(|it| it.remarks.clone()).unwrap_or_default();
        returned.extend(
            feedback.as_ref().map(|it| it.finish(rows, &kept)).transpose()?.into_iter().flatten(),
        );

        let has_changes = filled.as_ref().is_some_and(|it| it.changed > 0);
        let upload = gradebook.as_ref().filter(|_| has_changes).map(|it| self.beside(it, "upload"));
        let returning = Returning {
            source: self.source,
            grades: gradebook.as_ref().map(|it| (it.export.platform, upload.as_deref())),
            feedback: feedback.as_ref().map(|it| it.path),
            has_late_penalty: self.assignment.late.exists(),
            has_open_questions,
        };
        let steps = returning.steps();
        if let Some((folder, decisions)) = self.report.zip(decisions) {
            let (assignment, lines) = (self.assignment, &row::lines(rows, self.lists.main()));
            let decisions = &decisions
                .path
                .strip_prefix(folder)
                .unwrap_or(&decisions.path)
                .display()
                .to_string();
            let (spreadsheet, steps) = (self.spreadsheet_in(folder), steps.as_ref());
            let overview = Overview {
                assignment,
                lines,
                spreadsheet,
                similar: SIMILAR,
                decisions,
                kept: kept.len(),
                returned: &returned,
                steps,
            };
            remarks.extend(write_report(folder, &overview)?);
        }
        remarks.extend(returned);
        remarks.extend(unmatched(rows));
        let uploads =
            upload.into_iter().chain(feedback.as_ref().map(|it| it.path.to_owned())).collect();
        Ok(Written { remarks, kept: kept.len(), steps, uploads })
    }

    /// Writes the gradebook's copy and the file to upload.
    fn fill(&self, gradebook: &Gradebook, rows: &[Row]) -> Result<Filled, Error> {
        let entries = rows.iter().flat_map(|Row { student, graded, people, .. }| {
            row::matched(people).iter().map(|person| Entry {
                person,
                called: &student.name,
                graded,
            })
        });
        let mut filled = gradebook.fill(&Vec::from_iter(entries), self.replaces)?;
        let [copy, upload] = ["filled", "upload"].map(|ending| self.beside(gradebook, ending));
        let mut remarks = vec![format!(
            "Filled {} under \"{}\" in {}",
            text::count(filled.entered, "grade"),
            gradebook.heading(),
            copy.display()
        )];
        remarks.extend(write_keeping_earlier(&copy, &filled.copy)?);
        remarks.extend(write_keeping_earlier(&upload, &filled.upload)?);
        remarks.append(&mut filled.remarks);
        remarks.extend((!filled.kept.is_empty()).then(|| {
            "To overwrite the marks that were kept, add --replace. To keep one even then, decide it as points.".to_owned()
        }));
        let platform = gradebook.export.platform;
        for row in rows.iter().filter(|row| row.student.platform == Some(platform)) {
            remarks.extend(
                row.matched()
                    .iter()
                    .filter_map(|owner| platform.caution(&row.uploads.first()?.student, owner)),
            );
        }
        Ok(Filled { remarks, ..filled })
    }

    /// Where a file that is made from the export goes.
    fn beside(&self, gradebook: &Gradebook, ending: &str) -> PathBuf {
        let export = &gradebook.export.path;
        let name = format!("{}-{ending}.csv", export.file_stem().unwrap_or_default().display());
        self.report.map_or(export.with_file_name(&name), |folder| folder.join(&name))
    }

    /// The spreadsheet's name. It must not take the place of a file that the teacher has given.
    fn spreadsheet_in(&self, folder: &Path) -> &'static str {
        let usual = folder.join("grades.csv").canonicalize().ok();
        let mut given = self.lists.gradebook.into_iter().chain(self.lists.roster);
        if given.any(|it| it.path.canonicalize().ok() == usual) {
            "grades-report.csv"
        } else {
            "grades.csv"
        }
    }
}

/// Writes the overview and the spreadsheet, and gives what there is to say of them.
fn write_report(folder: &Path, overview: &Overview) -> Result<Vec<String>, Error> {
    let index = folder.join("index.html");
    html::write(&index, &overview::page(overview))?;
    let grades = spreadsheet::grades(overview.assignment, overview.lines)?;
    let earlier = write_keeping_earlier(&folder.join(overview.spreadsheet), &grades)?;
    Ok([format!("The report is in {}", index.display())].into_iter().chain(earlier).collect())
}

fn summary(rows: &[Row]) -> String {
    let remembered = rows.iter().filter(|row| row.remembered).count();
    let doubtful = rows.iter().filter(|row| row.graded.is_provisional()).count();
    let students = text::count(rows.len(), "student");
    format!(
        "{students}: {remembered} unchanged since an earlier run, {doubtful} for a person to look at."
    )
}

fn unmatched(rows: &[Row]) -> Vec<String> {
    let reasons = rows.iter().filter_map(|row| row.people.as_ref()?.as_ref().err());
    let mut remarks = Vec::from_iter(reasons.map(|why| format!("Not matched: {why}.")));
    remarks.extend(match remarks.len() {
        0 => None,
        count if count == rows.len() => Some(
            "Nobody was matched. Are the download and the list for the same assignment?".to_owned(),
        ),
        _ => Some(UNMATCHED.to_owned()),
    });
    remarks
}

/// Which of a student's decisions no longer count, and why.
fn reopened(row: &Row) -> impl Iterator<Item = String> {
    [Change::Submission, Change::Scale].into_iter().filter_map(|change| {
        let items = row.graded.decided.reopened.iter().filter(|(_, it)| **it == change);
        let items = Vec::from_iter(items.map(|(item, _)| item.as_str())).join(", ");
        (!items.is_empty()).then(|| {
            format!(
                "{}: {items} for {}. That is open again.",
                text::capital(change.told()),
                row.title()
            )
        })
    })
}
