//! The steps that take a class's grades and feedback back to its platform, in an order that works.

use std::path::Path;

use crate::platform::Platform;

/// What a run has made, and where it is to go.
pub(crate) struct Returning<'a> {
    /// The platform that the download is from.
    pub(crate) source: Option<&'static dyn Platform>,
    /// The gradebook's platform, and its file to upload unless that has no rows.
    pub(crate) grades: Option<(&'static dyn Platform, Option<&'a Path>)>,
    pub(crate) feedback: Option<&'a Path>,
    pub(crate) has_late_penalty: bool,
    pub(crate) has_open_questions: bool,
}

/// A numbered list.
#[derive(Clone)]
pub(crate) struct Checklist {
    pub(crate) heading: String,
    pub(crate) all: Vec<String>,
}

impl Returning<'_> {
    /// `None` if no platform is known.
    pub(crate) fn steps(&self) -> Option<Checklist> {
        let platform = self.grades.map(|(platform, _)| platform).or(self.source)?;
        let (source, steps) = (self.source.unwrap_or(platform), platform.steps());
        let with_file = |step: &str, file: &Path| step.replace("FILE", &file.display().to_string());

        let mut all = Vec::new();
        all.extend(self.has_open_questions.then(|| {
            "Settle what is open first. Once a mark is in the gradebook, only --replace changes it.".to_owned()
        }));
        let late = if self.has_late_penalty { steps.with_penalty } else { steps.without_penalty };
        all.extend(late.map(str::to_owned));
        all.push(match self.grades {
            Some(_) => format!(
                "If any mark has been given or changed in {} since your export, export again and rerun \
                 this command, so that ttt keeps it. {}",
                platform.name(),
                steps.export
            ),
            None => format!("For a file of grades, rerun this command with --gradebook and an export. {}", steps.export),
        });
        let grades = match self.grades {
            Some((_, Some(file))) => {
                Vec::from_iter(steps.grades.iter().map(|step| with_file(step, file)))
            }
            Some((_, None)) => {
                vec!["No grade is new, so there is no file of grades to upload.".to_owned()]
            }
            None => Vec::new(),
        };
        let by_hand =
            "Hand each student their page from FILE yourself, for no upload takes them all.";
        let feedback =
            self.feedback.map(|file| with_file(source.steps().feedback.unwrap_or(by_hand), file));
        let mut uploads = [grades, Vec::from_iter(feedback)];
        if source.steps().is_feedback_first {
            uploads.reverse();
        }
        all.extend(uploads.concat());
        Some(Checklist { heading: format!("To upload to {}", platform.name()), all })
    }
}
