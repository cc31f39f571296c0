//! Each tier of the product's own window earns exactly its grade.

use ttt_tests::binary;

use super::graded::Graded;

fn grade(tier: &str) -> Graded {
    Graded::of(&[&binary("ttt-gui"), &"--tier"], tier)
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and Mesa"]
fn tier_c_gets_a_c_and_hides_the_later_checks() {
    let graded = grade("c");
    graded.is("C", &["marks fail"]).shows("marks", &[0], "made no mark");
    assert_eq!(graded.others_than("skipped"), ["grid pass", "title pass", "marks fail"]);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and Mesa"]
fn tier_b_gets_a_b() {
    grade("b").is("B", &["end fail", "red fail"]).shows(
        "end",
        &[0, 3, 1, 4, 2, 8],
        "first player completed the top row",
    );
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and Mesa"]
fn tier_a_gets_an_a() {
    grade("a").is("A", &["red fail"]).shows("red", &[0, 3, 1, 4, 2], "did not turn red");
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and Mesa"]
fn tier_a_plus_gets_an_a_plus() {
    grade("a+").is("A+", &[]);
}
