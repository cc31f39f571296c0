//! Canvas's gradebook export. Its headings are never translated.

use super::sheet::{Person, Sheet, choose};
use crate::csv_file::{CsvFile, HEADER_ROWS};
use crate::numbers::digits;
use crate::student::{Platform, plain};

/// The columns that are not assignments, in plain letters.
const ABOUT_STUDENT: [&str; 11] = [
    "",
    "student",
    "lastname",
    "firstname",
    "id",
    "sisuserid",
    "sisloginid",
    "integrationid",
    "rootaccount",
    "section",
    "notes",
];

/// `None` if the file is no such export. An `Err` says why no column can be filled.
pub(super) fn read(file: &CsvFile, wanted: Option<&str>) -> Option<Result<Sheet, String>> {
    let (header, id) =
        file.rows().take(HEADER_ROWS).find_map(|row| Some((row, file.find(row, "ID")?)))?;
    let (name, first_name) = (
        file.find(header, "Student").or(file.find(header, "LastName"))?,
        file.find(header, "FirstName"),
    );
    // The row's label is translated, but it is the one with a name and no ID before any student.
    let above_students =
        file.rows().skip(header + 1).take_while(|&row| file.get(row, id).is_empty());
    let points = above_students.filter(|&row| !file.get(row, name).is_empty()).last();
    let logins: Vec<usize> =
        ["SIS User ID", "SIS Login ID"].iter().filter_map(|head| file.find(header, head)).collect();
    let person = |row| Person {
        row,
        id: digits(file.get(row, id)),
        name: [name]
            .iter()
            .chain(&first_name)
            .map(|&column| file.get(row, column))
            .collect::<Vec<_>>()
            .join(", "),
        aliases: logins.iter().map(|&column| file.get(row, column).to_owned()).collect(),
        ..Person::default()
    };
    let people = file.rows().skip(header + 1).map(person).filter(|it| !it.id.is_empty()).collect();

    let is_open = |&column: &usize| {
        let is_total = points.is_some_and(|row| file.get(row, column).starts_with('('));
        !is_total && !ABOUT_STUDENT.contains(&plain(file.get(header, column)).as_str())
    };
    let mut columns: Vec<usize> = file.columns(header).filter(is_open).collect();
    // Canvas ends an assignment's name with its number, and a total's name without.
    if columns.iter().any(|&column| file.get(header, column).ends_with(')')) {
        columns.retain(|&column| file.get(header, column).ends_with(')'));
    }
    Some(choose(file, header, &columns, wanted).map(|column| Sheet {
        platform: Platform::Canvas,
        people,
        header,
        column,
        group_column: None,
        comment_column: None,
        maximum: points.map(|row| file.get(row, column).to_owned()),
    }))
}
