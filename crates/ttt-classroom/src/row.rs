//! A graded class, by submission and by person.

use std::collections::HashMap;

use crate::gradebook::Export;
use crate::graded::{Graded, Question};
use crate::listing::Listing;
use crate::names::plain_words;
use crate::platform::{Match, Person, Student, Upload};

/// One submission. To save memory, it has its evidence and its listing only while its page is made.
#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub(crate) student: Student,
    /// Who that is in the gradebook or the roster, if there is either.
    pub(crate) people: Option<Match<'a>>,
    /// What its platform calls its files, the latest first.
    pub(crate) uploads: Vec<Upload>,
    /// What tells its files from any that it had before.
    pub(crate) version: String,
    /// Its page, from the report's folder.
    pub(crate) page: String,
    pub(crate) graded: Graded<'a>,
    pub(crate) listing: Listing,
    /// Whether the grade was known from an earlier run.
    pub(crate) remembered: bool,
    /// Whether it stands for someone in the gradebook or the roster who handed in nothing.
    pub(crate) is_absent: bool,
}

/// One person in a report. A group's members share a row, and someone who sent nothing has none.
pub(crate) struct Line<'a> {
    pub(crate) name: &'a str,
    pub(crate) id: &'a str,
    pub(crate) row: Option<&'a Row<'a>>,
}

impl Row<'_> {
    pub(crate) fn matched(&self) -> &[&Person] {
        matched(&self.people)
    }

    /// Someone who handed in nothing has a grade only if the teacher gives one.
    pub(crate) fn has_a_grade(&self) -> bool {
        !self.is_absent || self.graded.decided.gives_marks()
    }

    /// What a person must still settle. Nothing is asked about someone who has no grade.
    pub(crate) fn questions(&self) -> Vec<Question<'_>> {
        if self.has_a_grade() { self.graded.questions() } else { Vec::new() }
    }

    /// Whether something that the teacher decided about it is open again.
    pub(crate) fn has_reopened(&self) -> bool {
        !self.graded.decided.reopened.is_empty()
    }

    /// The real names of those whose it is, or else the download's name for them.
    pub(crate) fn title(&self) -> String {
        let names: Vec<&str> = self.matched().iter().map(|person| person.name.as_str()).collect();
        if names.is_empty() { self.student.name.clone() } else { names.join("; ") }
    }
}

/// Those whom a submission was matched to, if any.
pub(crate) fn matched<'a>(people: &'a Option<Match>) -> &'a [&'a Person] {
    people.iter().flatten().next().map_or(&[], Vec::as_slice)
}

/// Everyone, in order of name.
pub(crate) fn lines<'a>(rows: &'a [Row], list: Option<&'a Export>) -> Vec<Line<'a>> {
    let unmatched = rows.iter().filter(|row| row.matched().is_empty()).map(|row| Line {
        name: &row.student.name,
        id: row.student.id.as_deref().unwrap_or_default(),
        row: Some(row),
    });
    let owners = rows.iter().flat_map(|row| row.matched().iter().map(move |it| (it.row, row)));
    let by_owner: HashMap<usize, &Row> = owners.collect();
    let listed = list.iter().flat_map(|list| list.people()).map(|person| Line {
        name: &person.name,
        id: &person.id,
        row: by_owner.get(&person.row).copied(),
    });
    let mut lines: Vec<Line> = unmatched.chain(listed).collect();
    lines.sort_by_cached_key(|line| plain_words(line.name));
    lines
}
