//! Building C# to run on Mono.

use std::fs;
use std::path::{Path, PathBuf};

use super::dotnet::Dotnet;
use super::newer;
use crate::build::project::Project;
use crate::build::sources::Source;
use crate::build::tool;
use crate::build::unbuilt::{Unbuilt, first_error};
use crate::process::Program;
use crate::{files, probe};

const PACKAGES: &str = "mono-mcs and libmono-system-windows-forms4.0-cil";
const FORMS_LIBRARIES: [&str; 6] =
    ["mscorlib", "System", "System.Core", "System.Data", "System.Drawing", "System.Windows.Forms"];
const START_UP: &str =
    "static class ApplicationConfiguration { public static void Initialize() {} }";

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
    let mcs = tool::find(&["mcs"], "C#", PACKAGES)?;
    let mono = tool::find(&["mono"], "C#", PACKAGES)?;
    let start = forms.then(|| forms_starter(project, &mcs, &mono)).transpose()?;
    let mut flags = resources(project)?;
    flags.extend(forms.then(|| "-r:../out/start.exe".to_owned()));
    let compile = |more: &[&str]| {
        let more: Vec<&str> =
            flags.iter().map(String::as_str).chain(more.iter().copied()).collect();
        if let Some(dotnet) = dotnet {
            let folder = mono.canonicalize()?.with_file_name("../lib/mono/4.5");
            let libraries = FORMS_LIBRARIES.map(|name| folder.join(format!("{name}.dll")));
            return dotnet.compile(project, sources, &libraries, &more);
        }
        let libraries =
            if forms { "-r:System.Windows.Forms,System.Drawing,System.Data" } else { "-r:System" };
        let flags =
            "-warn:0 -debug -langversion:latest -codepage:utf8 -out:../out/game.exe".split(' ');
        let arguments = tool::arguments(flags.chain([libraries]).chain(more), sources);
        tool::run(
            &project.command(&mcs, arguments, &project.root, std::slice::from_ref(&mono)),
            tool::USUAL_MINUTES,
        )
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
    // With --debug, a crash names its file and line.
    let arguments =
        ["--debug".into()].into_iter().chain(start).chain([project.out.join("game.exe")]);
    let program = project.command(&mono, arguments, &project.entry_folder(), &[]);
    let program = program.with_variable("MONO_DISABLE_SHARED_AREA", "1");
    Ok(if forms { program.with_variable("TTT_LOOPBACK", "1") } else { program })
}

fn errors(unbuilt: &Unbuilt) -> usize {
    if let Unbuilt::Errors(words) = unbuilt { words.matches("error CS").count() } else { 0 }
}

/// Has a Windows Forms program tell the starter what it paints, and ask the starter for a restart.
fn for_the_starter(source: &str) -> String {
    let source = source.replace("Application.Restart()", "TttStart.Restart()");
    probe::note_drawn_text(&source, &["DrawString"], "TttProbe.Drawn")
}

/// Builds the program that runs a Windows Forms program with a probe, and as it would on Windows.
fn forms_starter(project: &Project, mcs: &Path, mono: &Path) -> Result<PathBuf, Unbuilt> {
    fs::write(project.out.join("Start.cs"), include_str!("Start.cs"))?;
    fs::write(project.out.join(probe::FORMS.0), probe::FORMS.1)?;
    let arguments =
        ["-r:System.Windows.Forms,System.Drawing", "-out:start.exe", "Start.cs", probe::FORMS.0];
    tool::run(&project.command(mcs, arguments, &project.out, &[mono.to_owned()]), 1)?;
    Ok(project.out.join("start.exe"))
}

/// Compiles the `.resx` files that hold anything, and returns the flags that embed them.
fn resources(project: &Project) -> Result<Vec<String>, Unbuilt> {
    let mut flags = Vec::new();
    for file in files::list(&project.root).filter(|file| files::has_extension(file, &["resx"])) {
        let xml = fs::read_to_string(project.root.join(&file)).unwrap_or_default();
        let code = ["Designer.cs", "cs"].map(|ending| file.with_extension(ending));
        let owner = project.sources().find(|source| code.contains(&source.path));
        // Visual Studio puts sample entries in a comment at the top of every one.
        let (Some(owner), true) =
            (owner, xml.rsplit("-->").next().is_some_and(|rest| rest.contains("<data ")))
        else {
            continue;
        };
        let namespace = owner.text.lines().find_map(|line| line.trim().strip_prefix("namespace "));
        let namespace =
            namespace.map(|name| name.trim_end_matches([' ', '{', ';']).to_owned() + ".");
        // They go by the name of their form's class, which a student may have changed.
        let class = owner.words().skip_while(|word| *word != "class").nth(1).unwrap_or_default();
        let compiled = format!("../out/{}{class}.resources", namespace.unwrap_or_default());
        let resgen = tool::find(&["resgen"], "C# with pictures", "mono-devel")?;
        let source = Path::new(".").join(&file).display().to_string();
        let arguments = ["/useSourcePath", &source, &compiled];
        tool::run(&project.command(&resgen, arguments, &project.root, &[]), 1)?;
        flags.push(format!("-resource:{compiled}"));
    }
    Ok(flags)
}
