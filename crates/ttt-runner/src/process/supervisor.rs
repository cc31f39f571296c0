//! Watching over everything that the grader has started: for excess, and for Ctrl-C.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{self as unix, Pid, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::limits::{Excess, MAX_PROCESSES, Role};
use super::{family, procfs};

const LOOK_EVERY: Duration = Duration::from_millis(40);

/// A program that is running.
pub(super) struct Entry {
    pub(super) leader: Pid,
    pub(super) keepers: Vec<Pid>,
    pub(super) role: Role,
    /// What all programs may hold together, if there is such a limit.
    pub(super) shared_megabytes: Option<u64>,
    pub(super) excess: Option<Excess>,
}

/// What must be cleared away if the grader is interrupted.
pub(super) struct Registry {
    pub(super) programs: Vec<Entry>,
    pub(super) folders: Vec<PathBuf>,
    on_interrupt: Option<Box<dyn FnOnce() + Send>>,
}

static REGISTRY: Mutex<Registry> =
    Mutex::new(Registry { programs: Vec::new(), folders: Vec::new(), on_interrupt: None });

/// The first call starts the supervisor's threads.
pub(super) fn registry() -> MutexGuard<'static, Registry> {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        #[cfg(target_os = "linux")]
        let _ = unix::set_child_subreaper(Some(unix::getpid()));
        if let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) {
            thread::spawn(move || signals.forever().next().map(shut_down));
        }
        thread::spawn(|| {
            loop {
                thread::sleep(LOOK_EVERY);
                registry().enforce_limits();
            }
        });
    });
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has something done after Ctrl-C, once the programs have gone and before the folders do.
pub fn on_interrupt(action: impl FnOnce() + Send + 'static) {
    registry().on_interrupt = Some(Box::new(action));
}

impl Registry {
    pub(super) fn strays(&self) -> Vec<Pid> {
        family::strays(&self.programs.iter().map(|entry| entry.leader).collect::<Vec<_>>())
    }

    fn enforce_limits(&mut self) {
        let mut within_limits = Vec::new();
        for entry in self.programs.iter_mut().filter(|entry| entry.excess.is_none()) {
            let processes = family::workers(entry.leader, &entry.keepers);
            let held = megabytes(&processes);
            match excess(processes.len(), held, entry.role) {
                Some(excess) => entry.kill(excess),
                None => within_limits.push((held, entry)),
            }
        }
        let total: u64 = within_limits.iter().map(|(held, _)| held).sum();
        if let Some((_, largest)) = within_limits.into_iter().max_by_key(|&(held, _)| held)
            && let Some(limit) = largest.shared_megabytes.filter(|&limit| total > limit)
        {
            largest.kill(Excess::Memory(limit));
        }
        let strays = if self.programs.is_empty() { Vec::new() } else { self.strays() };
        if excess(strays.len(), megabytes(&strays), Role::Student).is_some() {
            family::kill_all(|| self.strays(), None);
        }
    }
}

impl Entry {
    fn kill(&mut self, excess: Excess) {
        self.excess = Some(excess);
        family::kill_all(|| family::members(self.leader), Some(self.leader));
    }
}

fn megabytes(processes: &[Pid]) -> u64 {
    processes.iter().copied().map(procfs::memory).sum::<u64>() >> 20
}

fn excess(processes: usize, megabytes: u64, role: Role) -> Option<Excess> {
    if processes > MAX_PROCESSES && role.runs_student_code() {
        return Some(Excess::Processes);
    }
    (megabytes > role.megabytes()).then_some(Excess::Memory(role.megabytes()))
}

/// The lock is never given back, so nothing new starts, and no killed program gets a verdict.
fn shut_down(signal: i32) {
    let mut registry = registry();
    let servers: Vec<&Entry> =
        registry.programs.iter().filter(|entry| entry.role == Role::Server).collect();
    for server in &servers {
        let _ = unix::kill_process_group(server.leader, Signal::TERM);
    }
    thread::sleep(Duration::from_millis(if servers.is_empty() { 0 } else { 300 }));
    for entry in registry.programs.drain(..) {
        let _ = unix::kill_process_group(entry.leader, Signal::KILL);
    }
    family::kill_all(|| registry.strays(), None);
    registry.on_interrupt.take().into_iter().for_each(|action| action());
    for folder in &registry.folders {
        let _ = fs::remove_dir_all(folder);
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
