//! `--class`: grading everyone, and writing what the teacher asked for.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::thread;

use ttt_program::Error;
use ttt_text as text;

use super::Arguments;
use crate::Assignment;
use crate::grading::class::{Class, Row};
use crate::grading::gradebook::Gradebook;
use crate::grading::report::{self, json, overview, sheet};
use crate::grading::rubric::Rubric;
use crate::grading::{process, window};

const NAME_WIDTH: usize = 28;

/// Says whether everyone passed every check.
pub(super) fn run(arguments: &Arguments, rubric: &Rubric, download: &Path) -> Result<bool, Error> {
    let class = Class::open(download, arguments.report.as_deref())?;
    let read = |path| {
        Gradebook::read(path, arguments.column.as_deref()).map(|gradebook| (path, gradebook))
    };
    let gradebook = arguments.gradebook.as_deref().map(read).transpose()?;
    if let Some(folder) = &arguments.report {
        std::fs::create_dir_all(folder).map_err(|cause| Error::file(folder, cause))?;
    }
    if rubric.assignment == Assignment::Window {
        window::check_machine()?;
    }
    process::on_interrupt(|| ttt_program::warn("Stopped. The same command goes on from here."));
    let jobs = arguments.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let rows = class.grade(rubric, jobs)?;

    let mut remarks = vec![summary(&rows)];
    if let Some(folder) = &arguments.report {
        let index = folder.join("index.html");
        report::write(&index, overview::page(rubric.assignment, &rows))?;
        report::write(&folder.join("grades.csv"), sheet::grades(rubric.assignment, &rows)?)?;
        remarks.push(format!("The report is in {}", index.display()));
    }
    if let Some((path, gradebook)) = gradebook {
        let name = format!("{}-filled.csv", path.file_stem().unwrap_or_default().display());
        let copy = arguments
            .report
            .as_ref()
            .map_or(path.with_file_name(&name), |folder| folder.join(&name));
        let filled = gradebook.fill(&rows);
        // The teacher may have corrected the last copy by hand.
        if std::fs::read(&copy).is_ok_and(|last| last != filled.content) {
            std::fs::rename(&copy, copy.with_extension("csv.old"))
                .map_err(|cause| Error::file(&copy, cause))?;
        }
        report::write(&copy, filled.content)?;
        remarks.push(format!(
            "Filled {} under \"{}\" in {}",
            text::count(filled.count, "grade"),
            gradebook.heading(),
            copy.display()
        ));
        remarks.extend(filled.remarks);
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
        let grade = graded.grade() + if graded.is_provisional() { "?" } else { "" };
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
