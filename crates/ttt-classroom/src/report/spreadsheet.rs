//! `grades.csv`: a class for a spreadsheet.

use std::io;

use ttt_text as text;

use super::words::word;
use crate::assignment::Assignment;
use crate::checks::Described;
use crate::class::{Line, Row};
use crate::grade::round;

pub(crate) fn grades(assignment: Assignment, lines: &[Line]) -> io::Result<Vec<u8>> {
    // Without the byte-order mark, Excel would mangle accents.
    let mut sheet = csv::Writer::from_writer("\u{FEFF}".as_bytes().to_vec());
    let heads = ["student", "id", "grade", "percent", "provisional", "late"];
    let checks = assignment.checks().iter().map(|check| check.name());
    sheet.write_record(heads.into_iter().chain(checks).chain(["next"]))?;
    for Line { name, id, row } in lines {
        let mut cells = vec![as_text(name), as_text(id)];
        let Some(Row { graded, late, .. }) = row else {
            cells.resize(heads.len() + assignment.checks().len(), String::new());
            sheet.write_record(cells.into_iter().chain(["no submission".to_owned()]))?;
            continue;
        };
        let yes_or_no = |yes| if yes { "yes" } else { "no" }.to_owned();
        let percent = graded.grade().percent().map(|percent| round(percent).to_string());
        cells.extend([graded.grade().to_string(), percent.unwrap_or_default()]);
        cells.extend([graded.is_provisional(), *late].map(yes_or_no));
        cells.extend(graded.checks.iter().map(|check| word(check.result).to_owned()));
        cells.push(graded.next().map(|check| as_text(&check.why)).unwrap_or_default());
        sheet.write_record(cells)?;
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
