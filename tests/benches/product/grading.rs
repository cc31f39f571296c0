//! The grader, on the correct programs that its tests use, building included.

use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use ttt_tests::{Home, binary};

use crate::{median, peak_megabytes, seconds};

/// A file's name, how a comment starts in it, and its content.
type Source = (&'static str, &'static str, &'static str);

const CONSOLES: [Source; 5] = [
    ("game.c", "//", include_str!("../../tests/grade_console/fixtures/game.c")),
    ("game.py", "#", include_str!("../../tests/grade_console/fixtures/game.py")),
    ("Game.cs", "//", include_str!("../../tests/grade_console/fixtures/Game.cs")),
    ("Game.java", "//", include_str!("../../tests/grade_console/fixtures/Game.java")),
    ("game.rs", "//", include_str!("../../../solutions/console.rs")),
];
const WINDOWS: [Source; 2] = [
    ("Painted.cs", "//", include_str!("../../tests/grade_window/fixtures/Painted.cs")),
    ("buttons.py", "#", include_str!("../../tests/grade_window/fixtures/buttons.py")),
];

pub(crate) fn consoles() {
    CONSOLES.into_iter().for_each(|source| one("console", source));
}

pub(crate) fn windows() {
    WINDOWS.into_iter().for_each(|source| one("window", source));
    time(&Home::new(), "ttt-gui", &format!("window -- {} --tier a+", binary("ttt-gui").display()));
    let home = Home::new();
    home.run("ttt learn window . --language javascript --solution", "");
    time(&home, "a web page", "window");
}

pub(crate) fn other_games() {
    for game in ["memory", "catch"] {
        for language in ["python", "csharp", "java", "javascript"] {
            let home = Home::new();
            home.run(&format!("ttt learn {game} . --language {language} --solution"), "");
            time(&home, &format!("{game} in {language}"), game);
        }
        let own = format!("{game} -- {} {game} --tier a+", binary("ttt-gui").display());
        time(&Home::new(), &format!("{game} in ttt-gui"), &own);
    }
}

pub(crate) fn classes() {
    for (assignment, sources, sizes) in
        [("console", &CONSOLES[..], [25, 100]), ("window", &WINDOWS[..], [10, 30])]
    {
        for size in sizes {
            class(assignment, sources, size);
        }
    }
}

fn one(assignment: &str, (name, _, content): Source) {
    let home = Home::new();
    home.write(name, content);
    time(&home, name, assignment);
}

fn time(home: &Home, name: &str, arguments: &str) {
    let time =
        seconds(|| assert_eq!(home.run(&format!("ttt grade {arguments}"), "").status, Some(0)));
    println!("  {name}: {time:.1} s");
}

fn class(assignment: &str, sources: &[Source], size: usize) {
    let home = Home::new();
    for (student, (name, comment, content)) in sources.iter().cycle().take(size).enumerate() {
        // No two are the same, or the grader would remember the grade.
        home.write(&format!("class/{student}/{name}"), format!("{content}\n{comment} {student}\n"));
    }
    let (time, memory) =
        measure(&home, &format!("{assignment} --class class --jobs 2 --report out"));
    println!(
        "  {size} of {assignment}: {time:.0} s, {:.2} s each; the grader held {memory:.0} MB",
        time / size as f64
    );
}

/// A rerun of a Canvas class in which every result is remembered, with four decisions a student,
/// the report, the gradebook and the feedback.
pub(crate) fn reruns() {
    const ITEMS: [&str; 4] = ["style", "names", "tests", "comments"];
    for size in [300, 3000] {
        let (home, (name, _, content)) = (Home::new(), CONSOLES[0]);
        let manual = String::from_iter(ITEMS.map(|item| format!("{item} = 5\n")));
        home.write(
            "a.toml",
            format!("kind = 'console'\n[points]\nmoves = 5\nwins = 5\n[manual]\n{manual}"),
        );
        let mut book = "Student,ID,Section,Lab (7)\nPoints Possible,,,20\n".to_owned();
        let mut decisions = "student,item,value,comment\n".to_owned();
        for id in 1..=size {
            // The programs are all the same, so the first run plays only one.
            home.write(&format!("class/last{id}first_{id}_{}_{name}", 90_000 + id), content);
            book += &format!("\"Last{id}, First\",{id},A,\n");
            decisions.extend(ITEMS.map(|item| format!("First Last{id},{item},4,Well done\n")));
        }
        home.write("book.csv", book);
        home.write("out/decisions.csv", decisions);
        let arguments = "a.toml --class class --jobs 2 --report out --gradebook book.csv --feedback feedback.zip";
        measure(&home, arguments);
        let (times, memories) = (0..5).map(|_| measure(&home, arguments)).unzip();
        let (time, memory) = (median(times), median(memories));
        println!(
            "  {size} students: {time:.2} s, {:.2} ms each; the grader held {memory:.0} MB",
            1000.0 * time / f64::from(size)
        );
    }
}

/// The seconds that a class takes in which everyone passes, and the grader's own peak of megabytes.
fn measure(home: &Home, arguments: &str) -> (f64, f64) {
    let mut command = home.command(&format!("ttt grade {arguments}"));
    let (start, mut grader) =
        (Instant::now(), command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    let mut memory = 0.0;
    while grader.try_wait().unwrap().is_none() {
        memory = peak_megabytes(grader.id()).unwrap_or(memory);
        sleep(Duration::from_millis(5));
    }
    assert!(grader.wait().unwrap().success(), "{}", home.read("out/grades.csv"));
    (start.elapsed().as_secs_f64(), memory)
}
