//! What shows a program: a display for a native window, or a browser for a page.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use ttt_program::Error;

use super::sight::{Picture, Point, Rect};

/// One of a program's windows. A page has just one.
pub(super) type Window = u32;

/// Is given each frame of a window as it is drawn.
pub(super) type Observer = Box<dyn FnMut(Arc<Picture>) + Send>;

/// Why grading cannot go on.
pub(super) enum Stop {
    /// The grader's own trouble.
    Broken(Error),
    /// What is left needs a person, for this reason.
    GaveUp(&'static str),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Broken(error.into())
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Broken(error)
    }
}

/// What a person could do.
#[derive(Clone, Copy)]
pub(super) enum Action {
    PointAt(Window, Point),
    Press,
    Release,
    /// Takes the pointer away, so that nothing is hovered over.
    Park,
    /// Types into whatever has the focus. `\n` is Enter.
    Type(char),
    Close(Window),
    Raise(Window),
    Resize(Window, i32, i32),
}

/// Shows one program, one run at a time.
pub(super) trait Host {
    /// The inner `Err` is a program that cannot be started.
    fn start(&self) -> Result<io::Result<Box<dyn Instance + '_>>, Stop>;

    /// Shows an observer even half-drawn frames, until `None` is given. A browser has no such.
    fn observe(&self, _: Option<(Window, Observer)>) {}
}

/// One run of a program. A window may close at any moment, and an action on it then does nothing.
pub(super) trait Instance {
    /// Lets the program have so much time, on its own clock.
    fn wait(&mut self, time: Duration, deadline: Instant) -> Result<(), Stop>;
    fn act(&mut self, action: Action);
    /// The oldest first.
    fn windows(&self) -> Vec<Window>;
    fn picture(&self, window: Window) -> Option<Arc<Picture>>;
    fn title(&self, window: Window) -> String;
    fn has_ended(&self) -> bool;
    /// How the program came to a bad end, if it did.
    fn crash(&mut self) -> Option<String>;
    /// The start of what it has printed.
    fn output(&self) -> String;

    /// Where a window's controls are, in a toolkit that makes each a window of its own.
    fn widgets(&self, _: Window) -> Vec<Rect> {
        Vec::new()
    }

    /// What a page is made of.
    fn document(&self) -> Option<Arc<Document>> {
        None
    }

    /// The words of the dialogs that have been answered for the examiner since the last call.
    fn take_dialogs(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// What can be known of a page without reading its pixels.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Document {
    pub(super) title: String,
    /// The inside of each cell, if nine elements make a grid.
    pub(super) cells: Option<[Rect; 9]>,
    /// The text in each of those cells.
    pub(super) cell_texts: Vec<String>,
    /// Whether something lies over any of them, and takes its clicks.
    pub(super) is_covered: bool,
    /// Whether they are there, and hidden.
    pub(super) hides_cells: bool,
    /// The text that shows outside the cells.
    pub(super) lines: Vec<String>,
    pub(super) fields: Vec<Rect>,
    pub(super) tick_boxes: Vec<Rect>,
    /// Each with its label.
    pub(super) buttons: Vec<(Rect, String)>,
    /// What tells apart the pictures that show outside the cells.
    pub(super) pictures: Vec<String>,
    pub(super) has_canvas: bool,
    /// Whether it has any field, tick box or list to choose from.
    pub(super) has_choices: bool,
}
