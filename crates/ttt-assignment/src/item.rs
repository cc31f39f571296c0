//! The things that count towards a grade, and who judges each.

use std::path::PathBuf;

use ttt_examiner::CheckId;

/// Something that counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// As `--waive`, `--json` and decisions write it.
    pub name: String,
    /// What it is worth. On a ladder, that only says what a manual item is out of.
    pub points: f64,
    /// Who says whether it is earned.
    pub judge: Judge,
    /// Whether a failure still earns its share of the lines or the tests that worked.
    pub is_partial: bool,
    /// What a manual item means, if the file says.
    pub about: Option<String>,
}

impl Item {
    /// Whether it is a test whose files and output no student may see.
    pub fn is_hidden(&self) -> bool {
        matches!(&self.judge, Judge::Command(command) if command.is_hidden)
    }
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
    /// The executable, and then its arguments. A student's copy of a hidden test has neither.
    pub words: Vec<String>,
    /// Whether its files and its output are kept from students.
    pub is_hidden: bool,
    /// The files that it needs, as paths from the assignment's folder, with their content.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Command {
    /// The program and its arguments, for a person to read.
    pub fn line(&self) -> String {
        self.words.join(" ")
    }
}
