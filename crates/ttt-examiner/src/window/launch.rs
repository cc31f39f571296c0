//! One run of the program: waiting for it, and clicking it.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::host::{Action, Document, Host, Instance, Stop, Window};
use super::sight::{Grid, Picture, Point, Rect};
use crate::expected::Expected;

// All of these are on the program's clock.
/// Enough for a program that sleeps until an event comes.
pub(super) const INSTANT: Duration = Duration::from_millis(12);
/// Enough for one that looks for events a few times a second.
pub(super) const MOMENT: Duration = Duration::from_millis(150);
/// What has not happened by now is not going to.
pub(super) const WHILE: Duration = Duration::from_millis(1000);

/// A window, and what it shows.
type Shown = (Window, Arc<Picture>);

/// What all the runs of one program share.
pub(super) struct Context<'a> {
    pub(super) host: &'a dyn Host,
    pub(super) expected: &'a Expected,
    pub(super) deadline: Instant,
}

pub(super) struct Launch<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) instance: Box<dyn Instance + 'a>,
    /// The part of a window that must be still. With none, all windows must be.
    pub(super) focus: Option<(Window, Rect)>,
    /// Whether the last wait ended with the picture still.
    pub(super) is_still: bool,
    /// Windows that will not be dismissed, such as a score board.
    pub(super) permanent: Vec<Window>,
    /// The assignment's answers that no opening question has had yet.
    pub(super) answers: VecDeque<&'a str>,
}

impl<'a> Launch<'a> {
    /// The inner `Err` is a program that cannot be started.
    pub(super) fn start(context: &'a Context) -> Result<io::Result<Self>, Stop> {
        let answers = context.expected.answers.iter().map(String::as_str).collect();
        Ok(context.host.start()?.map(|instance| Self {
            context,
            instance,
            focus: None,
            is_still: true,
            permanent: Vec::new(),
            answers,
        }))
    }

    pub(super) fn windows(&self) -> Vec<Window> {
        let mut windows = self.instance.windows();
        windows.retain(|window| !self.permanent.contains(window));
        windows
    }

    pub(super) fn document(&self) -> Option<Arc<Document>> {
        self.instance.document()
    }

    pub(super) fn is_page(&self) -> bool {
        self.document().is_some()
    }

    /// Where the cells are, if a page's elements tell.
    pub(super) fn laid_out_grid(&self) -> Option<Grid> {
        self.document()?.cells.map(Grid::of_cells)
    }

    /// Lets the program have so much time.
    pub(super) fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        let waited = self.instance.wait(time, self.context.deadline);
        if Instant::now() > self.context.deadline {
            return Err(Stop::GaveUp("the time for grading ran out"));
        }
        waited
    }

    /// Says whether the program shows a window within so much time.
    pub(super) fn wait_for_window(&mut self, longest: Duration) -> Result<bool, Stop> {
        let mut waited = Duration::ZERO;
        while self.windows().is_empty() {
            self.wait(INSTANT)?;
            waited += INSTANT;
            if self.instance.has_ended() || waited > longest {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Waits until nothing has changed for so long, or it is clear that something always will.
    pub(super) fn settle(&mut self, long_enough: Duration) -> Result<(), Stop> {
        let (mut still, mut waited) = (Duration::ZERO, Duration::ZERO);
        let step = long_enough.min(MOMENT / 3);
        let mut before = self.scene();
        while still < long_enough && waited < long_enough + WHILE {
            self.wait(step)?;
            let now = self.scene();
            still = if self.look_alike(&before, &now) { still + step } else { Duration::ZERO };
            waited += step;
            before = now;
        }
        self.is_still = still >= long_enough;
        Ok(())
    }

    fn scene(&self) -> Vec<Shown> {
        self.windows()
            .into_iter()
            .filter_map(|window| Some((window, self.instance.picture(window)?)))
            .collect()
    }

    fn look_alike(&self, before: &[Shown], now: &[Shown]) -> bool {
        // A clock beside the board may tick for ever.
        let alike = |((old_window, old), (window, new)): (&Shown, &Shown)| {
            let in_focus = |(main, area): (Window, Rect)| {
                main == *window
                    && old.bounds == new.bounds
                    && area.points().all(|at| old.at(at) == new.at(at))
            };
            old_window == window && (old == new || self.focus.is_some_and(in_focus))
        };
        before.len() == now.len() && before.iter().zip(now).all(alike)
    }

    /// Clicks, and waits for `pace` at each step: some programs only ask where the mouse is now.
    pub(super) fn click(
        &mut self,
        window: Window,
        point: Point,
        pace: Duration,
    ) -> Result<(), Stop> {
        for action in [Action::PointAt(window, point), Action::Press, Action::Release] {
            self.instance.act(action);
            self.wait(pace)?;
        }
        self.instance.act(Action::Park);
        self.settle(pace)
    }

    /// Types into whatever has the focus. `\n` is Enter.
    pub(super) fn type_text(&mut self, text: &str) {
        text.chars().for_each(|key| self.instance.act(Action::Type(key)));
    }
}
