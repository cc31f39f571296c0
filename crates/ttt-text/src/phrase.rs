//! Small pieces of English.

use std::time::Duration;

/// A count with its noun: `1 pair`, `2 pairs`, `0 misses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// A time as a stopwatch shows it: `1:07`.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A clause such as an error's text, as a sentence.
pub fn sentence(clause: impl ToString) -> String {
    capital(&clause.to_string()) + "."
}

/// The text with a capital at its start.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
