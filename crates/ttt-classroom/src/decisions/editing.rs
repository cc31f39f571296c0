//! Changing single values and comments, as the marking page does, and nothing else in the file.

use serde::Deserialize;

use super::file::Row;
use super::{Decisions, value};
use crate::decided::WHOLE_GRADE;

/// One thing that can be typed about one version of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) page: String,
    pub(crate) version: String,
    pub(crate) item: String,
    pub(crate) column: Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Column {
    Value,
    Comment,
}

impl Decisions<'_> {
    /// What the file has for a field now.
    pub(crate) fn text(&self, field: &Field) -> String {
        let mut texts =
            Vec::from_iter(self.rows_of(field).map(|row| cell(row, field.column).as_str()));
        texts.dedup();
        if field.column == Column::Value {
            texts.last().copied().unwrap_or_default().to_owned()
        } else {
            texts.join("\n")
        }
    }

    /// The file's bytes with a new text in each of these fields. An empty text takes a decision back.
    pub(crate) fn edited(&self, changes: &[(Field, String)]) -> Result<Vec<u8>, String> {
        let mut rows = Vec::new();
        for (field, text) in changes {
            value::item(self.assignment, &field.item, true)?;
            rows.extend(match field.column {
                Column::Value => self.with_value(field, text)?,
                Column::Comment => self.with_comment(field, text),
            });
        }
        Ok(self.table.with(&rows))
    }

    /// The value goes where one is, or else in the row that asks for it.
    fn with_value(&self, field: &Field, text: &str) -> Result<Vec<Row>, String> {
        let mut rows = Vec::from_iter(self.rows_of(field).cloned());
        if !text.is_empty() {
            value::read(self.assignment, &field.item, text, self.maximum)?;
            let asking = self.read.unanswered.get(&(field.page.as_str(), field.item.clone()));
            let blank = asking.filter(|row| !row.is_filled()).cloned();
            if rows.is_empty() {
                rows.push(blank.unwrap_or_else(|| self.new_row(&field.page, field.item.clone())));
            }
        }
        Ok(rows.into_iter().map(|row| tidied(Row { value: text.to_owned(), ..row })).collect())
    }

    /// A comment gets a row of its own, so that changing it never looks like deciding a value again.
    fn with_comment(&self, field: &Field, text: &str) -> Vec<Row> {
        let mut rows = Vec::from_iter(
            self.rows_of(field).map(|row| Row { comment: String::new(), ..row.clone() }),
        );
        let place = rows.iter().position(|row| row.value.is_empty());
        // With `points` and no value, it would look like an open question.
        let item = if field.item == WHOLE_GRADE { String::new() } else { field.item.clone() };
        let own = place.map(|place| rows.remove(place));
        let own = own.or((!text.is_empty()).then(|| self.new_row(&field.page, item)));
        rows.extend(own.map(|row| Row { comment: text.to_owned(), ..row }));
        rows.into_iter().map(tidied).collect()
    }

    /// The rows that count, and that have something in this field.
    fn rows_of<'b>(&'b self, field: &'b Field) -> impl Iterator<Item = &'b Row> {
        let all = self.read.by_page.get(field.page.as_str()).into_iter().flatten();
        let current = all.filter(|it| it.item == field.item && it.change(&field.version).is_none());
        current.map(|it| &it.row).filter(|row| !cell(row, field.column).is_empty())
    }
}

fn cell(row: &Row, column: Column) -> &String {
    if column == Column::Value { &row.value } else { &row.comment }
}

/// A row that has been emptied goes. If its question is open again, that gets a new one.
fn tidied(row: Row) -> Row {
    if row.is_filled() { row } else { Row { line: row.line, ..Row::default() } }
}
