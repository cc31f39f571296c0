//! Building a program to run on Mono.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::dotnet::{Compiler, Dotnet};
use super::{newer, resources};
use crate::build::project::Project;
use crate::build::sources::Source;
use crate::build::tool;
use crate::build::unbuilt::{Unbuilt, first_error};
use crate::probe;
use crate::process::Program;

const PACKAGES: &str = "mono-mcs and libmono-system-windows-forms4.0-cil";
const FORMS_LIBRARIES: [&str; 7] = [
    "mscorlib",
    "System",
    "System.Core",
    "System.Data",
    "System.Xml",
    "System.Drawing",
    "System.Windows.Forms",
];
const START_UP: &str =
    "static class ApplicationConfiguration { public static void Initialize() {} }";

pub(in crate::build) struct Mono {
    compiler: PathBuf,
    runtime: PathBuf,
}

impl Mono {
    pub(in crate::build) fn find(language: &str) -> Result<Self, Unbuilt> {
        let compiler = tool::find(&["mcs"], language, PACKAGES)?;
        Ok(Self { compiler, runtime: tool::find(&["mono"], language, PACKAGES)? })
    }

    /// The folder of its libraries.
    pub(in crate::build) fn folder(&self) -> Result<PathBuf, Unbuilt> {
        Ok(self.runtime.canonicalize()?.with_file_name("../lib/mono/4.5"))
    }

    /// What another compiler needs to build Windows Forms for it.
    pub(in crate::build) fn libraries(&self) -> Result<Vec<PathBuf>, Unbuilt> {
        let folder = self.folder()?;
        Ok(FORMS_LIBRARIES.map(|name| folder.join(format!("{name}.dll"))).into())
    }

    /// Builds the program that runs a Windows Forms program with a probe, and as it would on Windows.
    pub(in crate::build) fn forms_starter(&self, project: &Project) -> Result<PathBuf, Unbuilt> {
        fs::write(project.out.join("Start.cs"), include_str!("Start.cs"))?;
        fs::write(project.out.join(probe::FORMS.0), probe::FORMS.1)?;
        let arguments = [
            "-r:System.Windows.Forms,System.Drawing",
            "-out:start.exe",
            "Start.cs",
            probe::FORMS.0,
        ];
        self.compile(project, arguments.map(OsString::from).into(), &project.out)?;
        Ok(project.out.join("start.exe"))
    }

    fn compile(
        &self,
        project: &Project,
        arguments: Vec<OsString>,
        folder: &Path,
    ) -> Result<String, Unbuilt> {
        let needs = std::slice::from_ref(&self.runtime);
        tool::run(&project.command(&self.compiler, arguments, folder, needs), tool::USUAL_MINUTES)
    }

    /// The built `game.exe`, which has a `starter` if it uses Windows Forms.
    pub(in crate::build) fn program(&self, project: &Project, starter: Option<PathBuf>) -> Program {
        let has_forms = starter.is_some();
        // With --debug, a crash names its file and line.
        let arguments =
            ["--debug".into()].into_iter().chain(starter).chain([project.out.join("game.exe")]);
        let program = project.command(&self.runtime, arguments, &project.entry_folder(), &[]);
        let program = program.with_variable("MONO_DISABLE_SHARED_AREA", "1");
        if has_forms { program.with_variable("TTT_LOOPBACK", "1") } else { program }
    }
}

/// The error as it should be told, if what Mono lacks may be its cause.
pub(super) fn explain(project: &Project, error: Unbuilt) -> Unbuilt {
    let lack = |words: &str| match first_error(words) {
        error if error.contains("CS0006") => {
            Some(format!("Mono lacks a library ({error}): install {PACKAGES}"))
        }
        error => newer::explains(project, error)
            .then(|| format!("it uses newer C# than Mono knows ({error}): install dotnet")),
    };
    match error.blame_machine(lack) {
        Unbuilt::Errors(words) if newer::is_allowed(project) => Unbuilt::Doubtful {
            words,
            caveat: "it is written for a newer .NET than Mono, so the error may not be the student's: install dotnet".to_owned(),
        },
        error => error,
    }
}

/// A program that runs on Mono, from Mono's compiler or from dotnet's.
pub(super) fn build(
    project: &Project,
    sources: &[&Source],
    forms: bool,
    dotnet: Option<&Dotnet>,
) -> Result<Program, Unbuilt> {
    let mono = Mono::find("C#")?;
    let start = forms.then(|| mono.forms_starter(project)).transpose()?;
    let mut flags = resources::flags(project)?;
    flags.extend(forms.then(|| "-r:../out/start.exe".to_owned()));
    let compile = |more: &[&str]| {
        let more =
            Vec::from_iter(flags.iter().cloned().chain(more.iter().map(|it| it.to_string())));
        if let Some(dotnet) = dotnet {
            return dotnet.compile(project, Compiler::CSharp, sources, &mono.libraries()?, &more);
        }
        let libraries =
            if forms { "-r:System.Windows.Forms,System.Drawing,System.Data" } else { "-r:System" };
        let flags =
            "-warn:0 -debug -langversion:latest -codepage:utf8 -out:../out/game.exe".split(' ');
        let flags = flags.chain([libraries]).chain(more.iter().map(String::as_str));
        mono.compile(project, tool::arguments(flags, sources), &project.root)
    };
    let text_of =
        |source: &Source| if forms { for_the_starter(&source.text) } else { source.text.clone() };
    for source in sources {
        fs::write(project.root.join(&source.path), text_of(source))?;
    }
    compile(&[]).or_else(|as_written| {
        let mut is_rewritten = false;
        for source in sources {
            let text = text_of(source);
            let older = newer::rewrite(&text);
            is_rewritten |= older != text;
            fs::write(project.root.join(&source.path), newer::implied_usings(forms) + &older)?;
        }
        fs::write(project.out.join("StartUp.cs"), START_UP)?;
        // A `using` that the student never wrote can cause an error that they never made.
        compile(&["../out/StartUp.cs"]).map_err(|with_usings| {
            if is_rewritten || errors(&with_usings) < errors(&as_written) {
                with_usings
            } else {
                as_written
            }
        })
    })?;
    Ok(mono.program(project, start))
}

fn errors(unbuilt: &Unbuilt) -> usize {
    if let Unbuilt::Errors(words) = unbuilt { words.matches("error CS").count() } else { 0 }
}

/// Has a Windows Forms program tell the starter what it paints, and ask it for pictures, sounds and a restart.
pub(in crate::build) fn for_the_starter(source: &str) -> String {
    let source = source
        .replace("Application.Restart()", "TttStart.Restart()")
        .replace("SoundPlayer", "TttSoundPlayer");
    let source = probe::wrap_first_arguments(&source, &["FromFile"], "TttStart.Find");
    probe::wrap_first_arguments(&source, &["DrawString"], "TttProbe.Drawn")
}
