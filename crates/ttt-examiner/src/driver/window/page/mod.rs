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
