//! Part marks, hidden tests, lateness by the day, and a game that can be stepped through.

use ttt_tests::Home;

use super::{GOOD, grade};

#[test]
fn a_check_and_a_command_earn_their_share_and_the_failing_game_has_each_step() {
    let home = Home::new();
    home.write("work/game.rs", GOOD.replace("[6, 7, 8]", "[0, 1, 2]"));
    home.write("test.sh", "echo 'test result: FAILED. 3 passed; 1 failed; 0 ignored'; exit 1");
    let whole = "kind = 'console'\n[points]\nwins = 8\n[[command]]\nid = 'unit'\nrun = ['sh', 'test.sh']\nfiles = ['test.sh']\npoints = 2\n";
    assert_eq!(grade(&home, whole, "work")["grade"], "0/10");
    assert_eq!(grade(&home, &format!("{whole}partial = true"), "work")["grade"], "1.5/10");
    assert_eq!(grade(&home, &format!("partial = true\n{whole}"), "work")["grade"], "8.5/10");

    home.run("ttt grade assignment.toml work --report out", "");
    let page = home.read("out/index.html");
    assert!(page.contains("7 of 8 lines count") && page.contains("3 of 4 tests count"), "{page}");
    assert!(page.matches("name=\"step of wins\"").count() >= 5, "{page}");
}

#[test]
fn a_hidden_test_shows_the_teacher_everything_and_a_student_only_its_points() {
    let home = Home::new();
    home.write("class/ann/game.rs", GOOD);
    home.write("secret.sh", "echo ANSWER; exit 1");
    home.write("a.toml", "kind = 'console'\n[points]\nmoves = 1\n[[command]]\nid = 'unit'\nrun = ['sh', 'secret.sh']\nfiles = ['secret.sh']\npoints = 2\nhidden = true\n");
    home.run("ttt grade a.toml --class class --report out --feedback feedback.zip", "");
    assert!(home.read("out/students/ann.html").contains("ANSWER"));
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(home.path().join("feedback.zip")).unwrap())
            .unwrap();
    let feedback = std::io::read_to_string(zip.by_index(0).unwrap()).unwrap();
    home.run("ttt grade a.toml class/ann --gradescope results.json", "");
    home.run("ttt learn a.toml given", "");
    for text in [&feedback, &home.read("results.json"), &home.shell("ls given; cat given/*.*").out]
    {
        assert!(
            text.contains("unit") && !text.contains("ANSWER") && !text.contains("secret.sh"),
            "{text}"
        );
    }
    assert!(feedback.contains("0/2"));
}

#[test]
fn each_late_day_costs_its_share_and_a_person_says_how_many_where_the_platform_does_not() {
    let home = Home::new();
    home.write(
        "a.toml",
        "kind = 'console'\n[points]\nmoves = 20\n[late]\npercent_per_day = 10\ndays = 3\n",
    );
    for name in ["ash_LATE_11_901", "birch_LATE_12_902", "cole_LATE_13_903", "dunn_14_904"] {
        home.write(&format!("class/{name}_game.rs"), GOOD);
    }
    let grades = || {
        let run = home.run("ttt grade a.toml --class class --report out --jobs 1", "");
        Vec::from_iter(
            run.out.lines().take(4).map(|line| line.split_whitespace().nth(1).unwrap().to_owned()),
        )
    };
    assert_eq!(grades(), ["18/20?", "18/20?", "18/20?", "20/20"]);
    assert!(home.read("out/decisions.csv").contains("ash,late,,\n"));
    home.write(
        "out/decisions.csv",
        "student,item,value\nash,late,3\nbirch,late,4 days\ncole,late,no\ndunn,late,0.2\n",
    );
    assert_eq!(grades(), ["14/20", "0/20", "20/20", "18/20"]);
    assert!(
        home.run("ttt grade a.toml class/dunn_14_904_game.rs --late=2", "")
            .out
            .contains("Grade: 16/20")
    );
}
