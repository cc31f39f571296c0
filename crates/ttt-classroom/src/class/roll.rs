//! Everyone who handed something in, and grading them all.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use ttt_program::Error;
use ttt_runner::parallel;

use super::download::Download;
use super::remembered::Remembered;
use super::row::Row;
use super::sorting::{self, HandedIn};
use super::upload::Layout;
use super::wrapper;
use crate::gradebook::{Gradebook, Match};
use crate::graded::Graded;
use crate::grader::Grader;
use crate::student::{Student, plain_words};

pub(crate) struct Class<'a> {
    download: Download,
    roll: Vec<Member<'a>>,
}

struct Member<'a> {
    student: Student,
    people: Option<Match<'a>>,
    handed_in: HandedIn,
    page: String,
}

impl<'a> Class<'a> {
    /// The folders in `own` may lie among the submissions, and are nobody's.
    pub(crate) fn open(
        path: &Path,
        layout: Option<Layout>,
        gradebook: Option<&'a Gradebook>,
        own: &[PathBuf],
    ) -> Result<Self, Error> {
        let download = Download::open(path)?;
        let unclear = |why| Error::file(path, why);
        let mut entries =
            wrapper::unwrap(download.entries(own), layout, gradebook).map_err(unclear)?;
        for entry in entries.extract_if(.., |entry| entry.is_nobodys()) {
            ttt_program::warn(&format!(
                "Passing over {}, which is nobody's submission.",
                entry.path.display()
            ));
        }
        let (students, handed_in): (Vec<_>, Vec<_>) =
            sorting::sort(&entries, layout, gradebook).map_err(unclear)?.into_iter().unzip();
        if students.is_empty() {
            return Err(Error::file(
                path,
                "there are no submissions: give a platform's download, or one folder a student",
            ));
        }
        let mut matches = gradebook.map(|book| book.match_all(&students).into_iter());
        let mut taken = HashSet::new();
        let member = |(student, handed_in): (&Student, HandedIn)| Member {
            page: page_name(student, &mut taken),
            people: matches.as_mut().and_then(Iterator::next),
            student: told_apart(student, &students),
            handed_in,
        };
        Ok(Self { download, roll: students.iter().zip(handed_in).map(member).collect() })
    }

    /// Grades everyone. `tell` gets each row as soon as it is known, while it has its evidence.
    /// The rows are in order of name.
    pub(crate) fn grade(
        &self,
        grader: &Grader,
        jobs: NonZeroUsize,
        tell: impl Fn(&Row) -> Result<(), Error> + Sync,
    ) -> Result<Vec<Row<'a>>, Error> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} graded, {eta} left");
        let bar = ProgressBar::new(self.roll.len() as u64)
            .with_style(style.unwrap_or(ProgressStyle::default_bar()));
        bar.tick();
        let grade = |member: &Member<'a>, _: &dyn Fn() -> bool| {
            let mut row = self.row(grader, member);
            let told = tell(&row);
            row.graded.checks.iter_mut().for_each(|check| check.evidence = Vec::new());
            bar.inc(1);
            Ok(told.map(|()| row))
        };
        // No row is decisive: not even one whose page cannot be written stops the others.
        let rows = parallel::until(&self.roll, jobs.get(), grade, |_| false);
        bar.finish_and_clear();
        let mut rows = rows?.into_iter().collect::<Result<Vec<Row>, Error>>()?;
        rows.sort_by_cached_key(|row| (plain_words(&row.student.name), row.student.clone()));
        Ok(rows)
    }

    fn row(&self, grader: &Grader, member: &Member<'a>) -> Row<'a> {
        let Member { student, people, handed_in, page } = member;
        // Even a fault in the grader costs only this student's row.
        let attempt = panic::catch_unwind(AssertUnwindSafe(|| self.grade_one(grader, handed_in)));
        let (mut graded, remembered) = attempt.unwrap_or_else(|_| {
            (Graded::ungraded(grader.assignment, "the grader crashed on it"), false)
        });
        let late = handed_in.late || people.iter().flatten().flatten().any(|person| person.late);
        graded
            .notes
            .extend(late.then(|| "It was handed in late. No marks are taken for that.".to_owned()));
        Row {
            student: student.clone(),
            people: people.clone(),
            late,
            page: page.clone(),
            graded,
            remembered,
        }
    }

    /// Also says whether the grade was remembered.
    fn grade_one(&self, grader: &Grader, handed_in: &HandedIn) -> (Graded, bool) {
        let submission = match self.download.unpack(&handed_in.files) {
            Ok(submission) => submission,
            Err(unbuilt) => return (grader.grade_unbuilt(unbuilt), false),
        };
        let place = Remembered::of(submission.folder(), submission.unread(), grader);
        let known = place.as_ref().and_then(Remembered::read).map(|it| it.waive(&grader.waived));
        if let Some(graded) = known.filter(|graded| !graded.is_worth_another_try()) {
            return (graded, true);
        }
        let unwaived = grader.grade_submission(&submission);
        let graded = unwaived.clone().waive(&grader.waived);
        if let Some(place) = place.filter(|_| !graded.is_worth_another_try()) {
            let _ = place.write(&unwaived);
        }
        (graded, false)
    }
}

/// Namesakes, such as those whom blind marking calls Participant, get their numbers.
fn told_apart(student: &Student, all: &[Student]) -> Student {
    let has_namesake = all.iter().any(|other| other != student && other.name == student.name);
    match student.id.as_ref().filter(|_| has_namesake) {
        Some(id) => Student { name: format!("{} {id}", student.name), ..student.clone() },
        None => student.clone(),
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
