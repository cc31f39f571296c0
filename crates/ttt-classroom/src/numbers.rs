//! Numbers as people, spreadsheets and platforms write them.

/// Points, with a decimal point or a decimal comma.
pub(crate) fn number(text: &str) -> Option<f64> {
    let has_both = text.contains(',') && text.contains('.');
    let thousands = if has_both { text.chars().find(|c| ",.".contains(*c)) } else { None };
    let plain: String = text.chars().filter(|&c| Some(c) != thousands).collect();
    plain.replace(',', ".").parse().ok().filter(|points: &f64| points.is_finite() && *points >= 0.0)
}

/// An ID as a spreadsheet may have rewritten it: `1,234` and `1234.0` are both 1234.
pub(crate) fn digits(id: &str) -> String {
    let whole =
        [".0", ".00", ",0", ",00"].iter().find_map(|zeros| id.strip_suffix(zeros)).unwrap_or(id);
    let is_number = whole.chars().all(|c| !c.is_alphabetic());
    whole.chars().filter(|c| is_number && c.is_ascii_digit()).collect()
}

/// Whether the text is one or more digits, and nothing else.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
