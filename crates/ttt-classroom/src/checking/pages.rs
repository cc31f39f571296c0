//! The checking page. The place to drop one's work is at its top, above the handout or a result.

use std::sync::Arc;

use maud::{Markup, PreEscaped, html};
use ttt_assignment::{Assignment, Exercise, Judge};
use ttt_examiner::Verdict;
use ttt_runner::files::LITTER;

use super::course::{Course, Edition};
use super::queue::Progress;
use super::upload::{self, FIELD, MOST_MEGABYTES};
use crate::graded::Graded;
use crate::listing::Listing;
use crate::report::html::{Text, with_head};
use crate::report::page::{self, Reader};

/// Each tier's grade, and its name in an address.
const TIERS: [(&str, &str); 4] = [("C", "c"), ("B", "b"), ("A", "a"), ("A+", "a%2B")];

pub(super) struct Pages<'a> {
    pub(super) assignment: &'a Assignment,
    pub(super) course: &'a Course,
    pub(super) edition: &'a Edition,
}

impl Pages<'_> {
    /// The page's address in the same language, with more in its query.
    pub(super) fn address(&self, more: &str) -> String {
        format!("./?language={}{}{more}", self.edition.key, if more.is_empty() { "" } else { "&" })
    }

    pub(super) fn handout(&self) -> String {
        let Edition { language, key, handout, .. } = self.edition;
        let game = match self.assignment.exercise {
            Exercise::Memory | Exercise::Catch => {
                format!("game={}&", self.assignment.exercise.name())
            }
            Exercise::Console | Exercise::Window => String::new(),
        };
        let content = html! {
            nav aria-label="The assignment" {
                p {
                    "Language:"
                    @for other in &self.course.editions {
                        " " a href={ "./?language=" (other.key) } aria-current=[(other.key == *key).then_some("page")] { (other.language.name()) }
                    }
                }
                p { a href={ "starter.zip?language=" (key) } download { "Download the starter in " (language.name()) } }
                @if self.course.site.is_some() {
                    p {
                        @if self.assignment.is_the_usual() { "Play what each grade asks for:" } @else { "Play ttt's own game, whose rules may differ from your handout's:" }
                        @for (grade, tier) in TIERS { " " a href={ "play/?" (game) "tier=" (tier) } target="_blank" { (grade) } }
                    }
                }
            }
            article { (handout) }
        };
        self.page("", false, content)
    }

    pub(super) fn progress(&self, progress: &Progress<Arc<Graded>>) -> String {
        match progress {
            Progress::Waiting(place) => self.page(
                &format!("Your work is number {place} in the queue."),
                true,
                self.way_back(),
            ),
            Progress::Running => {
                self.page("Your work is being built and played.", true, self.way_back())
            }
            Progress::Done(graded) if let Some(trouble) = trouble(graded) => self.refusal(&trouble),
            Progress::Done(graded) => {
                let result = html! { (page::body("Your result", graded, &Listing::default(), Reader::Student)) (self.way_back()) };
                self.page(&summary(graded), false, result)
            }
        }
    }

    pub(super) fn refusal(&self, why: &str) -> String {
        self.page(why, false, self.way_back())
    }

    fn way_back(&self) -> Markup {
        html! { p { a href=(self.address("")) { "Back to the handout" } } }
    }

    fn page(&self, status: &str, is_waiting: bool, content: Markup) -> String {
        let head = html! {
            style { (PreEscaped(include_str!("style.css"))) }
            script type="module" src="page.js" {}
            @if is_waiting { noscript { meta http-equiv="refresh" content="3"; } }
        };
        let body = html! {
            main {
                form method="post" action=(self.address("")) enctype="multipart/form-data" data-litter=(LITTER.join("/")) data-most-bytes=(MOST_MEGABYTES << 20) data-too-large=(upload::too_large().1) {
                    p { b { "Check your work. " } "Drop your folder, zip or file on this page, or choose it." }
                    label { "Choose a folder" input type="file" name=(FIELD) webkitdirectory; }
                    label { "Choose a zip or files" input type="file" name=(FIELD) multiple; }
                    noscript { button { "Check" } }
                    p.quiet { "This does not hand your work in, and your files are not kept." }
                }
                p.status role="status" { (Text(status)) }
                .content data-is-waiting[is_waiting] { (content) }
            }
        };
        with_head(&self.assignment.title(), head, body)
    }
}

/// Full marks cannot be had here if some are the teacher's to give, and that must not look like a fault.
fn summary(graded: &Graded) -> String {
    let mut words = format!("Checked: {}.", graded.grade());
    if graded.tests().all(|(item, check)| item.is_hidden() || check.result == Verdict::Pass) {
        words += " Nothing is left to fix.";
    }
    let items = graded.assignment.items.iter();
    let later = items.filter(|it| it.is_hidden() || it.judge == Judge::Person);
    let later = Vec::from_iter(later.map(|it| it.name.as_str())).join(", ");
    if !later.is_empty() {
        words += &format!(" Your teacher adds the marks for: {later}.");
    }
    words
}

/// What a student is told if this machine could not check their work.
pub(super) fn trouble(graded: &Graded) -> Option<String> {
    let trouble = graded.tested.trouble.as_ref()?;
    Some(format!(
        "Your work could not be checked here, which says nothing against it. Tell your teacher that {trouble}."
    ))
}
