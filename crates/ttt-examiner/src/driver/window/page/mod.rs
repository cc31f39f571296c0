//! A web page, shown in headless Chromium.
//!
//! The `browser` has no network: it asks for each file over its DevTools pipe, and gets the `site`'s
//! own, one of this machine's `libraries`, or none. In the `tab`, `clock.js` owns the page's time
//! and chance, and `document.js` reads it.

mod browser;
mod libraries;
mod site;
mod tab;

pub(crate) use self::browser::find_browsers;
pub(crate) use self::tab::PageHost;

/// What to answer a page's own dialogs, which hold the whole page up until they have an answer.
pub(crate) trait Replies: Sync {
    /// What to type into a `prompt`, after so many earlier ones.
    fn text(&self, earlier: usize) -> String;
    /// Whether to answer a `confirm` with OK.
    fn agrees(&self, question: &str) -> bool;
}
