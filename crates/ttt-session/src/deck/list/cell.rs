//! One card's text, as people write it in a list.

use ttt_text::trim;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// A list that was pasted from a chat has three backticks above and below it.
pub(super) fn is_comment(line: &str) -> bool {
    trim(line).starts_with('#') || trim(line).starts_with("```")
}

/// The text without its comment, spaces and quotes.
pub(super) fn clean(text: &str) -> &str {
    let text = trim(text);
    let quoted = |&(open, close): &(char, char)| {
        let (inside, after) = text.strip_prefix(open)?.rsplit_once(close)?;
        (after.is_empty() || after.trim_start().starts_with('#')).then_some(inside)
    };
    // A `#` within a line is a comment only between spaces, so `C#` and `Room #4` are words.
    let uncommented = || text.split(" # ").next().filter(|_| !text.starts_with("# "));
    trim(QUOTES.iter().find_map(quoted).or_else(uncommented).unwrap_or_default())
}

/// The same for a cell of a table, which may have several lines.
pub(super) fn clean_and_join(text: &str) -> String {
    clean(text).split_whitespace().collect::<Vec<_>>().join(" ")
}
