//! Source code as students hand it in: in a notebook, or with `.txt` added to get it past a filter.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::sources::Language;
use crate::files::has_extension;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Listed(Vec<String>),
}

/// The name under which a file is built.
pub(super) fn proper_name(file: &Path) -> PathBuf {
    let inner = file.with_extension("");
    if has_extension(file, &["ipynb"]) {
        file.with_extension("py")
    } else if has_extension(file, &["txt"]) && Language::of(&inner).is_some() {
        proper_name(&inner)
    } else {
        file.to_owned()
    }
}

/// Why a source could not be taken out of its notebook, if it came in one and that is so.
pub(super) fn damage(source: &Path, code: &str) -> Option<String> {
    let is_still_wrapped =
        source.with_extension("ipynb").exists() && code.trim_start().starts_with('{');
    let cause = is_still_wrapped.then(|| serde_json::from_str::<Notebook>(code).err())??;
    Some(format!("its notebook is damaged ({cause}): save it again from Jupyter, or as a .py file"))
}

/// The program in a file's text. Of a notebook, that is its cells of code, in order.
pub(super) fn code(text: String) -> String {
    let Ok(Notebook { cells }) = serde_json::from_str(&text) else { return text };
    let sources =
        cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| match cell.source {
            Lines::Joined(text) => text,
            Lines::Listed(lines) => lines.concat(),
        });
    // A line such as `%pip install` or `!ls` speaks to the notebook, and is not Python.
    let python =
        |line: &str| format!("{}{line}\n", if line.starts_with(['%', '!']) { "# " } else { "" });
    sources.map(|source| source.lines().map(python).collect::<String>() + "\n").collect()
}
