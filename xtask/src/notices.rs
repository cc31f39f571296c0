//! The notices that must go with a program: the licences of the crates and typefaces inside it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::{Result, cargo, run};

/// The name of the file that holds them.
pub const NOTICES: &str = "third-party-notices.txt";

const LICENCE_WORDS: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];
const RULE: &str =
    "================================================================================";

/// The notices for one of some packages that are built together, for a target.
///
/// # Errors
///
/// If cargo fails, or a crate names no licence.
pub fn of(package: &str, built_together: &[&str], target: &str) -> Result<String> {
    let inside = crates_in(package, built_together, target)?;
    let metadata =
        run(&mut cargo(&["metadata", "--format-version", "1", "--filter-platform", target]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut list = String::new();
    // Many crates have the very same text, which then stands once.
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for about in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| about[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if about["source"].is_null() || !inside.contains(&name) {
            continue;
        }
        let authors = about["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        writeln!(list, "{name}: {}", field("license"))?;
        for line in authors.chain([field("repository")]).filter(|line| !line.is_empty()) {
            writeln!(list, "    {line}")?;
        }
        let folder = Path::new(field("manifest_path")).with_file_name("");
        for text in texts(&folder, field("license")).map_err(|cause| format!("{name}: {cause}"))? {
            users.entry(text).or_default().insert(name.clone());
        }
    }
    users.entry(standard_text("MIT")?).or_default().insert("Rust's standard library".to_owned());

    let mut notices = format!(
        "{package} holds the work of others, which is listed here with its licences.\n\n\
         Rust's standard library: MIT OR Apache-2.0\n    The Rust Project Contributors\n{list}"
    );
    for (text, names) in users {
        let names = Vec::from_iter(names).join("\n");
        write!(notices, "\n{RULE}\n{names}\n{RULE}\n\n{text}\n")?;
    }
    Ok(notices)
}

/// Each as `name v1.2.3`. What only runs during the build is not in the program.
fn crates_in(package: &str, built_together: &[&str], target: &str) -> Result<BTreeSet<String>> {
    let mut tree =
        cargo(&["tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"]);
    tree.args(["--target", target])
        .args(built_together.iter().flat_map(|name| ["--package", name]));
    let trees = run(&mut tree)?.replace('\r', "");
    let tree = trees.split("\n\n").find(|tree| tree.starts_with(&format!("{package} v")));
    Ok(tree.ok_or("cargo tree lacks the package")?.lines().map(str::to_owned).collect())
}

/// The crate's own licence files. One that has none at its top gets the standard texts too.
fn texts(folder: &Path, licence: &str) -> Result<Vec<String>> {
    let walk = WalkDir::new(folder).max_depth(3).sort_by_file_name().into_iter().flatten();
    let files: Vec<PathBuf> =
        walk.map(|entry| entry.into_path()).filter(|path| is_licence(path, folder)).collect();
    let mut texts = Vec::new();
    for file in &files {
        texts.push(String::from_utf8_lossy(&fs::read(file)?).replace('\r', "").trim().to_owned());
    }
    // A text of a line or two only points to a file that the crate was published without.
    let is_whole =
        |(file, text): (&PathBuf, &String)| file.parent() == Some(folder) && text.len() > 400;
    if !files.iter().zip(&texts).any(is_whole) {
        for term in spdx::Expression::parse_mode(licence, spdx::ParseMode::LAX)?.requirements() {
            texts
                .push(standard_text(term.req.license.id().ok_or("its licence has no name")?.name)?);
        }
    }
    Ok(texts)
}

fn is_licence(path: &Path, folder: &Path) -> bool {
    let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().to_lowercase();
    let is_of_font = name.starts_with("fonts") && name.ends_with(".txt");
    let is_named_so = LICENCE_WORDS.iter().any(|word| name.contains(word));
    path.is_file()
        && !name.ends_with(".rs")
        && !name.starts_with('.')
        && (is_of_font || is_named_so)
}

fn standard_text(name: &str) -> Result<String> {
    Ok(spdx::license_id(name).ok_or("no such licence")?.text().trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_programs_notices_have_its_own_crates_and_typefaces_and_no_others() {
        let target = crate::host_target().unwrap();
        let [window, terminal] =
            ["ttt-gui", "ttt-tui"].map(|it| of(it, &["ttt-gui", "ttt-tui"], &target).unwrap());
        for words in [
            "\negui v",
            "The Inter Project Authors",
            "UBUNTU FONT LICENCE",
            "Source Foundry",
            "Apache License",
        ] {
            assert!(window.contains(words), "{words}");
        }
        assert!(terminal.contains("\nratatui v") && terminal.contains("The Ratatui Developers"));
        assert!(
            !terminal.contains("\negui v")
                && !terminal.contains("serde_derive")
                && !terminal.contains("ttt-core")
        );
    }
}
