use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use ttt_tests::{Home, wait_for};

use super::{BROKEN, GOOD, flawed, grades, json_lines, zip};

const GRADE: &str = "ttt grade console --json --class";

#[test]
fn a_canvas_download_gives_everyone_a_row_and_a_page() {
    let (good, flawed) = (GOOD.as_bytes(), flawed());
    let project = zip(&[
        ("p/game.rs", good),
        ("__MACOSX/p/._game.rs", b"\0"),
        ("p/obj/main.rs", BROKEN.as_bytes()),
    ]);
    let home = Home::new();
    home.write(
        "submissions.zip",
        zip(&[
            ("again_11_902_game-1.rs", good),
            ("again_11_901_game.rs", BROKEN.as_bytes()),
            ("broken_12_903_game.rs", BROKEN.as_bytes()),
            ("late_LATE_13_904_my game.rs", flawed.as_bytes()),
            ("nested_14_905_outer.zip", &zip(&[("inner.zip", &project)])),
            ("pdf_15_906_essay.pdf", b"%PDF-1.4"),
            ("renamed_16_908_b.rs", good),
            ("renamed_16_907_a.rs", (flawed.clone() + "// longer").as_bytes()),
            ("torn_17_909_game.zip", &project[..90]),
            ("__MACOSX/._again_11_901_game.rs", b"\0"),
        ]),
    );
    let run = home.run(&format!("{GRADE} submissions.zip --report out"), "");
    let expected = [
        "again 6/6",
        "broken 0/6?",
        "late 5/6",
        "nested 6/6",
        "pdf 0/6?",
        "renamed 6/6?",
        "torn 0/6?",
    ];
    assert_eq!((grades(&run), run.status), (expected.map(String::from).to_vec(), Some(3)));

    let index = home.read("out/index.html");
    let at = |words| index.find(words).expect(words);
    assert!(
        at("Need a person") < at("students/pdf-15.html#moves")
            && at("students/pdf-15.html") < at("<h2>Grades")
    );
    assert!(at("failed most often") < at("students/late-13.html#wins"));
    assert!(home.read("out/students/broken-12.html").contains("mismatched types"));
    assert!(home.read("out/grades.csv").contains("late,13,5/6,83.33,no,yes,pass,fail,pass"));
}

#[test]
fn moodle_and_plain_folders_are_read_with_or_without_a_folder_around_them() {
    let home = Home::new();
    let moodle = [
        "Zoë O'Neil_71_assignsubmission_file_/a.pdf",
        "李 明_72_assignsubmission_file/deep/a.pdf",
        "Al B_73_assignsubmission_file_a.pdf",
    ];
    let plain = ["Zoë O'Neil/a.pdf", "李 明/deep/a.pdf", "Al B.pdf"];
    for (number, names) in [moodle, plain].iter().enumerate() {
        for wrapper in ["", "Course 1/"] {
            let names = names.map(|name| format!("{wrapper}{name}"));
            let folder = format!("class{number}{}", wrapper.len());
            names.iter().for_each(|name| drop(home.write(&format!("{folder}/{name}"), "")));
            home.write("class.zip", zip(&names.each_ref().map(|name| (name.as_str(), &b""[..]))));
            for download in [folder.as_str(), "class.zip"] {
                let run = home.run(&format!("{GRADE} {download}"), "");
                assert_eq!(
                    grades(&run),
                    ["Al B 0/6?", "李 明 0/6?", "Zoë O'Neil 0/6?"],
                    "{names:?}"
                );
            }
        }
    }
    fs::create_dir_all(home.path().join("lone/Nobody")).unwrap();
    assert_eq!(grades(&home.run(&format!("{GRADE} lone"), "")), ["Nobody 0/6?"]);
    home.run(&format!("{GRADE} lone/Nobody"), "").assert_error(1, "no submissions");
    home.write("cut.zip", "PK");
    home.run(&format!("{GRADE} cut.zip"), "").assert_error(1, "download it again");
}

#[test]
fn loose_files_in_one_folder_are_a_class_and_a_guess_among_programs_is_provisional() {
    let home = Home::new();
    home.write("class/hw1/ann.rs", GOOD);
    home.write("class/hw1/bo/one.rs", GOOD);
    home.write("class/hw1/bo/two.rs", flawed() + "// longer");
    assert_eq!(grades(&home.run(&format!("{GRADE} class"), "")), ["ann 6/6", "bo 6/6?"]);
    let alone = home.run("ttt grade console class/hw1/bo", "").out;
    assert!(
        alone.contains("Grade: 6/6 (provisional") && alone.contains("two.rs plays too"),
        "{alone}"
    );
}

#[test]
fn an_archive_that_escapes_or_is_past_a_limit_is_refused_for_that_student_alone() {
    let home = Home::new();
    let outside = home.path().join("escaped.rs").display().to_string();
    let names: Vec<String> = (0..5001).map(|n| format!("{n}.txt")).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    // The size in the table of contents lies 24 bytes into its entry.
    let declaring = |size: u32| {
        let mut bytes = zip(&[("game.rs", &[b' '; 5000])]);
        let entry = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    let cases = [
        ("absolute", zip(&[(&outside, b"")]), "outside its folder"),
        ("climbs", zip(&[("..\\../../escaped.rs", b"")]), "outside its folder"),
        (
            "deep",
            (0..3).fold(zip(&[("a.rs", b"")]), |inner, _| zip(&[("a.zip", &inner)])),
            "limit of 3 deep",
        ),
        ("huge", declaring(3_000_000_000), "limit of 200 MB"),
        ("liar", declaring(10), "game.rs"),
        ("many", zip(&many), "limit of 5000 files"),
    ];
    cases
        .iter()
        .for_each(|(name, content, _)| drop(home.write(&format!("class/{name}.zip"), content)));
    home.write("class/worthy/game.rs", GOOD);
    let lines = json_lines(&home.run(&format!("{GRADE} class"), ""));
    for (line, (name, _, why)) in lines.iter().zip(cases) {
        assert_eq!(
            (&line["student"], &line["checks"][0]["result"]),
            (&name.into(), &"review".into())
        );
        assert!(line["checks"][0]["why"].as_str().unwrap().contains(why), "{line}");
    }
    assert_eq!(
        (&lines[6]["grade"], home.path().join("escaped.rs").exists()),
        (&"6/6".into(), false)
    );
}

#[test]
fn names_stay_text_in_pages_spreadsheets_and_the_terminal() {
    let home = Home::new();
    for name in
        ["=HYPERLINK(1);@x", "<img src=x onerror=alert(1)>", "\x1b[2Jwipe", "index", "INDEX"]
    {
        home.write(&format!("class/{name}/{name}.pdf"), "");
    }
    let run = home.run("ttt grade console --class class --report out", "");
    assert!(run.out.contains("?[2Jwipe") && !run.out.contains('\x1b'));
    assert!(home.read("out/grades.csv").contains("\n'=HYPERLINK(1);'@x,"));
    let pages: Vec<_> = home
        .path()
        .join("out/students")
        .read_dir()
        .unwrap()
        .flatten()
        .map(|page| page.path())
        .collect();
    assert_eq!(pages.len(), 5);
    for page in pages.into_iter().chain([home.path().join("out/index.html")]) {
        assert!(!fs::read_to_string(page).unwrap().contains("<img"));
    }
}

#[test]
fn an_interrupted_run_goes_on_and_only_a_changed_submission_is_graded_again() {
    let home = Home::new();
    home.write("class/a/game.rs", GOOD);
    let gate = home.write("gate/shut", "").with_file_name("open").display().to_string();
    let waits = format!(
        "fn main() -> ExitCode {{ while !std::path::Path::new({gate:?}).exists() {{ std::thread::yield_now() }}"
    );
    home.write("class/b/game.rs", GOOD.replace("fn main() -> ExitCode {", &waits));
    let line = format!("{GRADE} class --jobs 1 --report out --allow-read gate");
    let mut first =
        home.command(&line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_for("a first page", || home.path().join("out/students/a.html").exists().then_some(()));
    Command::new("kill").args(["-INT", &first.id().to_string()]).status().unwrap();
    assert!(!first.wait().unwrap().success());

    home.write("gate/open", "");
    let second = home.run(&line, "");
    assert_eq!(
        (grades(&second), second.status),
        (vec!["a 6/6".to_owned(), "b 6/6".to_owned()], Some(0))
    );
    assert!(second.err.contains("1 unchanged"), "{}", second.err);
    assert!(home.run(&line, "").err.contains("2 unchanged"));
    home.write("class/a/game.rs", flawed());
    assert_eq!(grades(&home.run(&line, "")), ["a 5/6", "b 6/6"]);
}

#[test]
fn a_missing_compiler_leaves_a_row_ungraded_until_it_is_installed() {
    let home = Home::new();
    home.write("class/a/game.rs", GOOD);
    let without = ttt_tests::Run::of(home.command(&format!("{GRADE} class")).env("PATH", ""), "");
    assert_eq!((grades(&without), without.status), (vec!["a ungraded?".to_owned()], Some(1)));
    assert_eq!(grades(&home.run(&format!("{GRADE} class"), "")), ["a 6/6"]);
}

#[test]
fn verdicts_are_the_same_with_one_job_and_with_four_on_a_loaded_machine() {
    let grade = |jobs: usize| {
        let home = Home::new();
        for (student, source) in
            [GOOD, &flawed(), BROKEN, &GOOD.replace("[0, 4, 8]", "[0, 4, 7]")].iter().enumerate()
        {
            home.write(&format!("class/{student}/game.rs"), source);
        }
        home.run(&format!("{GRADE} class --jobs {jobs}"), "").out
    };
    let (alone, done) = (grade(1), AtomicBool::new(false));
    let loaded = thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let loaded = scope.spawn(|| grade(4)).join();
        done.store(true, Ordering::Relaxed);
        loaded.unwrap()
    });
    assert_eq!((alone.lines().count(), &alone), (4, &loaded));
}
