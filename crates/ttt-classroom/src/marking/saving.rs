//! From a form of the marking page to changes in the decisions.

use serde::Deserialize;
use ttt_program::Error;

use super::class::{Class, field};
use crate::decisions::{Column, Decisions, Field};
use crate::row::Row;

/// One value or comment, as it is sent.
#[derive(Deserialize)]
pub(super) struct Answer {
    pub(super) item: String,
    pub(super) column: Column,
    /// What the page showed there. Another tab, or an editor, may have changed it since.
    was: String,
    text: String,
    /// Whether it is also for those who have the same question.
    #[serde(default)]
    is_shared: bool,
}

impl Answer {
    pub(super) fn changes(
        &self,
        class: &Class,
        rows: &[Row],
        student: usize,
        decisions: &Decisions,
    ) -> Result<Vec<(Field, String)>, Error> {
        let [was, text] =
            [&self.was, &self.text].map(|it| ttt_text::trim(it).replace("\r\n", "\n"));
        let own = field(&rows[student], &self.item, self.column);
        let now = decisions.text(&own);
        if self.column == Column::Comment {
            return Ok(vec![(own, merged(&now, &was, &text))]);
        } else if now != was && now != text {
            let now = if now.is_empty() { "nothing" } else { &now };
            return Err(Error::Failure(format!(
                "{} has meanwhile been set to {now}, elsewhere: to change that, answer again",
                self.item
            )));
        }
        let mut fields = Vec::new();
        if self.is_shared {
            fields = class.sharing(rows, decisions, student, &self.item, &was);
        }
        fields.push(own);
        Ok(fields.into_iter().map(|field| (field, text.clone())).collect())
    }
}

/// The comment that `was` has become `text` here, and is `now` in the file. No line of either is lost.
fn merged(now: &str, was: &str, text: &str) -> String {
    let is_in = |comment: &str, line: &str| comment.lines().any(|it| it == line);
    let theirs = now.lines().filter(|line| !is_in(was, line) && !is_in(text, line));
    let ours = text.lines().filter(|line| is_in(now, line) || !is_in(was, line));
    let (old, new) = ours.partition::<Vec<&str>, _>(|line| is_in(now, line));
    if now == was { text.to_owned() } else { [old, theirs.collect(), new].concat().join("\n") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_that_was_changed_in_two_places_keeps_both_changes() {
        for (now, was, text, expected) in [
            ("a\nb", "a\nb", "c\n\na", "c\n\na"),
            ("there", "", "here", "there\nhere"),
            ("a\nthere", "a", "a\nhere", "a\nthere\nhere"),
            ("a\nthere", "a", "", "there"),
            ("", "a", "a\nhere", "here"),
            ("same", "", "same", "same"),
        ] {
            assert_eq!(merged(now, was, text), expected);
        }
    }
}
