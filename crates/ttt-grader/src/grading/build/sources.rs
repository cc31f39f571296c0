//! A file of source code.

use std::fs;
use std::path::{Path, PathBuf};

use ttt_text as text;

const MAX_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    CSharp,
    Java,
    Python,
    Rust,
}

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "cs" => Some(Self::CSharp),
            "java" => Some(Self::Java),
            "py" | "pyw" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Source {
    /// From the root of the scratch copy.
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) text: String,
}

impl Source {
    /// Reads a file, and saves it again as plain UTF-8, which every compiler takes.
    pub(super) fn read(root: &Path, path: PathBuf) -> Option<Self> {
        let (language, file) = (Language::of(&path)?, root.join(&path));
        let bytes =
            (file.metadata().ok()?.len() <= MAX_SOURCE_BYTES).then(|| fs::read(&file))?.ok()?;
        let text = text::decode(&bytes);
        let declares_encoding = language == Language::Python
            && text.lines().take(2).any(|line| line.contains("coding"));
        if !declares_encoding {
            fs::write(&file, &text).ok()?;
        }
        Some(Self { path, language, text })
    }

    /// The names and numbers outside line comments.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        let code = self.text.lines().filter_map(|line| line.split("//").next());
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .filter(|word| !word.is_empty())
    }

    pub(super) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether it tests or builds the program, going by its name.
    pub(super) fn is_tooling(&self) -> bool {
        let name = self.stem().to_lowercase();
        name.starts_with("test")
            || name.ends_with("test")
            || ["setup", "build", "__init__"].contains(&&*name)
    }

    /// Whether a program could start here.
    pub(super) fn has_main(&self, all: &[Source]) -> bool {
        let declares = |name: &str| {
            let before = self.words().zip(self.words().skip(1));
            before
                .into_iter()
                .any(|(kind, word)| word == name && ["void", "int", "fn", "Task"].contains(&kind))
        };
        match self.language {
            Language::Python => {
                let stem = self.stem();
                !all.iter().any(|other| {
                    other.path != self.path
                        && !other.is_tooling()
                        && super::python::imports(other).contains(&stem)
                })
            }
            Language::CSharp => declares("Main"),
            Language::C => {
                declares("main") || self.text.lines().any(|line| line.starts_with("main"))
            }
            Language::Cpp | Language::Java | Language::Rust => declares("main"),
        }
    }
}
