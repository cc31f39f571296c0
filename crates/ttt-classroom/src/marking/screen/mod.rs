//! The marking page's one screen: the class, a pane with the work, and the marks.
//!
//! It is links and forms, which work without the script. An element's `data-key` is the key that
//! presses it, and the script keeps an element's focus and text by its `data-name`.

mod code;
mod forms;
mod list;
mod marks;
mod panes;

use maud::{Markup, PreEscaped, html};
use ttt_assignment::Judge;
use ttt_program::Error;

use super::class::Class;
use super::ledger::Standing;
use super::place::{Filter, Pane, Place};
use crate::decided::LATE;
use crate::report::html::{Text, with_head};
use crate::results::Written;
use crate::row::Row;

pub(super) struct Screen<'s, 'a> {
    class: &'s Class<'a>,
    standing: &'s Standing<'a>,
    /// It has the student, the item and the pane, even where the address left them out.
    place: Place,
    student: usize,
    row: &'s Row<'a>,
    /// Everyone, as the list has them.
    order: Vec<usize>,
}

impl<'s, 'a> Screen<'s, 'a> {
    /// `None` if the class is empty.
    pub(super) fn new(
        class: &'s Class<'a>,
        standing: &'s Standing<'a>,
        place: Place,
    ) -> Option<Self> {
        let order = if place.hides_names {
            class.shuffled.clone()
        } else {
            Vec::from_iter(0..standing.rows.len())
        };
        let first_open = || order.iter().copied().find(|&it| !standing.open[it].is_empty());
        let student = class.find(&place.student).or_else(first_open).or(order.first().copied())?;
        let mut place = if class.keys[student] == place.student {
            place
        } else {
            place.of(&class.keys[student])
        };
        let row = &standing.rows[student];
        let first_manual = row.graded.assignment.manual().next().map(|it| &it.name);
        place.item = place.item.or(standing.open[student].first().or(first_manual).cloned());
        let is_about_the_source = place.item.as_deref().is_none_or(|item| {
            item == LATE
                || row.graded.assignment.item(item).is_some_and(|it| it.judge == Judge::Person)
        });
        place.pane.get_or_insert(if is_about_the_source { Pane::Source } else { Pane::Played });
        Some(Self { class, standing, place, student, row, order })
    }

    /// With what has been `written`, the pane is the one for finishing.
    pub(super) fn page(
        &self,
        alerts: &[String],
        written: Option<Result<Written, Error>>,
    ) -> String {
        let head = html! {
            style { (PreEscaped(include_str!("style.css"))) }
            script type="module" src="page.js" {}
        };
        let is_finishing = written.is_some();
        let title = if is_finishing {
            panes::FINISH.to_owned()
        } else {
            format!("{}: {}", self.name(self.student), self.state(self.student))
        };
        let body = html! {
            .screen data-address=(self.place.address()) data-ignores-keys[self.place.ignores_keys] {
                (self.list())
                main {
                    @for alert in alerts { p.alert { (Text(alert)) } }
                    @match written {
                        Some(written) => (self.finish(written)),
                        None => (self.work()),
                    }
                }
                @if !is_finishing { (self.marks()) }
            }
            p.status role="status" {}
        };
        with_head(&title, head, body)
    }

    fn name(&self, student: usize) -> String {
        match self.place.hides_names {
            true => format!("Student {}", self.class.numbers[student]),
            false => self.standing.rows[student].title(),
        }
    }

    fn place_of(&self, student: usize) -> Place {
        self.place.of(&self.class.keys[student])
    }

    /// Everyone else, from the next student round to the one before.
    fn others(&self) -> impl DoubleEndedIterator<Item = usize> {
        let at = self.order.iter().position(|&it| it == self.student).unwrap_or(0);
        self.order[at + 1..].iter().chain(&self.order[..at]).copied()
    }

    /// The student before and the student after. One who has just been marked is still a neighbour.
    fn neighbours(&self) -> [Place; 2] {
        let is_listed =
            |&it: &usize| self.place.list != Some(Filter::Similar) || self.class.is_similar(it);
        [self.others().rfind(is_listed), self.others().find(is_listed)]
            .map(|it| self.place_of(it.unwrap_or(self.student)))
    }

    /// The next open question, of this student or a later one. After the last comes the finish.
    fn next_open(&self) -> Place {
        let open = &self.standing.open;
        let own = &open[self.student];
        let after =
            own.iter().position(|it| Some(it) == self.place.item.as_ref()).map_or(0, |at| at + 1);
        match (own.get(after), self.others().find(|&it| !open[it].is_empty())) {
            (Some(item), _) => self.place.asking(item),
            (None, Some(student)) => self.place_of(student),
            (None, None) => self.place.showing(Pane::Finish, None),
        }
    }
}

/// A link that a key presses too. The key is shown, and told to a screen reader.
fn key_link(place: &Place, key: &str, words: &str) -> Markup {
    html! { a.button href=(place.address()) data-key=(key) aria-keyshortcuts=(key) { (words) " " (key_sign(key)) } }
}

fn key_sign(key: &str) -> Markup {
    html! { kbd aria-hidden="true" { (key) } }
}
