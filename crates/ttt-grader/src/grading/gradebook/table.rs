//! A CSV file whose cells can be replaced while every other byte stays as it was.
//!
//! A CSV library would write the file again in its own quoting and line ends.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// One cell, and where its text lies, quotes included.
pub(super) struct Cell {
    pub(super) value: String,
    span: Range<usize>,
}

pub(super) struct Table {
    text: String,
    encoding: &'static Encoding,
    pub(super) separator: char,
    pub(super) rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(super) fn read(bytes: &[u8], separator: char) -> Self {
        let encoding = ttt_text::encoding(bytes);
        let text = encoding.decode_without_bom_handling(bytes).0.into_owned();
        Self { rows: split(&text, separator), text, encoding, separator }
    }

    /// A cell's value. A spreadsheet may leave out the empty cells at the end of a row.
    pub(super) fn get(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.value)
    }

    /// The file with new values in one column. The rows must be in order.
    pub(super) fn with_column(&self, column: usize, values: &[(usize, String)]) -> Vec<u8> {
        let mut text = self.text.clone();
        for (row, value) in values.iter().rev() {
            let cells = &self.rows[*row];
            let end = cells.last().map_or(0, |cell| cell.span.end);
            let span = cells.get(column).map_or(end..end, |cell| cell.span.clone());
            let padding =
                self.separator.to_string().repeat((column + 1).saturating_sub(cells.len()));
            let quoted = text[span.clone()].starts_with('"') || value.contains(self.separator);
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

fn split(text: &str, separator: char) -> Vec<Vec<Cell>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let (mut start, mut in_quotes) =
        (text.len() - text.trim_start_matches('\u{FEFF}').len(), false);
    for (at, letter) in text.char_indices().chain([(text.len(), '\n')]) {
        if letter == '"' && text[start..].trim_start_matches(' ').starts_with('"') {
            in_quotes = !in_quotes;
        } else if (letter == separator || letter == '\n' || letter == '\r')
            && (!in_quotes || at == text.len())
        {
            let raw = ttt_text::trim(&text[start..at]);
            let inside = raw.strip_prefix('"').and_then(|raw| raw.strip_suffix('"'));
            let value = inside
                .map_or(raw.to_owned(), |inside| ttt_text::trim(inside).replace("\"\"", "\""));
            row.push(Cell { value, span: start..at });
            start = at + 1;
            if letter != separator {
                rows.push(std::mem::take(&mut row));
            }
        }
    }
    rows.retain(|row| row.iter().any(|cell| !cell.value.is_empty()));
    rows
}
