//! The languages, and the one place where a phrase becomes text.

mod bundle;
mod pseudo;

use std::str::FromStr;

use crate::error::ValueError;
use crate::phrase::{Phrase, say};

/// The code and the Fluent text of each file in `languages`, with English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language that ttt speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// The language of scripts, and of anyone whose own is missing.
    pub const ENGLISH: Self = Self(0);
    /// English in longer words and other letters, which shows up any text that is not translated.
    pub const PSEUDO: Self = Self(FILES.len());

    /// Every real language.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// The first of a system's or a browser's languages that ttt speaks.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        // The C locale asks for no translation.
        let mut tags = tags.into_iter().take_while(|tag| tag != "C" && tag != "POSIX");
        tags.find_map(|tag| tag.parse().ok()).unwrap_or(Self::ENGLISH)
    }

    /// As `--lang` takes it.
    pub fn code(self) -> &'static str {
        FILES.get(self.0).map_or(pseudo::CODE, |(code, _)| code)
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.text(say("language-name"))
    }

    /// A phrase in this language: safe to print, whatever names and paths are in it.
    pub fn text(self, phrase: impl Into<Phrase>) -> String {
        ttt_text::printable(&bundle::of(self).format(phrase.into()))
    }

    /// What a line says to a question, if it says yes or no in this language or in English.
    pub fn yes_or_no(self, line: &str) -> Option<bool> {
        let typed = ttt_text::folded(line);
        let says = |language: Self, answer| {
            let word = ttt_text::folded(&language.text(say("ask-to-play-again").part(answer)));
            word == typed || typed.chars().count() == 1 && word.starts_with(&typed)
        };
        let answers = [self, Self::ENGLISH].map(|it| [(it, "yes", true), (it, "no", false)]);
        answers.as_flattened().iter().find(|&&(it, answer, _)| says(it, answer)).map(|it| it.2)
    }
}

/// Reads a code, or a whole tag such as `pt-BR` or `de_AT.UTF-8`.
impl FromStr for Language {
    type Err = ValueError;

    fn from_str(tag: &str) -> Result<Self, ValueError> {
        let tag = tag.split(['.', '@']).next().unwrap_or(tag).replace('_', "-");
        let with_code = |code: &str| {
            Self::all().chain([Self::PSEUDO]).find(|it| it.code().eq_ignore_ascii_case(code))
        };
        let found = with_code(&tag).or_else(|| with_code(tag.split('-').next()?));
        found.ok_or_else(|| ValueError::NotOneOf(Self::all().map(Self::code).collect()))
    }
}
