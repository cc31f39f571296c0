//! All that says what the screen shows. It is in the page's address, so a reload and Back keep it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Place {
    /// The student's key. Without one, it is the first student who has an open question.
    pub(super) student: String,
    /// The item that the keys answer. Without one, it is the first that is open, or else the first manual one.
    pub(super) item: Option<String>,
    /// Without one, it is the pane that helps with that item.
    pub(super) pane: Option<Pane>,
    /// Which of the files, or of the similar works, that pane shows.
    pub(super) number: Option<usize>,
    /// The line whose comment is being written.
    pub(super) line: Option<usize>,
    pub(super) list: Option<Filter>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) hides_names: bool,
    /// Single keys can get in the way of a screen reader, or of speaking to the computer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) ignores_keys: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Pane {
    Source,
    Played,
    Similar,
    Finish,
}

/// Whom the class list has, where that is not everyone.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Filter {
    Open,
    Similar,
}

impl Place {
    /// The start of a student's screen, with the same settings.
    pub(super) fn of(&self, student: &str) -> Self {
        let Self { list, hides_names, ignores_keys, .. } = *self;
        Self { student: student.to_owned(), list, hides_names, ignores_keys, ..Self::default() }
    }

    pub(super) fn showing(&self, pane: Pane, number: Option<usize>) -> Self {
        Self { pane: Some(pane), number, line: None, ..self.clone() }
    }

    pub(super) fn asking(&self, item: &str) -> Self {
        Self { item: Some(item.to_owned()), ..self.of(&self.student) }
    }

    pub(super) fn query(&self) -> String {
        serde_urlencoded::to_string(self).unwrap_or_default()
    }

    pub(super) fn address(&self) -> String {
        format!("./?{}", self.query())
    }
}
