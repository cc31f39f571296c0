//! Programs and classes that are easy to grade wrongly. Each stands for a kind.
//!
//! A program's first line gives its right result.
#![cfg(target_os = "linux")]

mod chance;
mod classes;
mod programs;
mod verdicts;

use std::path::Path;

use serde_json::Value;
use ttt_tests::Home;

/// A home folder that holds a copy of one case: the file, or what is in the folder.
fn home_with(case: &str) -> Home {
    let (home, path) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(case));
    let from = if path.is_dir() { path.join(".") } else { path };
    assert_eq!(home.shell(&format!("cp -R '{}' .", from.display())).status, Some(0), "{case}");
    home
}

/// A check's result as one character.
fn sign(check: &Value) -> char {
    match check["result"].as_str().unwrap() {
        "pass" => '+',
        "fail" => '-',
        "review" => '?',
        _ => '.',
    }
}
