//! Grading everyone in a class, several at a time.

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};

use indicatif::{ProgressBar, ProgressStyle};
use ttt_program::Error;
use ttt_runner::build::Unbuilt;
use ttt_runner::parallel;

use super::remembered::Remembered;
use super::roll::{Class, Member};
use super::sorting::HandedIn;
use super::version;
use crate::decided::Decided;
use crate::decisions::Decisions;
use crate::grader::Grader;
use crate::lateness::Lateness;
use crate::listing::Listing;
use crate::names::plain_words;
use crate::row::Row;
use crate::tested::Tested;

/// What is found out about one submission.
#[derive(Default)]
struct Found {
    tested: Tested,
    version: String,
    listing: Listing,
    was_remembered: bool,
}

impl<'a> Class<'a> {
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
        // Someone who sent nothing has the empty version.
        let is_decided =
            |member: &&Member| decisions.is_some_and(|it| it.about(&member.page, "").gives_marks());
        let roll = Vec::from_iter(self.roll.iter().chain(self.absent.iter().filter(is_decided)));
        let bar = ProgressBar::new(roll.len() as u64)
            .with_style(style.unwrap_or(ProgressStyle::default_bar()));
        bar.tick();
        let grade = |member: &&Member<'a>| {
            let mut row = self.row(grader, decisions, member);
            let told = tell(&row);
            row.graded.tested.checks.iter_mut().for_each(|check| check.evidence = Vec::new());
            row.listing = Listing::default();
            bar.inc(1);
            Ok::<_, Error>(told.map(|()| row))
        };
        // Nothing stops the others early, not even a page that cannot be written.
        let rows = parallel::map(&roll, jobs.get(), grade);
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
        let mut found = match panic::catch_unwind(AssertUnwindSafe(|| self.test(grader, handed_in)))
        {
            Ok(found) => found.unwrap_or_else(|unbuilt| only(grader.unbuilt(unbuilt))),
            Err(_) => only(Tested::ungraded(&grader.assignment, "the grader crashed on it")),
        };
        tell_of_attempts(handed_in, &mut found.tested);
        let decided = decisions.map(|it| it.about(page, &found.version)).unwrap_or_default();
        let by_name = handed_in.uploads.iter().map(|upload| Lateness::from(upload.is_late));
        let lateness = by_name.chain(member.matched().iter().map(|person| person.lateness)).max();
        Row {
            student: student.clone(),
            people: people.clone(),
            uploads: handed_in.uploads.clone(),
            version: found.version,
            page: page.clone(),
            graded: grader.grade(found.tested, decided, lateness.unwrap_or_default()),
            listing: found.listing,
            remembered: found.was_remembered,
        }
    }

    fn test(&self, grader: &Grader, handed_in: &HandedIn) -> Result<Found, Unbuilt> {
        let submission = self.download.unpack(&handed_in.files)?;
        let version = version::of(submission.folder())?;
        let place = Remembered::of(&version, submission.unread(), grader);
        let is_final = |tested: &Tested| {
            !grader
                .grade(tested.clone(), Decided::default(), Lateness::OnTime)
                .is_worth_another_try()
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

fn tell_of_attempts(
    HandedIn { attempts, is_order_clear, left_behind, .. }: &HandedIn,
    tested: &mut Tested,
) {
    if *attempts > 1 && *is_order_clear {
        tested.notes.push(format!("Of {attempts} attempts, the last was graded."));
    } else if *attempts > 1 {
        let guess =
            format!("there are {attempts} attempts, and their dates do not show which is the last");
        tested.notes.push(ttt_text::sentence(&guess));
        tested.guess = Some(guess);
    }
    if let Some(file) = left_behind.first().filter(|_| !tested.all_passed()) {
        tested.add_caveat(format!(
            "only an earlier attempt has {}, which may belong to this one",
            file.display()
        ));
    }
}
