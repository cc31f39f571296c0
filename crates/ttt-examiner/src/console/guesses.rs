//! The ways of starting a game and typing a move that are worth trying, the likeliest first.

use super::opening::Opening;
use super::template::MoveTemplate;
use crate::words::{self, has};

/// Six moves with no three in a line, whoever makes them, so that no program has cause to stop.
const MOVES: [usize; 6] = [1, 0, 3, 5, 8, 7];
/// The same in a mirror, for a program that mishandles its first or last cell.
const MIRRORED: [usize; 6] = [1, 2, 5, 3, 6, 7];

/// A row and a column on two lines come before the same on one. A program that takes both can
/// then be given one at a time, and is never left holding half of a refused move.
const FORMATS: [&str; 21] = [
    "{i1}",
    "{i0}",
    "{row1}\n{col1}",
    "{row0}\n{col0}",
    "{row1} {col1}",
    "{row0} {col0}",
    "{row1},{col1}",
    "{row0},{col0}",
    "{rowA}{col1}",
    "{rowa}{col1}",
    "{row1}{col1}",
    "{row0}{col0}",
    "{row1}{colA}",
    "{row1}{cola}",
    "{rowA}{col0}",
    "{rowA}\n{col1}",
    "{rowa}\n{col1}",
    "{row1}\n{colA}",
    "{rowA} {col1}",
    "{ia}",
    "{iA}",
];

/// How many of the formats are common enough to try after every guess at the opening.
const COMMON: usize = 8;

#[derive(Clone)]
pub(super) struct Guess {
    pub(super) answers: Vec<String>,
    pub(super) template: MoveTemplate,
    /// The cells to type, in the template's own numbering.
    pub(super) cells: [usize; 6],
}

/// The guesses for an opening whose questions were understood.
pub(super) fn all(opening: &Opening, given: Option<&MoveTemplate>) -> Vec<Guess> {
    let guess = |template| Guess { answers: opening.answers.clone(), template, cells: MOVES };
    let mut guesses: Vec<Guess> = templates(opening, given).into_iter().map(guess).collect();
    guesses
        .extend(common(opening, given).into_iter().map(|guess| Guess { cells: MIRRORED, ..guess }));
    // The last question that was answered may have been the one that asks for a move.
    if let Some((_, fewer)) = opening.answers.split_last() {
        let moved = fewer.iter().take_while(|answer| !answer.eq_ignore_ascii_case("x")).count();
        let shorter = Opening { answers: fewer[..moved].to_vec(), ..opening.clone() };
        guesses.extend(common(&shorter, given));
    }
    guesses
}

pub(super) fn common(opening: &Opening, given: Option<&MoveTemplate>) -> Vec<Guess> {
    let guess = |template| Guess { answers: opening.answers.clone(), template, cells: MOVES };
    templates(opening, given).into_iter().take(COMMON).map(guess).collect()
}

/// Every format, ordered by what the program says of itself.
fn templates(opening: &Opening, given: Option<&MoveTemplate>) -> Vec<MoveTemplate> {
    if let Some(template) = given {
        return vec![template.clone()];
    }
    let text = opening.lines.join("\n");
    let by_rows = has(words::question(&opening.lines), "row|column|col|coordinate|coordinates");
    let from_zero = has(&text, "0 8|0 2|0 to 8|0 to 2|0 and 8|0 and 2|0 1 2");
    let mut formats = FORMATS;
    formats[..COMMON]
        .sort_by_key(|form| (form.contains("row") != by_rows, form.contains('0') != from_zero));
    formats.iter().filter_map(|format| format.parse().ok()).collect()
}
