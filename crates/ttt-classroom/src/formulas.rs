//! Keeping a spreadsheet from taking somebody's words for a formula.

/// A spreadsheet takes a cell that starts like a formula for one, and some split cells at `;`.
pub(crate) fn as_text(words: &str) -> String {
    guarded(&ttt_text::printable(words))
}

/// The same for words that have no control characters but the ends of their lines.
pub(crate) fn guarded(words: &str) -> String {
    let guard = |part: &str| format!("{}{part}", if is_a_formula(part) { "'" } else { "" });
    words.split_inclusive([';', '\n']).map(guard).collect()
}

/// The words as they were before they were guarded.
pub(crate) fn unguarded(cell: &str) -> String {
    let parts = cell.split_inclusive([';', '\n']);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| is_a_formula(rest)).unwrap_or(part))
        .collect()
}

fn is_a_formula(part: &str) -> bool {
    part.trim_start_matches([' ', '"', '\'']).starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guarded_words_read_back_as_they_were() {
        assert_eq!(guarded("=1; -2\n+3"), "'=1;' -2\n'+3");
        for words in ["=1; -2\n+3", "'=' assigns", "it's 'fine'", "'"] {
            assert_eq!(unguarded(&guarded(words)), words);
        }
    }
}
