//! The ways in which a move may be typed.

use super::questions::question;
use crate::template::MoveTemplate;
use crate::words::{gist, has};

/// A row and a column on two lines come before the same on one. A program that takes both can
/// then be given one at a time, and is never left holding half of a refused move.
const COMMON: [&str; 8] = [
    "{i1}",
    "{i0}",
    "{row1}\n{col1}",
    "{row0}\n{col0}",
    "{row1} {col1}",
    "{row0} {col0}",
    "{row1},{col1}",
    "{row0},{col0}",
];
const RARE: [&str; 19] = [
    "{rowA}{col1}",
    "{rowa}{col1}",
    "{row1}{col1}",
    "{row0}{col0}",
    "{row1}{colA}",
    "{row1}{cola}",
    "{rowA}{col0}",
    "{rowa}{col0}",
    "{rowA}\n{col1}",
    "{rowa}\n{col1}",
    "{row1}\n{colA}",
    "{row1}\n{cola}",
    "{rowA} {col1}",
    "{rowa} {col1}",
    "{ia}",
    "{iA}",
    "{row1}, {col1}",
    "{row0}, {col0}",
    "{rowA},{col1}",
];
/// A much-read textbook names the cells so, and its programs do not list the names.
const TEXTBOOK: [&str; 9] =
    ["top-L", "top-M", "top-R", "mid-L", "mid-M", "mid-R", "low-L", "low-M", "low-R"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Typing {
    Template(MoveTemplate),
    /// A word for each cell.
    Words(Vec<String>),
}

impl Typing {
    /// The lines that name a cell, in this way's own order of the cells.
    pub(super) fn lines(&self, key: usize) -> Vec<String> {
        match self {
            Self::Template(template) => template.fill(key),
            Self::Words(words) => vec![words[key].clone()],
        }
    }

    /// Every way, each with its cost, by what the program says of itself.
    pub(super) fn all(lines: &[String]) -> Vec<(u32, Self)> {
        let by_rows = has(question(lines), "row|column|col|coordinate|coordinates");
        let from_zero = has(&lines.join("\n"), "0 8|0 2|0 to 8|0 to 2|0 and 8|0 and 2|0 1 2");
        let mut common = COMMON;
        common
            .sort_by_key(|form| (form.contains("row") != by_rows, form.contains('0') != from_zero));
        let templates = common.map(|form| (0, form)).into_iter().chain(RARE.map(|form| (1, form)));
        let templates =
            templates.filter_map(|(cost, form)| Some((cost, Self::Template(form.parse().ok()?))));
        let is_worded = |words: &Vec<String>| {
            words.iter().any(|word| word.parse::<u8>().is_err() || word.len() > 1)
        };
        let listed =
            lists(lines).into_iter().filter(is_worded).map(|words| (0, Self::Words(words)));
        listed
            .chain(templates)
            .chain([(1, Self::Words(TEXTBOOK.map(str::to_owned).into()))])
            .collect()
    }
}

/// Each list of nine different words that these lines show: as a key of three rows, or with commas.
pub(super) fn lists(lines: &[String]) -> Vec<Vec<String>> {
    let words = |text: &str| {
        let words = text
            .split(|c: char| !c.is_alphanumeric() && c != '-')
            .map(|word| word.trim_matches('-'));
        Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_owned))
    };
    let rows = Vec::from_iter(lines.iter().map(|line| words(line)).filter(|row| !row.is_empty()));
    let keys =
        rows.windows(3).filter(|rows| rows.iter().all(|row| row.len() == 3)).map(<[_]>::concat);
    let listed = lines.iter().filter(|line| !gist(line).is_empty()).filter_map(|line| {
        let parts = Vec::from_iter(line.split(',').map(words));
        let (first, others) = parts.split_first()?;
        others.iter().try_fold(vec![first.last()?.clone()], |all, part| {
            Some([all, vec![part.first()?.clone()]].concat())
        })
    });
    let are_nine = |words: &Vec<String>| {
        words.len() == 9 && (1..9).all(|at| !words[..at].contains(&words[at]))
    };
    keys.chain(listed).filter(are_nine).collect()
}
