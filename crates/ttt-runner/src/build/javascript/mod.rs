//! JavaScript, under Node.

use std::fs;
use std::path::{Path, PathBuf};

use super::project::Project;
use super::tool;
use super::unbuilt::Unbuilt;
use crate::process::{Program, find_tools};

/// Packages are not fetched. These two are how beginners read a line, so they have a stand-in.
const READERS: [&str; 2] = ["prompt-sync", "readline-sync"];
/// An older Node fails on what every tutorial now teaches, sometimes only in the middle of a game.
const OLDEST_NODE: u32 = 18;

/// Where the first Node that is new enough really is.
pub(super) fn installed() -> Result<PathBuf, Unbuilt> {
    const NAMES: [&str; 2] = ["node", "nodejs"];
    tool::find(&NAMES, "JavaScript", "nodejs")?;
    for node in NAMES.into_iter().flat_map(find_tools) {
        let ask = |question: &[&str]| {
            tool::ask(&node, question).map(|it| it.lines().last().unwrap_or_default().to_owned())
        };
        let version = ask(&["--version"])?;
        let major = version.split(['v', '.']).nth(1).and_then(|major| major.parse().ok());
        if major >= Some(OLDEST_NODE) {
            return Ok(ask(&["-p", "process.execPath"])?.into());
        }
    }
    Err(Unbuilt::Trouble(format!(
        "grading JavaScript needs Node {OLDEST_NODE} or later, and this machine's is older: install a current one"
    )))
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
    let seed = project.out.join("seed.cjs");
    fs::write(&seed, include_str!("seed.js"))?;
    Ok(project.command(node, [Path::new("--require"), &seed, &entry], &project.entry_folder(), &[]))
}
