//! A CSV file whose cells can be replaced while every other byte stays as it was.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// One cell, and where its text lies, quotes included.
struct Cell {
    value: String,
    span: Range<usize>,
}

pub(super) struct CsvFile {
    text: String,
    encoding: &'static Encoding,
    pub(super) separator: u8,
    /// Without the empty ones.
    rows: Vec<Vec<Cell>>,
}

impl CsvFile {
    pub(super) fn read(bytes: &[u8], separator: u8) -> Self {
        let encoding = ttt_text::encoding(bytes);
        let text = encoding.decode_without_bom_handling(bytes).0.into_owned();
        Self { rows: split(&text, separator), text, encoding, separator }
    }

    pub(super) fn rows(&self) -> Range<usize> {
        0..self.rows.len()
    }

    pub(super) fn columns(&self, row: usize) -> Range<usize> {
        0..self.rows[row].len()
    }

    /// A cell's value. A spreadsheet may leave out the empty cells at the end of a row.
    pub(super) fn get(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.value)
    }

    /// The file with new values in one column. The rows must be in order.
    pub(super) fn with_column(&self, column: usize, values: &[(usize, String)]) -> Vec<u8> {
        let (mut text, separator) = (self.text.clone(), char::from(self.separator));
        for (row, value) in values.iter().rev() {
            let cells = &self.rows[*row];
            let end = cells.last().map_or(0, |cell| cell.span.end);
            let span = cells.get(column).map_or(end..end, |cell| cell.span.clone());
            let padding = separator.to_string().repeat((column + 1).saturating_sub(cells.len()));
            let quoted = text[span.clone()].starts_with('"') || value.contains(separator);
            let quote = if quoted { "\"" } else { "" };
            text.replace_range(span, &format!("{padding}{quote}{value}{quote}"));
        }
        match self.encoding {
            encoding if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            encoding if encoding == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            encoding => encoding.encode(&text).0.into_owned(),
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
