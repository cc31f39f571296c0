//! What a person would see, including text that is scrolled or cleared away before it can be read.

use std::mem;
use std::num::NonZeroU16;

pub(super) const ROWS: NonZeroU16 = NonZeroU16::new(50).unwrap();
pub(super) const COLUMNS: NonZeroU16 = NonZeroU16::new(160).unwrap();

const CLEARS: [&[u8]; 6] =
    [b"\x1b[2J", b"\x1bc", b"\x1b[H\x1b[J", b"\x1b[H\x1b[0J", b";1H\x1b[J", b"\x1b[?1049l"];
const WHERE_IS_THE_CURSOR: &[u8] = b"\x1b[6n";

/// Counts the rows that have scrolled off the top.
struct Scrolls(usize);

impl vt100::Callbacks for Scrolls {
    fn on_scroll(&mut self, _: vt100::capture::RowContents<'_>, _: bool) {
        self.0 += 1;
    }
}

pub(super) struct Screen {
    parser: vt100::Parser<Scrolls>,
    /// The last few bytes, since an escape sequence may arrive in pieces.
    recent: [u8; 8],
    /// The rows that have left the screen since the news was last taken.
    gone: Vec<String>,
    /// The rows above the cursor at that time.
    old: Vec<String>,
    /// The cursor's column at that time.
    old_column: usize,
}

impl Screen {
    pub(super) fn new() -> Self {
        let parser = vt100::Parser::new_with_callbacks(ROWS, COLUMNS, 0, Scrolls(0));
        Self { parser, recent: [0; 8], gone: Vec::new(), old: Vec::new(), old_column: 0 }
    }

    /// Shows a program's output, and returns what a terminal would answer.
    pub(super) fn show(&mut self, output: &[u8]) -> String {
        let mut answer = String::new();
        // Windows shows a character 0, as in an array that was never filled, as a space.
        for byte in output.iter().map(|&byte| if byte == 0 { b' ' } else { byte }) {
            self.recent.rotate_left(1);
            self.recent[7] = byte;
            let (row, column) = self.parser.screen().cursor_position();
            if self.recent.ends_with(WHERE_IS_THE_CURSOR) {
                // Mono blocks until it is told.
                answer += &format!("\x1b[{};{}R", row + 1, column + 1);
            } else if byte.is_ascii_alphabetic() && CLEARS.iter().any(|c| self.recent.ends_with(c))
            {
                self.gone.extend(self.rows());
            }
            let scrolls = byte == b'\n' && row + 1 == ROWS.get();
            let top = scrolls.then(|| self.all_rows().next()).flatten();
            self.parser.process(&[byte]);
            if mem::take(&mut self.parser.callbacks_mut().0) > 0 {
                self.gone.push(top.unwrap_or_default());
            }
        }
        answer
    }

    /// The lines shown since the last call, less the first if it only `echoes` what was typed.
    /// Of a program that draws over its old text, it is the whole screen.
    pub(super) fn take_news(&mut self, echoes: bool) -> Vec<String> {
        let rows = self.rows();
        let (row, column) = self.parser.screen().cursor_position();
        let old_column = mem::replace(&mut self.old_column, column.into());
        let old = mem::replace(&mut self.old, rows.iter().take(row.into()).cloned().collect());
        let mut lines = mem::take(&mut self.gone);
        lines.extend(rows);
        // A row that a long line pushed off the screen was not kept, and is blank here.
        let kept = old.iter().zip(&lines).all(|(old, now)| old == now || now.is_empty());
        if kept && lines.len() > old.len() + usize::from(echoes) {
            lines.drain(..old.len() + usize::from(echoes));
            if !echoes {
                // After a single key, the reply starts on the same line as the prompt.
                lines[0] = lines[0].chars().skip(old_column).collect();
            }
        }
        lines
    }

    /// Whether all that has changed since the news was taken is this text, just before the cursor.
    pub(super) fn only_added(&self, text: &str) -> bool {
        let (row, column) = self.parser.screen().cursor_position();
        let before_cursor = self.parser.screen().contents_between(row, 0, row, column);
        self.gone.is_empty()
            && self.all_rows().take(row.into()).eq(self.old.iter().cloned())
            && usize::from(column) == self.old_column + text.len()
            && before_cursor.ends_with(text)
    }

    /// The rows down to the cursor or the last text, whichever is lower.
    fn rows(&self) -> Vec<String> {
        let mut rows: Vec<String> = self.all_rows().collect();
        let last = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
        rows.truncate(last.max(self.parser.screen().cursor_position().0.into()) + 1);
        rows
    }

    fn all_rows(&self) -> impl Iterator<Item = String> {
        self.parser.screen().rows(0, COLUMNS.get()).map(|row| row.trim_end().to_owned())
    }
}
