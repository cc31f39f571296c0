use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::json;
use ttt_tests::web::{Chromium, Site, Tab};

use super::with_site;

const IS_KEPT: &str = "navigator.serviceWorker.controller !== null";

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_bad_option_gets_a_message_that_stays_text_and_a_way_on() {
    with_site(|browser, site| {
        let tab = Tab::new(browser);
        for (query, words) in [
            (
                "game=<b>chess</b>",
                "game=<b>chess</b>: choose from tictactoe, gomoku, memory, catch",
            ),
            ("tier=b&vs=easy", "tier has no computer player"),
        ] {
            tab.go_to(&format!("{site}?{query}"));
            tab.wait_for(words);
            assert!(tab.texts("b").is_empty());
        }
        tab.eval("document.querySelector('a').click()");
        tab.control("Cell 0");
    });
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn without_webgl_it_says_so() {
    let (site, browser) = (Site::serve(), Chromium::start(&["--disable-3d-apis"]));
    Tab::open(&browser, &site.address).wait_for("This page needs WebGL");
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn it_can_be_installed_and_after_one_visit_plays_the_computer_offline() {
    let (mut site, browser) = (Site::serve(), Chromium::start(&[]));
    let tab = Tab::open(&browser, &site.address);
    tab.wait_until(IS_KEPT);
    assert_eq!(
        tab.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
        json!([])
    );
    drop(tab);
    site.stop();
    browser.assert_clean(&site.address);

    let tab = Tab::new(&browser);
    tab.call("Network.clearBrowserCache", json!({}));
    tab.go_to(&format!("{}?vs=perfect", site.address));
    tab.click("Cell 0");
    tab.wait_for("O took cell 4.");
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_new_release_replaces_the_old_and_the_game_goes_on() {
    let (site, browser) = (Site::serve(), Chromium::start(&[]));
    let tab = Tab::open(&browser, &site.address);
    tab.press('4');
    tab.wait_until(IS_KEPT);
    for (name, old, new) in [
        ("index.html", "<body>", "<body class=new>"),
        ("service-worker.js", "digest: \"", "digest: \"new"),
    ] {
        fs::write(site.file(name), fs::read_to_string(site.file(name)).unwrap().replace(old, new))
            .unwrap();
        // The server tells a changed file by whole seconds.
        File::open(site.file(name))
            .unwrap()
            .set_modified(SystemTime::now() + Duration::from_secs(5))
            .unwrap();
    }
    tab.reload();
    tab.wait_until("document.body.className === 'new'");
    tab.wait_for("X took cell 4.");
    tab.wait_until("caches.keys().then(names => names.length === 1 && names[0].includes(' new'))");
    browser.assert_clean(&site.address);
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn it_speaks_the_browser_s_language_unless_the_link_or_the_menu_names_another() {
    with_site(|browser, site| {
        let tab = Tab::new(browser);
        tab.before_each_page(
            "Object.defineProperty(navigator, 'languages', { value: ['cy', 'de-AT'] })",
        );
        let assert_speaks = |query: &str, words: &str, code: &str| {
            tab.go_to(&format!("{site}{query}"));
            tab.wait_for(words);
            assert_eq!(tab.eval("document.documentElement.lang"), code);
        };
        assert_speaks("?size=0", "Dieser Link lässt sich nicht spielen", "de");
        assert_speaks("?lang=pt", "Sua vez, X", "pt");
        assert_speaks("", "Neues Spiel", "de");
        ["Menü", "Sprache", "Español"].iter().for_each(|name| tab.activate(name));
        tab.wait_for("Turno de X");
        assert_speaks("?size=0", "Jugar sin el enlace", "es");
        assert_speaks("?game=memory&deck=animals&size=4", "Busca las parejas", "es");
    });
}
