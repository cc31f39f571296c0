//! A file of source code.

use std::fs;
use std::path::{Path, PathBuf};

use super::handed_in::{self, proper_name};
use super::{html, python};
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
    VisualBasic,
}

impl Language {
    /// The language that a file's name stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match proper_name(path).extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "cs" => Some(Self::CSharp),
            "html" | "htm" => Some(Self::Html),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "py" | "pyw" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            "vb" => Some(Self::VisualBasic),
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

/// A file's code in whatever encoding it was saved, unless it is too large to be written by hand.
pub(super) fn read_text(file: &Path) -> Option<String> {
    let bytes = (file.metadata().ok()?.len() <= MAX_SOURCE_BYTES).then(|| fs::read(file))?.ok()?;
    Some(handed_in::code(ttt_text::decode(&bytes)))
}

impl Source {
    pub(super) fn read_all(root: &Path) -> Vec<Self> {
        let read = |path: PathBuf| {
            let (language, text) = (Language::of(&path)?, read_text(&root.join(&path))?);
            Some(Self { language, text, path: proper_name(&path) })
        };
        // A file that has its proper name already comes before a copy of it under another.
        let is_a_copy =
            |path: &PathBuf| proper_name(path) != *path && root.join(proper_name(path)).exists();
        files::list(root).filter(|path| !is_a_copy(path)).filter_map(read).collect()
    }

    /// The names and numbers outside line comments.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        let comment = if self.language == Language::VisualBasic { "'" } else { "//" };
        let code = self.text.lines().filter_map(move |line| line.split(comment).next());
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
            // A project of forms has no `Main`, and names its first form in a file of its own.
            Language::VisualBasic => {
                let mut named = all
                    .iter()
                    .flat_map(|it| it.text.lines())
                    .filter(|it| it.contains("Me.MainForm = "));
                self.declares_sub_main()
                    || named.any(|line| line.trim_end().ends_with(&format!(".{}", self.stem())))
            }
            Language::Html => true,
        }
    }

    /// Whether it starts a program in Visual Basic.
    pub(super) fn declares_sub_main(&self) -> bool {
        self.text.lines().any(|line| {
            line.split('\'').next().is_some_and(|code| code.to_lowercase().contains("sub main("))
        })
    }

    /// The modules that a script always imports, by their first name or their file's.
    pub(super) fn imports(&self) -> Vec<String> {
        match self.language {
            Language::Python => python::imports::of(&self.text),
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
