//! A CSV file as spreadsheets save it, which can be added to while every other byte stays as it was.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use ttt_program::Error;

/// How far down the header may be, below a title or Excel's `sep=` line.
pub(crate) const HEADER_ROWS: usize = 10;
const MAX_MEGABYTES: u64 = 20;

/// One cell, and where its text lies, quotes included.
struct Cell {
    value: String,
    span: Range<usize>,
}

pub(crate) struct CsvFile {
    text: String,
    encoding: &'static Encoding,
    pub(crate) separator: u8,
    /// Without the empty ones.
    rows: Vec<Vec<Cell>>,
}

impl CsvFile {
    /// A file's content, unless there is too much of it.
    pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
        let too_large = || format!("it is past the limit of {MAX_MEGABYTES} MB for a CSV file");
        ttt_program::read_at_most(path, MAX_MEGABYTES << 20)
            .map_err(|cause| Error::file(path, cause))?
            .ok_or_else(|| Error::file(path, too_large()))
    }

    /// The file as each separator divides it. The right one gives the header the most cells.
    pub(crate) fn readings(bytes: &[u8]) -> [Self; 4] {
        let mut files = b",;\t|".map(|separator| Self::read(bytes, separator));
        files.sort_by_key(|file| {
            Reverse(file.rows().take(HEADER_ROWS).map(|row| file.columns(row).end).max())
        });
        files
    }

    fn read(bytes: &[u8], separator: u8) -> Self {
        let encoding = ttt_text::encoding(bytes);
        let text = encoding.decode_without_bom_handling(bytes).0.into_owned();
        Self { rows: split(&text, separator), text, encoding, separator }
    }

    pub(crate) fn rows(&self) -> Range<usize> {
        0..self.rows.len()
    }

    pub(crate) fn columns(&self, row: usize) -> Range<usize> {
        0..self.rows[row].len()
    }

    /// A cell's value. A spreadsheet may leave out the empty cells at the end of a row.
    pub(crate) fn get(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.value)
    }

    /// The first column in which a row has this heading, in either case.
    pub(crate) fn find(&self, row: usize, heading: &str) -> Option<usize> {
        self.columns(row).find(|&column| self.get(row, column).eq_ignore_ascii_case(heading))
    }

    /// The line on which a row starts, from 1.
    pub(crate) fn line(&self, row: usize) -> usize {
        let before = &self.text[..self.rows[row][0].span.start];
        before.matches('\n').count().max(before.matches('\r').count()) + 1
    }

    /// Whether a cell of a row runs on to the end of the file, for want of its closing quote.
    pub(crate) fn has_open_quote(&self, row: usize) -> bool {
        let mut cells = self.rows[row].iter().map(|cell| self.text[cell.span.clone()].trim_end());
        cells.any(|cell| cell.starts_with('"') && cell.matches('"').count() % 2 == 1)
    }

    /// The file with new values at these rows and columns.
    pub(crate) fn with_cells(&self, values: &BTreeMap<(usize, usize), String>) -> Vec<u8> {
        let mut text = self.text.clone();
        for (&(row, column), value) in values.iter().rev() {
            let cells = &self.rows[row];
            let end = cells.last().map_or(0, |cell| cell.span.end);
            let span = cells.get(column).map_or(end..end, |cell| cell.span.clone());
            // Another new cell may lie between this one and the row's old end.
            let before =
                values.range((row, 0)..(row, column)).next_back().map_or(0, |(at, _)| at.1 + 1);
            let missing = (column + 1).saturating_sub(cells.len().max(before));
            let padding = char::from(self.separator).to_string().repeat(missing);
            let cell = self.cell(value, text[span.clone()].starts_with('"'));
            text.replace_range(span, &(padding + &cell));
        }
        self.encode(&text)
    }

    /// The file with more rows at its end. It becomes UTF-8 if a spreadsheet could not read them else.
    pub(crate) fn with_rows(&self, rows: &[Vec<String>]) -> Vec<u8> {
        let ending =
            ["\r\n", "\n", "\r"].into_iter().find(|it| self.text.contains(it)).unwrap_or("\n");
        let line = |row: &Vec<String>| {
            let cells = Vec::from_iter(row.iter().map(|value| self.cell(value, false)));
            cells.join(&char::from(self.separator).to_string()) + ending
        };
        let (old, added) =
            (self.text.trim_end_matches('\u{1A}'), String::from_iter(rows.iter().map(line)));
        let text = format!("{old}{}{added}", if old.ends_with(['\r', '\n']) { "" } else { ending });
        let does_not_fit = self.encoding.encode(&added).2 || old.is_ascii() && !added.is_ascii();
        if does_not_fit { format!("\u{FEFF}{text}").into_bytes() } else { self.encode(&text) }
    }

    fn cell(&self, value: &str, is_quoted: bool) -> String {
        match is_quoted || value.contains([char::from(self.separator), '"', '\n']) {
            true => format!("\"{}\"", value.replace('"', "\"\"")),
            false => value.to_owned(),
        }
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        match self.encoding {
            encoding if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            encoding if encoding == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            encoding => encoding.encode(text).0.into_owned(),
        }
    }
}

fn split(text: &str, separator: u8) -> Vec<Vec<Cell>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let mut value = vec![0; text.len() + 1];
    let mut start = text.len() - text.trim_start_matches('\u{FEFF}').len();
    let (mut at, mut length) = (start, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[at..], &mut value[length..]);
        (at, length) = (at + read, length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // What was read takes in the sign that ends the cell, and any line ends before it.
                let end = at - usize::from(read > 0);
                let span = end - text[start..end].trim_start_matches(['\r', '\n']).len()..end;
                let value = ttt_text::trim(&String::from_utf8_lossy(&value[..length])).to_owned();
                row.push(Cell { value, span });
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
                (start, length) = (at, 0);
            }
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        }
    }
    rows.retain(|row| row.iter().any(|cell| !cell.value.is_empty()));
    rows
}

/// A spreadsheet takes a cell that starts like a formula for one, and some split cells at `;`.
pub(crate) fn as_text(words: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    ttt_text::printable(words).split(';').map(guarded).collect::<Vec<_>>().join(";")
}
