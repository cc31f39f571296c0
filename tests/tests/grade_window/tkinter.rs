//! A tkinter program with tiny letters on buttons, and dialogs.

use super::graded::{Graded, fixture};

fn grade(faults: &str) -> Graded {
    // Another Python on the `PATH` may lack tkinter.
    Graded::of(&[&"/usr/bin/python3", &fixture("buttons.py")], faults)
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn dialogs_at_the_start_a_taken_cell_and_a_win_are_no_fault() {
    grade("greets").is("A+", &[]);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn a_window_with_no_board_is_for_review() {
    grade("no-board").needs_review(&["grid", "marks", "illegal", "end", "red", "flicker"]);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn a_wrong_title_fails_title() {
    grade("title").is("incomplete", &["title fail"]).shows("title", &[], "Tic Tac Toe");
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn o_going_first_fails_marks() {
    grade("o-first").is("C", &["marks fail"]).shows("marks", &[0], "the first mark was O");
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn marks_that_are_no_x_and_o_are_for_review_and_the_rest_is_judged() {
    grade("riddles").needs_review(&["marks", "red"]);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn one_missing_line_fails_end() {
    let graded = grade("misses-a-line");
    graded.is("B", &["end fail"]).shows(
        "end",
        &[0, 1, 2, 3, 4, 5, 6, 8],
        "the diagonal from the top right",
    );
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn turning_all_the_winners_marks_red_fails_red() {
    grade("all-red").is("A", &["red fail"]).shows(
        "red",
        &[4, 3, 6, 5, 8, 7, 0],
        "not in the winning line",
    );
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn an_exit_at_a_win_is_for_review() {
    grade("exits").needs_review(&["end"]).shows("end", &[0, 3, 1, 4, 2], "exits");
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and python3-tk"]
fn a_window_that_has_lost_its_size_is_given_room() {
    grade("shrunk").is("A+", &[]);
}
