//! C#, with Mono or dotnet. Only Mono has Windows Forms outside Windows.

mod dotnet;
mod mono;
mod newer;

use self::dotnet::Dotnet;
use super::project::Project;
use super::unbuilt::Unbuilt;
use crate::process::Program;

pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    let forms = project.mentions("Windows.Forms") || project.mentions("Application.Run");
    if project.mentions("System.Windows.Controls") {
        return Err(Unbuilt::Trouble(
            "it uses WPF, which runs only on Windows: grade it there by hand".to_owned(),
        ));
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
        Some(dotnet) => project.attempt(|sources| dotnet.build(project, sources)),
        None => Err(mono::explain(project, error)),
    }
}
