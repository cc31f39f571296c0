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
