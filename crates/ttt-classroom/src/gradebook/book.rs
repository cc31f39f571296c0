//! Reading an export.

use std::path::Path;

use ttt_program::Error;

use super::sheet::{Person, Sheet};
use super::{canvas, moodle};
use crate::csv_file::CsvFile;
use crate::numbers::number;
use crate::student::Platform;

const NEITHER: &str = "it is neither a Canvas gradebook, for it lacks the columns Student and ID, nor a \
                       Moodle grading worksheet, for it lacks Identifier, Grade and Maximum grade: export one as CSV";

pub(crate) struct Gradebook {
    pub(super) file: CsvFile,
    pub(super) sheet: Sheet,
}

impl Gradebook {
    /// Read before any grading, so that a wrong file does not cost an evening.
    pub(crate) fn read(path: &Path, column: Option<&str>) -> Result<Self, Error> {
        Self::parse(&CsvFile::bytes(path)?, column).map_err(|cause| Error::file(path, cause))
    }

    fn parse(bytes: &[u8], column: Option<&str>) -> Result<Self, String> {
        let read = |file: CsvFile| {
            Some((canvas::read(&file, column).or_else(|| moodle::read(&file, column))?, file))
        };
        let (sheet, file) = CsvFile::readings(bytes).into_iter().find_map(read).ok_or(NEITHER)?;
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

    pub(crate) fn platform(&self) -> Platform {
        self.sheet.platform
    }

    /// The name of the column that is filled.
    pub(crate) fn heading(&self) -> &str {
        self.file.get(self.sheet.header, self.sheet.column)
    }
}
