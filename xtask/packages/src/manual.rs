//! The manual, as a package has it.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;
use xtask::{Result, root};

use crate::files::{copy, copy_folder};

/// Writes all of it into a folder, or only the pages for players.
pub(crate) fn write(folder: &Path, is_whole: bool) -> Result {
    let docs = root().join("docs");
    let (from, pages) = match is_whole {
        true => (root(), &["README.md", "CHANGELOG.md"][..]),
        false => (docs.clone(), &["playing.md", "formats.md", "languages.md"][..]),
    };
    pages.iter().try_for_each(|page| copy(&from.join(page), &folder.join(page)))?;
    if is_whole {
        copy_folder(&docs, &folder.join("docs"))?;
    }
    for entry in WalkDir::new(folder) {
        let page = entry?.into_path();
        if page.extension().is_some_and(|it| it == "md") {
            let exists = |file: &str| page.with_file_name(file).exists();
            fs::write(&page, with_working_links(&fs::read_to_string(&page)?, exists))?;
        }
    }
    Ok(())
}

/// A package has no source code, so of a link into that only the words are kept.
fn with_working_links(page: &str, exists: impl Fn(&str) -> bool) -> String {
    let mut parts = page.split("](");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let file = part.split([')', '#']).next().unwrap_or_default();
        match text.rfind('[').zip(part.split_once(')')) {
            Some((bracket, (_, rest))) if !file.starts_with("http") && !exists(file) => {
                text.remove(bracket);
                text += rest;
            }
            _ => text = text + "](" + part,
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_that_would_lead_nowhere_become_words() {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), true).unwrap();
        let read = |page| fs::read_to_string(folder.path().join(page)).unwrap();
        let readme = read("README.md");
        assert!(readme.contains("](docs/images/window.png)") && readme.contains("is MIT."));
        assert!(read("docs/rooms.md").contains("[a server](#for-a-class)"));
        assert!(!read("docs/architecture.md").contains("](../crates"));
    }
}
