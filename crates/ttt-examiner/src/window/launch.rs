//! One run of the program: waiting for it, and clicking it.

use std::fs::File;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ttt_program::Error;
use x11rb::protocol::xproto::Window;

use super::screen::{Clock, Desktop, Display};
use super::sight::{Picture, Point, Rect};
use ttt_runner::process::{Program, Role, Running, Scratch, start_of};

// All of these are on the program's clock.
/// Enough for a program that sleeps until an event comes.
pub(super) const INSTANT: Duration = Duration::from_millis(12);
/// Enough for one that looks for events a few times a second.
pub(super) const MOMENT: Duration = Duration::from_millis(150);
/// What has not happened by now is not going to.
pub(super) const WHILE: Duration = Duration::from_millis(1000);

/// A window, and what it shows.
type Shown = (Window, Arc<Picture>);

/// Why grading cannot go on.
pub(super) enum Stop {
    /// The grader's own trouble.
    Broken(Error),
    /// What is left needs a person, for this reason.
    GaveUp(&'static str),
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Self::Broken(error.into())
    }
}

/// What all the runs of one program share.
pub(super) struct Context {
    pub(super) program: Program,
    pub(super) display: Display,
    pub(super) deadline: Instant,
}

pub(super) struct Launch<'a> {
    pub(super) context: &'a Context,
    /// The part of a window that must be still. With none, all windows must be.
    pub(super) focus: Option<(Window, Rect)>,
    /// Whether the last wait ended with the picture still.
    pub(super) is_still: bool,
    running: Running,
    clock: Clock,
    /// Windows that will not be dismissed, such as a score board.
    pub(super) permanent: Vec<Window>,
    log: Scratch,
}

impl<'a> Launch<'a> {
    /// The inner `Err` is a program that cannot be started.
    pub(super) fn start(context: &'a Context) -> Result<std::io::Result<Self>, Stop> {
        let desktop = &context.display.desktop;
        desktop.forget();
        desktop.park();
        let log = Scratch::new()?;
        let out = File::create(log.path().join("output"))?;
        let err = out.try_clone()?;
        let running = context.program.start(Role::Student, |command| {
            command.stdin(Stdio::null()).stdout(out).stderr(err);
        });
        let (clock, permanent) = (Clock::default(), Vec::new());
        Ok(running.map(|running| Self {
            context,
            focus: None,
            is_still: true,
            running,
            clock,
            permanent,
            log,
        }))
    }

    pub(super) fn desktop(&self) -> &'a Arc<Desktop> {
        &self.context.display.desktop
    }

    pub(super) fn windows(&self) -> Vec<Window> {
        self.desktop()
            .windows()
            .into_iter()
            .filter(|window| !self.permanent.contains(window))
            .collect()
    }

    /// Lets the program have so much time.
    pub(super) fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        let display = &self.context.display;
        self.clock.wait(time, &self.running, display, self.context.deadline);
        if Instant::now() > self.context.deadline {
            Err(Stop::GaveUp("the time for grading ran out"))
        } else if display.desktop.is_connected() {
            Ok(())
        } else if display.was_overloaded() {
            Err(Stop::GaveUp("the program filled the display's memory"))
        } else {
            Err(Stop::Broken(Error::Failure(
                "Xvfb ended while a program was being graded".to_owned(),
            )))
        }
    }

    /// Says whether the program shows a window within so much time.
    pub(super) fn wait_for_window(&mut self, longest: Duration) -> Result<bool, Stop> {
        let mut waited = Duration::ZERO;
        while self.windows().is_empty() {
            self.wait(INSTANT)?;
            waited += INSTANT;
            if self.has_ended() || waited > longest {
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
            .filter_map(|window| Some((window, self.desktop().picture(window)?)))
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
        self.desktop().point_at(window, point);
        self.wait(pace)?;
        self.desktop().press();
        self.wait(pace)?;
        self.desktop().release();
        self.wait(pace)?;
        self.desktop().park();
        self.settle(pace)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.clock.has_ended()
    }

    /// How the program came to a bad end, if it did.
    pub(super) fn crash(&mut self) -> Option<String> {
        let status = self.running.wait(Duration::ZERO).filter(|status| !status.success());
        let excess = self.running.excess().map(|excess| format!("was stopped because {excess}"));
        excess.or_else(|| status.map(|status| format!("crashed ({status})")))
    }

    /// The start of what the program has printed.
    pub(super) fn output(&self) -> String {
        let file = File::open(self.log.path().join("output"));
        file.and_then(|mut file| start_of(&mut file)).unwrap_or_default()
    }
}
