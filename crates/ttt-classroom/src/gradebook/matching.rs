//! Who in the gradebook a submission is from. A mark goes to the right student, or to nobody.

use super::book::Gradebook;
use super::sheet::Person;
use crate::student::{Platform, Student, plain, sorted_words};

/// A student or a group's members, or else why nobody gets the mark.
pub(crate) type Match<'a> = Result<Vec<&'a Person>, String>;

impl Gradebook {
    /// Whether a plain name is somebody's.
    pub(crate) fn knows(&self, name: &str) -> bool {
        !self.by_name(name).is_empty()
    }

    /// If somebody has a Canvas student's ID, whether they have that name too. A group has not.
    pub(crate) fn confirms(&self, student: &Student) -> Option<bool> {
        self.by_id(student).first().map(|person| plain(&person.name) == plain(&student.name))
    }

    /// One match for each of the students.
    pub(crate) fn match_all(&self, students: &[Student]) -> Vec<Match<'_>> {
        // In a language whose word for a group is not known, the folders' names show the column.
        let names_a_folder = |&column: &usize| {
            let from_moodle = students.iter().filter(|it| it.platform == Some(Platform::Moodle));
            from_moodle.into_iter().any(|student| !self.members(column, &student.name).is_empty())
        };
        let groups =
            self.sheet.group_column.or_else(|| (2..self.sheet.column).find(names_a_folder));
        let found: Vec<Match> = students.iter().map(|student| self.find(student, groups)).collect();
        let is_shared =
            |person: &&&Person| found.iter().flatten().filter(|it| it.contains(person)).count() > 1;
        let alone = |(student, people): (&Student, &Match<'_>)| {
            let person = people.iter().flatten().find(is_shared)?;
            Some(format!("{} and another submission are both {}'s", student.name, person.name))
        };
        let clashes: Vec<Option<String>> = students.iter().zip(&found).map(alone).collect();
        found.into_iter().zip(clashes).map(|(people, clash)| clash.map_or(people, Err)).collect()
    }

    fn find(&self, student: &Student, groups: Option<usize>) -> Match<'_> {
        let name = &student.name;
        let (by_id, by_name) = (self.by_id(student), self.by_name(name));
        let people = match (student.platform, groups) {
            (Some(Platform::Canvas), _) if student.id.is_none() => {
                return Err(format!(
                    "{name} is anonymous: post the grades in Canvas, and download again"
                ));
            }
            (Some(Platform::Moodle), Some(column)) => {
                let members = self.members(column, name);
                if !members.is_empty() {
                    return Ok(members);
                }
                // The number is a group's, unless this is an old Moodle's copy for one member.
                let is_member = |person: &&Person| {
                    plain(name).starts_with(&plain(self.file.get(person.row, column)))
                        && name.contains('-')
                };
                by_id.into_iter().filter(is_member).collect()
            }
            (Some(platform), _) if platform == self.sheet.platform => {
                // Moodle numbers its participants anew for each assignment.
                if let ([person], [namesake, ..]) = (&by_id[..], &by_name[..])
                    && !by_name.contains(person)
                {
                    return Err(format!(
                        "{name} has the number of {}, not of {}: is the gradebook for this assignment?",
                        person.name, namesake.name
                    ));
                }
                by_id
            }
            _ => by_name,
        };
        match people.len() {
            0 => Err(format!("{name} is not in the gradebook")),
            1 => Ok(people),
            _ => Err(format!("more than one student could be {name}")),
        }
    }

    fn by_id(&self, student: &Student) -> Vec<&Person> {
        let id = student.id.as_ref().filter(|_| student.platform == Some(self.sheet.platform));
        let fits = |person: &&Person| {
            id.is_some_and(|id| person.id.trim_start_matches('0') == id.trim_start_matches('0'))
        };
        self.people().iter().filter(fits).collect()
    }

    /// By a whole name, in any order, or by a login or ID.
    fn by_name(&self, name: &str) -> Vec<&Person> {
        let (name, words) = (name.to_lowercase(), sorted_words(name));
        let is_login = |alias: &String| {
            let alias = alias.to_lowercase();
            alias == name || alias.split('@').next() == Some(&name)
        };
        let fits = |person: &&Person| {
            !words.is_empty() && sorted_words(&person.name) == words
                || person.id == name
                || person.aliases.iter().any(is_login)
        };
        self.people().iter().filter(fits).collect()
    }

    /// Moodle makes a folder's name of a group's by dropping what a file's name cannot hold.
    fn members(&self, column: usize, folder: &str) -> Vec<&Person> {
        let cleaned =
            |name: &str| name.replace('_', " ").replace(|c| "&<>\"`|':\\/".contains(c), "");
        let fits = |person: &&Person| cleaned(self.file.get(person.row, column)) == cleaned(folder);
        self.people().iter().filter(fits).collect()
    }
}
