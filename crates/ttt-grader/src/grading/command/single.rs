//! Grading one program.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ttt_program::Error;

use super::Arguments;
use crate::Assignment;
use crate::grading::grade::Graded;
use crate::grading::process::{Program, find_tools};
use crate::grading::report::{self, gradescope, json, page, terminal};
use crate::grading::rubric::Rubric;
use crate::grading::window;

/// Says whether every check passed.
pub(super) fn run(arguments: &Arguments, rubric: &Rubric) -> Result<bool, Error> {
    let results = |content: &str| {
        arguments.gradescope.iter().try_for_each(|file| report::write(file, content))
    };
    results(gradescope::UNFINISHED)?;
    let graded =
        grade(arguments, rubric).unwrap_or_else(|trouble| rubric.ungraded(&trouble.to_string()));
    let graded = rubric.waive(graded);
    results(&gradescope::results(&graded))?;
    if let Some(trouble) = graded.trouble {
        return Err(Error::Failure(trouble));
    }

    let page_path = arguments.report.as_ref().map(|folder| folder.join("index.html"));
    page_path
        .iter()
        .try_for_each(|path| report::write(path, page::page(&name(arguments), &graded)))?;
    let mut output = io::stdout();
    if arguments.json {
        writeln!(output, "{}", json::line(None, &graded))?;
    } else {
        let colours = output.is_terminal() && ttt_program::wants_colour();
        write!(output, "{}", terminal::ladder(&graded, colours))?;
        page_path
            .iter()
            .try_for_each(|path| writeln!(output, "\nThe report is in {}", path.display()))?;
    }
    Ok(graded.all_passed())
}

pub(super) fn path(arguments: &Arguments) -> &Path {
    arguments.path.as_deref().unwrap_or(Path::new("."))
}

fn grade(arguments: &Arguments, rubric: &Rubric) -> Result<Graded, Error> {
    let path =
        path(arguments).canonicalize().map_err(|cause| Error::file(path(arguments), cause))?;
    if rubric.assignment == Assignment::Window {
        window::check_machine()?;
    }
    let spinner = indicatif::ProgressBar::new_spinner().with_message("Playing the program...");
    spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    let graded = match arguments.command.split_first() {
        Some((executable, rest)) => {
            let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
            rubric.grade_program(&Program::new(locate(executable.as_ref(), folder)?, rest, folder))
        }
        None => rubric.grade_source(&path),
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
