//! A Fluent message with its arguments, in no language yet.

use std::borrow::Cow;
use std::path::Path;

use ttt_core::tictactoe::Mark;
use ttt_core::{Cell, Size};

/// Something that a [`Language`](crate::Language) can put into words.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// The same in every language.
    Text(String),
    /// A number, which decides between singular and plural.
    Number(usize),
    /// Phrases with this between them.
    Joined(Vec<Phrase>, &'static str),
    /// A phrase with a capital at its start.
    Capital(Box<Phrase>),
    /// A message of the language's file.
    Message {
        /// Its name there.
        id: Cow<'static, str>,
        /// One of its attributes, in place of its value.
        part: Option<&'static str>,
        /// What its variables stand for.
        arguments: Vec<(&'static str, Phrase)>,
    },
}

/// The message that has this id.
pub(crate) fn say(id: impl Into<Cow<'static, str>>) -> Phrase {
    Phrase::Message { id: id.into(), part: None, arguments: Vec::new() }
}

impl Phrase {
    pub(crate) fn with(mut self, variable: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message { arguments, .. } = &mut self {
            arguments.push((variable, value.into()));
        }
        self
    }

    pub(crate) fn part(mut self, attribute: &'static str) -> Self {
        if let Self::Message { part, .. } = &mut self {
            *part = Some(attribute);
        }
        self
    }

    pub(crate) fn capital(self) -> Self {
        Self::Capital(Box::new(self))
    }

    /// `a, b, c`.
    pub(crate) fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::Joined(items.into_iter().map(Into::into).collect(), ", ")
    }

    /// `a, b and c`, where this message has the word before the last.
    pub(crate) fn of_list(self, items: Vec<impl Into<Self>>) -> Self {
        let mut others: Vec<Self> = items.into_iter().map(Into::into).collect();
        match others.pop() {
            Some(last) if !others.is_empty() => {
                self.with("others", Self::list(others)).with("last", last)
            }
            only => Self::list(only),
        }
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),*) => {$(
        impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}

same_in_every_language!(String, &str, char, u32, u64, Cell, Mark, Size);
