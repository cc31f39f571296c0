//! Visual Basic, in which Memory was first set.

use std::path::Path;

use ttt_tests::Home;

use super::assert_graded;

#[test]
#[ignore = "needs dotnet, Mono, Xvfb and a window manager"]
fn a_project_of_forms_is_built_and_played() {
    let home = Home::new();
    let mut grader = home.command("ttt grade memory --json");
    grader.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/course/basic"));
    assert_eq!(assert_graded(grader, "A", 3)["provisional"], false);
}

#[test]
#[ignore = "needs dotnet"]
fn a_console_program_runs_and_a_mistake_is_told_with_its_line() {
    let home = Home::new();
    let program = |line| format!("Module Game\nSub Main()\n{line}\nEnd Sub\nEnd Module\n");
    home.write("work/Game.vb", program(r#"Console.WriteLine(UCase("not yet") & Int(Rnd()))"#));
    let run = home.run("ttt grade console work", "");
    assert!(run.out.contains("NOT YET0"), "{run:#?}");
    home.write("work/Game.vb", program("Dim x As"));
    let run = home.run("ttt grade console work", "");
    assert!(run.out.contains("does not build") && run.out.contains("Game.vb(3)"), "{run:#?}");
}
