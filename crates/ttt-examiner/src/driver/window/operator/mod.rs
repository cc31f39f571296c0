//! Operating a program as a person would: clicking, typing, filling in forms and answering dialogs.

mod controls;
mod dialogs;
mod screens;

use std::time::Duration;

pub(crate) use self::controls::Control;
use self::dialogs::Dialogs;
pub(crate) use self::dialogs::MOST_DIALOGS;
use super::{Action, Document, End, Instance, Item, Point, Rect, Replies, Window, Windows};
use crate::check::Evidence;
use crate::driver::{Step, Stop};

// All of these are on the program's clock.
pub(crate) const INSTANT: Duration = Duration::ZERO;
pub(crate) const MOMENT: Duration = Duration::from_millis(150);
pub(crate) const SECOND: Duration = Duration::from_secs(1);
/// The least time that lets a program draw a frame.
pub(crate) const QUICK_PRESS: Duration = Duration::from_millis(50);
/// Time enough for a program that asks where the mouse is only ten times a second.
pub(crate) const SLOW_PRESS: Duration = Duration::from_millis(120);
const LONGEST_START: Duration = Duration::from_secs(10);

/// In pixels.
const SMALLEST_SIDE: i32 = 30;
const ROOMY_SIDE: i32 = 600;

/// The part of a window in which a game is played. A game's reader finds it, and the operator then
/// keeps it apart from the controls and the dialogs.
pub(crate) trait Stage {
    /// Whether a window seems to hold such a game, and so is no dialog even if it is modal.
    fn seems_to_be_in(document: &Document) -> bool;
    fn window(&self) -> Window;
    fn bounds(&self) -> Rect;
    /// Whether an item of its window belongs to it.
    fn has(&self, document: &Document, item: &Item) -> bool;
    /// Whether it showed at the last look.
    fn is_shown(&self) -> bool;
    /// Whether it is made of the toolkit's own controls, so that no button is likely to be painted.
    fn is_made_of_controls(&self) -> bool;
}

/// Works one run of a program.
pub(crate) struct Operator<'a, S> {
    pub(crate) instance: Box<dyn Instance + 'a>,
    replies: &'a dyn Replies,
    /// The windows as they were when they were last read.
    pub(crate) windows: Windows,
    /// There is none until the game has been found.
    pub(crate) stage: Option<S>,
    /// What has been typed into fields.
    pub(crate) typed: Vec<String>,
    pub(crate) dialogs: Dialogs,
    /// Whether the last step was to fill in a form.
    has_filled: bool,
    /// How many pixels to the right of its aim the last click was.
    aside: i32,
}

impl<'a, S: Stage> Operator<'a, S> {
    pub(crate) fn new(instance: Box<dyn Instance + 'a>, replies: &'a dyn Replies) -> Self {
        let (windows, typed, dialogs) = Default::default();
        Self {
            instance,
            replies,
            windows,
            stage: None,
            typed,
            dialogs,
            has_filled: false,
            aside: 0,
        }
    }

    pub(crate) fn read_windows(&mut self) -> Result<(), Stop> {
        self.instance.windows().map(|windows| self.windows = windows)
    }

    /// Waits until a window shows or the program ends, or else until neither is likely any more.
    pub(crate) fn wait_for_a_window(&mut self) -> Result<(), Stop> {
        for _ in 0..LONGEST_START.div_duration_f32(MOMENT) as usize {
            self.instance.wait(MOMENT)?;
            self.read_windows()?;
            if self.windows.newest().is_some() || self.instance.end().is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Waits for the program to open, and takes these steps.
    pub(crate) fn follow(&mut self, route: &[Step]) -> Result<(), Stop> {
        self.wait_for_a_window()?;
        self.pause()?;
        route.iter().try_for_each(|step| self.perform(step).and_then(|()| self.pause()))
    }

    /// Gives a screen the time to settle, and answers any dialog that offers no choice.
    pub(crate) fn pause(&mut self) -> Result<(), Stop> {
        [MOMENT, SECOND].into_iter().try_for_each(|time| {
            self.instance.wait(time)?;
            self.look(|_| {})
        })
    }

    /// Says what the program did in place of showing something, as a clause.
    pub(crate) fn why_not_shown(&mut self, thing: &str) -> String {
        match self.instance.end() {
            Some(End::Badly(how)) => format!("it {how} before it showed {thing}"),
            Some(End::Exited) => format!("it ended before it showed {thing}"),
            None => "it never showed a window".to_owned(),
        }
    }

    /// Resizes the newest window a little. Swing may lose a size that is set after its window opens,
    /// and shows nothing that is added after that until it is resized.
    pub(crate) fn jog_the_window(&mut self) {
        let Some(window) = self.windows.newest() else { return };
        let area = match self.instance.picture(window).map(|picture| picture.bounds) {
            Some(now) if now.width.min(now.height) >= SMALLEST_SIDE => {
                Rect { width: now.width + 1, ..now }
            }
            _ => Rect::new(0, 0, ROOMY_SIDE, ROOMY_SIDE),
        };
        if self.windows.document(window).is_none_or(|it| !it.is_modal) {
            self.instance.act(Action::Reveal(window, area));
        }
    }

    /// The stage's window, unless it has closed.
    pub(crate) fn stage_window(&self) -> Option<Window> {
        self.stage.as_ref().map(S::window).filter(|&window| self.windows.has(window))
    }

    /// Clicks, and takes the pointer away. The program has `pause` after the press and after the release.
    pub(crate) fn click(
        &mut self,
        window: Window,
        (x, y): Point,
        pause: Duration,
    ) -> Result<(), Stop> {
        // Two quick clicks at one spot are a double click, to Mono even at the same spot of two controls.
        // The middles of two controls may differ by a pixel, so the step aside is larger than that.
        self.aside = 3 - self.aside;
        let point = (x + self.aside, y);
        if self.windows.0.len() > 1 {
            self.instance.act(Action::Raise(window));
            self.instance.wait(INSTANT)?;
        }
        let actions =
            [Action::PointAt(window, point), Action::Press, Action::Release, Action::Park];
        for (action, time) in actions.into_iter().zip([INSTANT, pause, pause, INSTANT]) {
            self.instance.act(action);
            self.instance.wait(time)?;
        }
        Ok(())
    }

    pub(crate) fn type_text(&mut self, text: &str) -> Result<(), Stop> {
        for key in text.chars() {
            self.instance.act(Action::Type(key));
            self.instance.wait(INSTANT)?;
        }
        Ok(())
    }

    /// Brings an area into view and says so, unless it is in view already.
    pub(crate) fn reveal(&mut self, window: Window, area: Rect) -> Result<bool, Stop> {
        // Fonts are wider here than on Windows, so a window of a fixed size may cut its controls off.
        let is_hidden =
            self.windows.document(window).is_some_and(|it| !it.bounds.grown(2).holds(area));
        if is_hidden {
            self.instance.act(Action::Reveal(window, area));
            self.instance.wait(MOMENT)?;
            self.read_windows()?;
        }
        Ok(is_hidden)
    }

    /// What the program has printed, any dialog that it has just shown, and its window as it is now.
    pub(crate) fn evidence(&mut self, caption: &str) -> Vec<Evidence> {
        let (text, mut all) = (self.instance.output(), Vec::new());
        if !text.trim().is_empty() {
            all.push(Evidence::Text { caption: "What the program printed".to_owned(), text });
        }
        let dialog = self.dialogs.picture.take().or_else(|| self.instance.picture(self.dialog()?));
        all.extend(dialog.map(|picture| picture.evidence("A dialog that it showed")));
        let window = self.stage_window().or(self.windows.newest());
        all.extend(window.and_then(|it| self.instance.picture(it)).map(|it| it.evidence(caption)));
        all
    }
}
