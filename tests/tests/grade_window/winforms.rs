//! A WinForms program that paints its own board, under Mono.

use std::process::Command;

use ttt_tests::{Home, Run};

use super::graded::{Graded, fixture};

fn grade(faults: &str) -> Graded {
    let home = Home::new();
    let mut mcs = Command::new("mcs");
    mcs.args(["-r:System.Windows.Forms", "-r:System.Drawing", "-out:Painted.exe"]);
    let built = Run::of(mcs.arg(fixture("Painted.cs")).current_dir(home.path()), "");
    assert_eq!(built.status, Some(0), "{built:#?}");
    Graded::of(&[&"mono", &home.path().join("Painted.exe")], faults)
}

#[test]
#[ignore = "needs a display: Xvfb, openbox, and Mono with WinForms"]
fn repainting_one_cell_is_not_flicker() {
    grade("").is("A+", &[]);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox, and Mono with WinForms"]
fn repainting_the_whole_window_takes_a_third_off() {
    grade("whole").is("A", &["flicker fail"]).shows("flicker", &[0, 3], "erases the board");
}

#[test]
#[ignore = "needs a display: Xvfb, openbox, and Mono with WinForms"]
fn repainting_it_double_buffered_does_not() {
    grade("whole buffered").is("A+", &[]);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox, and Mono with WinForms"]
fn a_blank_window_fails_grid() {
    grade("blank").is("incomplete", &["grid fail"]);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox, and Mono with WinForms"]
fn a_wrong_title_hides_no_other_check() {
    assert_eq!(grade("title").is("incomplete", &["title fail"]).others_than("pass").len(), 1);
}

#[test]
#[ignore = "needs a display: Xvfb, openbox, and Mono with WinForms"]
fn a_mark_from_outside_the_grid_fails_illegal() {
    grade("outside").is("C", &["illegal fail"]).shows(
        "illegal",
        &[4],
        "outside the grid changed the board",
    );
}

#[test]
#[ignore = "needs a display: Xvfb, openbox, and Mono with WinForms"]
fn a_red_line_through_the_marks_fails_red() {
    grade("strike").is("A", &["red fail"]);
}
