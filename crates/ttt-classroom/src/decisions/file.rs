//! The rows of a decisions file, however a spreadsheet has saved it.

use std::collections::BTreeMap;
use std::path::Path;

use ttt_program::Error;

use crate::csv_file::{CsvFile, HEADER_ROWS};
use crate::formulas::{guarded, unguarded};
use crate::numbers::is_digits;

const COLUMNS: [&str; 4] = ["student", "item", "value", "comment"];
/// Without the byte-order mark, Excel would mangle accents.
const EMPTY: &str = "\u{FEFF}student,item,value,comment\n";

#[derive(Clone, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) student: String,
    pub(super) item: String,
    pub(super) value: String,
    pub(super) comment: String,
}

impl Row {
    pub(super) fn is_filled(&self) -> bool {
        !self.value.is_empty() || !self.comment.is_empty()
    }
}

pub(super) struct Table {
    file: CsvFile,
    header: usize,
    /// Where the student, the item and the value are.
    columns: [usize; 3],
    comment: Option<usize>,
}

/// The file's content. One that is not there is empty.
pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    if path.symlink_metadata().is_ok() { CsvFile::bytes(path) } else { Ok(Vec::new()) }
}

impl Table {
    /// `path` is only for an error to name.
    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let is_blank = CsvFile::readings(bytes).all(|file| file.rows().is_empty());
        let mut readings = CsvFile::readings(if is_blank { EMPTY.as_bytes() } else { bytes });
        readings.find_map(Self::of).ok_or_else(|| {
            Error::file(
                path,
                format!(
                    "it must be a CSV file that starts with the headings {}",
                    COLUMNS.join(", ")
                ),
            )
        })
    }

    pub(super) fn rows(&self, path: &Path) -> Result<Vec<Row>, Error> {
        let fault = |row, why| Error::file(path, format!("line {}: {why}", self.file.line(row)));
        let rows = self.file.rows().skip(self.header + 1);
        rows.map(|row| self.row(row).map_err(|why| fault(row, why))).collect()
    }

    /// The file with these rows. Each takes the place of the row on its line, or is added if its line
    /// is 0. One without a student takes that row away. The teacher's own columns stay as they are.
    pub(super) fn with(&self, rows: &[Row]) -> Vec<u8> {
        let Self { file, header, columns, .. } = self;
        let mut headings = file.cells(*header, &Vec::from_iter(file.columns(*header)));
        let (mut replaced, mut added) = (BTreeMap::new(), Vec::new());
        let comment = self.comment.unwrap_or(headings.len());
        if self.comment.is_none() && rows.iter().any(|row| !row.comment.is_empty()) {
            headings.push(COLUMNS[3].to_owned());
            replaced.insert(*header, headings.clone());
        }
        for row in rows {
            let old = file.rows().find(|&old| file.line(old) == row.line);
            let own =
                [row.student.clone(), guarded(&row.item), row.value.clone(), guarded(&row.comment)];
            let cell = |column| match columns.iter().chain([&comment]).position(|&it| it == column)
            {
                Some(place) => own[place].clone(),
                None if self.runs_on() && column > comment => String::new(),
                None => old.map_or("", |old| file.get(old, column)).to_owned(),
            };
            let cells =
                Vec::from_iter((0..headings.len()).filter(|_| !row.student.is_empty()).map(cell));
            match old {
                Some(old) => _ = replaced.insert(old, cells),
                None => added.push(cells),
            }
        }
        file.with_rows(&replaced, &added)
    }

    /// Whether the comment is the last column. Typed by hand, its commas are then not quoted.
    fn runs_on(&self) -> bool {
        let Self { file, header, .. } = self;
        self.comment.is_some_and(|column| {
            (column + 1..file.columns(*header).end).all(|it| file.get(*header, it).is_empty())
        })
    }

    fn of(file: CsvFile) -> Option<Self> {
        let (header, columns, comment) = file.rows().take(HEADER_ROWS).find_map(|row| {
            let [student, item, value, comment] = COLUMNS.map(|name| file.find(row, name));
            Some((row, [student?, item?, value?], comment.or(file.find(row, "comments"))))
        })?;
        Some(Self { file, header, columns, comment })
    }

    fn row(&self, row: usize) -> Result<Row, String> {
        let Self { file, columns, .. } = self;
        let [student, item, value] = columns.map(|column| file.get(row, column).to_owned());
        let parts = self.comment.into_iter().flat_map(|first| {
            first..if self.runs_on() { file.columns(row).end } else { first + 1 }
        });
        let parts: Vec<&str> =
            parts.map(|column| file.get(row, column)).filter(|part| !part.is_empty()).collect();
        if let Some(fraction) =
            parts.first().filter(|it| file.separator == b',' && is_digits(it) && is_digits(&value))
        {
            return Err(format!(
                "{value},{fraction} may be one number or a number and a comment: write {value}.{fraction}"
            ));
        }
        let comment = parts.join(&format!("{} ", char::from(file.separator))).replace("\r\n", "\n");
        if comment.contains('\n') && file.has_open_quote(row) {
            return Err("a quotation mark is never closed: close it, or take it out".to_owned());
        }
        Ok(Row {
            line: file.line(row),
            student,
            item: unguarded(&item),
            value,
            comment: unguarded(&comment),
        })
    }
}
