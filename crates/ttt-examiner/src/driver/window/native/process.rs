//! A native program, shown on a private display.

use std::fs::File;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use ttt_program::Error;
use ttt_runner::clock::Clock;
use ttt_runner::probe::Probe;
use ttt_runner::process::{Program, Rest, Role, Running, start_of};

use super::display::{Display, Tools};
use crate::driver::window::{
    Action, Document, End, Host, Instance, Observer, Picture, Rect, Window, Windows, runs_at_once,
};
use crate::driver::{Stop, uncaught_error};

/// Time passes in steps of at least this length, so that an animation draws only some of its frames.
const SHORTEST_STEP: Duration = Duration::from_millis(50);
const MOST_STEPS: u32 = 20;
/// A program that works for so long with a window open is taken for one that never sleeps.
const LONGEST_WORK: Duration = Duration::from_secs(5);
/// Such a program gets this much processor time for each step.
const WORK_A_STEP: Duration = Duration::from_millis(20);

pub(crate) struct Native<'a> {
    program: &'a Program,
    displays: Vec<Mutex<Display>>,
    never_sleeps: AtomicBool,
    deadline: Instant,
}

struct Process<'a> {
    running: Result<Running, String>,
    host: &'a Native<'a>,
    display: MutexGuard<'a, Display>,
    rest: Rest,
    clock: Clock,
    probe: Probe,
    log: File,
}

impl<'a> Native<'a> {
    pub(crate) fn new(program: &'a Program, deadline: Instant) -> Result<Self, Error> {
        let start =
            |_| Display::start(&Tools::find()?, program.confinement.clone()).map(Mutex::new);
        let displays = (0..runs_at_once(program.megabytes)).map(start).collect::<Result<_, _>>()?;
        Ok(Self { program, displays, never_sleeps: false.into(), deadline })
    }
}

impl Host for Native<'_> {
    fn start(&self, seed: u32) -> Result<Box<dyn Instance + '_>, Stop> {
        let free = self.displays.iter().find_map(|display| display.try_lock());
        let display = free.ok_or(Error::failure("every display is in use"))?;
        display.desktop.forget();
        display.desktop.act(Action::Park);
        let (clock, probe, rest) = (Clock::new(seed)?, Probe::new()?, Rest::default());
        let output = tempfile::NamedTempFile::new()?;
        let (log, out) = (output.reopen()?, output.into_file());
        let err = out.try_clone()?;
        let program = probe.attach(clock.attach(display.admit(self.program)));
        let running = program.start(Role::Student, |command| {
            command.stdin(Stdio::null()).stdout(out).stderr(err);
        });
        let running = running.map_err(|cause| format!("could not be started ({cause})"));
        Ok(Box::new(Process { running, host: self, display, rest, clock, probe, log }))
    }

    fn width(&self) -> usize {
        self.displays.len()
    }
}

impl Process<'_> {
    /// Returns when the program and its display have done all that they can without more time.
    fn finish_work(&mut self) -> Result<(), Stop> {
        let (Ok(running), display) = (&self.running, &self.display) else { return Ok(()) };
        let (started, mut work_before) = (Instant::now(), None);
        let most = if self.host.never_sleeps.load(Relaxed) { WORK_A_STEP } else { LONGEST_WORK };
        let list =
            || ([display.processes(), &running.processes()].concat(), display.relay.threads());
        // The relay's work is not counted, so a thread that it starts during a look could be missed.
        let is_at_rest = |rest: &mut Rest| {
            let before = display.relay.threads();
            rest.has_come(list)
                && display.relay.threads() == before
                && !display.relay.is_holding_back()
        };
        while !is_at_rest(&mut self.rest) {
            if Instant::now() > self.host.deadline {
                return Err(Stop::OUT_OF_TIME);
            }
            let work = self.rest.work();
            if work > *work_before.get_or_insert(work) + most {
                let has_window = !display.desktop.windows().is_empty();
                self.host.never_sleeps.fetch_or(has_window, Relaxed);
                break;
            }
            let pause = started.elapsed() / 8;
            thread::sleep(pause.clamp(Duration::from_micros(100), SHORTEST_STEP / 10));
        }
        Ok(())
    }

    /// Takes out the first document whose window lies most nearly where this one does. One with no place fits any.
    fn document_of(&self, window: Window, all: &mut Vec<Document>) -> Option<Document> {
        let area = self.display.desktop.area(window)?;
        let misfit = |it: &&Document| it.bounds.union(area).area() - it.bounds.overlap(area).area();
        let is_near = |it: &&Document| it.bounds.area() == 0 || misfit(it) < area.area();
        let near = all.iter().enumerate().filter(|(_, it)| is_near(it));
        let mut document = all.remove(near.min_by_key(|(_, it)| misfit(it))?.0);
        // A toolkit may leave a menu bar out of its window's place, so the bottoms are lined up.
        let place = document.bounds;
        let shift = (-place.x, if place.area() == 0 { 0 } else { area.height - place.bottom() });
        document.items.iter_mut().for_each(|item| item.place = item.place.moved(shift));
        Some(Document { bounds: Rect { x: 0, y: 0, ..area }, ..document })
    }
}

impl Instance for Process<'_> {
    fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        self.finish_work()?;
        if time < SHORTEST_STEP {
            return Ok(());
        }
        let steps = (time.div_duration_f32(SHORTEST_STEP) as u32).min(MOST_STEPS);
        for _ in 0..steps {
            let own =
                self.rest.processes().iter().filter(|it| !self.display.processes().contains(it));
            let processes = || own.copied().collect();
            let has_woken = self.clock.advance_to(self.clock.now() + time / steps, processes);
            if has_woken || self.host.never_sleeps.load(Relaxed) {
                self.finish_work()?;
            }
        }
        if !self.clock.is_in_use() && self.end().is_none() {
            thread::sleep(time);
        }
        self.display.desktop.nudge();
        self.finish_work()?;
        if self.display.desktop.is_connected() {
            Ok(())
        } else if self.display.was_overloaded() {
            Err(Stop::GaveUp("the program filled the display's memory"))
        } else {
            Err(Error::failure("Xvfb ended while a program was being graded").into())
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Choose(id) => self.probe.ask(id),
            _ => self.display.desktop.act(action),
        }
    }

    fn windows(&mut self) -> Result<Windows, Stop> {
        self.probe.ask("");
        self.finish_work()?;
        let mut all = Document::read_all(&self.probe.answer().unwrap_or_default());
        let windows = self.display.desktop.windows().into_iter();
        Ok(Windows(windows.map(|window| (window, self.document_of(window, &mut all))).collect()))
    }

    fn picture(&mut self, window: Window) -> Option<Arc<Picture>> {
        self.display.desktop.picture(window)
    }

    fn title(&mut self, window: Window) -> String {
        self.display.desktop.title(window)
    }

    fn end(&mut self) -> Option<End> {
        let running = match &mut self.running {
            Ok(running) => running,
            Err(why) => return Some(End::Badly(why.clone())),
        };
        // The first process may have started another and left.
        let status = (!running.is_alive()).then(|| running.wait(LONGEST_WORK))??;
        Some(match running.excess() {
            Some(excess) => End::Badly(format!("was stopped because {excess}")),
            None if status.success() => End::Exited,
            None => {
                let cause = uncaught_error(self.output().lines()).unwrap_or(status.to_string());
                End::Badly(format!("crashed ({cause})"))
            }
        })
    }

    fn output(&self) -> String {
        self.log.try_clone().and_then(|mut file| start_of(&mut file)).unwrap_or_default()
    }

    fn observe(&self, observer: Option<(Window, Observer)>) -> bool {
        let desktop = Arc::clone(&self.display.desktop);
        self.display.relay.observe(observer.map(|(window, mut see)| {
            Box::new(move || desktop.picture(window).into_iter().for_each(&mut see)) as _
        }));
        true
    }
}
