//! A program that shows windows and takes clicks: a `native` one on a private display, or a `page`
//! in a browser. Each gives a picture of a window, and where it can, a document of what it holds.
//! The `operator` works either one.

pub(crate) mod blob;
mod colour;
mod document;
#[cfg(test)]
pub(crate) mod drawn;
mod geometry;
pub(crate) mod native;
pub(crate) mod operator;
pub(crate) mod page;
mod picture;
#[cfg(test)]
pub(crate) mod simulated;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use self::colour::{Colour, contrast, is_red};
pub(crate) use self::document::{Document, Item, Kind, Windows};
pub(crate) use self::geometry::{Point, Rect};
pub(crate) use self::picture::Picture;
use super::Stop;

/// One of a program's windows. A page has just one.
pub(crate) type Window = u32;

/// Is given each frame of a window as it is drawn.
pub(crate) type Observer = Box<dyn FnMut(Arc<Picture>) + Send>;

/// What a person could do.
#[derive(Clone, Copy)]
pub(crate) enum Action<'a> {
    PointAt(Window, Point),
    Press,
    Release,
    /// Takes the pointer away, so that nothing is hovered over.
    Park,
    /// Types into whatever has the focus. `\n` is Enter, and `\t` is Tab.
    Type(char),
    /// Chooses the entry of a menu or a list that has this id.
    Choose(&'a str),
    Close(Window),
    Raise(Window),
    /// Brings an area into view: a window is made larger, and a page is scrolled or made taller.
    Reveal(Window, Rect),
}

/// How a program has ended.
pub(crate) enum End {
    Exited,
    /// With a clause such as `crashed (signal: 11)`.
    Badly(String),
}

/// What to answer a program's questions.
pub(crate) trait Replies: Sync {
    /// What to type into a field or a page's `prompt`, after so many earlier ones.
    fn text(&self, earlier: usize) -> String;
    /// Whether to type even into a field that holds some text already.
    fn insists(&self) -> bool;
    /// Whether to answer a page's `confirm` with OK.
    fn agrees(&self, question: &str) -> bool;
    /// How unlikely a control with this label is to lead to what is wanted, from 0 up.
    fn cost(&self, label: &str) -> u32;
}

/// Starts one program afresh, as often as need be.
pub(crate) trait Host: Sync {
    /// A new run. Runs with the same seed meet the same chances.
    fn start(&self, seed: u32) -> Result<Box<dyn Instance + '_>, Stop>;
    /// How many runs there may be at once.
    fn width(&self) -> usize;
}

/// One run of a program. A window may close at any moment, and an action on it then does nothing.
pub(crate) trait Instance {
    /// Lets the program finish what it is doing, and then have so much time on its own clock.
    fn wait(&mut self, time: Duration) -> Result<(), Stop>;
    fn act(&mut self, action: Action);
    fn windows(&mut self) -> Result<Windows, Stop>;
    fn picture(&mut self, window: Window) -> Option<Arc<Picture>>;
    fn title(&mut self, window: Window) -> String;
    fn end(&mut self) -> Option<End>;
    /// The start of what it has printed.
    fn output(&self) -> String;

    /// What a browser has answered to a page's `prompt`s, which it does by itself.
    fn prompt_answers(&self) -> Vec<String> {
        Vec::new()
    }

    /// Shows an observer even half-drawn frames, and says so, until `None` is given. A browser has none.
    fn observe(&self, _: Option<(Window, Observer)>) -> bool {
        false
    }
}

/// One run mostly waits for its display or its browser, so there are two if the memory allows.
fn runs_at_once(megabytes: Option<u64>) -> usize {
    if megabytes.is_none_or(|all| all >= 1024) { 2 } else { 1 }
}
