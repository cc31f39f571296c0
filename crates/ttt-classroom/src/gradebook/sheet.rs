//! What is read from an export, whichever platform wrote it.

use crate::csv_file::CsvFile;
use crate::student::{Platform, plain};

/// One student's row.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) late: bool,
    pub(super) row: usize,
    /// Logins and addresses, by which a folder may be named.
    pub(super) aliases: Vec<String>,
    /// What the teacher should know before relying on a mark for them.
    pub(super) warning: Option<&'static str>,
}

pub(super) struct Sheet {
    pub(super) platform: Platform,
    pub(super) people: Vec<Person>,
    pub(super) header: usize,
    /// The one to fill.
    pub(super) column: usize,
    /// The one that names each person's group, if its heading says so.
    pub(super) group_column: Option<usize>,
    /// The one for comments that the student sees.
    pub(super) comment_column: Option<usize>,
    /// The points that the assignment is worth, as the file writes them.
    pub(super) maximum: Option<String>,
}

/// The column that was asked for, or the only one, or the only one that is about tic-tac-toe.
pub(super) fn choose(
    file: &CsvFile,
    header: usize,
    columns: &[usize],
    wanted: Option<&str>,
) -> Result<usize, String> {
    let those = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        columns.iter().copied().filter(|&column| fits(file.get(header, column))).collect()
    };
    let unnumbered = |head: &str| plain(head.rsplit_once('(').map_or(head, |(name, _)| name));
    let tries = match wanted.map(plain) {
        Some(wanted) => [
            those(&|head| unnumbered(head) == wanted),
            those(&|head| plain(head).contains(&wanted)),
        ],
        None => [columns.to_vec(), those(&|head| plain(head).contains("tictac"))],
    };
    tries.iter().find(|found| found.len() == 1).map(|found| found[0]).ok_or_else(|| {
        let heads: Vec<&str> = columns.iter().map(|&column| file.get(header, column)).collect();
        match heads[..] {
            [] => "it has no assignment to fill: add the assignment, and export again".to_owned(),
            _ => format!("say with --column which of these to fill: {}", heads.join("; ")),
        }
    })
}
