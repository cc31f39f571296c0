//! The forms that save one value or one comment each.

use std::cmp::Reverse;
use std::collections::HashMap;

use maud::{Markup, html};

use super::{Screen, key_sign};
use crate::decided::{PRIVATE, WHOLE_GRADE};
use crate::decisions::Column;
use crate::marking::class::field;
use crate::marking::place::{Pane, Place};
use crate::report::html::Text;

/// The ID of the list of comments. Items' names are IDs too, but have no brackets.
pub(super) const REUSABLE: &str = "(reusable)";
const MOST_REUSABLE: usize = 200;

impl Screen<'_, '_> {
    /// What the decisions have for one of this student's items.
    pub(super) fn text(&self, item: &str, column: Column) -> String {
        self.standing.decisions.text(&field(self.row, item, column))
    }

    /// One of the `fields` is the `text`, which takes the place of what `was` there.
    pub(super) fn form(
        &self,
        place: &Place,
        item: &str,
        column: Column,
        was: &str,
        fields: Markup,
    ) -> Markup {
        html! {
            form method="post" action=(place.address()) {
                input type="hidden" name="item" value=(item);
                input type="hidden" name="column" value=(if column == Column::Value { "value" } else { "comment" });
                input type="hidden" name="was" value=(was);
                (fields)
            }
        }
    }

    pub(super) fn value_form(&self, item: &str, fields: Markup) -> Markup {
        self.form(&self.place, item, Column::Value, &self.text(item, Column::Value), fields)
    }

    /// A button that gives an item this value.
    pub(super) fn choice(&self, item: &str, value: &str, words: &str, key: Option<&str>) -> Markup {
        let is_chosen = self.text(item, Column::Value).eq_ignore_ascii_case(value);
        html! {
            button name="text" value=(value) aria-pressed=[(!value.is_empty()).then_some(is_chosen)] data-key=[key] aria-keyshortcuts=[key] data-name={ (item) " " (value) } {
                (words) @if let Some(key) = key.filter(|&key| key != words) { " " (key_sign(key)) }
            }
        }
    }

    /// A field to type an item's value in. Any of its `keys` leads there.
    pub(super) fn typed(&self, item: &str, label: Markup, keys: &[Option<&str>]) -> Markup {
        let keys = Vec::from_iter(keys.iter().flatten().copied()).join(" ");
        let fields = html! {
            label { (label) input name="text" size="6" value=(self.text(item, Column::Value)) autocomplete="off" data-key=(keys) data-is-a-value data-name={ (self.place.student) " " (item) }; }
            button { "Save" }
        };
        self.value_form(item, fields)
    }

    pub(super) fn comment_forms(&self) -> Markup {
        let area = |item, words: &str, key, rows| {
            let text = self.text(item, Column::Comment);
            let fields = html! {
                label {
                    span { (words) " " (key_sign(key)) }
                    textarea name="text" rows=(rows) data-key=(key) aria-keyshortcuts=(key) data-saves-itself data-name={ (self.place.student) " " (item) " comment" } { (text) }
                }
                noscript { button { "Save" } }
            };
            self.form(&self.place, item, Column::Comment, &text, fields)
        };
        // With nothing as what was there, the text is added to the comment.
        let reuse = html! {
            label { span { "Add a comment used before " (key_sign("r")) } input name="text" list=(REUSABLE) autocomplete="off" required data-completes data-key="r" aria-keyshortcuts="r"; }
        };
        let mut reusable = Vec::from_iter(self.comments_in_use());
        reusable.sort_by_key(|&(comment, times)| (Reverse(times), comment));
        html! {
            .texts {
                (area(WHOLE_GRADE, "Comment for the student", "c", 3))
                @if !reusable.is_empty() { (self.form(&self.place, WHOLE_GRADE, Column::Comment, "", reuse)) }
                @if let Some(file) = self.file() { (self.line_chooser(file)) }
                .private { (area(PRIVATE, "Private note", "v", 1)) }
            }
            datalist #(REUSABLE) { @for (comment, _) in reusable.iter().take(MOST_REUSABLE) { option value=(Text(comment)) {} } }
        }
    }

    /// How often each line of a comment has been used in the class.
    pub(super) fn comments_in_use(&self) -> HashMap<&str, usize> {
        let comments = self.standing.rows.iter().flat_map(|row| &row.graded.decided.comments);
        let mut uses = HashMap::new();
        for line in
            comments.flat_map(|(_, comment)| comment.lines()).filter(|line| !line.trim().is_empty())
        {
            *uses.entry(line).or_default() += 1;
        }
        uses
    }

    /// This form changes nothing. It leads to the place where a line's comment is written.
    fn line_chooser(&self, file: usize) -> Markup {
        let query = self.place.showing(Pane::Source, Some(file)).query();
        let fields: Vec<(String, String)> = serde_urlencoded::from_str(&query).unwrap_or_default();
        let lines =
            self.class.everyone[self.student].listing().shown[file].1.trim_end().lines().count();
        html! {
            form.line action="./" {
                @for (name, value) in fields { input type="hidden" name=(name) value=(value); }
                label { span { "Comment on line " (key_sign("l")) } input name="line" type="number" min="1" max=(lines) required data-key="l" aria-keyshortcuts="l"; }
            }
        }
    }
}
