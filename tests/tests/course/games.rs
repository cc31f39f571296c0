//! Memory and Catch: their handouts, starters, solutions and tiers.

use ttt_tests::{Home, binary};

use super::{assert_example_graded, assert_graded, learn};

const GAMES: [&str; 2] = ["memory", "catch"];
/// Each with its grade, and the grader's exit status.
const TIERS: [(&str, &str, i32); 4] =
    [("c", "C", 3), ("b", "B", 3), ("a", "A", 3), ("a-plus", "A+", 0)];

#[test]
fn a_handout_has_its_own_game_its_picture_and_hints_up_to_b() {
    for (game, hinted, unhinted) in
        [("memory", "`cover`", "`two`"), ("catch", "`inside`", "`adds`")]
    {
        for language in ["rust", "csharp", "python", "java", "javascript"] {
            let home = learn(game, language);
            let handout = home.read("work/README.md");
            let (before, hints) = handout.split_once("## Hints").unwrap();
            assert!(
                before.contains(unhinted) && hints.contains(hinted) && !hints.contains(unhinted)
            );
            assert!(
                !handout.to_lowercase().contains("tac") && !handout.contains("{Name}"),
                "{handout}"
            );
            assert!(handout.contains(&format!("({game}.png)")));
            image::open(home.path().join(format!("work/{game}.png"))).unwrap();
        }
        Home::new().run(&format!("ttt learn {game} work -l cpp"), "").assert_error(2, "in C++");
    }
}

#[test]
fn a_teachers_own_file_sets_another_game() {
    let home = Home::new();
    home.write("lab.toml", "game = 'memory'\n[points]\ncards = 1\ncover = 2\ntwo = 3");
    assert_eq!(home.run("ttt learn lab.toml work --language python", "").status, Some(0));
    let handout = home.read("work/README.md");
    for words in ["# Memory", "3. `two`: One card twice", "There are 6 points", "### `two`"] {
        assert!(handout.contains(words), "{words}: {handout}");
    }
    assert!(!handout.to_lowercase().contains("tac") && !handout.contains("`pairs`"), "{handout}");
}

#[test]
#[ignore = "needs Xvfb, a window manager, Mono, tkinter, a JDK and Chromium"]
fn each_starter_builds_and_only_its_solution_passes() {
    for game in GAMES {
        for language in ["csharp", "python", "java", "javascript"] {
            let grader = "ttt grade work/assignment.toml work --json";
            let report = assert_graded(learn(game, language).command(grader), "incomplete", 3);
            let why = report["checks"][0]["why"].as_str().unwrap();
            assert!(why.contains("no cards") || why.contains("no button"), "{language}: {why}");
            let solution = learn(game, &format!("{language} --solution"));
            assert_graded(solution.command(grader), "A+", 0);
        }
    }
}

/// As for tic-tac-toe, the examples stand in for the projects, which would each compile egui again.
#[test]
#[ignore = "needs Xvfb and a window manager"]
fn the_rust_starter_does_not_pass_and_each_solution_gets_exactly_its_grade() {
    for game in GAMES {
        assert_example_graded(game, &format!("{game}-starter"), "incomplete", 3);
        for (tier, grade, status) in TIERS {
            let report = assert_example_graded(game, &format!("{game}-{tier}"), grade, status);
            assert_eq!(report["provisional"], false, "{report:#}");
        }
    }
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and Mesa"]
fn each_tier_of_the_products_own_window_gets_exactly_its_grade() {
    for game in GAMES {
        for (tier, grade, status) in TIERS {
            let home = Home::new();
            let mut grader = home.command(&format!("ttt grade {game} --json --"));
            grader.arg(binary("ttt-gui")).args([game, "--tier", &tier.replace("-plus", "+")]);
            let report = assert_graded(grader, grade, status);
            assert_eq!(report["provisional"], false, "{report:#}");
        }
    }
}
