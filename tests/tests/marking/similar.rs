//! `similar.csv`.

use ttt_tests::Home;

use super::GOOD;

const PYTHON: &str = include_str!("../grade_console/fixtures/game.py");
const C: &str = include_str!("../grade_console/fixtures/game.c");

#[test]
fn a_disguised_copy_and_ttts_own_solution_are_listed_but_not_the_starter() {
    let home = Home::new();
    // Nothing is played, so nothing is built.
    home.write(
        "a.toml",
        "kind = 'console'\n[points]\n[[command]]\nid = 'a'\nrun = ['true']\npoints = 1",
    );
    let mut functions = Vec::from_iter(PYTHON.split("\n\n\ndef "));
    functions[1..7].reverse();
    let copy = functions
        .join("\n# Mine\ndef ")
        .replace("cells", "tablero")
        .replace("turn", "quien")
        .replace("requien", "return")
        .replace("That", "Eso");
    for (name, code) in [
        ("ann/game.py", PYTHON),
        ("bo/mine.py", &copy),
        ("cy/game.c", C),
        ("di/main.rs", &GOOD.replace("board", "grid")),
    ] {
        home.write(&format!("class/{name}"), code);
    }
    for name in ["ed", "flo"] {
        home.run(&format!("ttt learn console class/{name} --language java"), "");
    }
    let run = home.run("ttt grade a.toml --class class --report out", "");
    assert!(run.out.contains("Much alike: 2 pairs"), "{run:#?}");
    assert_eq!(
        home.read("out/similar.csv"),
        "\u{FEFF}student,other,percent\ndi,solution,100\nann,bo,100\n"
    );
}
