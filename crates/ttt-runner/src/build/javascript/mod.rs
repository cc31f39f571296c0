//! JavaScript, under Node.

use std::fs;
use std::path::{Path, PathBuf};

use super::project::Project;
use super::tool;
use super::unbuilt::Unbuilt;
use crate::process::Program;

/// Packages are not fetched. These two are how beginners read a line, so they have a stand-in.
const READERS: [&str; 2] = ["prompt-sync", "readline-sync"];

/// Where Node really is.
pub(super) fn installed() -> Result<PathBuf, Unbuilt> {
    let node = tool::find(&["node", "nodejs"], "JavaScript", "nodejs")?;
    Ok(tool::ask(&node, &["-p", "process.execPath"])?.lines().last().unwrap_or_default().into())
}

pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    if ["document.getElement", "document.querySelector"].iter().any(|call| project.mentions(call)) {
        return Err(Unbuilt::NoProgram(
            "it is a web page, which is graded as a window, and needs its HTML file".to_owned(),
        ));
    }
    let node = &installed()?;

    // Node looks for both of these in each folder above a script.
    let above = project.out.with_file_name("");
    let is_module = project.entry.text.lines().any(|line| line.starts_with("import "));
    let kind = if is_module { "module" } else { "commonjs" };
    fs::write(above.join("package.json"), format!(r#"{{"type": "{kind}"}}"#))?;
    for name in READERS {
        let folder = above.join("node_modules").join(name);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("index.js"), include_str!("read_line.js"))?;
    }
    let entry = project.root.join(&project.entry.path);
    tool::run(&project.command(node, [Path::new("--check"), &entry], &project.root, &[]), 1)?;
    Ok(project.command(node, [entry], &project.entry_folder(), &[]))
}
