//! These programs print a word and leave, which is enough to show that they were built and run.

use ttt_tests::{Home, Run};

use super::{BROKEN, zip};

type Files<'a> = &'a [(&'a str, &'a str)];

fn assert_runs(files: Files, path: &str) {
    let home = Home::new();
    for (name, content) in files {
        home.write(&format!("work/{name}"), content);
    }
    let run = home.run(&format!("ttt grade console work/{path}"), "");
    assert!(run.out.contains("| it ran"), "{files:?}: {run:#?}");
    assert_eq!(walk(&home.path().join("work")), files.len(), "the original was written to");
}

fn walk(folder: &std::path::Path) -> usize {
    folder
        .read_dir()
        .unwrap()
        .flatten()
        .map(|file| if file.path().is_dir() { walk(&file.path()) } else { 1 })
        .sum()
}

const RUST: &str = "fn main() { println!(\"it ran\"); }";

#[test]
fn rust_builds_as_a_file_a_package_or_a_zip() {
    let manifest = "[package]\nname = \"game\"\nedition = \"2021\"\n";
    assert_runs(&[("my game.rs", RUST)], "");
    assert_runs(&[("old.rs", BROKEN), ("game.rs", RUST)], "game.rs");
    assert_runs(
        &[
            ("a/Cargo.toml", manifest),
            ("a/src/main.rs", RUST),
            ("a/target/debug/build/x.rs", BROKEN),
        ],
        "",
    );
    assert_runs(&[("Cargo.toml", manifest), ("main.rs", RUST)], "");
    assert_runs(&[("Cargo.toml", manifest), ("src/main.rs", RUST)], "src/main.rs");
    let home = Home::new();
    home.write("work.zip", zip(&[("work\\game.rs", RUST.as_bytes())]));
    assert!(home.run("ttt grade console work.zip", "").out.contains("| it ran"));
}

#[test]
fn a_tarball_is_unpacked_and_another_archive_is_named() {
    let home = Home::new();
    home.write("work/game.rs", RUST);
    assert!(
        home.shell("tar -czf work.tar.gz work && ttt grade console work.tar.gz")
            .out
            .contains("| it ran")
    );
    for name in ["work.rar", "work.7z"] {
        home.write(name, "");
        let run = home.run(&format!("ttt grade console {name} --json"), "");
        assert!(run.out.contains("not supported, so use .zip"), "{run:#?}");
    }
}

#[test]
fn a_virtual_environment_and_visual_studios_output_are_passed_over() {
    let home = Home::new();
    for name in [
        "env/pyvenv.cfg",
        "env/Scripts/game.py",
        "env/Lib/site-packages/pip/game.py",
        "x64/game.cpp",
    ] {
        home.write(&format!("work/{name}"), "board = 'O'");
    }
    home.write("work/hw.rs", RUST);
    let run = home.run("ttt grade console work", "");
    assert!(run.out.contains("| it ran") && !run.out.contains("programs"), "{run:#?}");
}

#[test]
#[ignore = "needs g++"]
fn cpp_builds_with_the_liberties_that_visual_cpp_allows() {
    let main = "#include <Windows.h>\n#include <Stdio.h>\n#include \"..\\Lib\\Say.H\"\n\
                void main() { fflush(stdin); Sleep(1); if (system(\"color 0A\") == 0) say(); }";
    assert_runs(&[("src/game.cpp", main), ("lib/say.h", "void say() { puts(\"it ran\"); }")], "");
}

#[test]
#[ignore = "needs gcc and g++"]
fn conio_brings_no_other_names_and_c_need_not_include_it() {
    let own =
        "#include <conio.h>\nvoid pause(int = 0) { puts(\"it ran\"); }\nint main() { pause(); }";
    assert_runs(&[("game.cpp", own)], "");
    let bare = "int main(int count) { if (count > 5) getch(); Sleep(1); puts(\"it ran\"); }";
    assert_runs(&[("game.c", bare)], "");
}

#[test]
#[ignore = "needs Node"]
fn javascript_runs_as_a_script_or_a_module_and_a_web_page_is_for_a_person() {
    let script = "const prompt = require('prompt-sync')(); require('./say').it();";
    assert_runs(
        &[("game.js", script), ("say.js", "exports.it = () => console.log('it ran');")],
        "",
    );
    assert_runs(
        &[("game.js", "import { question } from 'readline-sync';\nconsole.log('it ran');")],
        "",
    );
    let home = Home::new();
    home.write("game.js", "document.getElementById('board');");
    assert!(home.run("ttt grade console", "").out.contains("It is a web page"));
}

#[test]
#[ignore = "needs Mono and dotnet"]
fn a_crash_in_csharp_names_its_file_and_line() {
    let for_mono = "class P { static void Main() {\nint.Parse(\"abc\"); } }";
    let for_dotnet = "List<int> moves = [];\nConsole.WriteLine(moves[0]);";
    for (source, place) in [(for_mono, "Program.cs:2"), (for_dotnet, "Program.cs:line 2")] {
        let home = Home::new();
        home.write("Program.cs", source);
        let run = home.run("ttt grade console", "");
        assert!(run.out.contains(place), "{run:#?}");
    }
}

#[test]
#[ignore = "needs Mono, dotnet and a display"]
fn windows_forms_builds_in_the_newest_csharp() {
    let home = Home::new();
    let main = "namespace Game;\nstatic class Program { static void Main() { ApplicationConfiguration.Initialize();\n\
                Form form = new() { Text = \"it ran\" }; if (form is not null) Console.WriteLine(form.Text); \
                if (form is null) Application.Run(form); } }";
    home.write("Program.cs", main);
    let run = home.run("ttt grade window", "");
    assert!(run.out.contains("| it ran"), "{run:#?}");
}

#[test]
fn packages_with_one_name_never_get_each_others_binary() {
    let home = Home::new();
    for student in ["a", "b", "c", "d"] {
        home.write(
            &format!("class/{student}/Cargo.toml"),
            "[package]\nname = \"game\"\nedition = \"2021\"\n",
        );
        home.write(
            &format!("class/{student}/src/main.rs"),
            RUST.replace("it ran", &format!("by {student}")),
        );
    }
    home.run("ttt grade console --class class --jobs 4 --report out", "");
    for student in ["a", "b", "c", "d"] {
        assert!(
            home.read(&format!("out/students/{student}.html")).contains(&format!("by {student}"))
        );
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_build_with_their_helpers_and_without_stray_programs() {
    let main = "#include <conio.h>\n#include \"say.h\"\nint main() { say(); }";
    let say = "#include <stdio.h>\nvoid say(void) { puts(\"it ran\"); }";
    assert_runs(
        &[
            ("game.c", main),
            ("say.h", "void say(void);"),
            ("say.c", say),
            ("lab1.c", "int main() {"),
        ],
        "",
    );
    assert_runs(
        &[("-o.cpp", "\u{FEFF}#include <iostream>\r\nint main() { std::cout << \"it ran\\n\"; }")],
        "",
    );
}

#[test]
#[ignore = "needs a Java compiler"]
fn java_builds_in_a_package_and_under_the_name_that_an_upload_gave_it() {
    let main = "package a.b;\nimport com.sun.glass.ui.Size;\nimport java.util.*;\nclass Other extends Random {}\npublic class Main {\n public static void main(String[] x) { Say.it(); }\n}";
    let say = "package a.b;\nclass Say { static void it() { System.out.println(\"it ran\"); } }";
    assert_runs(
        &[
            ("src/a/b/Main-1.java", main),
            ("src/a/b/Say.java", say),
            ("src/a/b/Say_old.java", "package a.b;\npublic class Say {}"),
        ],
        "",
    );
}

#[test]
#[ignore = "needs python3"]
fn python_starts_at_the_file_that_nothing_imports_and_a_missing_module_is_not_a_grade() {
    assert_runs(
        &[
            ("board.py", "def say():\n    print('it ran')\n"),
            ("run.py", "import board, os\nboard.say()\n"),
        ],
        "",
    );
    assert_runs(
        &[("game.py", "print('it ran')\n"), ("test_game.py", "import game\nraise SystemExit\n")],
        "",
    );
    let home = Home::new();
    home.write("game.py", "import msvcrt\nmsvcrt.getch()\n");
    home.run("ttt grade console", "").assert_error(1, "msvcrt");
    home.write("game.py", "import surely_misspelt\nsurely_misspelt.go()\n");
    assert!(home.run("ttt grade console", "").out.contains("provisional"));
    home.write("cut/game.ipynb", r#"{"cells": [{"cell_type": "code", "sou"#);
    assert!(home.run("ttt grade console cut", "").out.contains("notebook is damaged"));
    std::fs::remove_dir_all(home.path().join("cut")).unwrap();
    home.write("game.py", "print(\n");
    assert!(home.run("ttt grade console", "").out.contains("SyntaxError"));
}

#[test]
#[ignore = "needs Mono"]
fn csharp_builds_from_old_and_new_templates() {
    let old = "class P { static void Main() { System.Console.WriteLine(\"it ran\"); } }";
    assert_runs(&[("P/Program.cs", old), ("P/obj/Debug/Made.cs", "broken")], "");
    let (info, project) = ("[assembly: System.Reflection.AssemblyTitle(\"\")]", "<Project/>");
    let solution = [
        ("P/Program.cs", "class P { static void Main() { System.Console.WriteLine(L.Text); } }"),
        ("L/L.cs", "class L { public const string Text = \"it ran\"; }"),
        ("P/P.csproj", project),
        ("L/L.csproj", project),
        ("P/AssemblyInfo.cs", info),
        ("L/AssemblyInfo.cs", info),
    ];
    assert_runs(&solution, "");
    let new = "namespace Game;\nclass P { static void Main() { string? s = \"it ran\"; Console.WriteLine(s); } }";
    assert_runs(&[("Program.cs", new)], "");
    let home = Home::new();
    home.write("Program.cs", "// This is not done.\n\nclass P { static void Main() { int x = } }");
    assert!(home.run("ttt grade console", "").out.contains("error CS"));
}

#[test]
#[ignore = "needs Mono"]
fn csharp_that_is_too_new_for_mono_is_not_held_against_the_student() {
    let home = Home::new();
    // With only these on the `PATH`, there is no dotnet to fall back on.
    let bin = home.write("bin/empty", "").with_file_name("");
    for tool in ["mcs", "mono"] {
        std::os::unix::fs::symlink(format!("/usr/bin/{tool}"), bin.join(tool)).unwrap();
    }
    let grade = |body: &str| {
        home.write("work/Program.cs", format!("class P {{\nstatic void Main() {{\n{body}\n}}\n}}"));
        Run::of(home.command("ttt grade console work").env("PATH", &bin), "")
    };
    for newer in ["bool Won()\n{ return true; }", "static void Show() { }", "int[]? board = null;"]
    {
        grade(newer).assert_error(1, "install dotnet");
    }
    for mistake in ["static void Show() {", "int x = 1\nShow();"] {
        assert!(grade(mistake).out.contains("error CS"), "{mistake}");
    }
    home.write("work/P.csproj", "<TargetFramework>net8.0</TargetFramework>");
    assert!(grade("System.DateOnly day;").out.contains("may not be the student's"));
}

#[test]
fn a_build_error_is_told_in_the_compilers_words() {
    let home = Home::new();
    home.write("game.rs", BROKEN);
    let run = home.run("ttt grade console", "");
    assert!(
        run.out.contains("Grade: 0/6 (provisional") && run.out.contains("mismatched types"),
        "{run:#?}"
    );
    assert_eq!(run.status, Some(3));
}

#[test]
fn a_missing_compiler_or_command_is_the_graders_problem_and_no_grade() {
    for (file, package) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("A.java", "default-jdk"),
        ("a.cs", "mono-mcs"),
        ("a.js", "nodejs"),
        ("a.py", "python3"),
        ("a.rs", "rustup"),
    ] {
        let home = Home::new();
        home.write(file, "");
        let run = Run::of(home.command("ttt grade console --json").env("PATH", ""), "");
        run.assert_error(1, package);
        assert_eq!(run.out, "");
    }
    Home::new().run("ttt grade console -- no-such-command", "").assert_error(1, "no such command");
    Home::new().run("ttt grade console nowhere", "").assert_error(1, "nowhere");
}
