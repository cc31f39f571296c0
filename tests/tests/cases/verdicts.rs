//! Programs whose verdicts depend on reading them rightly, each by an assignment of its own checks.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use serde_json::Value;
use ttt_tests::{Home, Run, binary};

use super::home_with;

/// `expected` has each check with a sign: `+` passes, `-` fails, `?` is for review and `.` is skipped.
#[track_caller]
fn assert_verdicts(home: &Home, kind: &str, expected: &str, words: &str) -> Value {
    assert_verdicts_with(home, &[], kind, expected, words)
}

#[track_caller]
fn assert_verdicts_with(
    home: &Home,
    arguments: &[&OsStr],
    kind: &str,
    expected: &str,
    words: &str,
) -> Value {
    let names = Vec::from_iter(expected.split(' ').map(|check| &check[..check.len() - 1]));
    let opponent = if names.contains(&"computer") { "computer" } else { "person" };
    let points = String::from_iter(names.iter().map(|name| format!("{name} = 1\n")));
    let top =
        format!("kind = '{kind}'\nopponent = '{opponent}'\nstart_screen = true\nafter = 'again'");
    let assignment = Home::new();
    let file = assignment.write("a.toml", format!("{top}\n[points]\n{points}"));
    let run = Run::of(home.command("ttt grade --json").arg(file).args(arguments), "");
    let graded: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:#?}"));
    let told = |name: &&str| {
        let check =
            graded["checks"].as_array().unwrap().iter().find(|check| check["id"] == *name).unwrap();
        format!("{name}{}", super::sign(check))
    };
    let found = Vec::from_iter(names.iter().map(told)).join(" ");
    assert_eq!((found.as_str(), run.out.contains(words)), (expected, true), "{graded:#}");
    graded
}

macro_rules! cases {
    ($($name:ident: $case:literal, $expected:literal, $words:literal;)*) => {$(
        #[test]
        #[ignore = "needs the students' compilers, a display, Chromium and jQuery"]
        fn $name() {
            let (kind, _) = $case.split_once('/').unwrap();
            assert_verdicts(&home_with(concat!("verdicts/", $case)), kind, $expected, $words);
        }
    )*};
}

cases! {
    closing_delay: "console/closing_delay.js", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    coin_toss: "console/coin_toss.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again- computer+", "";
    dead_draw: "console/dead_draw.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    draw_words: "console/draw_words.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    named_cells: "console/named_cells.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    opening_route: "console/opening_route.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again- computer+", "";
    row_blanks: "console/row_blanks.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again- computer+", "";
    said_but_skipped: "console/said_but_skipped.py", "moves+ wins+ draw- not-a-number+ range+ taken+ result+ again-", "";
    screen_module: "console/screen_module.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    slow_computer: "console/slow_computer.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again+ computer+", "";
    tall_board: "console/tall_board.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again- computer+", "";
    turn_menu: "console/turn_menu.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    windows_header: "console/windows_header.c", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    winner_name: "console/winner_name.py", "moves+ wins+ draw+ not-a-number+ range+ taken+ result+ again-", "";
    size_first: "console/size_first.py", "moves+ wins+ draw+", "";
    notebook: "console/notebook", "moves+ wins+ draw+ not-a-number+ range+ taken+", "";
    txt_suffix: "console/txt-suffix", "moves+ wins+ draw+ not-a-number+ range+ taken+", "";
    key_off_by_one: "console/key_off_by_one.py", "moves- wins+ draw+ not-a-number+ range+ taken+", "own key calls";
    crash_on_every_move: "console/crash_on_every_move.py", "moves- wins.", "crashed (TypeError";
    retry_taken_for_pause: "console/retry_taken_for_pause.py", "moves+ wins+ draw+ not-a-number- range- taken-", "";

    again_in_a_menu: "window/again-in-a-menu.cs", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    board_gone_at_once: "window/board-gone-at-once.py", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    clipped_column: "window/clipped-column.py", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    dead_script: "window/dead-script.html", "grid+ marks- illegal. end. red. result. again.", "SyntaxError";
    draw_in_other_words: "window/draw-in-other-words.html", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    false_win_at_once: "window/false-win-at-once.html", "grid+ marks+ illegal+ end- red- result- again+", "";
    focus_box_on_mark: "window/focus-box-on-mark.java", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    library_from_cdn: "window/library-from-cdn.html", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    long_start_form: "window/long-start-form.py", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    native_result: "window/native-result.py", "grid+ marks+ illegal+ end+ red- result- again+", "";
    no_way_to_play_again: "window/no-way-to-play-again.cs", "grid+ marks+ illegal+ end+ red- result+ again-", "";
    not_ready_yet: "window/not-ready-yet.java", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    packed_start_screen: "window/packed-start-screen.java", "grid+ marks+ illegal+ end+ red- result+ again+", "";
    win_and_draw_together: "window/win-and-draw-together.html", "grid+ marks+ illegal+ end+ red- result- again+", "";
    intellij_form: "window/intellij-form", "grid+ marks+ illegal+ end+", "";
    netbeans_absolute: "window/netbeans-absolute", "grid+ marks+ illegal+ end+", "";
    stuck_turn_banner: "window/stuck-turn-banner.html", "marks+ result+ turn-", "";

    painted_words_in_swing: "window/painted-words.java", "marks+ result+ messages+ again+", "";
    painted_words_and_a_restart_in_forms: "window/painted-words.cs", "marks+ result+ messages- again+", "";
    a_dialog_and_a_menu_in_javafx: "window/dialog-and-menu.java", "marks+ result+ messages+ turn+ again+", "";
    an_error_in_a_handler_is_called_a_crash: "window/handler-crashes.py", "grid+ marks-", "crashed (NameError";
    two_questions_alike: "window/two-questions.py", "marks+ names+", "";
    marks_from_a_style: "window/marks-from-a-style.html", "marks+", "";
}

#[test]
#[ignore = "needs a display: Xvfb, openbox and Mesa"]
fn labels_and_a_button_are_read_in_egui() {
    let (game, expected) = (binary("probed-egui"), "marks+ result+ messages+ turn+ again+");
    assert_verdicts_with(&Home::new(), &["--".as_ref(), game.as_ref()], "window", expected, "");
}

/// A home with a page from the cases, in which one text is replaced by another.
fn page_with(old: &str, new: &str) -> Home {
    let case = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases/verdicts/window/library-from-cdn.html");
    let home = Home::new();
    home.write("index.html", fs::read_to_string(case).unwrap().replace(old, new));
    home
}

#[test]
#[ignore = "needs Chromium"]
fn a_library_that_this_machine_lacks_is_named_and_fails_nothing() {
    assert_verdicts(
        &page_with("jquery-3.7.1", "rare-1.0"),
        "window",
        "grid+ marks? end?",
        "rare-1.0.min.js",
    );
}

#[test]
#[ignore = "needs Chromium and jQuery"]
fn a_font_or_a_picture_that_is_withheld_leaves_a_fail_final() {
    let looks = "<link rel=stylesheet href='https://fonts.example/css?family=A'><img src='https://a.example/b.png'><table>";
    let graded = assert_verdicts(&page_with("<table>", looks), "window", "marks+ red-", "");
    assert_eq!(graded["provisional"], false);
}

#[test]
#[ignore = "needs Chromium and jQuery"]
fn an_offer_of_a_computer_is_declined_where_two_people_are_to_play() {
    let offer = "const alone = confirm('Play against the computer?');\n\
        $('td').on('click', () => alone && setTimeout(() => $('td:empty').first().text('O')));\nconst trios";
    assert_verdicts(&page_with("const trios", offer), "window", "marks+", "");
}

#[test]
#[ignore = "needs Chromium and jQuery"]
fn a_site_is_entered_by_its_first_page() {
    let home =
        page_with("let who = \"X\", done = false", "let who = 'X', done = !sessionStorage.entered");
    home.write("game.html", home.read("index.html"));
    home.write("index.html", "<a href=game.html onclick='sessionStorage.entered = 1'>Play</a>");
    assert_verdicts(&home, "window", "marks+", "");
}

#[test]
#[ignore = "needs a display, and Mono with WinForms"]
fn nine_controls_that_cannot_be_seen_are_for_review() {
    let (home, source) = (Home::new(), include_str!("../grade_window/fixtures/Painted.cs"));
    let unseen =
        source.replace("Has(\"blank\")", "true").replace("Has(\"unseen-controls\")", "true");
    home.write("Painted.cs", unseen);
    assert_verdicts(&home, "window", "grid? marks?", "");
}

#[test]
#[ignore = "needs python3"]
fn a_missing_module_matters_only_if_it_is_used() {
    let home = home_with("verdicts/console/dead_draw.py");
    let game = home.read("dead_draw.py");
    home.write("dead_draw.py", format!("import winsound\nfrom playsound import playsound\nwinsound.Beep(1, winsound.MB_OK)\n{game}"));
    assert_verdicts(&home, "console", "moves+", "");
    home.write("dead_draw.py", format!("from playsound import playsound\nplaysound('a')\n{game}"));
    assert_verdicts(&home, "console", "moves?", "playsound");
}
