//! Entering grades in a copy of the export.

use std::collections::BTreeMap;

use maud::html;
use ttt_assignment::round;

use super::book::Gradebook;
use super::sheet::Person;
use crate::csv_file::as_text;
use crate::graded::Graded;
use crate::numbers::number;
use crate::student::Platform;

/// What Canvas writes for a student who is excused, or was not set the work.
const NOT_TO_BE_GRADED: [&str; 3] = ["ex", "excused", "n/a"];

/// The copy, and what the teacher must know about it.
pub(crate) struct Filled {
    pub(crate) content: Vec<u8>,
    pub(crate) count: usize,
    pub(crate) remarks: Vec<String>,
}

impl Gradebook {
    /// Each grade comes with the name that the download has for it.
    pub(crate) fn fill(&self, grades: &[(&Person, &str, &Graded)]) -> Filled {
        let (mut values, mut count, mut remarks) = (BTreeMap::new(), 0, Vec::new());
        for person in self.people() {
            let (name, old) = (&person.name, self.file.get(person.row, self.sheet.column));
            let handed_in = grades.iter().find(|(other, ..)| *other == person);
            match handed_in.map(|&(_, folder, graded)| (folder, graded, graded.grade().percent())) {
                _ if NOT_TO_BE_GRADED.contains(&&*old.to_lowercase()) => {
                    remarks.push(format!("Left as it was: {name} has {old}."))
                }
                None => remarks.push(format!("No submission: {name}.")),
                Some((_, graded, Some(percent))) if !graded.is_unconfirmed_zero() => {
                    let new = self.points(percent);
                    if !old.is_empty() && number(old) != number(&new) {
                        remarks.push(format!("Replaced: {name} had {old}, and now has {new}."));
                    }
                    remarks.extend(
                        graded
                            .is_provisional()
                            .then(|| format!("Provisional: {name} needs a person.")),
                    );
                    remarks
                        .extend(person.warning.map(|warning| format!("Check {name}: {warning}.")));
                    values.insert((person.row, self.sheet.column), new);
                    values.extend(self.comments(person, graded));
                    count += 1;
                }
                Some((folder, ..)) => {
                    remarks.push(format!("Left as it was: {folder} needs a person."))
                }
            }
        }
        if self.sheet.maximum.is_none() {
            remarks.push("The gradebook does not say what the assignment is worth, so points are out of 100.".to_owned());
        }
        let has_comments = grades.iter().any(|(.., graded)| !graded.decided.comments.is_empty());
        if has_comments
            && self.sheet.platform == Platform::Moodle
            && self.sheet.comment_column.is_none()
        {
            remarks.push(
                "The worksheet has no column for comments: turn on Feedback comments in Moodle."
                    .to_owned(),
            );
        }
        Filled { content: self.file.with_cells(&values), count, remarks }
    }

    /// The teacher's comments, after any that Moodle holds already. Moodle takes them for HTML.
    fn comments(&self, person: &Person, graded: &Graded) -> Option<((usize, usize), String)> {
        let column = self.sheet.comment_column?;
        let old = self.file.get(person.row, column);
        let escaped = |remark: &str| as_text(&html! { (remark) }.into_string());
        // Moodle gives back as plain text what it was given.
        let new = graded.decided.remarks().map(|remark| ttt_text::printable(&remark));
        let new = new.filter(|remark| !old.contains(remark) && !old.contains(&escaped(remark)));
        let new = Vec::from_iter(new.map(|remark| escaped(&remark)));
        let all = Some(old.to_owned()).filter(|old| !old.is_empty()).into_iter().chain(new.clone());
        (!new.is_empty()).then(|| ((person.row, column), Vec::from_iter(all).join("<br>")))
    }

    /// Written with the file's own decimal sign.
    fn points(&self, percent: f64) -> String {
        let maximum = self.sheet.maximum.as_deref().unwrap_or_default();
        let sign = maximum.chars().rfind(|c| ",.".contains(*c));
        let sign = sign.unwrap_or(if self.file.separator == b';' { ',' } else { '.' });
        round(percent * number(maximum).unwrap_or(100.0) / 100.0)
            .to_string()
            .replace('.', &sign.to_string())
    }
}
