//! Starting Xvfb and a window manager.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::Pid;
use ttt_program::Error;
use ttt_runner::confinement::Confinement;
use ttt_runner::process::{Program, Role, Running, Scratch, find_tools};

use super::desktop::{Desktop, SCREEN};
use super::relay::Relay;

/// Without one, a dialog gets no keys. These all keep `_NET_CLIENT_LIST`.
const MANAGERS: [&str; 4] = ["openbox", "jwm", "icewm", "fluxbox"];
const LONGEST_START: Duration = Duration::from_secs(60);

/// The programs that make a display.
pub(crate) struct Tools {
    server: PathBuf,
    manager: PathBuf,
}

impl Tools {
    pub(crate) fn find() -> Result<Self, Error> {
        let find = |name| find_tools(name).into_iter().next();
        let any_manager = format!("a window manager (one of {})", MANAGERS.join(", "));
        let (missing, packages) = match (find("Xvfb"), MANAGERS.into_iter().find_map(find)) {
            (Some(server), Some(manager)) => return Ok(Self { server, manager }),
            (None, Some(_)) => ("Xvfb".to_owned(), "xvfb"),
            (Some(_), None) => (any_manager, "openbox"),
            (None, None) => (format!("Xvfb and {any_manager}"), "xvfb openbox"),
        };
        Err(Error::Failure(format!(
            "grading a window needs {missing}; on Debian or Ubuntu: sudo apt install {packages}"
        )))
    }
}

/// A display that nobody else uses. It ends when this is dropped.
pub(crate) struct Display {
    pub(crate) desktop: Arc<Desktop>,
    processes: Vec<Pid>,
    _manager: Running,
    server: Running,
    cache: Scratch,
    /// This is dropped last, because it keeps other graders from taking the server's number.
    pub(crate) relay: Relay,
}

impl Display {
    /// The window manager is confined as the program is, which could work its menus.
    pub(crate) fn start(tools: &Tools, confinement: Option<Confinement>) -> Result<Self, Error> {
        let (cache, relay) = (Scratch::new()?, Relay::start()?);
        let options = format!(
            ":{} -displayfd 1 -screen 0 {}x{}x24 -dpi 96 -nocursor -noreset -nolisten tcp -nolisten unix +bs",
            relay.server_number(),
            SCREEN.width,
            SCREEN.height
        );
        let xvfb = Program::new(&tools.server, options.split(' '), cache.path());
        let mut server = xvfb.start(Role::Server, |command| {
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
        })?;
        let mut line = String::new();
        if let Some(output) = &mut server.child.stdout {
            BufReader::new(output).read_line(&mut line)?;
        }
        let number: u32 =
            line.trim().parse().map_err(|_| Error::file(&tools.server, "it did not start"))?;
        let desktop =
            Desktop::connect(number).map_err(|cause| Error::file(&tools.server, cause))?;

        let manager = Program::new(&tools.manager, [""; 0], cache.path());
        let manager = manager.confined(confinement).on_display(number, None);
        let mut manager = manager.start(Role::Server, |command| {
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        })?;
        let started = Instant::now();
        while !desktop.is_managed() {
            let has_ended = manager.wait(Duration::from_millis(10)).is_some();
            if has_ended || started.elapsed() > LONGEST_START {
                return Err(Error::file(&tools.manager, "it did not start"));
            }
        }
        let (desktop, processes) =
            (desktop.into(), [server.processes(), manager.processes()].concat());
        Ok(Self { desktop, relay, processes, _manager: manager, server, cache })
    }

    /// The same program, showing its windows here by way of the relay.
    pub(crate) fn admit(&self, program: &Program) -> Program {
        (program.clone().on_display(self.relay.number, Some(self.relay.folder.path())))
            // Compiled shaders and font lists are kept from one launch to the next.
            .writing(self.cache.path())
            .with_variable("XDG_CACHE_HOME", self.cache.path())
            .with_variable("LIBGL_ALWAYS_SOFTWARE", "1")
            .with_variable("NO_AT_BRIDGE", "1")
            .with_variable("SDL_AUDIODRIVER", "dummy")
            .with_variable("SDL_FRAMEBUFFER_ACCELERATION", "0")
    }

    /// The processes that stand between a click and the program.
    pub(super) fn processes(&self) -> &[Pid] {
        &self.processes
    }

    /// Whether a program made the display hold so much that it was killed.
    pub(crate) fn was_overloaded(&self) -> bool {
        self.server.excess().is_some()
    }
}
