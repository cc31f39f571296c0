//! Moodle's grading worksheet. Every heading is translated, so where the words here fail, a column
//! is known by what is in it.

use super::sheet::{Person, Sheet, choose};
use crate::csv_file::{CsvFile, HEADER_ROWS};
use crate::numbers::number;
use crate::student::{Platform, plain, plain_words};

// Headings and words in plain letters, in the languages that Moodle is most used in.
const GRADE: &str = "grade bewertung note nota calificacion valutazione voto cijfer beoordeling ocena betyg otsenka znamka";
const GROUP: &str = "group gruppe groupe grupo gruppo groep";
/// Parts of words, for the heading has several.
const COMMENTS: &str = "feedback omment omentari retroaliment retroaction";
const SCALE: &str = "scale skala bareme escala scala schaal";
const STATUS: &str = "status statut estado stato";
const LATE: &str = "late spat retard despues atrasado ritardo laat";
const NO: &str = "no nein non nao nee";

const ON_A_SCALE: &str = "the assignment is graded on a scale, not in points: change its grade type in Moodle, or enter the grades by hand";
const NO_MAXIMUM: &str =
    "it has no Maximum grade beside the Grade: download the grading worksheet again";

/// `None` if the file is no such worksheet. An `Err` says why no column can be filled.
pub(super) fn read(file: &CsvFile, wanted: Option<&str>) -> Option<Result<Sheet, String>> {
    // An identifier is one word, the same in every row, and a number. A login is not.
    let word = |row: usize| {
        let word = file.get(row, 0).strip_suffix(|c: char| c.is_ascii_digit())?;
        let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
        (word.len() > 5 && word.starts_with(char::is_alphabetic) && file.columns(row).len() > 2)
            .then_some(word)
    };
    let first = file.rows().skip(1).take(HEADER_ROWS).find(|&row| word(row).is_some())?;
    let rows: Vec<usize> = file.rows().skip(first).filter(|&row| word(row).is_some()).collect();
    if rows.iter().any(|&row| word(row) != word(first)) {
        return None;
    }
    let (header, columns) = (first - 1, 1..file.columns(first - 1).end);
    let headed = |words: &str| {
        columns.clone().find(|&column| is_one_of(&plain(file.get(header, column)), words))
    };
    let is_maximum = |column: usize| {
        let points = number(file.get(first, column));
        points.is_some() && rows.iter().all(|&row| number(file.get(row, column)) == points)
    };
    let is_words = |column: usize| {
        rows.iter().all(|&row| file.get(row, column).starts_with(char::is_alphabetic))
    };
    // After the maximum comes whether the grade can be changed, as a yes or a no.
    let by_place =
        columns.clone().rfind(|&column| column > 2 && is_maximum(column) && is_words(column + 1));
    let is_scale = headed(SCALE).is_some();
    let column = match wanted {
        _ if is_scale => Err(ON_A_SCALE.to_owned()),
        Some(_) => choose(file, header, &columns.clone().collect::<Vec<_>>(), wanted),
        None => Ok(headed(GRADE).or(by_place.map(|maximum| maximum - 1))?),
    };
    let column =
        column.and_then(|it| is_maximum(it + 1).then_some(it).ok_or(NO_MAXIMUM.to_owned()));

    // Blind marking leaves the names out.
    let status = headed(STATUS);
    let name = if status == Some(1) { 0 } else { 1 };
    let person = |row: usize, column: usize| {
        let status = plain_words(status.map_or("", |status| file.get(row, status)));
        let is_locked = is_one_of(&plain(file.get(row, column + 2)), NO);
        let is_draft = status.iter().any(|word| word == "draft");
        let cells = file.columns(row).map(|column| file.get(row, column));
        Person {
            row,
            id: file.get(row, 0)[word(row).map_or(0, str::len)..].to_owned(),
            name: file.get(row, name).to_owned(),
            late: status.iter().any(|word| is_one_of(word, LATE)),
            aliases: cells.filter(|value| value.contains('@')).map(str::to_owned).collect(),
            warning: (is_locked
                .then_some("Moodle has locked the grade, and will not take a new one"))
            .or(is_draft.then_some("the work is only a draft")),
        }
    };
    Some(column.map(|column| Sheet {
        platform: Platform::Moodle,
        people: rows.iter().map(|&row| person(row, column)).collect(),
        header,
        column,
        group_column: headed(GROUP),
        comment_column:
            columns.clone().rfind(|&it| it > column && is_for_comments(file.get(header, it))),
        maximum: Some(file.get(first, column + 1).to_owned()),
    }))
}

fn is_for_comments(heading: &str) -> bool {
    COMMENTS.split(' ').any(|word| plain(heading).contains(word))
}

fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
