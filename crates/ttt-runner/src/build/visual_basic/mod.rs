//! Visual Basic, with dotnet's compiler. A console program runs on dotnet, and Windows Forms on Mono.
//!
//! Mono has no library for the language, so a form gets dotnet's. `StandIns.vb` adds the part of it
//! that dotnet has only on Windows.

use std::fs;
use std::path::Path;

use super::csharp::dotnet::{Compiler, Dotnet};
use super::csharp::mono::{self, Mono};
use super::csharp::resources;
use super::project::Project;
use super::sources::Source;
use super::unbuilt::{Unbuilt, first_error};
use crate::process::Program;

const LIBRARY: &str = "Microsoft.VisualBasic.Core.dll";
const IMPORTS: &str = "-imports:Microsoft.VisualBasic,System,System.Collections,System.Collections.Generic,\
                       System.Diagnostics,System.Linq,System.Threading.Tasks";
const FORMS_IMPORTS: &str = "-imports:System.Data,System.Drawing,System.Windows.Forms";
/// dotnet's library asks for these by name. Each is given Mono's index of all its types.
const ASKED_FOR: &str = "Collections Collections.NonGeneric ComponentModel.Primitives Linq Linq.Expressions \
                         ObjectModel Runtime Runtime.InteropServices Text.RegularExpressions Threading Threading.Thread";

pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    let dotnet = Dotnet::find().ok_or(Unbuilt::Trouble(
        "grading Visual Basic needs dotnet: install its SDK (the package dotnet-sdk)".to_owned(),
    ))?;
    if project.mentions("System.Windows.Controls") || project.mentions("RoutedEventArgs") {
        return Err(Unbuilt::only_on_windows("WPF"));
    }
    let library = dotnet.runtime.join(LIBRARY);
    let mut flags = vec![IMPORTS.to_owned(), format!("-vbruntime:{}", library.display())];
    flags.extend(resources::root_namespace(project).map(|name| format!("-rootnamespace:{name}")));
    let has_forms = ["Windows.Forms", "Inherits Form"].iter().any(|sign| project.mentions(sign));
    let built = project.attempt(|sources| match has_forms {
        true => with_forms(project, sources, &dotnet, &library, flags.clone()),
        false => {
            // What Visual Studio writes for a project's settings needs libraries that only Windows has.
            let is_own = |source: &&Source| !source.path.iter().any(|part| part == "My Project");
            let own = Vec::from_iter(sources.iter().copied().filter(is_own));
            let flags = [&flags[..], &["-define:_MYTYPE=\"Empty\"".to_owned()]].concat();
            dotnet.build(project, Compiler::VisualBasic, &own, &flags)
        }
    });
    built.map_err(doubt)
}

fn with_forms(
    project: &Project,
    sources: &[&Source],
    dotnet: &Dotnet,
    library: &Path,
    mut flags: Vec<String>,
) -> Result<Program, Unbuilt> {
    let mono = Mono::find("Visual Basic")?;
    let (mut libraries, facades) = (mono.libraries()?, mono.folder()?.join("Facades"));
    if !facades.is_dir() {
        return Err(Unbuilt::Trouble(
            "grading Visual Basic's forms needs mono-devel: install it".to_owned(),
        ));
    }
    libraries
        .extend(["System.Runtime.dll", "System.Collections.dll"].map(|name| facades.join(name)));
    let start = mono.forms_starter(project)?;
    for source in sources {
        fs::write(project.root.join(&source.path), mono::for_the_starter(&source.text))?;
    }
    fs::write(project.out.join("StandIns.vb"), include_str!("StandIns.vb"))?;
    let kind = if project.entry.declares_sub_main() {
        "WindowsFormsWithCustomSubMain"
    } else {
        "WindowsForms"
    };
    flags.push(format!("-define:_MYTYPE=\"{kind}\""));
    flags.extend(
        ["-target:winexe", FORMS_IMPORTS, "-r:../out/start.exe", "../out/StandIns.vb"]
            .map(str::to_owned),
    );
    flags.extend(resources::flags(project)?);
    dotnet.compile(project, Compiler::VisualBasic, sources, &libraries, &flags)?;

    // These come last, or the starter's own build would take them for Mono's.
    let beside = project.out.join("library");
    fs::create_dir_all(&beside)?;
    fs::copy(library, beside.join(LIBRARY))?;
    for name in ASKED_FOR.split_whitespace() {
        fs::copy(facades.join("netstandard.dll"), beside.join(format!("System.{name}.dll")))?;
    }
    Ok(mono.program(project, Some(start)).with_variable("MONO_PATH", beside))
}

/// Only part of the library is here, so a name that is missing from it may be right on Windows.
fn doubt(unbuilt: Unbuilt) -> Unbuilt {
    let may_be_ours = |error: &str| {
        ["BC30002", "BC30456", "BC30652", "BC30451"].iter().any(|code| error.contains(code))
            && ["Microsoft.", "My.", "'My", "Computer", "System.", "StandIns"]
                .iter()
                .any(|name| error.contains(name))
    };
    match unbuilt {
        Unbuilt::Errors(words) if may_be_ours(first_error(&words)) => Unbuilt::Doubtful {
            words,
            caveat: "it may use a part of Visual Basic that only Windows has".to_owned(),
        },
        other => other,
    }
}
