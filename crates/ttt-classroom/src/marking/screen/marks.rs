//! The right of the screen: one student's checks, open questions, marks and comments.

use maud::{Markup, html};
use ttt_assignment::{Item, Scale};
use ttt_examiner::Verdict;
use ttt_text::{count, sentence};

use super::{Screen, key_link, key_sign};
use crate::decided::{LATE, WHOLE_GRADE};
use crate::decisions::Column;
use crate::marking::ledger::Standing;
use crate::report::html::Text;
use crate::report::words;
use crate::tested::{Test, verdict_name};

/// An item that is worth a whole number up to this has a button for each mark.
const MOST_BUTTONS: f64 = 9.0;
const DIGITS: &str = "0 1 2 3 4 5 6 7 8 9";

impl Screen<'_, '_> {
    pub(super) fn marks(&self) -> Markup {
        let graded = &self.row.graded;
        let [before, after] = self.neighbours();
        html! {
            aside aria-label="The marks" {
                .marks data-name={ (self.place.student) " marks" } {
                    header {
                        h1 { (Text(&self.name(self.student))) }
                        @if self.row.has_a_grade() { b { (graded.grade()) @if graded.is_provisional() { small { " so far" } } } }
                    }
                    @if self.row.is_absent { p.quiet { "Nothing was handed in." } } @else {
                        ul { @for (item, check) in graded.tests() { li { (self.check(item, check)) } } }
                        @for item in graded.assignment.manual() { (self.manual(item)) }
                        @if graded.assignment.late.exists() { (self.late()) }
                    }
                    (self.whole())
                    (self.comment_forms())
                }
                footer {
                    (key_link(&before, "k", "Previous")) (key_link(&after, "n", "Next"))
                    .onward { (key_link(&self.next_open(), "j", "Next open")) }
                }
            }
        }
    }

    fn is_asked(&self, item: &str) -> bool {
        self.place.item.as_deref() == Some(item)
    }

    /// This key, but only while the item is the one being asked.
    fn key<'k>(&self, item: &str, key: &'k str) -> Option<&'k str> {
        self.is_asked(item).then_some(key)
    }

    /// The controls for one item, under the reason why it is open, if it is.
    fn question(&self, item: &str, controls: Markup) -> Markup {
        let questions = self.row.questions();
        let why = questions
            .iter()
            .find(|it| it.item == item)
            .map(|it| self.without_name(self.student, &sentence(it.why)));
        let is_manual = self.row.graded.assignment.manual().any(|it| it.name == item);
        let is_reopened = self.row.graded.decided.reopened.contains_key(item);
        let others = html! {
            @if is_reopened && !is_manual { (self.choice(item, "auto", "As the grader found", self.key(item, "a"))) }
            @if self.is_asked(item) && !self.text(item, Column::Value).is_empty() { (self.choice(item, "", "Take back", Some("u"))) }
        };
        html! {
            .question.open[why.is_some()].asked[self.is_asked(item)] role="group" aria-label=(item) {
                @if let Some(why) = why.filter(|_| !is_manual || is_reopened) { p { (Text(&why)) } }
                (controls)
                @if !others.0.is_empty() { .undoing { (self.value_form(item, others)) } }
            }
        }
    }

    fn check(&self, item: &Item, check: &Test) -> Markup {
        let (name, share) = (item.name.as_str(), words::share(item, check));
        let sign = match check.result {
            Verdict::Pass => "✓",
            Verdict::Fail if share.is_some() => "◐",
            Verdict::Fail => "✗",
            Verdict::Review => "?",
            Verdict::Skipped => "–",
        };
        let result = verdict_name(check.result);
        html! {
            a href=(self.place.asking(name).address()) {
                span.sign.(result) role="img" aria-label=(result) { (sign) }
                span { (Text(&self.row.graded.assignment.requirement(item))) @if let Some(share) = share { ": " (share) } }
            }
            @if self.is_asked(name) || self.standing.open[self.student].iter().any(|it| it == name) {
                (self.question(name, self.verdict(name)))
            }
        }
    }

    fn verdict(&self, item: &str) -> Markup {
        let text = self.text(item, Column::Value);
        let Standing { rows, decisions, .. } = self.standing;
        let others = self.class.sharing(rows, decisions, self.student, item, &text).len();
        let fields = html! {
            (self.choice(item, "pass", "Pass", self.key(item, "p"))) (self.choice(item, "fail", "Fail", self.key(item, "f")))
            @if others > 0 {
                label.shared { input type="checkbox" name="is_shared" value="true" checked; " Also for " (count(others, "other")) " with the same evidence" }
            }
        };
        self.value_form(item, fields)
    }

    fn manual(&self, item: &Item) -> Markup {
        let Item { name, points, about, .. } = item;
        let label = html! { a href=(self.place.asking(name).address()) { (name) } };
        let has_buttons = points.fract() == 0.0 && *points <= MOST_BUTTONS;
        let digits = (0..=*points as u8).map(|mark| mark.to_string());
        let keys = [self.key(name, DIGITS).filter(|_| !has_buttons)];
        let typed = self.typed(name, html! { span { (name) ", out of " (points) } }, &keys);
        let mark = self.row.graded.decided.marks.get(name);
        let controls = html! {
            @if has_buttons {
                (self.value_form(name, html! { span { (label) } @for digit in digits { (self.choice(name, &digit, &digit, self.key(name, &digit))) } }))
                details open[mark.is_some_and(|it| it.fract() != 0.0)] { summary { "Part marks" } (typed) }
            } @else { (typed) }
            @if let Some(about) = about { p.quiet { (Text(about)) } }
        };
        self.question(name, controls)
    }

    fn late(&self) -> Markup {
        let graded = &self.row.graded;
        let label = html! { span { @if graded.is_late() { "Late" } @else { "Not late" } } };
        let on_time = self.choice(LATE, "no", "On time", Some("o"));
        let controls = match graded.assignment.late.goes_by_days() {
            true => html! {
                (self.typed(LATE, html! { span { (label) ". Days " (key_sign("y")) } }, &[Some("y"), self.key(LATE, DIGITS)]))
                .undoing { (self.value_form(LATE, on_time)) }
            },
            false => self.value_form(
                LATE,
                html! { (label) (self.choice(LATE, "yes", "Late", Some("y"))) (on_time) },
            ),
        };
        self.question(LATE, controls)
    }

    fn whole(&self) -> Markup {
        let assignment = self.row.graded.assignment;
        let scale = if assignment.scale == Scale::Points {
            format!("out of {}", assignment.out_of())
        } else {
            "by name or %".to_owned()
        };
        self.question(
            WHOLE_GRADE,
            self.typed(
                WHOLE_GRADE,
                html! { span { "Whole grade, " (scale) " " (key_sign("g")) } },
                &[Some("g"), self.key(WHOLE_GRADE, DIGITS)],
            ),
        )
    }
}
