//! Whom a row of decisions is about.

use crate::csv_file::as_text;
use crate::numbers::digits;
use crate::student::sorted_words;

/// Someone in `grades.csv`.
pub(crate) struct Candidate<'a> {
    pub(crate) name: &'a str,
    pub(crate) id: &'a str,
    /// The page of their submission, which a group's members share.
    pub(crate) page: String,
    /// What stands for that submission in every download, also before it is handed in.
    pub(crate) identity: String,
}

impl Candidate<'_> {
    /// What tells apart those who have the same name and no ID.
    fn page_name(&self) -> &str {
        self.page.trim_start_matches("students/")
    }
}

/// The exact name or ID comes first, and then either as a spreadsheet or a typist may change it.
pub(super) fn find<'a, 'b>(
    typed: &str,
    all: &'a [Candidate<'b>],
) -> Result<&'a Candidate<'b>, String> {
    let number =
        |id: &str| Some(digits(id).trim_start_matches('0').to_owned()).filter(|it| !it.is_empty());
    let (typed_number, typed_words) = (number(typed), sorted_words(typed));
    let ways: [&dyn Fn(&Candidate) -> bool; 2] = [
        &|it| {
            !typed.is_empty()
                && ([it.name, it.id, it.page_name()].contains(&typed) || as_text(it.name) == typed)
        },
        &|it| {
            typed_number.is_some() && number(it.id) == typed_number
                || !typed_words.is_empty() && sorted_words(it.name) == typed_words
        },
    ];
    let fitting = ways.into_iter().map(|fits| Vec::from_iter(all.iter().filter(|it| fits(it))));
    match fitting.into_iter().find(|found| !found.is_empty()).as_deref() {
        Some([first, rest @ ..]) if rest.iter().all(|other| other.page == first.page) => Ok(first),
        Some(_) => {
            Err(format!("'{typed}' could be more than one student: give the ID from grades.csv"))
        }
        None => Err(format!(
            "'{typed}' is nobody in this class: give a name or an ID from grades.csv, and any --gradebook that it was made with"
        )),
    }
}

/// What leads to the submission that has this page, and to no other.
pub(super) fn label(page: &str, all: &[Candidate]) -> String {
    let labels = all
        .iter()
        .filter(|it| it.page == page)
        .flat_map(|it| [as_text(it.name), it.id.to_owned(), it.page_name().to_owned()]);
    let leads_there =
        |label: &String| find(ttt_text::trim(label), all).is_ok_and(|found| found.page == page);
    labels.clone().find(leads_there).or(labels.clone().next()).unwrap_or_default()
}
