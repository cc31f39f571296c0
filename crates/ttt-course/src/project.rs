//! The files that a student is given for one assignment in one language.

use std::path::Path;

use ttt_assignment::Assignment;

use crate::handout;
use crate::kit::{Kit, Language, Lesson};

pub(crate) const HANDOUT: &str = "README.md";
const ASSIGNMENT: &str = "assignment.toml";

/// A handout, and the files that go with it. Nothing of a hidden test is among them.
pub struct Project<'a> {
    handout: String,
    others: Vec<(&'a Path, &'a [u8])>,
}

impl<'a> Project<'a> {
    /// It has the starter, or else the solution. `None` if there is none in this language.
    pub fn new(assignment: &'a Assignment, language: Language, solved: bool) -> Option<Self> {
        let kit = Kit::of(assignment.exercise, language)?;
        let picture = Lesson::of(assignment.exercise).picture.filter(|_| assignment.is_the_usual());
        let ours = picture
            .into_iter()
            .chain(kit.files(solved).map(|(name, text)| (name, text.as_bytes())));
        let mut others = Vec::from_iter(ours.map(|(name, content)| (Path::new(name), content)));
        // The teacher's own copy of a file, such as a starter that the tests need, replaces ours.
        let public = (Path::new(ASSIGNMENT), assignment.public_text.as_bytes());
        for (name, content) in [public].into_iter().chain(assignment.public_files()) {
            others.retain(|&(other, _)| other != name);
            others.push((name, content));
        }
        Some(Self {
            handout: handout::write(assignment, &kit.guide(assignment.exercise, language)),
            others,
        })
    }

    /// The handout that it has, in Markdown.
    pub fn readme(&self) -> String {
        self.files()
            .find(|it| it.0 == Path::new(HANDOUT))
            .map(|it| ttt_text::decode(it.1))
            .unwrap_or_default()
    }

    /// Each file's name and content. A teacher's own README takes the place of the handout.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        let handout = (Path::new(HANDOUT), self.handout.as_bytes());
        let is_replaced = self.others.iter().any(|&(name, _)| name == handout.0);
        (!is_replaced).then_some(handout).into_iter().chain(self.others.iter().copied())
    }
}
