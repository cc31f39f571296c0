//! One class, from the download to the gradebook and the feedback.

use std::fs::{self, File};
use std::io::{self, Write};

use ttt_tests::Home;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{GOOD, example};

const RUN: &str =
    "ttt grade a.toml --class class.zip --report out --gradebook book.csv --feedback feedback.zip";

/// Four students: Ada is right but late, Bo's result needs a person, Cy misses a line, and Di's does
/// not build.
fn class(names: [&str; 4], gradebook: &str) -> Home {
    let home = Home::new();
    let programs = [
        GOOD.to_owned(),
        GOOD.replace("\"{first} wins.\"", "\"{} hävisi.\", if first == 'X' { 'O' } else { 'X' }"),
        GOOD.replace("[6, 7, 8]", "[0, 1, 2]"),
        "fn main() { <script> }".to_owned(),
    ];
    let mut zip = ZipWriter::new(File::create(home.path().join("class.zip")).unwrap());
    for (name, program) in names.into_iter().zip(programs) {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(program.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    home.write("a.toml", example("points.toml"));
    home.write("book.csv", gradebook);
    home
}

fn feedback(home: &Home) -> Vec<(String, String)> {
    let mut zip = ZipArchive::new(File::open(home.path().join("feedback.zip")).unwrap()).unwrap();
    let page = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().into_owned(), io::read_to_string(file).unwrap())
    };
    let count =
        ZipArchive::new(File::open(home.path().join("feedback.zip")).unwrap()).unwrap().len();
    (0..count).map(page).collect()
}

#[test]
fn a_moodle_class_is_finished_by_decisions_and_stays_the_same_on_a_rerun() {
    let row = |id, name: &str, status: &str, grade: &str, comment: &str| {
        format!("\"Participant {id}\",\"{name}\",{status},{grade},40.00,Yes,{comment}\n")
    };
    let book = |filled: [(&str, &str); 5]| {
        let people = [
            ("Ada Ash", "2 days late"),
            ("Bo Birch", "Submitted"),
            ("Cy Cole", "Submitted"),
            ("Di Dunn", "Submitted"),
            ("Ed Elm", "No submission"),
        ];
        let rows = people
            .into_iter()
            .zip(filled)
            .zip(11..)
            .map(|((who, it), id)| row(id, who.0, who.1, it.0, it.1));
        "Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\"Feedback comments\"\n".to_owned() + &String::from_iter(rows)
    };
    let names = ["Ada Ash_11", "Bo Birch_12", "Cy Cole_13", "Di Dunn_14"]
        .map(|who| format!("{who}_assignsubmission_file/game.rs"));
    let home = class(
        names.each_ref().map(String::as_str),
        &book([("", ""), ("", "Seen."), ("", ""), ("", ""), ("", "")]),
    );

    assert_eq!(home.run(RUN, "").status, Some(3));
    let open = "\u{FEFF}student,item,value,comment\nAda Ash,style,,\nBo Birch,result,,\nBo Birch,style,,\nCy Cole,style,,\nDi Dunn,points,,\n";
    assert_eq!(home.read("out/decisions.csv"), open);
    assert!(home.read("out/index.html").contains("Still open: 4 of 5 grades"));
    assert_eq!(feedback(&home).len(), 3);

    let decided = "student,item,value,comment\nAda Ash,style,5,\"Clear, and <short>\"\nBo Birch,result,pass,\n\
                   12,style,3.5,Name things\nCy Cole,style,4,\nDi Dunn,points,0,=See me\nCy Cole,wins,pass,\nEd Elm,points,0,\n";
    home.write("out/decisions.csv", decided);
    let finish = || {
        assert!(home.run(RUN, "").out.contains("Nothing is left to decide."));
        let read = |name: &str| fs::read(home.path().join(name)).unwrap();
        [
            "out/book-filled.csv",
            "out/grades.csv",
            "out/index.html",
            "out/decisions.csv",
            "feedback.zip",
        ]
        .map(read)
    };
    assert_eq!(finish(), finish());
    let filled = [
        ("36", "\"style: Clear, and &lt;short&gt;\""),
        ("37", "Seen.<br>style: Name things"),
        ("38", ""),
        ("0", "&#61;See me"),
        ("0", ""),
    ];
    assert_eq!(home.read("out/book-filled.csv"), book(filled));
    assert_eq!(home.read("out/decisions.csv"), decided);
    assert!(home.read("out/index.html").contains("The class is done."));
    assert!(!home.path().join("out/grades-earlier-1.csv").exists());

    let pages = feedback(&home);
    assert_eq!(pages[0].0, "Ada Ash_11_assignsubmission_file_feedback.html");
    for words in ["18/20", "takes off 10%", "Clear, and &lt;short&gt;", "game.rs", "enum MoveError"]
    {
        assert!(pages[0].1.contains(words), "{words}");
    }
    assert!(pages[3].1.contains("fn main() { &lt;script&gt; }"));
}

#[test]
fn canvas_gets_feedback_under_the_numbers_of_the_student_and_their_upload() {
    let names = [
        "ashada_LATE_11_901_game.rs",
        "birchbo_12_902_game.rs",
        "team_3_13_903_game.rs",
        "dunndi_14_904_game.rs",
    ];
    let book = "Student,ID,Game (5)\nPoints Possible,,20\n\"Ash, Ada\",11,\n\"Birch, Bo\",12,\n\"Cole, Cy\",13,\n\"Dunn, Di\",14,\n";
    let home = class(names, book);
    home.write("out/decisions.csv", "student,item,value,comment\nAda Ash,late,no,\n");
    assert!(home.run(RUN, "").out.contains("No feedback yet: Dunn, Di needs a person."));
    let names = Vec::from_iter(feedback(&home).into_iter().map(|(name, _)| name));
    assert_eq!(
        names,
        ["ashada_11_901_feedback.rs", "birchbo_12_902_feedback.rs", "team3_13_903_feedback.rs"]
    );
    assert!(home.read("out/book-filled.csv").contains("\"Ash, Ada\",11,15\n"));
    assert!(home.read("out/decisions.csv").contains("\"Birch, Bo\",result,,\n"));
    home.run(&RUN.replace("feedback.zip", "class.zip"), "")
        .assert_error(1, "is not ttt's feedback");
}
