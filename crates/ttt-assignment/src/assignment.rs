//! An assignment, and finding the one that a command line names.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use ttt_examiner::{CheckId, Expected};
use ttt_program::Error;

use crate::checks::Described;
use crate::reading;
use crate::scale::Scale;

const BUILT_IN: [(&str, &str); 2] = [
    ("console", include_str!("../built-in/console.toml")),
    ("window", include_str!("../built-in/window.toml")),
];
const MAX_KILOBYTES: u64 = 256;

/// What a program shows itself in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A terminal.
    Console,
    /// A native window, or a web page.
    Window,
}

/// One assignment.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// Its file, unless it is built in.
    pub path: Option<PathBuf>,
    /// That file's text.
    pub text: String,
    /// What the program shows itself in.
    pub kind: Kind,
    /// What the program is to do.
    pub expected: Expected,
    /// All that counts: the checks, then the commands, and then the manual items.
    pub items: Vec<Item>,
    /// How the items make a grade.
    pub scale: Scale,
    /// What late work loses, as a percentage of full marks.
    pub late_percent: f64,
    /// What is asked for and earns nothing, for the teacher to read in the code.
    pub to_read: Vec<String>,
}

/// Something that counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// As `--waive`, `--json` and decisions write it.
    pub name: String,
    /// What it is worth. On a ladder, that only says what a manual item is out of.
    pub points: f64,
    /// Who says whether it is earned.
    pub judge: Judge,
}

/// Who says whether an item is earned.
#[derive(Clone, Debug, PartialEq)]
pub enum Judge {
    /// The examiner.
    Check(CheckId),
    /// The teacher's own test.
    Command(Command),
    /// A person.
    Person,
}

/// The teacher's own test, which passes on exit status 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    /// The executable.
    pub program: String,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// The files that it needs, as paths from the assignment's folder, with their content.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Command {
    /// The program and its arguments, for a person to read.
    pub fn line(&self) -> String {
        [std::slice::from_ref(&self.program), &self.arguments].concat().join(" ")
    }
}

impl Kind {
    /// As an assignment file writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Console => "console",
            Self::Window => "window",
        }
    }

    /// The checks that there are for it, in the order in which to fix them.
    pub fn checks(self) -> &'static [CheckId] {
        match self {
            Self::Console => CheckId::CONSOLE,
            Self::Window => CheckId::WINDOW,
        }
    }
}

impl Assignment {
    /// The built-in assignment of this name, or else the one in this file.
    ///
    /// # Errors
    ///
    /// If there is none, or the file is faulty. The error gives the line.
    pub fn open(name: &Path) -> Result<Self, Error> {
        if let Some((_, text)) =
            BUILT_IN.iter().find(|it| name.as_os_str().eq_ignore_ascii_case(it.0))
        {
            return reading::read(text, None).map_err(|fault| fault.in_file(name, text));
        }
        if !name.is_file() && name.extension().is_none_or(|it| !it.eq_ignore_ascii_case("toml")) {
            let name = name.display();
            return Err(Error::Usage(format!(
                "'{name}' is no assignment: say window, console or FILE.toml"
            )));
        }
        let text = ttt_text::decode(
            &read_file(name, MAX_KILOBYTES).map_err(|cause| Error::file(name, cause))?,
        );
        reading::read(&text, Some(name)).map_err(|fault| fault.in_file(name, &text))
    }

    /// What reports call it: `console`, `window`, or its file's name.
    pub fn name(&self) -> String {
        let stem =
            self.path.as_deref().and_then(Path::file_stem).filter(|stem| *stem != "assignment");
        stem.map_or(self.kind.name().to_owned(), |stem| stem.display().to_string())
    }

    /// Whether it asks just what the built-in assignment of its kind does, for the same grades.
    pub fn is_the_usual(&self) -> bool {
        Self::open(Path::new(self.kind.name())).is_ok_and(|usual| {
            (&usual.expected, &usual.items, &usual.scale, usual.late_percent)
                == (&self.expected, &self.items, &self.scale, self.late_percent)
        })
    }

    /// The item of this name, in any letter case.
    pub fn item(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name.to_lowercase() == name.to_lowercase())
    }

    /// The items that are tested: the checks and the commands.
    pub fn tests(&self) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(|item| item.judge != Judge::Person)
    }

    /// The items that a person marks.
    pub fn manual(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.judge == Judge::Person)
    }

    /// Each command, with its item's name.
    pub fn commands(&self) -> impl Iterator<Item = (&str, &Command)> {
        self.items.iter().filter_map(|item| match &item.judge {
            Judge::Command(command) => Some((item.name.as_str(), command)),
            _ => None,
        })
    }

    /// The files that the commands need, each once.
    pub fn files(&self) -> Vec<(&Path, &[u8])> {
        let all = self.commands().flat_map(|(_, command)| &command.files);
        let mut files =
            Vec::from_iter(all.map(|(name, content)| (name.as_path(), content.as_slice())));
        files.sort();
        files.dedup();
        files
    }

    /// What an item asks, in a line.
    pub fn requirement(&self, item: &Item) -> String {
        match &item.judge {
            Judge::Check(id) => id.requirement(&self.expected),
            Judge::Command(command) => format!("{} succeeds", command.line()),
            Judge::Person => "Marked by the teacher".to_owned(),
        }
    }
}

/// A file's bytes, if there are no more than so many thousands of them.
pub(crate) fn read_file(path: &Path, kilobytes: u64) -> Result<Vec<u8>, String> {
    ttt_program::read_at_most(path, kilobytes << 10)
        .map_err(|cause| cause.to_string())?
        .ok_or_else(|| format!("it is past the limit of {kilobytes} KB"))
}
