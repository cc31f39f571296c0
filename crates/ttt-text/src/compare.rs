//! Comparing texts as a person does.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::trim;

/// What texts have in common that differ only in letter case, spacing, or how an accent is stored.
pub fn normalised(text: &str) -> String {
    trim(text).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfd().collect()
}

/// The same without any accents, which not everybody types.
pub fn folded(text: &str) -> String {
    normalised(text).chars().filter(|&letter| !is_combining_mark(letter)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_counts_however_it_is_stored_unless_it_is_folded_away() {
        assert_eq!(normalised(" Café  noir"), normalised("cafe\u{301} NOIR"));
        assert_ne!(normalised("café"), normalised("cafe"));
        assert_eq!(folded("Zurück"), "zuruck");
    }
}
