//! The right mark in the right column of Canvas, from one run and one assignment to the next.

use ttt_tests::{Home, Run};

use super::{GOOD, assert_in_order, flawed, unzipped, upload, zip};

const TIERS: &str = "kind = 'console'\n[[tier]]\ngrade = 'B'\npercent = 85\nneeds = ['moves']";
const DECIDED: &str = "student,item,value,comment\nBo Birch,points,0,Copied\n";

/// The marks of Ada, Bo and Cy under `TicTacToe (500)` and `Lab 2 (501)`.
fn export(home: &Home, marks: [&str; 3]) {
    let [ada, bo, cy] = marks;
    home.write(
        "book.csv",
        format!(
            "Student,ID,Section,TicTacToe (500),Lab 2 (501),Current Score\n    Points Possible,,,20.00,20.00,(read only)\n\
             \"Ash, Ada\",101,A,{ada},\n\"Birch, Bo\",102,A,{bo},\n\"Cole, Cy\",103,A,{cy},\n"
        ),
    );
}

fn class() -> Home {
    let home = Home::new();
    home.write("class/ashada_101_9001_game.rs", GOOD);
    home.write("class/birchbo_102_9002_game.rs", flawed());
    export(&home, [","; 3]);
    home
}

fn grade(home: &Home, arguments: &str) -> Run {
    home.run(&format!("ttt grade {arguments} --class class --gradebook book.csv --report out"), "")
}

#[test]
fn a_column_that_has_marks_is_never_chosen_by_a_guess() {
    let home = class();
    export(&home, ["19.00,", "20.00,", ","]);
    for more in ["", "--replace"] {
        grade(&home, &format!("console {more}"))
            .assert_error(1, "TicTacToe (500), which has marks; Lab 2 (501)");
    }
    grade(&home, "console --column lab");
    assert_eq!(
        home.read("out/book-filled.csv"),
        "Student,ID,Section,Lab 2 (501)\n    Points Possible,,,20.00\n\"Ash, Ada\",101,A,20\n\"Birch, Bo\",102,A,16.67\n\"Cole, Cy\",103,A,\n"
    );
    // Cy has no row, so that an excusal given since the export is not erased.
    assert_eq!(
        upload(&home, "out/book-upload.csv"),
        ["Student|ID|Section|Lab 2 (501)", "Ash, Ada|101|A|20", "Birch, Bo|102|A|16.67"]
    );
}

#[test]
fn a_mark_that_was_raised_stays_and_is_listed_unless_it_is_to_be_replaced() {
    let home = class();
    grade(&home, "console");
    export(&home, ["20.00,", "19.00,", ","]);
    home.write("class/colecy_LATE_103_9003_game.rs", GOOD);
    let rerun = grade(&home, "console --feedback f.zip");
    assert!(unzipped(&home, "f.zip").iter().all(|(name, _)| !name.contains("birch")));
    assert!(rerun.out.contains("Kept: Birch, Bo has 19.00, and ttt gives 16.67."), "{rerun:#?}");
    assert!(home.read("out/book-filled.csv").contains("102,A,19.00\n"));
    assert_eq!(upload(&home, "out/book-upload.csv")[1..], ["Cole, Cy|103|A|20"]);
    assert_in_order(
        &home.read("out/index.html"),
        &["The gradebook differs in 1 mark", "Kept: Birch, Bo"],
    );

    export(&home, ["EX,", "19.00,", "20,"]);
    assert!(
        grade(&home, "console --replace")
            .out
            .contains("Replaced: Birch, Bo had 19.00, and now has 16.67.")
    );
    assert_eq!(upload(&home, "out/book-upload.csv")[1..], ["Birch, Bo|102|A|16.67"]);
}

#[test]
fn decisions_belong_to_their_assignment_and_another_stops_the_run() {
    let new_work = |home: &Home| {
        home.write("class/ashada_101_9001_game.rs", format!("{GOOD}// Next"));
        home.write("class/birchbo_102_9002_game.rs", format!("{GOOD}// Lab"));
    };
    for (next, change, why) in [
        ("week2/a.toml", (|_| {}) as fn(&Home), "made for ../a.toml, and this is ../week2/a.toml"),
        ("console", |_| {}, "and this is console"),
        ("a.toml --column lab", |_| {}, "the column TicTacToe, and this is Lab 2"),
        ("a.toml", new_work, "few submissions or none"),
    ] {
        let home = class();
        ["a.toml", "week2/a.toml"].iter().for_each(|name| drop(home.write(name, TIERS)));
        home.write("out/decisions.csv", DECIDED);
        grade(&home, "a.toml");
        let written =
            || ["out/book-filled.csv", "out/students/birchbo-102.html"].map(|name| home.read(name));
        let before = written();
        change(&home);
        grade(&home, next).assert_error(1, why);
        assert_eq!(written(), before);
        grade(&home, &format!("{next} --same-assignment"));
        assert_eq!(grade(&home, next).err, "", "{next}");
    }
}

#[test]
fn a_second_assignment_is_known_although_one_file_is_unchanged_and_never_gets_the_firsts_column() {
    for (decided, stop) in [(DECIDED, "another assignment"), ("", "say with --column")] {
        let home = class();
        home.write("class/colecy_103_9003_essay.pdf", "");
        home.write("class/daledi_104_9004_essay.pdf", "First");
        home.write("out/decisions.csv", decided);
        grade(&home, "console");
        home.write("class/ashada_101_9001_game.rs", "// Next");
        home.write("class/birchbo_102_9002_game.rs", "// Lab");
        home.write("class/daledi_104_9004_essay.pdf", "Second");
        grade(&home, "console").assert_error(1, stop);
    }
}

#[test]
fn decisions_that_were_copied_without_their_hidden_file_stop_the_run() {
    let home = class();
    home.write("out/decisions.csv", DECIDED);
    grade(&home, "console");
    home.shell("mv out old && mkdir out && cp -R old/* out");
    grade(&home, "console").assert_error(1, "copy .decisions.csv.versions too");
    assert!(grade(&home, "console --same-assignment").out.contains("Nothing is left to decide."));
}

#[test]
fn a_decision_follows_a_student_whose_name_changes() {
    let home = class();
    home.write("out/decisions.csv", DECIDED);
    grade(&home, "console");
    home.shell("sed -i s/Birch/Beech/ book.csv && mv class/birchbo_102_9002_game.rs class/beechbo_102_9002_game.rs");
    grade(&home, "console");
    assert_eq!(upload(&home, "out/book-upload.csv")[2], "Beech, Bo|102|A|0");
}

#[test]
fn a_course_folder_can_be_moved_with_its_decisions() {
    let home = class();
    home.write("a.toml", TIERS);
    home.write("out/decisions.csv", DECIDED);
    grade(&home, "a.toml");
    let moved = home.shell("mkdir new && mv a.toml out class book.csv new && ttt grade new/a.toml --class new/class --gradebook new/book.csv --report new/out");
    assert!(
        moved.out.contains("Nothing is left to decide.")
            && home.read("new/out/book-filled.csv").contains("102,A,0\n")
    );
}

#[test]
fn a_bare_number_that_could_be_points_or_a_percentage_gets_a_message() {
    let home = class();
    home.write("a.toml", TIERS);
    let decide = |assignment: &str, value: &str| {
        home.write(
            "out/decisions.csv",
            format!("student,item,value,comment\nBo Birch,points,{value},\n"),
        );
        grade(&home, &format!("{assignment} --same-assignment"))
    };
    decide("a.toml", "17")
        .assert_error(1, "give 17/20 for points in the gradebook, or 17% for a percentage");
    for (value, entered) in
        [("17/20", "17"), ("85%", "17"), ("b", "17"), ("85", "17"), ("17%", "3.4"), ("0", "0")]
    {
        decide("a.toml", value);
        assert_eq!(
            upload(&home, "out/book-upload.csv")[2],
            format!("Birch, Bo|102|A|{entered}"),
            "{value}"
        );
    }
    // Out of six, 13/20 is 3.9, and 13.3/20 is no round number.
    decide("console", "");
    decide("console", "13.33/20");
    assert_eq!(upload(&home, "out/book-upload.csv")[2], "Birch, Bo|102|A|13.33");
}

#[test]
fn canvas_shows_feedback_under_the_students_own_name_so_it_is_a_file_of_that_kind() {
    let home = class();
    home.write("class/colecy_103_9003_work.zip", zip(&[("game.rs", GOOD.as_bytes())]));
    home.write("class/daledi_104_9004_essay.pdf", "");
    home.write("class/elmed_105_9005_game.py", "");
    home.write("out/decisions.csv", "student,item,value,comment\nBo Birch,wins,,\"Bottom row\nagain\"\n104,points,1,\n105,points,1,\n");
    let run = grade(&home, "console --feedback f.zip");
    let files = unzipped(&home, "f.zip");
    let names = Vec::from_iter(files.iter().map(|(name, _)| name.as_str()));
    assert_eq!(
        names,
        [
            "ashada_101_9001_feedback.rs",
            "birchbo_102_9002_feedback.rs",
            "colecy_103_9003_feedback.zip",
            "daledi-104.html",
            "elmed_105_9005_feedback.py"
        ]
    );
    assert!(run.out.contains("Hand over daledi-104.html yourself"), "{run:#?}");
    for (index, margin) in [(1, "//"), (4, "#")] {
        assert!(ttt_text::decode(&files[index].1).lines().all(|line| line.starts_with(margin)));
    }
    assert_in_order(
        &ttt_text::decode(&files[1].1),
        &["Grade: 5/6", "// wins: Bottom row\n// again", "fail", "Moves:", "Hint:"],
    );
    home.write("inner.zip", &files[2].1);
    assert_eq!(unzipped(&home, "inner.zip")[0].0, "feedback.html");
}

#[test]
fn the_report_ends_with_canvass_steps_and_tells_of_its_own_late_policy() {
    let home = class();
    home.write("late.toml", format!("{TIERS}\n[late]\npercent = 10"));
    for (assignment, late) in
        [("late.toml", "Canvas would deduct again"), ("console", "Canvas will deduct it")]
    {
        let run = grade(&home, &format!("{assignment} --column tic --feedback f.zip"));
        let steps = [
            "To upload to Canvas",
            "Late Policies",
            late,
            "export again",
            "Import",
            "out/book-upload.csv",
            "Re-Upload Submissions",
            "f.zip",
        ];
        assert_in_order(&run.out, &steps);
        assert_in_order(&home.read("out/index.html"), &steps);
        assert!(home.read("out/index.html").ends_with("</li></ol></main></body></html>\n"));
    }
}
