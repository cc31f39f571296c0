//! The ways in which a move may be typed.

use itertools::Itertools;

use super::questions::question;
use crate::template::MoveTemplate;
use crate::words::{has, is_worded};

/// A row and a column on two lines come before the same on one. A program that takes both can
/// then be given one at a time, and is never left holding half of a refused move.
const COMMON: &str = "{i1}|{i0}|{row1}\n{col1}|{row0}\n{col0}|{row1} {col1}|{row0} {col0}|\
                      {row1},{col1}|{row0},{col0}";
const RARE: &str = "{rowA}{col1}|{rowa}{col1}|{row1}{col1}|{row0}{col0}|{row1}{colA}|{row1}{cola}|\
                    {rowA}{col0}|{rowa}{col0}|{rowA}\n{col1}|{rowa}\n{col1}|{row1}\n{colA}|\
                    {row1}\n{cola}|{rowA} {col1}|{rowa} {col1}|{ia}|{iA}|{row1}, {col1}|\
                    {row0}, {col0}|{rowA},{col1}|{rowA}\n{col0}|{rowa}\n{col0}";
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
        let text = lines.join("\n");
        let from_zero = has(&text, "0 8|0 2|0 to 8|0 to 2|0 and 8|0 and 2|0 1 2");
        let misfit =
            |form: &&str| (form.contains("row") != by_rows, form.contains('0') != from_zero);
        let common = COMMON.split('|').sorted_by_key(misfit).map(|form| (0, form));
        // An example such as `B2`, or letters over the columns, make the forms with letters likely.
        let is_lettered = has(&text, "a 1|b 2|a 2|c 3|b 3|a b c");
        let is_likely = |form: &str| is_lettered && form.contains(['a', 'A']);
        let forms = common.chain(RARE.split('|').map(|form| (u32::from(!is_likely(form)), form)));
        let templates =
            forms.filter_map(|(cost, it)| Some((cost, Self::Template(it.parse().ok()?))));
        let mut listed = lists(lines);
        listed.retain(|words| words.iter().all(|it| it.parse::<u8>().is_err() || it.len() > 1));
        let listed = listed.into_iter().map(|words| (0, Self::Words(words)));
        let textbook = (1, Self::Words(TEXTBOOK.map(str::to_owned).into()));
        listed.chain(templates).chain([textbook]).collect()
    }
}

/// Each list of nine different words that these lines show: as a key of three rows, or with commas.
pub(super) fn lists(lines: &[String]) -> Vec<Vec<String>> {
    let words = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric() && !"-.".contains(c));
        words
            .map(|it| it.trim_matches(['-', '.']).to_owned())
            .filter(|it| !it.is_empty())
            .collect_vec()
    };
    let rows = lines.iter().map(|line| words(line)).filter(|row| !row.is_empty()).collect_vec();
    let keys = rows.windows(3).filter(|rows| rows.iter().all(|row| row.len() == 3));
    // A list lies within a sentence, so it takes the last word before its first comma.
    let listed = lines.iter().filter(|line| is_worded(line)).filter_map(|line| {
        let mut parts = line.split(',').map(words);
        let first = parts.next()?.pop();
        [first].into_iter().chain(parts.map(|part| part.into_iter().next())).collect()
    });
    let all = keys.map(<[_]>::concat).chain(listed);
    all.filter(|words| words.len() == 9 && words.iter().all_unique()).collect()
}
