//! Canvas.

mod download;
mod export;

use std::path::Path;

use ttt_runner::build::Language;
use ttt_runner::files::has_extension;

use crate::csv_file::CsvFile;
use crate::names::plain;
use crate::platform::{
    Attachment, Form, Match, Names, People, Person, Platform, Sheet, Steps, Student, Upload,
};

pub(super) struct Canvas;

impl Platform for Canvas {
    fn name(&self) -> &'static str {
        "Canvas"
    }

    fn uploads(&self, download: &Names, people: Option<&People>) -> Result<Vec<Upload>, String> {
        download::read(&Self, download, people)
    }

    fn sheet(&self, file: &CsvFile) -> Option<Result<Sheet, String>> {
        export::read(file).map(Ok)
    }

    fn owners<'a>(&self, students: &[&Student], sheet: &'a Sheet) -> Vec<Match<'a>> {
        let owner = |Student { name, id, .. }: &Student| match id {
            Some(id) => sheet.people.numbered(id, name),
            None => {
                Err(format!("{name} is anonymous: post the grades in Canvas, and download again"))
            }
        };
        students.iter().copied().map(owner).collect()
    }

    fn caution(&self, student: &Student, owner: &Person) -> Option<String> {
        (plain(&student.name) != plain(&owner.name)).then(|| {
            format!(
                "If {} is a group: Canvas names only {} of its members.",
                student.name, owner.name
            )
        })
    }

    /// Canvas takes the first two numbers in a name for the student and one of their uploads. It
    /// shows the file under the name of that upload, so the file must be of the same kind.
    fn feedback(&self, uploads: &[Upload], _: &[&Person]) -> Vec<Attachment> {
        let attachment = |Upload { student, number, file, .. }: &Upload| {
            let file = Path::new(file.as_ref()?);
            let name = Some(plain(&student.name)).filter(|name| name.contains(char::is_alphabetic));
            let who = student.id.as_ref().map_or(student.name.clone(), |id| {
                format!("{}_{id}", name.as_deref().unwrap_or("student"))
            });
            let name = format!("{who}_{}_feedback.{}", (*number)?, file.extension()?.display());
            Some(Attachment { name, form: form_that_opens_as(file)? })
        };
        Vec::from_iter(uploads.iter().filter_map(attachment).min_by_key(|it| it.form))
    }

    fn steps(&self) -> Steps {
        Steps {
            export: "In Grades, choose Export, then Export Entire Gradebook. The assignment must be published.",
            with_penalty: Some(
                "In the gradebook's Settings, under Late Policies, turn off \"Automatically apply \
                 deduction to late submissions\", or set each late student's status to None. These \
                 grades have the penalty taken off, and Canvas would deduct again.",
            ),
            without_penalty: Some(
                "These grades have no late penalty. If one is on in the gradebook's Settings, under \
                 Late Policies, Canvas will deduct it from them.",
            ),
            grades: &["In Grades, choose Import, pick FILE and press Upload Data. Look over the \
                       changes that it shows, and press Save Changes."],
            feedback: Some(
                "On the assignment's page, choose Re-Upload Submissions and pick FILE. That link \
                 appears once you have used Download Submissions. Each student gets a comment with \
                 a file, under the name of their own upload. Each upload adds a comment, so for \
                 latecomers take the others out of the zip.",
            ),
            is_feedback_first: false,
        }
    }
}

/// In a file of source code the feedback is a comment, so that an editor finds no fault in it.
fn form_that_opens_as(file: &Path) -> Option<Form> {
    match Language::of(file).filter(|_| !has_extension(file, &["ipynb", "txt"])) {
        Some(Language::Html) => Some(Form::Page),
        Some(Language::Python) => Some(Form::Text("# ")),
        Some(Language::VisualBasic) => Some(Form::Text("' ")),
        Some(_) => Some(Form::Text("// ")),
        None if has_extension(file, &["zip"]) => Some(Form::ZippedPage),
        None => has_extension(file, &["txt", "md", "h", "hpp"]).then_some(Form::Text("")),
    }
}
