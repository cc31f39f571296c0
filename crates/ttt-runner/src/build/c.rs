//! C and C++.

use std::fs;

use super::project::Project;
use super::sources::{Language, Source};
use super::unbuilt::{Unbuilt, first_error};
use super::{tool, windows};
use crate::process::Program;

const FLAGS: &str =
    "-w -fpermissive -I . -I include -idirafter ../out -include ../out/always.h -o ../out/game";

pub(super) fn build(project: &Project) -> Result<Program, Unbuilt> {
    let (compiler, dialect) = match project.entry.language {
        Language::C => (tool::find(&tool::C_COMPILERS, "C", "gcc")?, "-xc -std=gnu17 -fcommon"),
        _ => (tool::find(&["c++", "g++", "clang++"], "C++", "g++")?, "-xc++ -std=gnu++20"),
    };
    windows::write_headers(&project.out, project.sources())?;
    for source in project.sources() {
        fs::write(project.root.join(&source.path), windows::adapt_c(&source.text))?;
    }
    let compile = |more: &str, sources: &[&Source]| {
        let flags = [dialect, FLAGS, more].into_iter().flat_map(str::split_whitespace);
        let mut arguments = tool::arguments(flags, sources);
        arguments.push("-lm".into());
        let command = project.command(&compiler, arguments, &project.root, &tool::linkers());
        tool::run(&command, tool::USUAL_MINUTES)
    };
    // Headers that were not asked for may clash with a student's own names, so they come second.
    let built = project.attempt(|sources| {
        match compile("", sources).or_else(|_| compile("-include ../out/supplied.h", sources)) {
            // C may call a function that no header has declared, and Windows has these.
            Err(Unbuilt::Errors(words)) if words.contains("undefined reference") => {
                compile("-include ../out/conio.h -include ../out/windows.h", sources)
                    .or(Err(Unbuilt::Errors(words)))
            }
            built => built,
        }
    });
    built.map_err(|error| error.blame_machine(|words| missing_library(project, words)))?;
    Ok(project.command(&project.out.join("game"), [""; 0], &project.entry_folder(), &[compiler]))
}

fn missing_library(project: &Project, words: &str) -> Option<String> {
    // The compiler shows the line that it stopped at, with whatever spaces the student typed.
    let includes_library = |text: &str, name: &str| {
        String::from_iter(text.to_lowercase().split_whitespace())
            .contains(&format!("#include<{name}"))
    };
    let lacks_header =
        words.split_once("fatal error").is_some_and(|(_, rest)| includes_library(rest, ""));
    let for_windows = project.sources().any(|source| includes_library(&source.text, "windows.h"))
        && ["not declared", "undeclared", "undefined reference", "unknown type"]
            .iter()
            .any(|sign| words.contains(sign));
    (lacks_header || for_windows).then(|| {
        let error = first_error(words);
        format!("it needs a library that is not here ({error}): build it yourself, and give its command after --")
    })
}
