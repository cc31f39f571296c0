//! Filling a copy of the teacher's Canvas or Moodle export.

mod platform;
mod table;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use ttt_program::Error;

use self::platform::{Entry, Layout};
use self::table::Table;
use crate::grading::class::Row;
use crate::grading::class::names::{Student, plain_words};
use crate::grading::report::points;

const MAX_MEGABYTES: u64 = 20;

pub(crate) struct Gradebook {
    table: Table,
    layout: Layout,
}

/// The copy, and what the teacher must know about it.
pub(crate) struct Filled {
    pub(crate) content: Vec<u8>,
    pub(crate) count: usize,
    pub(crate) remarks: Vec<String>,
}

impl Gradebook {
    /// Read before any grading, so that a wrong file does not cost an evening.
    pub(crate) fn read(path: &Path, column: Option<&str>) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes));
        if read.map_err(|cause| Error::file(path, cause))? as u64 > MAX_MEGABYTES << 20 {
            return Err(Error::file(
                path,
                format!("it is past the limit of {MAX_MEGABYTES} MB for a gradebook"),
            ));
        }
        let mut tables = [',', ';', '\t', '|'].map(|separator| Table::read(&bytes, separator));
        // The right separator gives the header the most cells.
        tables
            .sort_by_key(|table| std::cmp::Reverse(table.rows.iter().take(10).map(Vec::len).max()));
        for table in tables {
            if let Some(layout) = platform::layout(&table, column) {
                let layout = layout.map_err(|cause| Error::file(path, cause))?;
                return match &layout.maximum {
                    Some(worth) if platform::number(worth).is_none() => Err(Error::file(
                        path,
                        format!("the assignment is worth \"{worth}\" points: make that a number"),
                    )),
                    _ => Ok(Self { layout, table }),
                };
            }
        }
        Err(Error::file(
            path,
            "it is neither a Canvas gradebook (Student, ID, ...) nor a Moodle grading worksheet \
             (Identifier, ..., Grade): export one as CSV",
        ))
    }

    pub(crate) fn fill(&self, rows: &[Row]) -> Filled {
        let matches: Vec<Vec<&Entry>> =
            rows.iter().map(|row| self.entries_for(&row.student)).collect();
        let claims =
            |entry: &Entry| matches.iter().flatten().filter(|other| other.row == entry.row).count();
        let (mut values, mut remarks) = (Vec::new(), Vec::new());
        for (row, entries) in rows.iter().zip(&matches) {
            let (name, graded) = (&row.student.name, &row.graded);
            // With nothing proved and a person yet to look, a zero would be a guess.
            let percent =
                graded.percent().filter(|&percent| percent > 0.0 || !graded.is_provisional());
            match (&entries[..], percent) {
                ([], _) => remarks.push(format!("Not matched: {name} is not in the gradebook.")),
                ([entry], None) if claims(entry) == 1 => {
                    remarks.push(format!("Left as it was: {name} needs a person."))
                }
                ([entry], Some(percent)) if claims(entry) == 1 => {
                    values.push((entry.row, self.points(percent)));
                    remarks.extend(
                        graded
                            .is_provisional()
                            .then(|| format!("Provisional: {name} needs a person.")),
                    );
                }
                _ => remarks.push(format!("Not matched: more than one student could be {name}.")),
            }
        }
        let absent = self.layout.entries.iter().filter(|entry| claims(entry) == 0);
        remarks.extend(absent.map(|entry| format!("No submission: {}.", entry.name)));
        if self.maximum().is_none() {
            remarks.push("The gradebook does not say what the assignment is worth, so points are out of 100.".to_owned());
        }
        let replaced = values
            .iter()
            .filter(|(row, _)| !self.table.get(*row, self.layout.column).is_empty())
            .count();
        remarks.extend(
            (replaced > 0).then(|| format!("{replaced} of them replace marks that were there.")),
        );
        values.sort();
        Filled {
            content: self.table.with_column(self.layout.column, &values),
            count: values.len(),
            remarks,
        }
    }

    /// By the platform's ID where the download has one. A plain folder must bear a student's whole
    /// name, in any order, or a login or ID.
    fn entries_for(&self, student: &Student) -> Vec<&Entry> {
        let sorted = |name: &str| {
            let mut words = plain_words(name);
            words.sort();
            words
        };
        let folder = student.name.to_lowercase();
        let words = sorted(&folder);
        let fits = |entry: &&Entry| match &student.id {
            Some(id) => entry.id.trim_start_matches('0') == id.trim_start_matches('0'),
            None => {
                let is_login = |alias: &String| {
                    let alias = alias.to_lowercase();
                    alias == folder || alias.split('@').next() == Some(&folder)
                };
                let same_name = !words.is_empty() && sorted(&entry.name) == words;
                same_name || entry.id == folder || entry.aliases.iter().any(is_login)
            }
        };
        self.layout.entries.iter().filter(fits).collect()
    }

    /// The name of the column that is filled.
    pub(crate) fn heading(&self) -> &str {
        self.table.get(self.layout.header, self.layout.column)
    }

    fn maximum(&self) -> Option<f64> {
        platform::number(self.layout.maximum.as_ref()?)
    }

    /// Written with the file's own decimal sign.
    fn points(&self, percent: f64) -> String {
        let sign = self
            .layout
            .maximum
            .as_ref()
            .and_then(|maximum| maximum.chars().rfind(|c| ",.".contains(*c)));
        let sign = sign.unwrap_or(if self.table.separator == ';' { ',' } else { '.' });
        points(percent * self.maximum().unwrap_or(100.0) / 100.0)
            .to_string()
            .replace('.', &sign.to_string())
    }
}
