//! A CSV file as spreadsheets save it, which can be changed while every other byte stays as it was.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::path::Path;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use ttt_program::Error;

/// How far down the header may be, below a title or Excel's `sep=` line.
pub(crate) const HEADER_ROWS: usize = 10;
const SEPARATORS: [u8; 4] = *b",;\t|";
const MAX_MEGABYTES: u64 = 20;
/// Excel may save all of its million rows, so empty rows at the end have a higher limit.
const MAX_EMPTY_MEGABYTES: u64 = 500;
const KEPT_EMPTY_BYTES: usize = 4 << 10;

/// New values, each by its row and its column.
pub(crate) type Changes = HashMap<(usize, usize), String>;

/// One cell, and where its text lies, quotes included.
struct Cell {
    value: String,
    span: Range<usize>,
}

struct Row {
    /// There is at least one.
    cells: Vec<Cell>,
    /// The line on which it starts, from 1.
    line: usize,
}

pub(crate) struct CsvFile {
    text: String,
    encoding: &'static Encoding,
    pub(crate) separator: u8,
    /// Without the empty ones.
    rows: Vec<Row>,
}

impl CsvFile {
    /// A file's content, without a long run of empty rows at its end.
    pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
        let too_large = || format!("it is past the limit of {MAX_MEGABYTES} MB for a CSV file");
        without_empty_rows(path)
            .map_err(|cause| Error::file(path, cause))?
            .ok_or_else(|| Error::file(path, too_large()))
    }

    /// The file as each separator divides it. The likeliest is first: it gives the header the most cells.
    pub(crate) fn readings(bytes: &[u8]) -> impl Iterator<Item = Self> + use<> {
        let encoding = ttt_text::encoding(bytes);
        let text = encoding.decode_without_bom_handling(bytes).0.into_owned();
        let mut separators = SEPARATORS;
        separators.sort_by_cached_key(|&separator| {
            Reverse(split(&text, separator).take(HEADER_ROWS).map(|row| row.cells.len()).max())
        });
        separators.into_iter().map(move |separator| Self {
            rows: split(&text, separator).collect(),
            text: text.clone(),
            encoding,
            separator,
        })
    }

    pub(crate) fn rows(&self) -> Range<usize> {
        0..self.rows.len()
    }

    pub(crate) fn columns(&self, row: usize) -> Range<usize> {
        0..self.rows[row].cells.len()
    }

    /// A cell's value. A spreadsheet may leave out the empty cells at the end of a row.
    pub(crate) fn get(&self, row: usize, column: usize) -> &str {
        self.rows[row].cells.get(column).map_or("", |cell| &cell.value)
    }

    pub(crate) fn cells(&self, row: usize, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.get(row, column).to_owned()).collect()
    }

    /// The first column in which a row has this heading, in either case.
    pub(crate) fn find(&self, row: usize, heading: &str) -> Option<usize> {
        self.columns(row).find(|&column| self.get(row, column).eq_ignore_ascii_case(heading))
    }

    /// The row and the column where this heading first stands, near the top of the file.
    pub(crate) fn find_heading(&self, heading: &str) -> Option<(usize, usize)> {
        self.rows().take(HEADER_ROWS).find_map(|row| Some((row, self.find(row, heading)?)))
    }

    /// The line on which a row starts, from 1.
    pub(crate) fn line(&self, row: usize) -> usize {
        self.rows[row].line
    }

    /// Whether a cell of a row runs on to the end of the file, for want of its closing quote.
    pub(crate) fn has_open_quote(&self, row: usize) -> bool {
        let mut cells = self.rows[row].cells.iter().map(|it| self.text[it.span.clone()].trim_end());
        cells.any(|cell| cell.starts_with('"') && cell.matches('"').count() % 2 == 1)
    }

    /// The file with its changes, and from the header on with only the columns that are `kept`.
    pub(crate) fn with_changes(
        &self,
        header: usize,
        kept: &BTreeSet<usize>,
        changes: &Changes,
    ) -> Vec<u8> {
        let (mut text, mut copied) = (String::new(), 0);
        for (row, Row { cells, .. }) in self.rows.iter().enumerate().skip(header) {
            let cell = |&column: &usize| {
                let old = cells.get(column).map_or("", |cell| &self.text[cell.span.clone()]);
                let new = changes.get(&(row, column));
                new.map_or(old.to_owned(), |value| self.cell(value, old.starts_with('"')))
            };
            let is_needed =
                |&&column: &&usize| column < cells.len() || changes.contains_key(&(row, column));
            let last = kept.iter().rfind(is_needed).copied().unwrap_or(0);
            text += &self.text[copied..cells[0].span.start];
            text += &self.join(kept.range(..=last).map(cell));
            copied = cells[cells.len() - 1].span.end;
        }
        self.encode(&(text + &self.text[copied..]))
    }

    /// The file with some rows replaced, and with more at its end. A row that is replaced by no cells
    /// goes. The file becomes UTF-8 if a spreadsheet could not read the new cells else.
    pub(crate) fn with_rows(
        &self,
        replaced: &BTreeMap<usize, Vec<String>>,
        added: &[Vec<String>],
    ) -> Vec<u8> {
        let ending =
            ["\r\n", "\n", "\r"].into_iter().find(|it| self.text.contains(it)).unwrap_or("\n");
        let line =
            |cells: &Vec<String>| self.join(cells.iter().map(|value| self.cell(value, false)));
        let (old, mut text, mut copied) = (self.text.trim_end_matches('\u{1A}'), String::new(), 0);
        for (&row, new) in replaced {
            let cells = &self.rows[row].cells;
            text += &(old[copied..cells[0].span.start].to_owned() + &line(new));
            copied = cells[cells.len() - 1].span.end.min(old.len());
            copied +=
                if new.is_empty() && old[copied..].starts_with(ending) { ending.len() } else { 0 };
        }
        text += &old[copied..];
        text += if text.ends_with(['\r', '\n']) { "" } else { ending };
        text.extend(added.iter().map(|row| line(row) + ending));
        let new = String::from_iter(replaced.values().chain(added).flatten().map(String::as_str));
        let does_not_fit = self.encoding.encode(&new).2 || old.is_ascii() && !new.is_ascii();
        if does_not_fit { format!("\u{FEFF}{text}").into_bytes() } else { self.encode(&text) }
    }

    fn join(&self, cells: impl Iterator<Item = String>) -> String {
        Vec::from_iter(cells).join(&char::from(self.separator).to_string())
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

/// The bytes of a file, less most of the empty rows at its end. `None` if it is still too large.
fn without_empty_rows(path: &Path) -> io::Result<Option<Vec<u8>>> {
    // UTF-16 has a zero beside each of these signs.
    let is_filler =
        |byte: &u8| matches!(byte, b',' | b';' | b'\t' | b'|' | b'"' | b' ' | b'\r' | b'\n' | 0);
    let (mut file, mut bytes) = (BufReader::new(File::open(path)?), Vec::new());
    let mut rest = (&mut file).take(MAX_EMPTY_MEGABYTES << 20);
    while let chunk @ [_, ..] = rest.fill_buf()? {
        let length = chunk.len();
        if (bytes.len() as u64) < MAX_MEGABYTES << 20 {
            bytes.extend_from_slice(chunk);
        } else if !chunk.iter().all(is_filler) {
            return Ok(None);
        }
        rest.consume(length);
    }
    let end = bytes.iter().rposition(|byte| !is_filler(byte)).unwrap_or(0) + KEPT_EMPTY_BYTES;
    if let Some(line_end) = bytes.iter().skip(end).position(|byte| b"\r\n".contains(byte)) {
        // The cut is before a line's end, and at an even length so as not to halve a UTF-16 character.
        bytes.truncate((end + line_end) & !1);
    }
    Ok(file.fill_buf()?.is_empty().then_some(bytes))
}

/// The rows that are not empty.
fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut value = vec![0; text.len() + 1];
    let mut at = text.len() - text.trim_start_matches('\u{FEFF}').len();
    let mut next_cell = move || {
        let (start, mut length) = (at, 0);
        loop {
            let (result, read, written) =
                reader.read_field(&text.as_bytes()[at..], &mut value[length..]);
            (at, length) = (at + read, length + written);
            match result {
                ReadFieldResult::Field { record_end } => {
                    // What was read takes in the sign that ends the cell, and any line ends before it.
                    let end = at - usize::from(read > 0);
                    let span = end - text[start..end].trim_start_matches(['\r', '\n']).len()..end;
                    let value =
                        ttt_text::trim(&String::from_utf8_lossy(&value[..length])).to_owned();
                    return Some((Cell { value, span }, record_end));
                }
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull | ReadFieldResult::End => return None,
            }
        }
    };
    let (mut line, mut counted) = (1, 0);
    let rows = std::iter::from_fn(move || {
        let mut cells = Vec::new();
        loop {
            let (cell, is_last) = next_cell()?;
            cells.push(cell);
            if is_last {
                break;
            }
        }
        let passed = &text[counted..cells[0].span.start];
        line += passed.matches('\n').count().max(passed.matches('\r').count());
        counted += passed.len();
        Some(Row { cells, line })
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.value.is_empty()))
}
