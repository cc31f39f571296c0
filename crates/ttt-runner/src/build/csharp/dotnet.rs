//! The compilers and runtime of a dotnet SDK.
//!
//! `dotnet build` is slow, wants sockets, and obeys the student's project file, which may ask for
//! a framework that is not here. So its compiler is run directly.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::build::project::Project;
use crate::build::sources::Source;
use crate::build::tool;
use crate::build::unbuilt::Unbuilt;
use crate::files::has_extension;
use crate::process::Program;

const FLAGS: &str = "-nologo -noconfig -nostdlib -debug:embedded -out:../out/game.exe";
const VARIABLES: [(&str, &str); 3] = [
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ("DOTNET_EnableDiagnostics", "0"),
    // Its double mapping of memory needs a file that is larger than a student may write.
    ("DOTNET_EnableWriteXorExecute", "0"),
];

#[derive(Clone, Copy)]
pub(in crate::build) enum Compiler {
    CSharp,
    VisualBasic,
}

pub(in crate::build) struct Dotnet {
    host: PathBuf,
    compilers: PathBuf,
    /// The folder of the newest runtime, which is named for its version.
    pub(in crate::build) runtime: PathBuf,
}

impl Dotnet {
    pub(in crate::build) fn find() -> Option<Self> {
        let dotnet = tool::find(&["dotnet"], "C#", "dotnet-sdk").ok()?;
        // Each line ends in `VERSION [FOLDER]`, and the newest is last.
        let newest = |list: &str, kind: &str| {
            let answer = tool::ask(&dotnet, &[list]).ok()?;
            let line = answer.lines().rev().find_map(|line| line.strip_prefix(kind))?;
            let (version, folder) = line.strip_suffix(']')?.split_once(" [")?;
            Some(Path::new(folder).join(version))
        };
        let sdk = newest("--list-sdks", "")?;
        Some(Self {
            host: sdk.ancestors().nth(2)?.join("dotnet"),
            compilers: sdk.join("Roslyn/bincore"),
            runtime: newest("--list-runtimes", "Microsoft.NETCore.App ")?,
        })
    }

    /// A program that runs on dotnet.
    pub(in crate::build) fn build(
        &self,
        project: &Project,
        compiler: Compiler,
        sources: &[&Source],
        more: &[String],
    ) -> Result<Program, Unbuilt> {
        for source in sources {
            fs::write(project.root.join(&source.path), &source.text)?;
        }
        let libraries = self.runtime.read_dir()?.flatten().map(|file| file.path());
        let libraries: Vec<PathBuf> =
            libraries.filter(|file| has_extension(file, &["dll"])).collect();
        self.compile(project, compiler, sources, &libraries, more)?;
        let version = self.runtime.file_name().unwrap_or_default().to_string_lossy();
        let framework = json!({ "name": "Microsoft.NETCore.App", "version": version });
        let settings = json!({ "runtimeOptions": { "framework": framework } });
        fs::write(project.out.join("game.runtimeconfig.json"), settings.to_string())?;
        Ok(self.command(
            project,
            vec![project.out.join("game.exe").into()],
            &project.entry_folder(),
        ))
    }

    /// Compiles `game.exe` against any runtime's libraries.
    pub(in crate::build) fn compile(
        &self,
        project: &Project,
        compiler: Compiler,
        sources: &[&Source],
        libraries: &[PathBuf],
        more: &[String],
    ) -> Result<String, Unbuilt> {
        // The options of a project are not read, so Visual Basic gets the most lenient ones.
        let (file, own_flags) = match compiler {
            Compiler::CSharp => ("csc.dll", "-warn:0"),
            Compiler::VisualBasic => ("vbc.dll", "-nowarn -quiet -optioninfer+ -optionexplicit-"),
        };
        let flags =
            FLAGS.split(' ').chain(own_flags.split(' ')).chain(more.iter().map(String::as_str));
        let mut arguments = vec![self.compilers.join(file).into()];
        arguments
            .extend(libraries.iter().map(|library| format!("-r:{}", library.display()).into()));
        arguments.extend(tool::arguments(flags, sources));
        let command = self.command(project, arguments, &project.root).reading(libraries);
        let lack = |words: &str| {
            (!words.contains("error CS") && !words.contains("error BC"))
                .then(|| format!("dotnet cannot build here ({})", words.trim()))
        };
        tool::run(&command, tool::USUAL_MINUTES).map_err(|error| error.blame_machine(lack))
    }

    fn command(&self, project: &Project, arguments: Vec<OsString>, folder: &Path) -> Program {
        // A package manager may keep the libraries that dotnet needs in the folder above it.
        let above = self.host.ancestors().nth(2).filter(|folder| folder.ends_with("lib"));
        let command = project
            .command(&self.host, ["exec".into()].into_iter().chain(arguments), folder, &[])
            .reading(above);
        VARIABLES.iter().fold(command, |command, (name, value)| command.with_variable(name, value))
    }
}
