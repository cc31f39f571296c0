//! Reading an export.

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use ttt_program::Error;

use super::csv_file::CsvFile;
use super::sheet::{HEADER_ROWS, Person, Sheet, number};
use super::{canvas, moodle};

const MAX_MEGABYTES: u64 = 20;
const NEITHER: &str = "it is neither a Canvas gradebook, for it lacks the columns Student and ID, nor a \
                       Moodle grading worksheet, for it lacks Identifier, Grade and Maximum grade: export one as CSV";

pub(crate) struct Gradebook {
    pub(super) file: CsvFile,
    pub(super) sheet: Sheet,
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
        Self::parse(&bytes, column).map_err(|cause| Error::file(path, cause))
    }

    fn parse(bytes: &[u8], column: Option<&str>) -> Result<Self, String> {
        let mut files = b",;\t|".map(|separator| CsvFile::read(bytes, separator));
        // The right separator gives the header the most cells.
        files.sort_by_key(|file| {
            Reverse(file.rows().take(HEADER_ROWS).map(|row| file.columns(row).end).max())
        });
        let read = |file: CsvFile| {
            Some((canvas::read(&file, column).or_else(|| moodle::read(&file, column))?, file))
        };
        let (sheet, file) = files.into_iter().find_map(read).ok_or(NEITHER)?;
        let sheet = sheet?;
        match &sheet.maximum {
            Some(worth) if number(worth).is_none_or(|points| points == 0.0) => Err(format!(
                "the assignment is worth \"{worth}\" points: make that a number above 0, and export again"
            )),
            _ => Ok(Self { file, sheet }),
        }
    }

    pub(crate) fn people(&self) -> &[Person] {
        &self.sheet.people
    }

    /// The name of the column that is filled.
    pub(crate) fn heading(&self) -> &str {
        self.file.get(self.sheet.header, self.sheet.column)
    }
}
