//! Marking in Chromium, by keyboard.

use serde_json::json;
use ttt_tests::rooms::Program;
use ttt_tests::web::{Chromium, Tab};

use super::{GOOD, GRADE, class, feedback, in_finnish, mark, marks};

/// Types ahead of the page, and waits until it has caught up.
fn keys(tab: &Tab, keys: &str) {
    tab.type_in(keys);
    tab.wait_until("document.body.ariaBusy !== 'true'");
}

fn open<'a>(browser: &'a Chromium, link: &str) -> Tab<'a> {
    let tab = Tab::new(browser);
    tab.set_screen(1400, 720, false);
    tab.go_to(link);
    tab
}

#[test]
#[ignore = "needs chromium"]
fn a_class_of_30_goes_from_the_download_to_the_gradebook_and_the_feedback() {
    let mut programs = vec![GOOD.to_owned(); 30];
    programs[0] = GOOD.replace("[6, 7, 8]", "[0, 1, 2]");
    (programs[1], programs[2]) = (in_finnish("b"), in_finnish("c"));
    programs[3] = "fn main() { </code><script>document.title = 'run'</script> }".to_owned();
    let (home, browser) = (class(&programs), Chromium::start(&[]));
    let (_server, link) = mark(&home);
    let tab = open(&browser, &link);
    tab.wait_for("0 of 30 done");
    tab.wait_for("7 of 8 lines count");
    tab.wait_for("Short functions with <plain> names.");

    keys(&tab, "l13\nA line is <missing>.\ncJust one fault.\x1bvSlipped up\x1b3j");
    keys(&tab, "4");
    tab.wait_for("The key 4 does nothing here.");
    keys(&tab, "pj4j");
    // The third student's question has been answered with the second's.
    keys(&tab, "l13\nA line is <missing>.\n");
    tab.wait_for("A line is <missing>. · used 2 times");
    keys(&tab, "rone FAULT\n25j");
    tab.wait_for("It does not build.");
    keys(&tab, "tt");
    tab.wait_for("<script>document.title");
    keys(&tab, "0j");
    let styles = Vec::from_iter((4..30).map(|student| student % 6));
    keys(&tab, &String::from_iter(styles.iter().map(|style| format!("{style}j"))));

    tab.wait_for("The class is done.");
    tab.wait_for("To upload to Canvas");
    let expected = [17, 19, 20, 0].into_iter().chain(styles.iter().map(|style| 15 + style));
    assert_eq!(marks(&home), Vec::from_iter(expected.map(|mark| mark.to_string())));
    assert_eq!(
        tab.eval("fetch('upload/0').then(it => it.text())"),
        home.read("out/book-upload.csv").trim_start_matches('\u{FEFF}')
    );
    for number in [1, 3] {
        let page = feedback(&home, number);
        assert!(
            page.contains("game.rs, line 13: A line is <missing>.")
                && page.contains("Just one fault."),
            "{page}"
        );
        assert!(page.contains("| const LONGEST_LINE") && !page.contains("Slipped up"));
    }
    browser.assert_clean(&link);
}

#[test]
#[ignore = "needs chromium"]
fn typed_words_outlast_a_lost_server_and_another_tab_and_every_control_has_a_name() {
    let (home, browser) =
        (class(&[GOOD.to_owned() + "// By A Pupil01", GOOD.to_owned()]), Chromium::start(&[]));
    let (server, link) = mark(&home);
    let (tab, other) = (open(&browser, &link), open(&browser, &link));
    keys(&other, "4cFrom the other tab\x1bn");
    keys(&tab, "2j");
    tab.wait_for("Not saved: style has meanwhile been set to 4");
    assert_eq!(tab.texts("h1"), ["Pupil01, A"]);

    drop(server);
    keys(&tab, "c, and this\x1bn");
    tab.wait_for("ttt does not answer");
    let _server = mark(&home);
    keys(&tab, "nk");
    assert_eq!(tab.texts("textarea")[0], "From the other tab, and this");
    assert!(home.read("out/decisions.csv").contains("From the other tab, and this"));

    keys(&tab, "h");
    tab.reload();
    for pane in ["", "t", "t"] {
        keys(&tab, pane);
        assert!(
            !tab.eval("document.documentElement.outerHTML").as_str().unwrap().contains("Pupil")
        );
        let tree = tab.call("Accessibility.getFullAXTree", json!({}));
        let roles = [
            "button",
            "link",
            "textbox",
            "combobox",
            "spinbutton",
            "region",
            "navigation",
            "progressbar",
        ];
        let controls = Vec::from_iter(
            tree["nodes"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|it| roles.iter().any(|role| it["role"]["value"] == *role)),
        );
        assert!(
            controls.len() > 20 && controls.iter().all(|it| it["name"]["value"] != ""),
            "{controls:#?}"
        );
    }
    assert!(tab.texts(".pair mark").len() > 100);
}

#[test]
#[ignore = "needs chromium"]
fn a_digit_answers_only_what_is_asked_and_a_kept_mark_is_pointed_out() {
    let (home, browser) = (class(&[GOOD.to_owned(), GOOD.to_owned()]), Chromium::start(&[]));
    let more = "[manual.design]\npoints = 20\n[late]\npercent_per_day = 10\n";
    home.write("a.toml", home.read("a.toml") + more);
    home.write("book.csv", home.read("book.csv").replace("102,", "102,7"));
    let server = Program::start(&home, &format!("{GRADE} --column 5 --mark"));
    let tab = open(&browser, &server.later_link());
    keys(&tab, "1j20\ny1\n2\n");
    assert_eq!(tab.texts("aside header b"), ["28/40"]);
    keys(&tab, "o");
    assert_eq!(tab.texts("aside header b"), ["36/40"]);
    keys(&tab, "j5j5j");
    tab.wait_for("The gradebook differs in 1 mark.");
    assert_eq!(marks(&home), ["18", "7"]);
}
