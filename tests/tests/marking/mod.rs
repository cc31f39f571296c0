//! `--mark`, and the similarity of a class's work.
#![cfg(target_os = "linux")]

mod browser;
mod saving;
mod similar;

use std::fs::File;
use std::io::{self, Write};

use ttt_tests::Home;
use ttt_tests::rooms::Program;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const GOOD: &str = include_str!("../../../solutions/console.rs");
const GRADE: &str = "ttt grade a.toml --class class.zip --report out --gradebook book.csv --feedback feedback.zip --jobs 1";
const ASSIGNMENT: &str = "kind = 'console'\npartial = true\n[points]\nmoves = 4\nwins = 8\nresult = 3\n\
    [manual.style]\npoints = 5\nabout = 'Short functions with <plain> names.'\n";

/// A program whose last words need a person. The comment makes it another file.
fn in_finnish(comment: &str) -> String {
    GOOD.replace("\"{first} wins.\"", "\"{} hävisi.\", if first == 'X' { 'O' } else { 'X' }")
        + "// "
        + comment
}

/// A Canvas class that has been graded once. Its students are `Pupil01, A` and so on, with IDs from 101.
fn class(programs: &[String]) -> Home {
    let home = Home::new();
    let mut book = "Student,ID,Game (5)\nPoints Possible,,20\n".to_owned();
    let mut zip = ZipWriter::new(File::create(home.path().join("class.zip")).unwrap());
    for (program, number) in programs.iter().zip(1..) {
        let id = 100 + number;
        zip.start_file(
            format!("pupil{number:02}a_{id}_9{id}_game.rs"),
            SimpleFileOptions::default(),
        )
        .unwrap();
        zip.write_all(program.as_bytes()).unwrap();
        book += &format!("\"Pupil{number:02}, A\",{id},\n");
    }
    zip.finish().unwrap();
    home.write("a.toml", ASSIGNMENT);
    home.write("book.csv", book);
    assert!(home.run(GRADE, "").out.contains("for a person to look at"));
    home
}

/// The server, and its link.
fn mark(home: &Home) -> (Program, String) {
    let server = Program::start(home, &format!("{GRADE} --mark"));
    let link = server.later_link();
    (server, link)
}

/// Each student's mark in the filled gradebook.
fn marks(home: &Home) -> Vec<String> {
    home.read("out/book-filled.csv")
        .lines()
        .skip(2)
        .map(|line| line.rsplit(',').next().unwrap().to_owned())
        .collect()
}

fn feedback(home: &Home, number: usize) -> String {
    let mut zip = ZipArchive::new(File::open(home.path().join("feedback.zip")).unwrap()).unwrap();
    io::read_to_string(
        zip.by_name(&format!("pupil{number:02}a_{0}_9{0}_feedback.rs", 100 + number)).unwrap(),
    )
    .unwrap()
}
