//! Whose a submission is, as far as a download tells.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Student {
    /// A person's or a group's.
    pub(crate) name: String,
    /// Canvas's user ID, or Moodle's number for a participant or a group.
    pub(crate) id: Option<String>,
    /// Whose way of naming files this is from, if anyone's.
    pub(crate) platform: Option<Platform>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Platform {
    Canvas,
    Moodle,
}

impl Student {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), id: None, platform: None }
    }
}

/// A name's words in plain lower-case letters, so that `Zoë  O'Neil` meets `zoe oneil`.
pub(crate) fn plain_words(name: &str) -> Vec<String> {
    let plain = deunicode::deunicode(name).to_lowercase().replace('\'', "");
    plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The same, run together.
pub(crate) fn plain(name: &str) -> String {
    plain_words(name).concat()
}

/// The same, in one order whichever part of the name came first.
pub(crate) fn sorted_words(name: &str) -> Vec<String> {
    let mut words = plain_words(name);
    words.sort();
    words
}
