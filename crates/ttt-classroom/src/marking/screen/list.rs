//! The left of the screen: how far the marking is, and everyone in the class.

use maud::{Markup, html};

use super::panes::FINISH;
use super::{Screen, key_link};
use crate::marking::place::{Filter, Pane, Place};
use crate::report::html::Text;

const FILTERS: [(Option<Filter>, &str); 3] =
    [(None, "Everyone"), (Some(Filter::Open), "Still open"), (Some(Filter::Similar), "Similar")];
/// A longer list would slow every step, so it comes in parts.
const MOST_LISTED: usize = 200;

impl Screen<'_, '_> {
    pub(super) fn list(&self) -> Markup {
        let Self { standing, place, .. } = self;
        let graded = standing.rows.iter().filter(|row| row.has_a_grade()).count();
        let done = graded - standing.open.iter().filter(|it| !it.is_empty()).count();
        let is_listed = |&&student: &&usize| match place.list {
            _ if student == self.student => true,
            None => true,
            Some(Filter::Open) => !standing.open[student].is_empty(),
            Some(Filter::Similar) => self.class.is_similar(student),
        };
        let listed = Vec::from_iter(self.order.iter().filter(is_listed).copied());
        let names = if place.hides_names { "Show names" } else { "Hide names" };
        let keys = if place.ignores_keys { "Switch the keys on" } else { "Switch the keys off" };
        html! {
            nav.class aria-label="The class" {
                b { (self.row.graded.assignment.exercise.title()) }
                label.quiet { (done) " of " (graded) " done" progress value=(done) max=(graded) {} }
                .tabs {
                    @for (list, words) in FILTERS {
                        a href=(Place { list, ..place.clone() }.address()) aria-current=[(list == place.list).then_some("true")] { (words) }
                    }
                }
                ul data-name="class" {
                    @for part in listed.chunks(MOST_LISTED) {
                        @if part.contains(&self.student) {
                            @for &student in part { (self.entry(student, &self.state(student))) }
                        } @else {
                            (self.entry(part[0], &format!("and {} more", part.len() - 1)))
                        }
                    }
                }
                (key_link(&Place { hides_names: !place.hides_names, ..place.clone() }, "h", names))
                (key_link(&place.showing(Pane::Finish, None), "d", FINISH))
                a.quiet href=(Place { ignores_keys: !place.ignores_keys, ..place.clone() }.address()) { small { (keys) } }
            }
        }
    }

    fn entry(&self, student: usize, words: &str) -> Markup {
        html! {
            li { a href=(self.place_of(student).address()) aria-current=[(student == self.student).then_some("page")] {
                span { (Text(&self.name(student))) } " " small { (words) }
            } }
        }
    }

    /// What there is to know of a student at a glance.
    pub(super) fn state(&self, student: usize) -> String {
        let row = &self.standing.rows[student];
        let state = match self.standing.open[student].len() {
            _ if !row.has_a_grade() => "no work".to_owned(),
            0 => format!("{} ✓", row.graded.grade()),
            _ if row.graded.tested.did_not_run => "does not run".to_owned(),
            open => format!("{open} open"),
        };
        if self.class.is_similar(student) { format!("similar, {state}") } else { state }
    }
}
