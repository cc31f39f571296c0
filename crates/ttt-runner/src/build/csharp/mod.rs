//! C#, with Mono or dotnet. Only Mono has Windows Forms outside Windows.

pub(super) mod dotnet;
pub(super) mod mono;
mod newer;
pub(super) mod resources;

use std::fs;

use self::dotnet::{Compiler, Dotnet};
use super::project::Project;
use super::unbuilt::Unbuilt;
use crate::process::Program;

const USINGS: &str = "global using System; global using System.IO; global using System.Linq; \
    global using System.Collections.Generic; global using System.Threading; global using System.Threading.Tasks;";

pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    let forms = project.mentions("Windows.Forms") || project.mentions("Application.Run");
    if project.mentions("System.Windows.Controls") {
        return Err(Unbuilt::only_on_windows("WPF"));
    }
    // Mono builds and starts sooner, so dotnet gets only what Mono cannot build.
    let error = match project.attempt(|sources| mono::build(project, sources, forms, None)) {
        Ok(program) => return Ok(program),
        Err(error) => error,
    };
    match Dotnet::find() {
        Some(dotnet) if forms => {
            project.attempt(|sources| mono::build(project, sources, forms, Some(&dotnet)))
        }
        Some(dotnet) => {
            fs::write(project.out.join("Usings.cs"), USINGS)?;
            let flags = ["../out/Usings.cs".to_owned()];
            project.attempt(|sources| dotnet.build(project, Compiler::CSharp, sources, &flags))
        }
        None => Err(mono::explain(project, error)),
    }
}
