//! The middle of the screen: the source, the evidence, similar work, or the finish.

use std::collections::HashSet;

use maud::{Markup, html};
use ttt_program::Error;
use ttt_source::Fingerprint;

use super::code::{self, Line};
use super::{Screen, key_link, key_sign};
use crate::decided::line_item;
use crate::decisions::Column;
use crate::likeness::Other;
use crate::listing::{Listing, is_generated, syntax};
use crate::marking::place::{Pane, Place};
use crate::report::html::{Text, list};
use crate::report::{overview, page};
use crate::results::Written;

pub(super) const FINISH: &str = "Gradebook and feedback";

impl Screen<'_, '_> {
    pub(super) fn work(&self) -> Markup {
        let (place, files) = (&self.place, &self.listing(self.student).shown);
        let file = |number: usize| {
            (
                place.showing(Pane::Source, Some(number)),
                self.without_name(self.student, &files[number].0),
            )
        };
        let mut tabs = Vec::from_iter((0..files.len()).map(file));
        tabs.push((place.showing(Pane::Played, None), "What the grader played".to_owned()));
        tabs.push((place.showing(Pane::Similar, None), "Similar work".to_owned()));
        let (current, pane) = match (place.pane, self.file()) {
            (Some(Pane::Similar), _) => (files.len() + 1, self.similar()),
            (Some(Pane::Source), Some(number)) => (number, self.source(number)),
            _ => (files.len(), self.played()),
        };
        html! {
            nav.tabs aria-label="The work" {
                @for (index, (place, words)) in tabs.iter().enumerate() {
                    @let key = (index == (current + 1) % tabs.len()).then_some("t");
                    a href=(place.address()) aria-current=[(index == current).then_some("page")] data-key=[key] aria-keyshortcuts=[key] {
                        (Text(words)) @if let Some(key) = key { " " (key_sign(key)) }
                    }
                }
            }
            section.pane tabindex="0" aria-label=(Text(&tabs[current].1)) data-name={ (place.student) " " (current) } { (pane) }
        }
    }

    pub(super) fn finish(&self, written: Result<Written, Error>) -> Markup {
        let open = self.standing.open.iter().filter(|it| !it.is_empty()).count();
        let first_open = self.order.iter().find(|&&it| !self.standing.open[it].is_empty());
        html! {
            section.pane tabindex="0" aria-label=(FINISH) {
                h1 { (FINISH) }
                @match first_open {
                    Some(&student) => p.state { b { "Still open: " (ttt_text::count(open, "grade")) ". " } (key_link(&self.place_of(student), "j", "Next open")) },
                    None => p.state.done { b { "The class is done. " } "Every grade is final." },
                }
                @match written {
                    Err(cause) => p.alert { "Do not upload yet, for the files are not up to date. " (Text(&cause.to_string())) },
                    Ok(Written { remarks, kept, steps, uploads }) => {
                        (overview::kept_marks(kept))
                        (list("To upload", uploads.iter().enumerate().map(|(number, path)| {
                            let name = path.file_name().unwrap_or_default().display().to_string();
                            html! { a href={ "upload/" (number) } download=(name) { (Text(&name)) } }
                        })))
                        @if let Some(steps) = steps { (overview::checklist(&steps)) }
                        // The remarks name students.
                        details #returned open[!self.place.hides_names] {
                            summary { "What was written" }
                            ul { @for remark in remarks { li { (Text(&remark)) } } }
                        }
                    },
                }
                p { (key_link(&self.place.of(&self.place.student), "k", "Back to the marking")) }
            }
        }
    }

    /// The file that is shown. At first it is the longest that the student wrote.
    pub(super) fn file(&self) -> Option<usize> {
        let files = &self.listing(self.student).shown;
        let longest =
            (0..files.len()).max_by_key(|&it| (!is_generated(&files[it].0), files[it].1.len()));
        self.place
            .number
            .filter(|&it| it < files.len() && self.place.pane == Some(Pane::Source))
            .or(longest)
    }

    fn listing(&self, student: usize) -> &Listing {
        self.class.everyone[student].listing()
    }

    /// The name that must not show in a student's work, which is empty while names are shown.
    fn hidden_name(&self, student: usize) -> String {
        if self.place.hides_names { self.standing.rows[student].title() } else { String::new() }
    }

    pub(super) fn without_name(&self, student: usize, text: &str) -> String {
        code::without_name(text, &self.hidden_name(student))
    }

    fn source(&self, number: usize) -> Markup {
        let Listing { shown, left_out } = self.listing(self.student);
        let (name, text) = &shown[number];
        let comments = self.row.graded.decided.comments_in(name);
        let uses = self.comments_in_use();
        let file = self.place.showing(Pane::Source, Some(number));
        let address = file.address();
        html! {
            .code {
                @for Line { number, markup, .. } in code::lines(name, text, &self.hidden_name(self.student)) {
                    @let edit = format!("{address}&line={number}");
                    div { a href=(edit) tabindex="-1" title="Comment on this line" { (number) } code { (markup) } }
                    @if self.place.line == Some(number) {
                        (self.line_form(&line_item(name, number), number, &Place { line: Some(number), ..file.clone() }))
                    } @else {
                        @for (_, comment) in comments.iter().filter(|it| it.0 == number) {
                            p.remark {
                                a href=(edit) title="Change this comment" { (Text(comment)) }
                                @if let Some(times @ 2..) = uses.get(comment) { small.quiet { " · used " (times) " times" } }
                            }
                        }
                    }
                }
            }
            (list("Too long to show", left_out.iter().map(|name| html! { (Text(&self.without_name(self.student, name))) })))
        }
    }

    fn line_form(&self, item: &str, line: usize, place: &Place) -> Markup {
        let text = self.text(item, Column::Comment);
        let fields = html! {
            input name="text" value=(Text(&text)) aria-label={ "Comment on line " (line) } list=(super::forms::REUSABLE) autocomplete="off" data-name={ (place.student) " " (item) } data-saves-itself autofocus;
            button { "Done" }
        };
        html! { .remark { (self.form(place, item, Column::Comment, &text, fields)) } }
    }

    fn played(&self) -> Markup {
        let row = self.class.everyone[self.student].whole_row(Some(&self.standing.decisions));
        let played = html! {
            (list("Notes", row.graded.tested.notes.iter().map(|note| Text(note))))
            div data-shows=[&self.place.item] { (page::checks(&row.graded)) }
        };
        code::markup_without_name(&played, &self.hidden_name(self.student))
    }

    fn similar(&self) -> Markup {
        let partners = &self.class.partners[self.student];
        let chosen = self.place.number.filter(|&it| it < partners.len()).unwrap_or(0);
        let Some(&(other, _)) = partners.get(chosen) else {
            return html! { p { "No other work is much like this." } };
        };
        let name = |other| match other {
            Other::Student(student) => self.name(student),
            Other::Solution(_) => "ttt's own solution".to_owned(),
        };
        let own = Other::Student(self.student);
        let fingerprint = |work| self.class.likeness.fingerprint(self.listing_of(work));
        html! {
            nav.tabs aria-label="Similar work" {
                @for (index, &(other, percent)) in partners.iter().enumerate() {
                    a href=(self.place.showing(Pane::Similar, Some(index)).address()) aria-current=[(index == chosen).then_some("true")] {
                        (Text(&name(other))) ", " (percent) "%"
                    }
                }
            }
            p.quiet { "The marked lines are in both, but for names, comments and layout. That proves nothing, and changes no grade." }
            .pair {
                @for (work, partner) in [(own, other), (other, own)] {
                    section tabindex="0" aria-label=(Text(&name(work))) { h2 { (Text(&name(work))) } (self.compared(work, &fingerprint(partner))) }
                }
            }
        }
    }

    fn listing_of(&self, work: Other) -> &Listing {
        match work {
            Other::Student(student) => self.listing(student),
            Other::Solution(number) => &self.class.likeness.solutions[number],
        }
    }

    /// All of a work's files, with a mark on each line that the other has too.
    fn compared(&self, work: Other, other: &Fingerprint) -> Markup {
        let hidden = if let Other::Student(student) = work {
            self.hidden_name(student)
        } else {
            String::new()
        };
        let file = |name: &str, text: &str| {
            let (lines, mut shared) = (code::lines(name, text, &hidden), HashSet::new());
            for span in syntax(name).map(|syntax| other.find_in(text, syntax)).unwrap_or_default() {
                shared.extend(
                    lines.partition_point(|it| it.span.end <= span.start)
                        ..lines.partition_point(|it| it.span.start < span.end),
                );
            }
            html! {
                h3 { (Text(&code::without_name(name, &hidden))) }
                .code { @for (index, Line { number, markup, .. }) in lines.iter().enumerate() {
                    div { span { (number) } code { @if shared.contains(&index) { mark { (markup) } } @else { (markup) } } }
                } }
            }
        };
        html! { @for (name, text) in self.listing_of(work).shown.iter().filter(|it| !is_generated(&it.0)) { (file(name, text)) } }
    }
}
