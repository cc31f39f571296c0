//! Assignments from files: their checks, their own tests, and finishing a class.
#![cfg(target_os = "linux")]

mod console;
mod decisions;
mod finishing;
mod native;
mod own_tests;
mod page;
mod weighing;

use serde_json::Value;
use ttt_tests::{Home, Run};

/// A console program that gets 6/6, says the result and needs only rustc.
const GOOD: &str = include_str!("../../../solutions/console.rs");

/// One of the manual's examples, by the name in its first line.
fn example(name: &str) -> &'static str {
    let mut blocks = include_str!("../../../docs/assignments.md").split("```").skip(1).step_by(2);
    let example = blocks.find(|block| block.starts_with(&format!("toml\n# {name}\n")));
    example.unwrap().trim_start_matches("toml\n")
}

/// An assignment with these lines at its top, and a point for each of these checks.
fn assignment(top: &str, checks: &str) -> String {
    checks
        .split(' ')
        .fold(format!("{top}\n[points]\n"), |file, check| format!("{file}{check} = 1\n"))
}

/// Grades what `path` names in a home by an assignment, and gives the line of JSON.
fn grade(home: &Home, assignment: &str, path: &str) -> Value {
    home.write("assignment.toml", assignment);
    let run = Run::of(home.command("ttt grade assignment.toml --json").arg(path), "");
    let graded = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:#?}"));
    assert_eq!(run.status, Some(if unpassed(&graded).is_empty() { 0 } else { 3 }), "{run:#?}");
    graded
}

/// Each check that has not passed, as `end fail`.
fn unpassed(graded: &Value) -> Vec<String> {
    let checks =
        graded["checks"].as_array().unwrap().iter().filter(|check| check["result"] != "pass");
    checks.map(|check| format!("{} {}", check["id"], check["result"]).replace('"', "")).collect()
}

#[track_caller]
fn assert_unpassed(graded: &Value, expected: &[&str]) {
    assert_eq!(unpassed(graded), expected, "{graded:#}");
}
