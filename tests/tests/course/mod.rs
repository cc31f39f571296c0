//! The course: what `ttt learn` hands out, and what the starters and worked solutions are graded.

mod basic;
mod games;
mod planted;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use ttt_tests::{Home, Run, binary};

/// Each with a word that only its guides have.
const LANGUAGES: [(&str, &str); 6] = [
    ("rust", "cargo"),
    ("CSharp", "dotnet"),
    ("python", "python3"),
    ("java", "TicTacToe.java"),
    ("cpp", "c++"),
    ("javascript", ".js"),
];

/// A home whose folder `work` has just been written by `ttt learn`.
fn learn(assignment: &str, language: &str) -> Home {
    let home = Home::new();
    let run = home.run(&format!("ttt learn {assignment} work --language {language}"), "");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{run:#?}");
    home
}

/// Runs a compiler's command line in the starter, and asserts that it has nothing to say.
#[track_caller]
fn assert_builds_quietly(home: &Home, line: &str) {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(home.path().join("work")).env_clear().envs(home.environment());
    let run = Run::of(&mut command, "");
    assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (Some(0), "", ""));
}

/// Asserts what `ttt grade` makes of a program: its grade and its exit status.
#[track_caller]
fn assert_graded(mut grader: Command, grade: &str, status: i32) -> Value {
    let run = Run::of(&mut grader, "");
    assert_eq!(run.status, Some(status), "{run:#?}");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(report["grade"], grade, "{report:#}");
    report
}

#[track_caller]
fn assert_example_graded(assignment: &str, example: &str, grade: &str, status: i32) -> Value {
    let home = Home::new();
    let mut grader = home.command(&format!("ttt grade {assignment} --json --"));
    grader.arg(binary(example));
    assert_graded(grader, grade, status)
}

#[test]
fn learn_names_each_file_that_it_writes_and_the_next_step() {
    let home = Home::new();
    let run = home.run("ttt learn Window new/work", "");
    for name in ["README.md", "five-moves.png", "Cargo.toml", "src/main.rs"] {
        let path = Path::new("new/work").join(name);
        assert!(run.out.contains(&format!("Wrote {}\n", path.display())), "{run:#?}");
        assert!(home.path().join(path).is_file());
    }
    assert!(run.last_line().ends_with("README.md"), "{run:#?}");
    assert!(home.read("new/work/README.md").contains("(five-moves.png)"));
    image::open(home.path().join("new/work/five-moves.png")).unwrap();
}

#[test]
fn a_handout_has_a_hint_for_every_check_in_the_chosen_language() {
    let window = "grid title marks illegal end red flicker";
    let console = "moves wins draw not-a-number range taken";
    for (assignment, checks) in [("window", window), ("console", console)] {
        for (language, ours) in
            LANGUAGES.into_iter().filter(|it| (assignment, it.0) != ("window", "cpp"))
        {
            let handout = learn(assignment, language).read("work/README.md");
            assert!(
                handout.contains(ours) && handout.contains("cargo") == (language == "rust"),
                "{handout}"
            );
            assert!(
                ["Windows", "macOS", "Chromebook"].iter().all(|system| handout.contains(system))
            );
            let (_, hints) = handout.split_once("## Hints").unwrap();
            for check in checks.split(' ') {
                assert!(hints.contains(&format!("`{check}`")), "{language} lacks {check}");
            }
        }
    }
}

#[test]
fn a_handout_follows_from_an_assignment_file() {
    let home = Home::new();
    let assignment = "kind = 'console'\nopponent = 'unbeatable'\n[points]\nwins = 4\ncomputer = 2.5\nsays = 1\n\
                      [says]\ndraw = '(?i)no winner'\n[manual]\nstyle = 5\n[late]\npercent = 10\n\
                      [[command]]\nid = 'unit'\nrun = ['sh', 'test.sh']\nfiles = ['test.sh']\npoints = 3\n";
    home.write("mine.toml", assignment);
    home.write("test.sh", "true");
    assert_eq!(home.run("ttt learn mine.toml work --language python", "").status, Some(0));
    let handout = home.read("work/README.md");
    for words in [
        "against the computer",
        "can never be beaten",
        "after a draw: `no winner`, in any letter case",
        "`sh test.sh`",
        "There are 15.5 points",
        "| `style` | 5 |",
        "loses 10%",
        "### `wins`",
        "### `computer`",
    ] {
        assert!(handout.contains(words), "{words}: {handout}");
    }
    assert!(!handout.contains("`taken`"), "{handout}");
    assert_eq!(
        [home.read("work/assignment.toml"), home.read("work/test.sh")],
        [assignment, "true"]
    );
    home.run("ttt learn window other --language cpp", "")
        .assert_error(2, "no window starter in C++");
}

#[test]
fn a_handout_has_words_that_a_student_can_follow_and_says_what_no_check_looks_at() {
    let handout = |assignment: &str| {
        let home = Home::new();
        home.write("mine.toml", assignment);
        assert_eq!(home.run("ttt learn mine.toml work --language python", "").status, Some(0));
        home.read("work/README.md")
    };
    let patterns = handout(
        "kind = 'window'\ntitle = 'Lab [0-9]{2}'\nto_read = ['Name things well.']\n\
         [points]\ntitle = 1\nsays = 1\n[says]\nwin = '^[XO] wins!?$'",
    );
    for words in [
        "The whole title is `Lab ` and then 2 digits, as in `Lab 23`.",
        "after a win: `O wins!`, `O wins`, `X wins!` or `X wins`",
        "Left to your teacher: Name things well.",
    ] {
        assert!(patterns.contains(words), "{words}: {patterns}");
    }
    let functions =
        handout("kind = 'console'\n[points]\n[[command]]\nid = 'a'\nrun = ['true']\npoints = 1");
    assert!(
        functions.contains("Write the functions") && !functions.contains("for two"),
        "{functions}"
    );

    let home = learn("console", "python");
    home.shell("ttt grade console --report out -- ttt-cli");
    for (file, list) in
        [("work/README.md", "No check looks at"), ("out/index.html", "Left to the teacher")]
    {
        let left = home.read(file).split_once(list).unwrap().1.to_owned();
        assert!(left.contains("X starts") && left.contains("last board"), "{left}");
    }
}

/// Grades a starter and its solution by the assignment file that comes with them.
fn assert_only_the_solution_passes(assignment: &str, language: &str, grades: [&str; 2]) {
    let starter = learn(assignment, language);
    let report =
        assert_graded(starter.command("ttt grade work/assignment.toml work --json"), grades[0], 3);
    let why = report["checks"][0]["why"].as_str().unwrap();
    assert!(why.contains("grid") || why.contains("first move"), "it should build and start: {why}");
    let solution = learn(assignment, &format!("{language} --solution"));
    let report =
        assert_graded(solution.command("ttt grade work/assignment.toml work --json"), grades[1], 0);
    assert_eq!(report["provisional"], false, "{report:#}");
}

#[test]
fn the_rust_console_solution_replaces_its_starter() {
    assert_only_the_solution_passes("console", "rust", ["0/6", "6/6"]);
}

#[test]
#[ignore = "needs Mono, Python, a JDK, g++ and Node"]
fn each_other_console_starter_builds_and_only_its_solution_passes() {
    for (language, _) in &LANGUAGES[1..] {
        assert_only_the_solution_passes("console", language, ["0/6", "6/6"]);
    }
}

#[test]
#[ignore = "needs Xvfb, a window manager, Mono, tkinter, a JDK and Chromium"]
fn each_other_window_starter_builds_and_only_its_solution_passes() {
    for language in ["csharp", "python", "java", "javascript"] {
        assert_only_the_solution_passes("window", language, ["incomplete", "A+"]);
    }
    let solved = learn("window", "rust --solution").read("work/src/main.rs");
    assert_eq!(
        solved,
        include_str!("../../../solutions/window-a-plus.rs"),
        "which is graded as an example"
    );
}

#[test]
fn learn_writes_nothing_when_one_of_its_files_exists() {
    for name in ["README.md", "five-moves.png", "Cargo.toml", "src/main.rs"] {
        let home = Home::new();
        home.write(&format!("work/{name}"), "a week of work");
        home.run("ttt learn window work", "").assert_error(1, &format!("{name}: already exists"));
        assert_eq!(home.read(&format!("work/{name}")), "a week of work");
        assert_eq!(fs::read_dir(home.path().join("work")).unwrap().count(), 1);
    }
}

#[test]
#[cfg(unix)]
fn learn_does_not_write_through_a_link_that_leads_nowhere() {
    let home = Home::new();
    std::os::unix::fs::symlink("elsewhere", home.path().join("Cargo.toml")).unwrap();
    home.run("ttt learn console .", "").assert_error(1, "Cargo.toml: already exists");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn learn_writes_everything_when_nobody_reads_its_output() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = home.command("ttt learn console work").stdout(writer).status().unwrap();
    assert_eq!(status.code(), Some(0));
    assert!(home.path().join("work/src/main.rs").is_file());
}

/// Building the starter's own project would fetch and compile egui again. The example
/// `window-starter` stands in for it, which is fair while both have the same source and eframe.
#[test]
fn the_rust_window_starter_is_the_example_that_the_workspace_builds() {
    let package = |manifest: &Path, name: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["metadata", "--format-version=1", "--no-deps", "--offline", "--manifest-path"]);
        let run = Run::of(cargo.arg(manifest), "");
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
        named(&serde_json::from_str::<Value>(&run.out).unwrap()["packages"], name)
    };
    let home = learn("window", "rust");
    let starter = package(&home.path().join("work/Cargo.toml"), "game");
    let ours = package(&Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml"), "ttt-solutions");

    let source = named(&ours["targets"], "window-starter")["src_path"].take();
    assert_eq!(
        home.read("work/src/main.rs"),
        fs::read_to_string(source.as_str().unwrap()).unwrap()
    );
    assert_eq!(starter["edition"], ours["edition"]);
    let [given, built] = [starter, ours].map(|package| named(&package["dependencies"], "eframe"));
    for field in ["req", "features", "uses_default_features"] {
        assert_eq!(given[field], built[field]);
    }
}

fn named(list: &Value, name: &str) -> Value {
    list.as_array().unwrap().iter().find(|item| item["name"] == name).unwrap().clone()
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn the_rust_window_starter_does_not_pass() {
    let report = assert_example_graded("window", "window-starter", "incomplete", 3);
    assert_eq!(report["checks"][0]["result"], "fail");
}

#[test]
#[ignore = "needs Mono"]
fn the_csharp_starters_build_without_a_warning() {
    assert_builds_quietly(&learn("console", "csharp"), "mcs Program.cs");
    assert_builds_quietly(
        &learn("window", "csharp"),
        "mcs -r:System.Windows.Forms -r:System.Drawing Program.cs",
    );
}

#[test]
fn the_rust_console_starter_builds_and_does_not_pass() {
    let home = learn("console", "rust");
    assert_builds_quietly(&home, "cargo build --quiet --offline");
    assert_graded(home.command("ttt grade console work --json"), "0/6", 3);
    assert!(home.run("ttt grade console work", "").out.contains("Fix next: moves"));
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn each_window_solution_gets_exactly_its_grade() {
    for (example, grade, status) in [
        ("window-c", "C", 3),
        ("window-b", "B", 3),
        ("window-a", "A", 3),
        ("window-a-plus", "A+", 0),
    ] {
        let report = assert_example_graded("window", example, grade, status);
        assert_eq!(report["provisional"], false, "{report:#}");
    }
}

#[test]
fn the_console_solution_gives_each_mistake_its_message_and_the_same_player_another_go() {
    let (huge, overlong) = ("9".repeat(30), "1".repeat(5000));
    let mistakes: [(&[u8], &str); 8] = [
        (b"", "not a number"),
        (b"abc", "not a number"),
        (b"\xff", "not a number"),
        (overlong.as_bytes(), "not a number"),
        (b"9", "off the board"),
        (b"-1", "off the board"),
        (huge.as_bytes(), "off the board"),
        (b"4", "already taken"),
    ];
    for (line, message) in mistakes {
        let run = Home::new().run("console", ["\u{feff} +4 \r\n".as_bytes(), line, b"\n"].concat());
        assert_eq!(run.out.matches(message).count(), 1, "{run:#?}");
        assert_eq!(run.out.matches("O's turn").count(), 2, "{run:#?}");
        assert_eq!(run.last_line(), "The input ended before the game did.");
    }
}

#[test]
#[cfg(unix)]
fn the_console_solution_reports_a_failure_that_it_did_not_expect() {
    let home = Home::new();
    let folder = fs::File::open(home.path()).unwrap();
    let output = home.command("console").stdin(folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"Unknown Error: Is a directory"), "{output:?}");
}
