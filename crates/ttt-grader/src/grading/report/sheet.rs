//! `grades.csv`: a class for a spreadsheet.

use std::io;

use ttt_text as text;

use super::points;
use crate::Assignment;
use crate::grading::class::Row;

pub(crate) fn grades(assignment: Assignment, rows: &[Row]) -> io::Result<Vec<u8>> {
    // Without the byte-order mark, Excel would mangle accents.
    let mut sheet = csv::Writer::from_writer("\u{FEFF}".as_bytes().to_vec());
    let heads = ["student", "id", "grade", "percent", "provisional", "late"].map(str::to_owned);
    let checks = assignment.checks().iter().map(|check| check.name());
    sheet.write_record(heads.into_iter().chain(checks).chain(["next".to_owned()]))?;
    for Row { student, graded, late, .. } in rows {
        let yes_or_no = |yes| if yes { "yes" } else { "no" }.to_owned();
        let facts = [
            as_text(&student.name),
            student.id.clone().unwrap_or_default(),
            graded.grade(),
            graded.percent().map(|percent| points(percent).to_string()).unwrap_or_default(),
            yes_or_no(graded.is_provisional()),
            yes_or_no(*late),
        ];
        let results = graded.checks.iter().map(|check| check.result.word().to_owned());
        let next = graded.next().map(|check| as_text(&check.why)).unwrap_or_default();
        sheet.write_record(facts.into_iter().chain(results).chain([next]))?;
    }
    sheet.into_inner().map_err(|cause| cause.into_error())
}

/// A spreadsheet takes a cell that starts like a formula for one, and some split cells at `;`.
fn as_text(words: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text::printable(words).split(';').map(guarded).collect::<Vec<_>>().join(";")
}
