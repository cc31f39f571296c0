//! A scratch copy of a submission, in which one program is built and may run.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::allowance::Allowance;
use super::candidates::Candidate;
use super::handed_in::proper_name;
use super::page::{self, Page};
use super::project::Project;
use super::sources::{Language, read_text};
use super::submission::Submission;
use super::unbuilt::Unbuilt;
use super::{c, csharp, java, javascript, python, rust, tool, visual_basic, windows};
use crate::confinement::Confinement;
use crate::files;
use crate::process::{Program, Scratch};

/// What is built here lasts as long as this value.
pub struct Workspace<'a> {
    submission: &'a Submission,
    root: PathBuf,
    out: PathBuf,
    /// The folder that holds all the files, inside any that only wrap it.
    top: PathBuf,
    allowance: Allowance,
    scratch: Scratch,
}

/// Something that can be played.
pub enum Built {
    /// A program, confined.
    Program(Program),
    /// A web page.
    Page(Page),
}

impl<'a> Workspace<'a> {
    /// Copies a submission. The `added` files go among its own, in place of any of the same name.
    ///
    /// # Errors
    ///
    /// If the files cannot be copied.
    pub fn new(
        submission: &'a Submission,
        added: &[(&Path, &[u8])],
        confinement: &Confinement,
        megabytes: Option<u64>,
    ) -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let (root, out) = (scratch.path().join("source"), scratch.path().join("out"));
        let own: Vec<PathBuf> = files::list(submission.folder()).collect();
        let holds_all = |folder: &&Path| own.iter().all(|file| file.starts_with(folder));
        let top = own.first().and_then(|file| file.ancestors().skip(1).find(holds_all));
        let top = root.join(top.unwrap_or(Path::new("")));
        [&out, &top].into_iter().try_for_each(fs::create_dir_all)?;
        let make_room = |file: &Path| fs::create_dir_all(file.parent().unwrap_or(file));
        for file in own {
            make_room(&root.join(&file))?;
            let (original, proper) = (submission.folder().join(&file), proper_name(&file));
            fs::copy(&original, root.join(&file))?;
            let is_wanted = submission.named.as_ref() == Some(&file)
                || !submission.folder().join(&proper).exists();
            if let Some(code) =
                (proper != file && is_wanted).then(|| read_text(&original)).flatten()
            {
                fs::write(root.join(proper), code)?;
            }
        }
        // These are written before any of the student's code can have left a link in their way.
        for (name, content) in added {
            let file = top.join(name);
            make_room(&file).and_then(|()| fs::write(&file, content))?;
            fs::set_permissions(file, fs::Permissions::from_mode(0o700))?;
        }
        let mut confinement = confinement.clone();
        confinement.allow_writing(scratch.path());
        let allowance = Allowance { confinement, megabytes };
        Ok(Self { submission, root, out, top, allowance, scratch })
    }

    /// Builds one of the submission's candidates. The build is confined as the program is.
    ///
    /// # Errors
    ///
    /// If it does not build.
    pub fn build(&self, candidate: &Candidate) -> Result<Built, Unbuilt> {
        let Self { submission, root, out, allowance, .. } = self;
        let build = match Language::of(&candidate.path) {
            Some(Language::C | Language::Cpp) => c::build,
            Some(Language::CSharp) => csharp::build,
            Some(Language::Java) => java::build,
            Some(Language::JavaScript) => javascript::build,
            Some(Language::Python) => python::build,
            Some(Language::Rust) => rust::build,
            Some(Language::VisualBasic) => visual_basic::build,
            Some(Language::Html) => {
                return page::open(root, &candidate.path, &submission.query, allowance)
                    .map(Built::Page);
            }
            None => {
                let executable = root.join(&candidate.path);
                fs::set_permissions(&executable, fs::Permissions::from_mode(0o700))?;
                let program = allowance.program(&executable, [""; 0], root);
                return Ok(Built::Program(windows::with_commands(program, out)?));
            }
        };
        windows::adapt_files(root)?;
        let is_named = submission.named.is_some();
        let project =
            Project::new(root.clone(), out.clone(), &candidate.path, is_named, allowance.clone())?;
        Ok(Built::Program(windows::with_commands(build(&project)?, out)?))
    }

    /// A command that runs among the files, confined, with the usual compilers and what was built.
    ///
    /// # Errors
    ///
    /// If there is no such command on this machine.
    pub fn command(&self, name: &str, arguments: &[String]) -> Result<Program, Unbuilt> {
        // A version manager's stand-ins need the user's home folder, so the real tools come first.
        let real =
            [python::installed(), javascript::installed(), rust::installed(), java::installed()];
        let real: Vec<PathBuf> = real.into_iter().flatten().collect();
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = real.iter().filter_map(|tool| Some(tool.parent()?.to_owned()));
        let (own, system): (Vec<_>, Vec<_>) =
            folders.partition(|folder| !folder.starts_with("/usr"));
        let path = own.into_iter().chain(env::split_paths(&inherited)).chain(system);
        let path = env::join_paths(path).unwrap_or(inherited.clone());
        let executable = match name.contains('/') {
            true => self.top.join(name),
            false => which::which_in(name, Some(&path), &self.top).map_err(|_| {
                Unbuilt::Trouble(format!("the assignment's test needs {name}: install it"))
            })?,
        };
        let classes = [self.out.as_os_str(), ":.".as_ref()].into_iter().collect::<OsString>();
        let program = self.allowance.program(&executable, arguments, &self.top);
        let program = real.iter().chain(&tool::linkers()).fold(program, |it, tool| it.using(tool));
        let program = program.with_variable("PATH", path).with_variable("CLASSPATH", classes);
        Ok(python::for_test(rust::with_registry(program), self.scratch.path())?)
    }
}
