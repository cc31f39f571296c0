//! Grading one program.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ttt_program::Error;
use ttt_runner::build::Submission;
use ttt_runner::process::{Program, find_tools};

use super::arguments::Arguments;
use crate::decided::Decided;
use crate::grader::Grader;
use crate::listing::Listing;
use crate::output;
use crate::report::page::{self, Reader};
use crate::report::{gradescope, html, json, terminal};
use crate::tested::Tested;

/// Says whether every check passed.
pub(super) fn run(arguments: &Arguments, grader: &Grader) -> Result<bool, Error> {
    let results = |content: &str| {
        arguments.gradescope.iter().try_for_each(|file| output::write(file, content))
    };
    results(gradescope::UNFINISHED)?;
    let (tested, listing) = test(arguments, grader).unwrap_or_else(|trouble| {
        (Tested::ungraded(&grader.assignment, &trouble.to_string()), Listing::default())
    });
    let graded = grader.grade(tested, Decided::default(), arguments.lateness());
    results(&gradescope::results(&graded.for_the_student()))?;
    if let Some(trouble) = graded.tested.trouble {
        return Err(Error::Failure(trouble));
    }

    let page_path = arguments.report.as_ref().map(|folder| folder.join("index.html"));
    page_path.iter().try_for_each(|path| {
        html::write(path, &page::page(&name(arguments), &graded, &listing, Reader::Teacher))
    })?;
    let mut out = io::stdout();
    if arguments.json {
        writeln!(out, "{}", json::line(None, &graded))?;
    } else {
        let colours = out.is_terminal() && ttt_program::wants_colour();
        write!(out, "{}", terminal::checklist(&graded, colours))?;
        page_path
            .iter()
            .try_for_each(|path| writeln!(out, "\nThe report is in {}", path.display()))?;
    }
    Ok(graded.tested.all_passed())
}

/// What is to be graded, and the `?options` that may follow the name of a page.
pub(super) fn target(arguments: &Arguments) -> (&Path, &str) {
    let path = arguments.path.as_deref().unwrap_or(Path::new("."));
    let text = path.to_str().filter(|_| !path.exists()).unwrap_or_default();
    text.find('?').map_or((path, ""), |at| (Path::new(&text[..at]), &text[at..]))
}

fn test(arguments: &Arguments, grader: &Grader) -> Result<(Tested, Listing), Error> {
    let (path, query) = target(arguments);
    let path = path.canonicalize().map_err(|cause| Error::file(path, cause))?;
    let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
    let spinner = indicatif::ProgressBar::new_spinner().with_message("Playing the program...");
    spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    let found = match arguments.command.split_first() {
        Some((executable, rest)) => {
            let mut program = Program::new(locate(executable.as_ref(), folder)?, rest, folder);
            program.megabytes = grader.megabytes;
            (grader.test_command(program, folder), Listing::default())
        }
        None => match Submission::open(&path) {
            Ok(mut submission) => {
                submission.query = query.to_owned();
                (grader.test_submission(&submission), Listing::of(&submission))
            }
            Err(unbuilt) => (grader.unbuilt(unbuilt), Listing::default()),
        },
    };
    spinner.finish_and_clear();
    Ok(found)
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
    let path = target(arguments).0.canonicalize().unwrap_or_default();
    let named = arguments
        .command
        .last()
        .filter(|_| arguments.path.is_none())
        .map_or(path.as_path(), Path::new);
    named.file_name().unwrap_or(named.as_os_str()).display().to_string()
}
