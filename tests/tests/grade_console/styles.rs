//! A correct program passes however it looks, and one that cannot be read is never failed.

use ttt_tests::Home;

use super::{Graded, PYTHON};

fn each_passes(constant: &str, values: &[&str]) {
    for value in values {
        Graded::fixture(PYTHON, &[(constant, value)], &[]).assert_passes(value);
    }
}

#[test]
#[ignore = "needs python3"]
fn boards() {
    each_passes("BOARD", &["numbered, then a key", "lists", "one list", "digits"]);
    each_passes("BOARD", &["bare", "zero bytes", "boxes", "pictures"]);
}

#[test]
#[ignore = "needs python3"]
fn moves() {
    each_passes("MOVE", &["0-8", "keypad", "two prompts", "x,y", "A1", "keys"]);
}

#[test]
#[ignore = "needs python3"]
fn habits() {
    each_passes("HABIT", &["asks", "silent", "pauses", "sleeps", "restarts", "tosses a coin"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn ways_of_waiting_for_input() {
    // The prompt then comes after the move, as one that is never flushed does.
    each_passes("HABIT", &["SelectSelector", "PollSelector", "EpollSelector"]);
}

#[test]
#[ignore = "needs python3"]
fn an_odd_move_needs_review_until_a_template_is_given() {
    let odd = [("MOVE", "x;y")];
    let graded = Graded::fixture(PYTHON, &odd, &[]);
    assert_eq!((graded.results(), &graded.0["provisional"]), (["review"; 6], &true.into()));
    Graded::fixture(PYTHON, &odd, &["--move", "{col0};{row0}"]).assert_passes("--move");
}

#[test]
#[ignore = "needs python3"]
fn a_template_may_span_lines() {
    let graded =
        Graded::fixture(PYTHON, &[("MOVE", "two prompts")], &["--move", r"{row1}\n{col1}"]);
    graded.assert_passes("--move");
}

#[test]
fn a_program_with_no_board_needs_review() {
    assert_eq!(Graded::with(&Home::new(), &["--", "cat"]).results(), ["review"; 6]);
}

#[test]
fn a_template_that_names_no_cell_is_bad_usage() {
    for (template, words) in [("{row1}", "both a row and a column"), ("{i2}", "{i2}"), ("{i0", "}")]
    {
        let run = Home::new().run(&format!("ttt grade console --move {template} -- cat"), "");
        assert!(run.status == Some(2) && run.err.contains(words), "{run:#?}");
    }
}
