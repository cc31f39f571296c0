//! One program while it runs.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use rustix::process::{self as unix, Pid, Resource, Rlimit, Signal};

use super::limits::{Excess, MAX_FILE_BYTES, Role};
use super::scratch::Scratch;
use super::supervisor::{Entry, registry};
use super::{family, procfs};
use crate::confinement::{self, Confinement};

/// A program in a session of its own. Dropping this ends it and all that it has started.
///
/// On Linux it also dies with the thread that started it, in case the grader is killed outright.
pub struct Running {
    /// The first process.
    pub child: Child,
    role: Role,
    /// The processes that belong to its confinement, which do none of its work.
    keepers: Vec<Pid>,
    _home: Scratch,
}

impl Running {
    pub(super) fn start(
        mut command: Command,
        role: Role,
        shared_megabytes: Option<u64>,
        confinement: Option<&Confinement>,
        home: Scratch,
    ) -> io::Result<Self> {
        // SAFETY: this makes only system calls, which are safe between fork and exec.
        #[expect(unsafe_code)]
        unsafe {
            command.pre_exec(move || set_apart(role));
        }
        // Locked first, or another thread could take the new process for a stray.
        let mut registry = registry();
        let (child, keepers) = match confinement {
            Some(confinement) => confinement::spawn(&mut command, confinement, role.is_a_tool())?,
            None => (command.spawn()?, Vec::new()),
        };
        registry.programs.push(Entry {
            leader: Pid::from_child(&child),
            keepers: keepers.clone(),
            role,
            shared_megabytes,
            excess: None,
        });
        Ok(Self { child, role, keepers, _home: home })
    }

    /// Every process of the program, the first one first.
    pub fn processes(&self) -> Vec<Pid> {
        family::workers(self.leader(), &self.keepers)
    }

    /// Whether any of its processes has yet to end.
    pub fn is_alive(&self) -> bool {
        let mut threads = self.processes().into_iter().flat_map(procfs::threads);
        threads.any(|thread| procfs::stat(&thread).is_some_and(|it| !matches!(it.state, 'Z' | 'X')))
    }

    /// Why the supervisor killed the program, if it did.
    pub fn excess(&self) -> Option<Excess> {
        registry().programs.iter().find(|entry| entry.leader == self.leader())?.excess
    }

    /// Waits at most so long for the first process to end.
    pub fn wait(&mut self, limit: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if started.elapsed() < limit => {}
                status => return status.ok().flatten(),
            }
            // Short waits are noticed quickly, and long ones cheaply.
            thread::sleep(
                (started.elapsed() / 16)
                    .clamp(Duration::from_micros(200), Duration::from_millis(50)),
            );
        }
    }

    fn leader(&self) -> Pid {
        Pid::from_child(&self.child)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let leader = self.leader();
        if self.role == Role::Server && unix::kill_process_group(leader, Signal::TERM).is_ok() {
            self.wait(Duration::from_secs(2));
        }
        family::kill_all(|| family::members(leader), Some(leader));
        let _ = self.child.wait();
        let mut registry = registry();
        registry.programs.retain(|entry| entry.leader != leader);
        family::kill_all(|| registry.strays(), None);
    }
}

fn set_apart(role: Role) -> io::Result<()> {
    unix::setsid()?;
    if rustix::termios::isatty(rustix::stdio::stdin()) {
        unix::ioctl_tiocsctty(rustix::stdio::stdin())?;
    }
    #[cfg(target_os = "linux")]
    unix::set_parent_process_death_signal(Some(if role == Role::Server {
        Signal::TERM
    } else {
        Signal::KILL
    }))?;
    // A limit that is lower already cannot be raised, and need not be.
    let limit = |resource, most| {
        let _ = unix::setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    };
    limit(Resource::Core, 0);
    if role.runs_student_code() {
        limit(Resource::Fsize, MAX_FILE_BYTES);
    }
    Ok(())
}
