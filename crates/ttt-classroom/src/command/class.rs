//! `--class`: grading everyone, and writing what the teacher asked for.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::thread;

use ttt_examiner::window;
use ttt_program::Error;
use ttt_runner::process;
use ttt_text as text;

use super::arguments::Arguments;
use crate::assignment::Assignment;
use crate::checks::Described;
use crate::class::{self, Class, Row};
use crate::gradebook::Gradebook;
use crate::grader::Grader;
use crate::output::write_keeping_earlier;
use crate::report::{html, json, overview, page, spreadsheet};
use crate::student::Platform;

const NAME_WIDTH: usize = 28;

/// Says whether everyone passed every check.
pub(super) fn run(arguments: &Arguments, grader: &Grader, download: &Path) -> Result<bool, Error> {
    let (export, report) = (arguments.gradebook.as_deref(), arguments.report.as_deref());
    let gradebook =
        export.map(|path| Gradebook::read(path, arguments.column.as_deref())).transpose()?;
    let own: Vec<_> =
        report.iter().flat_map(|folder| [folder.to_path_buf(), folder.join("students")]).collect();
    let class = Class::open(download, arguments.layout, gradebook.as_ref(), &own)?;
    if let Some(folder) = report {
        std::fs::create_dir_all(folder).map_err(|cause| Error::file(folder, cause))?;
    }
    if grader.assignment == Assignment::Window {
        window::check_machine()?;
    }
    process::on_interrupt(|| ttt_program::warn("Stopped. The same command goes on from here."));
    let jobs = arguments.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let rows = class.grade(grader, jobs, |row| {
        report.map_or(Ok(()), |folder| {
            html::write(&folder.join(&row.page), &page::page(&row.title(), &row.graded))
        })
    })?;

    let mut remarks = vec![summary(&rows)];
    if let Some(folder) = report {
        let lines = class::lines(&rows, gradebook.as_ref());
        let is_export = |path: &Path| {
            export.is_some_and(|it| it.canonicalize().ok() == path.canonicalize().ok())
        };
        let name =
            if is_export(&folder.join("grades.csv")) { "grades-report.csv" } else { "grades.csv" };
        let index = folder.join("index.html");
        html::write(&index, &overview::page(grader.assignment, &lines, name))?;
        remarks.push(format!("The report is in {}", index.display()));
        remarks.extend(write_keeping_earlier(
            &folder.join(name),
            &spreadsheet::grades(grader.assignment, &lines)?,
        )?);
    }
    if let Some((path, gradebook)) = export.zip(gradebook.as_ref()) {
        let name = format!("{}-filled.csv", path.file_stem().unwrap_or_default().display());
        let copy = report.map_or(path.with_file_name(&name), |folder| folder.join(&name));
        remarks.extend(fill(gradebook, &rows, &copy)?);
    }
    print(&rows, &remarks, arguments.json)?;

    let mut ungraded = rows.iter().filter_map(|row| row.graded.trouble.as_ref());
    match ungraded.next() {
        Some(trouble) => Err(Error::Failure(format!(
            "{} could not be graded here; the first because {trouble}",
            text::count(ungraded.count() + 1, "submission")
        ))),
        None => Ok(rows.iter().all(|row| row.graded.all_passed())),
    }
}

/// Writes the gradebook's copy, and gives what there is to say of it.
fn fill(gradebook: &Gradebook, rows: &[Row], copy: &Path) -> Result<Vec<String>, Error> {
    let grades = rows.iter().flat_map(|row| {
        row.matched().iter().map(|&person| (person, &*row.student.name, &row.graded))
    });
    let filled = gradebook.fill(&grades.collect::<Vec<_>>());
    let earlier = write_keeping_earlier(copy, &filled.content)?;
    let count = text::count(filled.count, "grade");
    let mut remarks =
        vec![format!("Filled {count} under \"{}\" in {}", gradebook.heading(), copy.display())];
    remarks.extend(earlier);
    for row @ Row { student, people, .. } in rows {
        match people {
            Some(Err(why)) => remarks.push(format!("Not matched: {why}.")),
            _ if student.platform == Some(Platform::Canvas)
                && gradebook.confirms(student) == Some(false) =>
            {
                remarks.push(format!(
                    "If {} is a group: Canvas names only {} of its members.",
                    student.name,
                    row.title()
                ))
            }
            _ => {}
        }
    }
    Ok([remarks, filled.remarks].concat())
}

fn summary(rows: &[Row]) -> String {
    let remembered = rows.iter().filter(|row| row.remembered).count();
    let doubtful = rows.iter().filter(|row| row.graded.is_provisional()).count();
    let students = text::count(rows.len(), "student");
    format!(
        "{students}: {remembered} unchanged since an earlier run, {doubtful} for a person to look at."
    )
}

/// With `--json`, standard output has nothing but JSON.
fn print(rows: &[Row], remarks: &[String], as_json: bool) -> io::Result<()> {
    let mut output = io::stdout();
    if as_json {
        rows.iter().try_for_each(|row| {
            writeln!(output, "{}", json::line(Some(&row.student.name), &row.graded))
        })?;
        remarks.iter().for_each(|remark| ttt_program::warn(remark));
        return Ok(());
    }
    for Row { student, graded, .. } in rows {
        let name = text::fit(&text::printable(&student.name), NAME_WIDTH);
        let padding = " ".repeat(NAME_WIDTH - text::width(&name));
        let grade = graded.grade().to_string() + if graded.is_provisional() { "?" } else { "" };
        let next = graded
            .next()
            .map(|check| format!("{}: {}", check.id.name(), text::printable(&check.why)));
        let line =
            format!("{name}{padding}  {grade:<12}{}", text::fit(&next.unwrap_or_default(), 100));
        writeln!(output, "{}", line.trim_end())?;
    }
    writeln!(output)?;
    remarks.iter().try_for_each(|remark| writeln!(output, "{}", text::printable(remark)))
}
