//! `--class`: reading all that the teacher has given, and grading everyone.

use std::path::{Path, PathBuf};

use ttt_assignment::{Grade, Kind};
use ttt_examiner::window;
use ttt_program::Error;
use ttt_runner::process;

use super::arguments::Arguments;
use crate::class::Class;
use crate::decisions::{Decisions, Stored, Subject};
use crate::feedback::Feedback;
use crate::gradebook::{Export, Gradebook, LastColumn, Lists};
use crate::grader::Grader;
use crate::likeness::Likeness;
use crate::marking;
use crate::output::{FolderLocks, folder_of};
use crate::platforms::is_upload;
use crate::report::roster;
use crate::results::{Results, Written};
use crate::row::Row;

/// Says whether everyone passed every check. All that can be refused is refused before any grading,
/// so that a wrong file does not cost an evening.
pub(super) fn run(arguments: &Arguments, grader: &Grader, download: &Path) -> Result<bool, Error> {
    refuse_a_students_assignment(grader, download)?;
    let export = arguments.gradebook.as_deref().map(Export::gradebook).transpose()?;
    let roster = arguments.roster.as_deref().map(Export::roster).transpose()?;
    let lists = Lists { gradebook: export.as_ref(), roster: roster.as_ref() };
    let class = Class::open(download, arguments.layout, lists, &own_files(arguments, grader))?;

    let report = arguments.report.as_deref();
    let decisions = arguments.decisions.clone().or(report.map(|it| it.join("decisions.csv")));
    let _locks = FolderLocks::take(report.into_iter().chain(decisions.as_deref().map(folder_of)))?;
    let (gradebook, decisions) = match &decisions {
        Some(path) => {
            let (gradebook, decisions) =
                with_decisions(arguments, grader, path, export.as_ref(), &class)?;
            (gradebook, Some(decisions))
        }
        None => (choose_column(arguments, export.as_ref(), LastColumn::Unknown)?, None),
    };
    // In group work, a platform takes a person's number in a file's name for that of a group.
    let platform = export.as_ref().filter(|it| !it.sheet.has_groups).map(|it| it.platform);
    let feedback =
        arguments.feedback.as_deref().map(|path| Feedback::begin(path, platform)).transpose()?;
    if grader.assignment.kind() == Kind::Window && !window::has_browser() {
        window::check_display()?;
    }

    process::on_interrupt(|| ttt_program::warn(marking::STOPPED));
    let (assignment, source, replaces) = (&grader.assignment, class.platform(), arguments.replace);
    let results = Results { assignment, report, source, lists, gradebook, replaces, feedback };
    let likeness = Likeness::new(assignment);
    let examined = class.examine(grader, &likeness, arguments.options.jobs(), |examined| {
        let row = examined.whole_row(decisions.as_ref());
        // The marking page shows the evidence again. Otherwise a large class should take little memory.
        if !arguments.mark {
            examined.shrink();
        }
        if row.has_a_grade() { results.write_pages(&row) } else { Ok(()) }
    })?;
    let pairs = likeness.pairs(examined.iter().map(|it| &it.fingerprint));
    let mut rows = Vec::from_iter(examined.iter().map(|it| it.row(decisions.as_ref())));
    let alike = results.write_similar(&rows, &pairs)?;
    rows.retain(Row::has_a_grade);
    decisions.iter().try_for_each(|decisions| decisions.update(&rows))?;
    let Written { remarks, steps, .. } = results.write(&rows, decisions.as_ref())?;
    // The marking page has the steps, for when the marking is done.
    let steps = steps.filter(|_| !arguments.mark);
    roster::print(&rows, &[remarks, alike].concat(), steps.as_ref(), arguments.json)?;
    if let Some(decisions) = decisions.filter(|_| arguments.mark) {
        match marking::serve(&results, &examined, &likeness, &pairs, &decisions)? {}
    }

    let ungraded = rows.iter().filter(|row| row.graded.grade() == Grade::Ungraded);
    let mut troubles = ungraded.filter_map(|row| row.graded.tested.trouble.as_ref());
    match troubles.next() {
        Some(trouble) => Err(Error::Failure(format!(
            "{} could not be graded here; the first because {trouble}",
            ttt_text::count(troubles.count() + 1, "submission")
        ))),
        None => Ok(rows.iter().all(|row| row.graded.tested.all_passed())),
    }
}

/// The decisions remember which column they are for, and that column says how to read their numbers.
fn with_decisions<'a>(
    arguments: &Arguments,
    grader: &'a Grader,
    path: &Path,
    export: Option<&'a Export>,
    class: &'a Class,
) -> Result<(Option<Gradebook<'a>>, Decisions<'a>), Error> {
    if arguments.decisions.is_some() && !path.exists() {
        ttt_program::warn(&format!("Starting {}, which has no decisions yet.", path.display()));
    }
    let has_report = arguments.decisions.is_none() && path.with_file_name("students").exists();
    let mut stored = Stored::open(path, has_report, arguments.same_assignment)?;
    let subject = Subject::new(&grader.assignment, path);
    stored.check_subject(&subject)?;
    stored.check_work(class.versions())?;
    let gradebook = choose_column(arguments, export, stored.last_column())?;
    let subject = subject.filling(gradebook.as_ref());
    stored.check_subject(&subject)?;
    let maximum = gradebook.as_ref().and_then(Gradebook::maximum);
    let decisions =
        Decisions::read(stored, subject, &grader.assignment, maximum, class.candidates())?;
    Ok((gradebook, decisions))
}

fn choose_column<'a>(
    arguments: &Arguments,
    export: Option<&'a Export>,
    last: LastColumn,
) -> Result<Option<Gradebook<'a>>, Error> {
    export.map(|export| Gradebook::choose(export, arguments.column.as_deref(), last)).transpose()
}

/// A student could have changed what it asks, and the commands that it runs.
fn refuse_a_students_assignment(grader: &Grader, download: &Path) -> Result<(), Error> {
    let Some(path) = &grader.assignment.path else { return Ok(()) };
    let (file, class) = (path.canonicalize()?, download.canonicalize().ok());
    // A file at the top of the download is the teacher's, unless a platform has named it.
    let is_uploaded = is_upload(&file.file_name().unwrap_or_default().to_string_lossy());
    match file
        .ancestors()
        .skip(if is_uploaded { 1 } else { 2 })
        .any(|folder| class.as_deref() == Some(folder))
    {
        true => Err(Error::file(
            path,
            "it lies in a submission: grade a class by your own copy, kept outside it",
        )),
        false => Ok(()),
    }
}

/// The teacher's files and folders that may lie among the submissions.
fn own_files(arguments: &Arguments, grader: &Grader) -> Vec<PathBuf> {
    let report = arguments
        .report
        .iter()
        .flat_map(|folder| ["", "students", "index.html"].map(|name| folder.join(name)));
    let files = grader.assignment.files();
    let tests = grader.assignment.path.iter().flat_map(|path| {
        let tops = files.iter().filter_map(|(name, _)| name.iter().next());
        tops.map(|top| path.with_file_name(top)).chain([path.clone()])
    });
    report
        .chain(tests)
        .chain(arguments.feedback.clone())
        .chain(arguments.decisions.clone())
        .collect()
}
