//! A native program, shown on a private display.

use std::fs::File;
use std::io;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ttt_program::Error;
use ttt_runner::process::{Program, Role, Running, Scratch, start_of};

use super::clock::Clock;
use super::display::{Display, Tools};
use crate::window::host::{Action, Host, Instance, Observer, Stop, Window};
use crate::window::sight::{Picture, Rect};

pub(crate) struct Native {
    program: Program,
    display: Display,
}

struct Process<'a> {
    display: &'a Display,
    running: Running,
    clock: Clock,
    log: Scratch,
}

impl Native {
    pub(crate) fn new(program: &Program) -> Result<Self, Error> {
        let display = Display::start(&Tools::find()?, program.confinement.clone())?;
        Ok(Self { program: display.admit(program), display })
    }
}

impl Host for Native {
    fn start(&self) -> Result<io::Result<Box<dyn Instance + '_>>, Stop> {
        let display = &self.display;
        display.desktop.forget();
        display.desktop.act(Action::Park);
        let log = Scratch::new()?;
        let out = File::create(log.path().join("output"))?;
        let err = out.try_clone()?;
        let running = self.program.start(Role::Student, |command| {
            command.stdin(Stdio::null()).stdout(out).stderr(err);
        });
        let clock = Clock::default();
        Ok(running.map(|running| Box::new(Process { display, running, clock, log }) as _))
    }

    fn observe(&self, observer: Option<(Window, Observer)>) {
        let desktop = Arc::clone(&self.display.desktop);
        self.display.relay.observe(observer.map(|(window, mut see)| {
            Box::new(move || desktop.picture(window).into_iter().for_each(&mut see)) as _
        }));
    }
}

impl Instance for Process<'_> {
    fn wait(&mut self, time: Duration, deadline: Instant) -> Result<(), Stop> {
        self.clock.wait(time, &self.running, self.display, deadline);
        if self.display.desktop.is_connected() {
            Ok(())
        } else if self.display.was_overloaded() {
            Err(Stop::GaveUp("the program filled the display's memory"))
        } else {
            Err(Error::failure("Xvfb ended while a program was being graded").into())
        }
    }

    fn act(&mut self, action: Action) {
        self.display.desktop.act(action);
    }

    fn windows(&self) -> Vec<Window> {
        self.display.desktop.windows()
    }

    fn picture(&self, window: Window) -> Option<Arc<Picture>> {
        self.display.desktop.picture(window)
    }

    fn title(&self, window: Window) -> String {
        self.display.desktop.title(window)
    }

    fn has_ended(&self) -> bool {
        self.clock.has_ended()
    }

    fn crash(&mut self) -> Option<String> {
        let status = self.running.wait(Duration::ZERO).filter(|status| !status.success());
        let excess = self.running.excess().map(|excess| format!("was stopped because {excess}"));
        excess.or_else(|| status.map(|status| format!("crashed ({status})")))
    }

    fn output(&self) -> String {
        let file = File::open(self.log.path().join("output"));
        file.and_then(|mut file| start_of(&mut file)).unwrap_or_default()
    }

    fn widgets(&self, window: Window) -> Vec<Rect> {
        self.display.desktop.widgets(window)
    }
}
