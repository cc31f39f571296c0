//! Everyone who handed something in, and grading them all.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use ttt_program::Error;
use ttt_runner::build::Unbuilt;
use ttt_runner::parallel;

use super::download::Download;
use super::remembered::Remembered;
use super::sorting::{self, HandedIn};
use super::upload::Layout;
use super::{version, wrapper};
use crate::decided::Decided;
use crate::decisions::{Candidate, Decisions};
use crate::gradebook::{Gradebook, Match, Person};
use crate::grader::Grader;
use crate::listing::Listing;
use crate::row::{self, Row};
use crate::student::{Student, plain_words};
use crate::tested::Tested;

pub(crate) struct Class<'a> {
    download: Download,
    roll: Vec<Member<'a>>,
    /// Those in the gradebook who handed in nothing.
    absent: Vec<Member<'a>>,
}

struct Member<'a> {
    student: Student,
    people: Option<Match<'a>>,
    handed_in: HandedIn,
    page: String,
}

/// What is found out about one submission.
#[derive(Default)]
struct Found {
    tested: Tested,
    version: String,
    listing: Listing,
    was_remembered: bool,
}

impl Member<'_> {
    fn matched(&self) -> &[&Person] {
        row::matched(&self.people)
    }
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
            wrapper::strip(download.entries(own), layout, gradebook).map_err(unclear)?;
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
            student: with_distinct_name(student, &students),
            handed_in,
        };
        let roll: Vec<Member> = students.iter().zip(handed_in).map(member).collect();
        let is_absent =
            |person: &&Person| roll.iter().all(|member| !member.matched().contains(person));
        let absentee = |person: &'a Person| {
            let student = Student {
                id: Some(person.id.clone()),
                platform: gradebook.map(Gradebook::platform),
                ..Student::named(&person.name)
            };
            let page = page_name(&student, &mut taken);
            Member { student, people: Some(Ok(vec![person])), handed_in: HandedIn::default(), page }
        };
        let absent = gradebook
            .iter()
            .flat_map(|book| book.people())
            .filter(is_absent)
            .map(absentee)
            .collect();
        Ok(Self { download, roll, absent })
    }

    /// Everyone whom a decision could be about.
    pub(crate) fn candidates(&self) -> Vec<Candidate<'_>> {
        let mut all = Vec::new();
        for member @ Member { student, page, .. } in self.roll.iter().chain(&self.absent) {
            let id = member.matched().first().map(|person| &person.id).or(student.id.as_ref());
            let identity = id.unwrap_or(page);
            let people =
                member.matched().iter().map(|person| (person.name.as_str(), person.id.as_str()));
            let own = (
                student.name.as_str(),
                student.id.as_deref().filter(|_| member.matched().is_empty()).unwrap_or_default(),
            );
            all.extend(people.chain([own]).map(|(name, id)| Candidate {
                name,
                id,
                page: page.clone(),
                identity: identity.clone(),
            }));
        }
        all
    }

    /// Grades everyone. `tell` gets each row as soon as it is known, while it has its evidence.
    /// The rows are in order of name.
    pub(crate) fn grade(
        &self,
        grader: &'a Grader,
        decisions: Option<&Decisions>,
        jobs: NonZeroUsize,
        tell: impl Fn(&Row) -> Result<(), Error> + Sync,
    ) -> Result<Vec<Row<'a>>, Error> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} graded, {eta} left");
        let is_decided =
            |member: &&Member| decisions.is_some_and(|it| it.has_value_for(&member.page));
        let roll = Vec::from_iter(self.roll.iter().chain(self.absent.iter().filter(is_decided)));
        let bar = ProgressBar::new(roll.len() as u64)
            .with_style(style.unwrap_or(ProgressStyle::default_bar()));
        bar.tick();
        let grade = |member: &&Member<'a>, _: &dyn Fn() -> bool| {
            let mut row = self.row(grader, decisions, member);
            let told = tell(&row);
            row.graded.tested.checks.iter_mut().for_each(|check| check.evidence = Vec::new());
            row.listing = Listing::default();
            bar.inc(1);
            Ok(told.map(|()| row))
        };
        // Nothing stops the others early, not even a page that cannot be written.
        let rows = parallel::until(&roll, jobs.get(), grade, |_| false);
        bar.finish_and_clear();
        let mut rows = rows?.into_iter().collect::<Result<Vec<Row>, Error>>()?;
        rows.sort_by_cached_key(|row| (plain_words(&row.student.name), row.student.clone()));
        Ok(rows)
    }

    fn row(
        &self,
        grader: &'a Grader,
        decisions: Option<&Decisions>,
        member: &Member<'a>,
    ) -> Row<'a> {
        let Member { student, people, handed_in, page } = member;
        let only = |tested| Found { tested, ..Found::default() };
        // Even a fault in the grader costs only this student's row.
        let found = match panic::catch_unwind(AssertUnwindSafe(|| self.test(grader, handed_in))) {
            Ok(found) => found.unwrap_or_else(|unbuilt| only(grader.unbuilt(unbuilt))),
            Err(_) => only(Tested::ungraded(&grader.assignment, "the grader crashed on it")),
        };
        let decided = decisions.map(|it| it.about(page, &found.version)).unwrap_or_default();
        let is_late = handed_in.late || member.matched().iter().any(|person| person.late);
        Row {
            student: student.clone(),
            people: people.clone(),
            upload: handed_in.upload,
            version: found.version,
            page: page.clone(),
            graded: grader.grade(found.tested, decided, is_late),
            listing: found.listing,
            remembered: found.was_remembered,
        }
    }

    fn test(&self, grader: &Grader, handed_in: &HandedIn) -> Result<Found, Unbuilt> {
        let submission = self.download.unpack(&handed_in.files)?;
        let version = version::of(submission.folder())?;
        let place = Remembered::of(&version, submission.unread(), grader);
        let is_final = |tested: &Tested| {
            !grader.grade(tested.clone(), Decided::default(), false).is_worth_another_try()
        };
        let known = place.as_ref().and_then(Remembered::read).filter(is_final);
        let was_remembered = known.is_some();
        let tested = known.unwrap_or_else(|| grader.test_submission(&submission));
        if let Some(place) = place.filter(|_| !was_remembered && is_final(&tested)) {
            let _ = place.write(&tested);
        }
        Ok(Found { tested, version, listing: Listing::of(&submission), was_remembered })
    }
}

/// Namesakes, such as those whom blind marking calls Participant, get their numbers.
fn with_distinct_name(student: &Student, all: &[Student]) -> Student {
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
