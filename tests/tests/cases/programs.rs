use serde_json::Value;

use super::{home_with, sign};

/// `expected` is the grade, with `?` if it is provisional, and then a sign for each check: `+`
/// passes, `-` fails, `?` is for review and `.` is skipped.
fn check(case: &str, expected: &str, words: &str) {
    let (assignment, _) = case.split_once('/').unwrap();
    let run = home_with(case).run(&format!("ttt grade {assignment} --json"), "");
    let graded: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:#?}"));
    let signs: String = graded["checks"].as_array().unwrap().iter().map(sign).collect();
    let doubt = if graded["provisional"] == true { "?" } else { "" };
    let found = format!("{}{doubt} {signs}", graded["grade"].as_str().unwrap());
    assert_eq!((found.as_str(), run.out.contains(words)), (expected, true), "{graded:#}");
}

macro_rules! cases {
    ($($name:ident: $case:literal, $expected:literal, $words:literal;)*) => {$(
        #[test]
        #[ignore = "needs the students' compilers, and for a window a display"]
        fn $name() {
            check($case, $expected, $words);
        }
    )*};
}

cases! {
    against_the_computer: "console/against_the_computer.py", "0/6? ??????", "against the computer";
    announces_the_loser: "console/announces_the_loser.py", "5/6 +-++++", "wrong player was named";
    asks_on_after_ninth_win: "console/asks_on_after_ninth_win.py", "5/6 +-++++", "asked for another";
    c_ctrlz: "console/c_ctrlz", "6/6 ++++++", "";
    c_header_backslash: "console/c_header_backslash", "6/6 ++++++", "";
    c_header_case: "console/c_header_case", "6/6 ++++++", "";
    c_utf16_header: "console/c_utf16_header", "6/6 ++++++", "";
    emoji_uneven_cells: "console/emoji_uneven_cells.py", "6/6 ++++++", "";
    ends_on_first_move: "console/ends_on_first_move.py", "1/6 +-....", "ended with move 1";
    foreign_menu_then_names: "console/foreign_menu_then_names.py", "6/6 ++++++", "";
    foreign_names_zero_based: "console/foreign_names_zero_based.py", "6/6 ++++++", "";
    foreign_ninth_win_called_draw: "console/foreign_ninth_win_called_draw.py", "5/6 +-++++", "called a draw";
    header_that_msvc_supplies: "console/header_that_msvc_supplies.cpp", "6/6 ++++++", "";
    java_17_switch: "console/java_17_switch", "6/6 ++++++", "";
    imports_each_other: "console/imports_each_other", "6/6 ++++++", "";
    javascript_source: "console/javascript_source.js", "6/6 ++++++", "";
    line_editor_redraws: "console/line_editor_redraws.py", "6/6 ++++++", "";
    menu_in_unknown_words: "console/menu_in_unknown_words.py", "6/6 ++++++", "";
    move_swallowed_after_refusal: "console/move_swallowed_after_refusal.py", "3/6 +++---", "thrown away";
    move_swallowed_taken_for_pause: "console/move_swallowed_taken_for_pause.py", "3/6 +++---", "thrown away";
    py_coding_word_1252: "console/py_coding_word_1252", "6/6 ++++++", "";
    py_cookie_utf16: "console/py_cookie_utf16", "6/6 ++++++", "";
    python_3_12_fstring: "console/python_3_12_fstring.py", "6/6 ++++++", "";
    refuses_legal_move_early: "console/refuses_legal_move_early.py", "0/6? -.....", "made no mark";
    second_bad_move_loses_turn: "console/second_bad_move_loses_turn.py", "3/6 +++---", "twice running";
    top_level_statements: "console/top_level_statements.cs", "6/6 ++++++", "";
    windows_colour_calls: "console/windows_colour_calls.cpp", "6/6 ++++++", "";

    window_against_the_computer: "window/against-the-computer.py", "C? ++?????", "against the computer";
    black_buttons_mono: "window/black-buttons-mono.cs", "A+ +++++++", "";
    dead_centre_line: "window/dead-centre-line.py", "A+ +++++++", "";
    designer_scale_mono: "window/designer-scale-mono.cs", "A+ +++++++", "";
    exits_after_5s: "window/exits-after-5s.py", "A+ +++++++", "";
    hand_drawn_lines: "window/hand-drawn-lines.py", "A+ +++++++", "";
    javafx: "window/javafx", "A+ +++++++", "";
    locked_until_names: "window/locked-until-names.py", "incomplete? ?++++++", "controls beside it";
    locked_until_start: "window/locked-until-start.py", "incomplete? ?++++++", "controls beside it";
    mark_overhangs_short_lines: "window/mark-overhangs-short-lines.py", "A+ +++++++", "";
    missing_font_ellipsis: "window/missing-font-ellipsis", "A+ +++++++", "";
    one_line_of_two_is_red: "window/one-line-of-two-is-red", "A+ +++++++", "";
    result_in_new_window: "window/result-in-new-window.py", "A +++++-+", "disappears";
    start_screen: "window/start-screen.py", "incomplete? ?++++++", "opens on something else";
    tall_text_mono: "window/tall-text-mono.cs", "A+ +++++++", "";
    template_beside_program: "window/template-beside-program", "A+ +++++++", "";
    windows_icon: "window/windows-icon.py", "A+ +++++++", "";
    zero_for_o_red: "window/zero-for-o-red.py", "A+ +++++++", "";
    zero_for_o: "window/zero-for-o.py", "A+ +++++++", "";
}
