//! A file of source code.

use std::fs;
use std::path::{Path, PathBuf};

use super::html;
use crate::files;

const MAX_SOURCE_BYTES: u64 = 4 << 20;

/// A language that can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the language of that name")]
pub enum Language {
    C,
    Cpp,
    CSharp,
    Html,
    Java,
    JavaScript,
    Python,
    Rust,
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "cs" => Some(Self::CSharp),
            "html" | "htm" => Some(Self::Html),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "py" | "pyw" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Source {
    /// From the root of the copy.
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) text: String,
}

/// A file's text in whatever encoding it was saved, unless it is too large to be written by hand.
pub(super) fn read_text(file: &Path) -> Option<String> {
    let bytes = (file.metadata().ok()?.len() <= MAX_SOURCE_BYTES).then(|| fs::read(file))?.ok()?;
    Some(ttt_text::decode(&bytes))
}

impl Source {
    pub(super) fn read_all(root: &Path) -> Vec<Self> {
        let read = |path: PathBuf| {
            Some(Self { language: Language::of(&path)?, text: read_text(&root.join(&path))?, path })
        };
        files::list(root).filter_map(read).collect()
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

    /// Whether it tests or builds the program. Many call the program itself `test`.
    pub(super) fn is_tooling(&self, all: &[Source]) -> bool {
        if self.language == Language::Html {
            return html::is_no_program(&self.text);
        }
        let name = self.stem().to_lowercase();
        let tests_something = || {
            ["assert", "unittest", "pytest", "junit"].iter().any(|word| self.text.contains(word))
                || all.iter().any(|other| self.imports().contains(&other.stem()))
        };
        (name.starts_with("test") || name.ends_with("test")) && tests_something()
            || ["setup", "build", "__init__"].contains(&&*name)
    }

    /// Whether a program could start here.
    pub(super) fn has_main(&self, all: &[Source]) -> bool {
        let follows = |before: &[&str], name: &str| {
            let mut pairs = self.words().zip(self.words().skip(1));
            pairs.any(|(first, second)| second == name && before.contains(&first))
        };
        let declares = |name| follows(&["void", "int", "fn", "Task"], name);
        match self.language {
            // Of a menu and a game that import each other, either may be the start.
            Language::Python | Language::JavaScript => !all.iter().any(|other| {
                other.imports().contains(&self.stem())
                    && !self.imports().contains(&other.stem())
                    && !other.is_tooling(all)
            }),
            // A project from `dotnet new` starts at the top of this file.
            Language::CSharp => {
                declares("Main") || self.stem() == "Program" && !follows(&["class"], "Program")
            }
            Language::C => {
                declares("main") || self.text.lines().any(|line| line.starts_with("main"))
            }
            Language::Java => declares("main") || follows(&["extends"], "Application"),
            Language::Cpp | Language::Rust => declares("main"),
            Language::Html => true,
        }
    }

    /// The modules that a script always imports, by their first name or their file's.
    pub(super) fn imports(&self) -> Vec<String> {
        match self.language {
            Language::Python => python_imports(&self.text),
            Language::JavaScript => {
                let files = self
                    .text
                    .split(['"', '\''])
                    .filter(|text| text.starts_with("./") || text.starts_with("../"));
                files
                    .filter_map(|file| Some(Path::new(file).file_stem()?.to_str()?.to_owned()))
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

/// An indented import may be one of several choices, so it is left out.
fn python_imports(text: &str) -> Vec<String> {
    let mut in_string = false;
    let code = text.lines().filter(|line| {
        let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        in_string ^= quotes % 2 == 1;
        !in_string
    });
    let named = code.filter_map(|line| match line.split('#').next()?.split_once(' ')? {
        ("import", modules) => Some(modules),
        ("from", rest) => Some(rest.split_once(" import")?.0),
        _ => None,
    });
    let is_name = |name: &&str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let modules = named.flat_map(|modules| modules.split(','));
    modules
        .filter_map(|module| module.trim().split(['.', ' ', ';']).next())
        .filter(is_name)
        .map(str::to_owned)
        .collect()
}
