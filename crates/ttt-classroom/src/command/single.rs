//! Grading one program.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ttt_examiner::window;
use ttt_program::Error;
use ttt_runner::build::Submission;
use ttt_runner::process::{Program, find_tools};

use super::arguments::Arguments;
use crate::assignment::Assignment;
use crate::graded::Graded;
use crate::grader::Grader;
use crate::output;
use crate::report::{gradescope, html, json, page, terminal};

/// Says whether every check passed.
pub(super) fn run(arguments: &Arguments, grader: &Grader) -> Result<bool, Error> {
    let results = |content: &str| {
        arguments.gradescope.iter().try_for_each(|file| output::write(file, content))
    };
    results(gradescope::UNFINISHED)?;
    let graded = grade(arguments, grader)
        .unwrap_or_else(|trouble| Graded::ungraded(grader.assignment, &trouble.to_string()));
    let graded = graded.waive(&grader.waived);
    results(&gradescope::results(&graded))?;
    if let Some(trouble) = graded.trouble {
        return Err(Error::Failure(trouble));
    }

    let page_path = arguments.report.as_ref().map(|folder| folder.join("index.html"));
    page_path
        .iter()
        .try_for_each(|path| html::write(path, &page::page(&name(arguments), &graded)))?;
    let mut out = io::stdout();
    if arguments.json {
        writeln!(out, "{}", json::line(None, &graded))?;
    } else {
        let colours = out.is_terminal() && ttt_program::wants_colour();
        write!(out, "{}", terminal::ladder(&graded, colours))?;
        page_path
            .iter()
            .try_for_each(|path| writeln!(out, "\nThe report is in {}", path.display()))?;
    }
    Ok(graded.all_passed())
}

pub(super) fn path(arguments: &Arguments) -> &Path {
    arguments.path.as_deref().unwrap_or(Path::new("."))
}

fn grade(arguments: &Arguments, grader: &Grader) -> Result<Graded, Error> {
    let path =
        path(arguments).canonicalize().map_err(|cause| Error::file(path(arguments), cause))?;
    if grader.assignment == Assignment::Window {
        window::check_machine()?;
    }
    let spinner = indicatif::ProgressBar::new_spinner().with_message("Playing the program...");
    spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    let graded = match arguments.command.split_first() {
        Some((executable, rest)) => {
            let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
            let mut program = Program::new(locate(executable.as_ref(), folder)?, rest, folder);
            program.megabytes = grader.megabytes;
            grader.grade_program(&program)
        }
        None => match Submission::open(&path) {
            Ok(submission) => grader.grade_submission(&submission),
            Err(unbuilt) => grader.grade_unbuilt(unbuilt),
        },
    };
    spinner.finish_and_clear();
    Ok(graded)
}

/// A command that is not there is the grader's problem, so it is looked for before any grade.
fn locate(executable: &Path, folder: &Path) -> Result<PathBuf, Error> {
    let found = match executable.components().count() {
        1 => find_tools(&executable.to_string_lossy()).into_iter().next(),
        _ => [folder.join(executable), std::path::absolute(executable)?]
            .into_iter()
            .find(|path| path.is_file()),
    };
    found.ok_or_else(|| {
        Error::file(executable, "there is no such command: install it, or give its path")
    })
}

fn name(arguments: &Arguments) -> String {
    let path = path(arguments).canonicalize().unwrap_or_default();
    let named = arguments
        .command
        .last()
        .filter(|_| arguments.path.is_none())
        .map_or(path.as_path(), Path::new);
    named.file_name().unwrap_or(named.as_os_str()).display().to_string()
}
