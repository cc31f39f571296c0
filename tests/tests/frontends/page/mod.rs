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
