//! Whom a row of decisions is about.

use std::collections::HashMap;

use crate::formulas::as_text;
use crate::names::sorted_words;
use crate::numbers::digits;

/// Someone in `grades.csv`.
pub(crate) struct Candidate<'a> {
    pub(crate) name: &'a str,
    pub(crate) id: &'a str,
    /// The page of their submission, which a group's members share.
    pub(crate) page: &'a str,
    /// What stands for that submission in every download, also before it is handed in.
    pub(crate) identity: &'a str,
}

/// Everyone, by all that they may be called.
pub(super) struct NameIndex<'a> {
    pub(super) all: Vec<Candidate<'a>>,
    exact: HashMap<String, Vec<usize>>,
    loose: HashMap<String, Vec<usize>>,
    by_page: HashMap<&'a str, Vec<usize>>,
    by_identity: HashMap<&'a str, usize>,
}

impl Candidate<'_> {
    /// The page's name tells apart those who have the same name and no ID.
    fn labels(&self) -> [String; 3] {
        [as_text(self.name), as_text(self.id), self.page.trim_start_matches("students/").to_owned()]
    }
}

/// What a name or an ID still has after a spreadsheet or a typist has changed it.
pub(super) fn loosely(typed: &str) -> String {
    let number = digits(typed).trim_start_matches('0').to_owned();
    if number.is_empty() { sorted_words(typed).join(" ") } else { number }
}

impl<'a> NameIndex<'a> {
    pub(super) fn new(all: Vec<Candidate<'a>>) -> Self {
        let (mut exact, mut loose, mut by_page) = (HashMap::new(), HashMap::new(), HashMap::new());
        for (place, it) in all.iter().enumerate() {
            let add = |index: &mut HashMap<String, Vec<usize>>, key: String| {
                index.entry(key).or_default().push(place);
            };
            let typed = it.labels().into_iter().chain([it.name, it.id].map(str::to_owned));
            typed.for_each(|label| add(&mut exact, label));
            [it.name, it.id].into_iter().for_each(|label| add(&mut loose, loosely(label)));
            by_page.entry(it.page).or_insert_with(Vec::new).push(place);
        }
        exact.remove("");
        loose.remove("");
        let by_identity = all.iter().enumerate().map(|(place, it)| (it.identity, place)).collect();
        Self { all, exact, loose, by_page, by_identity }
    }

    /// The exact name or ID comes first.
    pub(super) fn find(&self, typed: &str) -> Result<&Candidate<'a>, String> {
        let found = self.exact.get(typed).or_else(|| self.loose.get(&loosely(typed)));
        let mut found = found.into_iter().flatten().map(|&place| &self.all[place]);
        match found.next() {
            Some(first) if found.all(|other| other.page == first.page) => Ok(first),
            Some(_) => Err(format!(
                "'{typed}' could be more than one student: give the ID from grades.csv"
            )),
            None => Err(format!(
                "'{typed}' is nobody in this class: give a name or an ID from grades.csv, and any --gradebook that it was made with"
            )),
        }
    }

    pub(super) fn with_identity(&self, identity: &str) -> Option<&Candidate<'a>> {
        self.by_identity.get(identity).map(|&place| &self.all[place])
    }

    /// Whether this could be anybody at all.
    pub(super) fn has(&self, typed: &str) -> bool {
        self.exact.contains_key(typed) || self.loose.contains_key(&loosely(typed))
    }

    /// What leads to the submission that has this page, and to no other.
    pub(super) fn label(&self, page: &str) -> String {
        let labels =
            self.by_page.get(page).into_iter().flatten().flat_map(|&it| self.all[it].labels());
        let leads_there =
            |label: &String| self.find(ttt_text::trim(label)).is_ok_and(|found| found.page == page);
        labels.clone().find(leads_there).or(labels.clone().next()).unwrap_or_default()
    }
}
