//! `grades.csv` and `similar.csv`: a class for a spreadsheet.

use std::io;

use ttt_assignment::{Assignment, round};

use crate::formulas::as_text;
use crate::likeness::{Alike, Other};
use crate::row::{Line, Row};
use crate::tested::verdict_name;

pub(crate) fn grades(assignment: &Assignment, lines: &[Line]) -> io::Result<Vec<u8>> {
    let mut sheet = empty();
    let heads = ["student", "id", "grade", "percent", "provisional", "late"];
    let checks = assignment.items.iter().map(|item| item.name.as_str());
    sheet.write_record(heads.into_iter().chain(checks).chain(["next"]))?;
    for Line { name, id, row } in lines {
        let mut cells = vec![as_text(name), as_text(id)];
        let Some(Row { graded, .. }) = row else {
            cells.resize(heads.len() + assignment.items.len(), String::new());
            sheet.write_record(cells.into_iter().chain(["no submission".to_owned()]))?;
            continue;
        };
        let yes_or_no = |yes| if yes { "yes" } else { "no" }.to_owned();
        let percent = graded.grade().percent().map(|percent| round(percent).to_string());
        cells.extend([as_text(&graded.grade().to_string()), percent.unwrap_or_default()]);
        cells.extend([graded.is_provisional(), graded.is_late()].map(yes_or_no));
        cells
            .extend(graded.tested.checks.iter().map(|check| verdict_name(check.result).to_owned()));
        let marks = assignment.manual().map(|item| graded.decided.marks.get(&item.name));
        cells.extend(marks.map(|points| points.map(f64::to_string).unwrap_or_default()));
        cells.push(graded.tested.next().map(|check| as_text(&check.why)).unwrap_or_default());
        sheet.write_record(cells)?;
    }
    sheet.into_inner().map_err(|cause| cause.into_error())
}

pub(crate) fn similar(everyone: &[Row], pairs: &[Alike]) -> io::Result<Vec<u8>> {
    let (mut sheet, name) = (empty(), |student: usize| as_text(&everyone[student].title()));
    sheet.write_record(["student", "other", "percent"])?;
    for &Alike { student, other, percent } in pairs {
        let other =
            if let Other::Student(other) = other { name(other) } else { "solution".to_owned() };
        sheet.write_record([name(student), other, percent.to_string()])?;
    }
    sheet.into_inner().map_err(|cause| cause.into_error())
}

/// Without the byte-order mark, Excel would mangle accents.
fn empty() -> csv::Writer<Vec<u8>> {
    csv::Writer::from_writer("\u{FEFF}".as_bytes().to_vec())
}
