//! Fitting text into the columns of a terminal.

use textwrap::{Options, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// How many columns of a terminal the text takes.
pub fn width(text: &str) -> usize {
    text.width()
}

/// The text, cut to fit so many columns with `..` where it was cut.
pub fn fit(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let dots = if columns > 3 { ".." } else { "" };
    let mut cut = String::new();
    for letter in text.graphemes(true) {
        if cut.width() + letter.width() + dots.len() > columns {
            break;
        }
        cut.push_str(letter);
    }
    cut.trim_end().to_owned() + dots
}

/// The text broken at spaces into lines of at most so many columns. A longer word is cut.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let words: Vec<String> = text.split_whitespace().map(|word| fit(word, columns)).collect();
    wrap_whole(&words.join(" "), columns)
}

/// Like [`wrap`], but a longer word is broken and not cut: a file's path must be shown whole.
pub fn wrap_whole(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.filter(|line| !line.is_empty()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_by_columns_and_never_inside_a_letter() {
        for (text, columns, cut) in
            [("Ann", 3, "Ann"), ("山田太郎さん", 7, "山田.."), ("e\u{301}e\u{301}", 1, "e\u{301}")]
        {
            assert_eq!(fit(text, columns), cut);
        }
        assert_eq!(wrap("George H. W. Bush", 9), ["George H.", "W. Bush"]);
        assert_eq!(wrap_whole("in /pets/cat.png", 9), ["in", "/pets/cat", ".png"]);
    }
}
