//! Grading everyone in a class, several at a time.

use std::num::NonZeroUsize;

use indicatif::{ProgressBar, ProgressStyle};
use ttt_program::Error;
use ttt_runner::build::Unbuilt;
use ttt_runner::parallel;
use ttt_source::Fingerprint;

use super::remembered::Remembered;
use super::roll::{Class, Member};
use super::sorting::HandedIn;
use super::version;
use crate::decided::Decided;
use crate::decisions::Decisions;
use crate::grader::Grader;
use crate::lateness::Lateness;
use crate::likeness::Likeness;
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

/// One submission as the machine has found it, before any decision.
pub(crate) struct Examined<'a> {
    member: &'a Member<'a>,
    grader: &'a Grader,
    found: Found,
    is_absent: bool,
    pub(crate) fingerprint: Fingerprint,
}

impl<'a> Examined<'a> {
    /// Its row under these decisions, without the evidence and the listing.
    pub(crate) fn row(&self, decisions: Option<&Decisions>) -> Row<'a> {
        self.row_with(self.found.tested.without_evidence(), Listing::default(), decisions)
    }

    /// The same with them.
    pub(crate) fn whole_row(&self, decisions: Option<&Decisions>) -> Row<'a> {
        self.row_with(self.found.tested.clone(), self.found.listing.clone(), decisions)
    }

    pub(crate) fn tested(&self) -> &Tested {
        &self.found.tested
    }

    pub(crate) fn listing(&self) -> &Listing {
        &self.found.listing
    }

    /// Frees the memory of its evidence and its listing.
    pub(crate) fn shrink(&mut self) {
        (self.found.tested, self.found.listing) =
            (self.found.tested.without_evidence(), Listing::default());
    }

    fn row_with(&self, tested: Tested, listing: Listing, decisions: Option<&Decisions>) -> Row<'a> {
        let Member { student, people, handed_in, page } = self.member;
        let decided = decisions.map(|it| it.about(page, &self.found.version)).unwrap_or_default();
        let by_name = handed_in.uploads.iter().map(|upload| Lateness::from(upload.is_late));
        let lateness =
            by_name.chain(self.member.matched().iter().map(|person| person.lateness)).max();
        Row {
            student: student.clone(),
            people: people.clone(),
            uploads: handed_in.uploads.clone(),
            version: self.found.version.clone(),
            page: page.clone(),
            graded: self.grader.grade(tested, decided, lateness.unwrap_or_default()),
            listing,
            remembered: self.found.was_remembered,
            is_absent: self.is_absent,
        }
    }
}

impl Class<'_> {
    /// Examines everyone, and gives them in order of name. `tell` gets each as soon as it is known.
    pub(crate) fn examine<'a>(
        &'a self,
        grader: &'a Grader,
        likeness: &Likeness,
        jobs: NonZeroUsize,
        tell: impl Fn(&mut Examined) -> Result<(), Error> + Sync,
    ) -> Result<Vec<Examined<'a>>, Error> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} graded, {eta} left");
        let absent = self.absent.iter().map(|member| (member, true));
        let everyone = Vec::from_iter(self.roll.iter().map(|member| (member, false)).chain(absent));
        let bar = ProgressBar::new(self.roll.len() as u64)
            .with_style(style.unwrap_or(ProgressStyle::default_bar()));
        bar.tick();
        let examine = |&(member, is_absent): &(&'a Member, bool)| {
            let found = self.find(grader, &member.handed_in);
            let fingerprint = likeness.fingerprint(&found.listing);
            let mut examined = Examined { member, grader, found, is_absent, fingerprint };
            let told = tell(&mut examined);
            bar.inc(u64::from(!is_absent));
            Ok::<_, Error>(told.map(|()| examined))
        };
        // Nothing stops the others early, not even a page that cannot be written.
        let all = parallel::map(&everyone, jobs.get(), examine);
        bar.finish_and_clear();
        let mut all = all?.into_iter().collect::<Result<Vec<Examined>, Error>>()?;
        all.sort_by_cached_key(|it| {
            (plain_words(&it.member.student.name), it.member.student.clone())
        });
        Ok(all)
    }

    fn find(&self, grader: &Grader, handed_in: &HandedIn) -> Found {
        let mut found = grader
            .guard(|| self.test(grader, handed_in))
            .unwrap_or_else(|tested| Found { tested: *tested, ..Found::default() });
        tell_of_attempts(handed_in, &mut found.tested);
        found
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
