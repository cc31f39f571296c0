//! Python.

pub(super) mod imports;

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::project::Project;
use super::sources::Source;
use super::tool;
use super::unbuilt::Unbuilt;
use crate::files;
use crate::process::{Program, find_tools};

/// If one of these is missing, it is the machine that lacks it.
const LIBRARIES: [&str; 8] =
    ["tkinter", "pygame", "numpy", "colorama", "termcolor", "PIL", "PyQt", "msvcrt"];
/// Prints those of the named modules that cannot be found, without taking the time to import any.
const MISSING: &str = "import importlib.util as u, sys; print(*(m for m in sys.argv[1:] if not u.find_spec({'tkinter': '_tkinter', 'turtle': '_tkinter'}.get(m, m))))";
/// `pip install --user` puts modules under the real home folder.
const WHERE: &str = "import site, sys; print(sys.executable, site.getusersitepackages(), site.getuserbase(), sep='\\n')";

/// A machine often has several Pythons, and only one has tkinter, or is new enough.
pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    let versions = (10..20).rev().map(|minor| format!("python3.{minor}"));
    let names: Vec<String> =
        ["python3", "python"].map(str::to_owned).into_iter().chain(versions).collect();
    tool::find(&names.iter().map(String::as_str).collect::<Vec<_>>(), "Python", "python3")?;
    let mut errors = Vec::new();
    for python in names.iter().flat_map(|name| find_tools(name)) {
        match build_with(project, &python) {
            Ok(program) => return Ok(program),
            Err(error) => errors.push(error),
        }
    }
    // A Python that has the modules has more to say than one that lacks them.
    let telling = errors.iter().position(|error| matches!(error, Unbuilt::Errors(_)));
    Err(errors.swap_remove(telling.unwrap_or(0)))
}

/// Where a Python really is.
struct Places {
    executable: PathBuf,
    user_modules: PathBuf,
    user_base: PathBuf,
}

impl Places {
    fn of(python: &Path) -> Result<Self, Unbuilt> {
        let answer = tool::ask(python, &["-c", WHERE])?;
        let [.., executable, user_modules, user_base] = Vec::from_iter(answer.lines())[..] else {
            return Err(Unbuilt::Trouble(format!("{} does not say where it is", python.display())));
        };
        Ok(Self {
            executable: executable.into(),
            user_modules: user_modules.into(),
            user_base: user_base.into(),
        })
    }

    fn of_first() -> Result<Self, Unbuilt> {
        Self::of(&tool::find(&["python3", "python"], "Python", "python3")?)
    }

    fn open_to(&self, program: Program) -> Program {
        program.reading([&self.user_modules]).with_variable("PYTHONUSERBASE", &self.user_base)
    }
}

/// Where the first Python on the `PATH` really is.
pub(super) fn installed() -> Result<PathBuf, Unbuilt> {
    Ok(Places::of_first()?.executable)
}

/// Readies a teacher's test to run Python, with the modules that the user has installed for it.
/// `folder` is one that the test can read.
pub(super) fn for_test(program: Program, folder: &Path) -> io::Result<Program> {
    // A build may have left links about, so the file's folder gets a name that it could not know.
    let folder = tempfile::tempdir_in(folder)?.keep();
    fs::write(folder.join("sitecustomize.py"), include_str!("no_exit_on_import.py"))?;
    let program = program.with_variable("PYTHONPATH", folder);
    Ok(Places::of_first().iter().fold(program, |program, places| places.open_to(program)))
}

fn build_with(project: &Project, python: &Path) -> Result<Program, Unbuilt> {
    let places = Places::of(python)?;
    let command = |arguments, folder: &Path| {
        places.open_to(project.command(&places.executable, arguments, folder, &[]))
    };
    let used = used_sources(project);
    let is_local = |module: &String| {
        files::list(&project.root)
            .any(|file| file.with_extension("").iter().any(|part| part == module.as_str()))
    };
    let mut modules: Vec<String> = used.iter().flat_map(|source| source.imports()).collect();
    modules.retain(|module| !is_local(module));

    imports::write_stand_ins(&project.out)?;
    let search = ["-c", MISSING].into_iter().chain(modules.iter().map(String::as_str));
    let missing = tool::run(&command(search.map(Into::into).collect(), &project.out), 1)?;
    for source in &used {
        let drop_unused = |text: String, module| imports::without_unused(&text, module);
        let text = missing.split_whitespace().fold(source.text.clone(), drop_unused);
        let is_needed = |module: &&str| imports::of(&text).iter().any(|it| it == module);
        if let Some(module) = missing.split_whitespace().find(is_needed) {
            return Err(missing_module(module));
        }
        fs::write(project.root.join(&source.path), text)?;
    }
    // With -I, no file of the student's can stand in for the module that checks them.
    tool::run(&command(tool::arguments(["-I", "-m", "py_compile"], &used), &project.root), 1)?;

    let program =
        command(vec![project.root.join(&project.entry.path).into()], &project.entry_folder());
    Ok(program.with_variable("PYTHONPATH", &project.out))
}

fn missing_module(module: &str) -> Unbuilt {
    let why = format!("no Python here has all that it imports (No module named '{module}')");
    if LIBRARIES.iter().any(|library| module.contains(library)) {
        Unbuilt::Trouble(why + ": install that module")
    } else {
        Unbuilt::NoProgram(why + ": the name may be misspelt, or the module not installed")
    }
}

/// The entry, and the student's own modules that it imports, directly or not.
fn used_sources(project: &Project) -> Vec<&Source> {
    let mut used = vec![&project.entry];
    while let Some(next) = project.others.iter().find(|other| {
        !used.iter().any(|source| source.path == other.path)
            && used.iter().any(|source| source.imports().contains(&other.stem()))
    }) {
        used.push(next);
    }
    used
}
