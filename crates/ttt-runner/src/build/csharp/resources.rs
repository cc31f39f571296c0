//! The pictures and texts that a project of Visual Studio's builds into its program.

use std::fs;
use std::path::{Path, PathBuf};

use crate::build::project::Project;
use crate::build::sources::{Language, read_text};
use crate::build::tool;
use crate::build::unbuilt::Unbuilt;
use crate::files;

/// Compiles the `.resx` files that hold anything, and returns the flags that embed every resource.
pub(in crate::build) fn flags(project: &Project) -> Result<Vec<String>, Unbuilt> {
    let root_namespace = root_namespace(project);
    let mut flags = embedded(project, root_namespace.as_deref());
    for file in files::list(&project.root).filter(|file| files::has_extension(file, &["resx"])) {
        let xml = fs::read_to_string(project.root.join(&file)).unwrap_or_default();
        let code =
            ["Designer.cs", "cs", "Designer.vb", "vb"].map(|ending| file.with_extension(ending));
        let owner = project.sources().find(|source| code.contains(&source.path));
        // Visual Studio puts sample entries in a comment at the top of every one.
        let (Some(owner), true) =
            (owner, xml.rsplit("-->").next().is_some_and(|rest| rest.contains("<data ")))
        else {
            continue;
        };
        let namespace = owner
            .text
            .lines()
            .find_map(|line| line.trim().strip_prefix("namespace "))
            .or(root_namespace.as_deref().filter(|_| owner.language == Language::VisualBasic));
        let namespace =
            namespace.map(|name| name.trim_end_matches([' ', '{', ';']).to_owned() + ".");
        // They go by the name of their form's class, which a student may have changed.
        let keywords: &[&str] =
            if owner.language == Language::CSharp { &["class"] } else { &["Class", "Module"] };
        let class =
            owner.words().skip_while(|word| !keywords.contains(word)).nth(1).unwrap_or_default();
        let compiled = format!("../out/{}{class}.resources", namespace.unwrap_or_default());
        let resgen = tool::find(&["resgen"], "a form with pictures", "mono-devel")?;
        let source = Path::new(".").join(&file).display().to_string();
        let arguments = ["/useSourcePath", &source, &compiled];
        tool::run(&project.command(&resgen, arguments, &project.root, &[]), 1)?;
        flags.push(format!("-resource:{compiled}"));
    }
    Ok(flags)
}

/// The flags for the other files that the project file lists as embedded.
fn embedded(project: &Project, root_namespace: Option<&str>) -> Vec<String> {
    let Some((file, xml)) = project_file(project) else { return Vec::new() };
    let listed =
        xml.split("<EmbeddedResource Include=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let flag = |written: &str| {
        let path = file.with_file_name(written.replace('\\', "/"));
        let is_plain = files::list(&project.root).any(|own| own == path)
            && !files::has_extension(&path, &["resx"]);
        let name = format!("{}.{}", root_namespace?, written.replace('\\', "."));
        (is_plain && !written.contains(','))
            .then(|| format!("-resource:./{},{name}", path.display()))
    };
    listed.filter_map(flag).collect()
}

/// The namespace that a project's resources are named by. In Visual Basic it also holds every class.
pub(in crate::build) fn root_namespace(project: &Project) -> Option<String> {
    let (file, xml) = project_file(project).unwrap_or_default();
    let stated = xml.split("<RootNamespace>").nth(1).and_then(|rest| rest.split('<').next());
    let used = project
        .sources()
        .find_map(|it| it.text.split("MainForm = Global.").nth(1)?.split('.').next());
    let name = stated.or(used).or(file.file_stem().and_then(|stem| stem.to_str()))?;
    Some(name.replace(|c: char| !c.is_alphanumeric() && c != '.', "_"))
        .filter(|name| !name.is_empty())
}

/// Its path from the root, and its text.
fn project_file(project: &Project) -> Option<(PathBuf, String)> {
    let folder = project.folder_with("csproj").or(project.folder_with("vbproj"))?;
    let is_it = |file: &PathBuf| {
        file.parent() == Some(folder) && files::has_extension(file, &["csproj", "vbproj"])
    };
    let file = files::list(&project.root).find(is_it)?;
    read_text(&project.root.join(&file)).map(|xml| (file, xml))
}
