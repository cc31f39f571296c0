//! The built site in Chromium.

mod keeping;
mod loading;
mod playing;

use ttt_tests::web::{Chromium, Site};

/// Runs a test, and then checks that the page has logged no error and asked no other host.
fn with_site(test: impl FnOnce(&Chromium, &str)) {
    let (site, browser) = (Site::serve(), Chromium::start(&[]));
    test(&browser, &site.address);
    browser.assert_clean(&site.address);
}

/// `memory --size 4 -p Ann` as `?game=memory&size=4&p=Ann`.
pub(crate) fn query(arguments: &str) -> String {
    let spaced = format!(" {arguments}").replace(" --", " -");
    let mut parts = spaced.split(" -").map(str::trim);
    let game = parts.next().filter(|game| !game.is_empty()).unwrap_or("tictactoe");
    format!(
        "?game={game}{}",
        parts.map(|option| format!("&{}", option.replace(' ', "="))).collect::<String>()
    )
}
