//! The text of a list file: one picture or word a line.

use ttt_text::trim;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub(super) fn is_plain_text(content: &str) -> bool {
    !content.contains(['\0', '\u{FFFD}']) && !content.starts_with("{\\rtf")
}

/// Each entry, with the number of its line.
pub(super) fn entries(content: &str) -> impl Iterator<Item = (&str, usize)> {
    content.lines().zip(1..).filter_map(|(line, number)| Some((entry(line)?, number)))
}

/// A line without its comment, spaces and quotes, if anything is left.
fn entry(line: &str) -> Option<&str> {
    let line = trim(line);
    // A `#` within a line is a comment only between spaces, so `C#` and `Room #4` are words.
    let uncommented = |line| trim(str::split(line, " # ").next().unwrap_or(line));
    let quoted = |&(open, close): &(char, char)| {
        let (inside, after) = line.strip_prefix(open)?.rsplit_once(close)?;
        (after.is_empty() || after.trim_start().starts_with('#')).then(|| trim(inside))
    };
    let entry = QUOTES.iter().find_map(quoted).unwrap_or_else(|| uncommented(line));
    (!entry.is_empty() && !line.starts_with('#')).then_some(entry)
}
