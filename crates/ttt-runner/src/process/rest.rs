//! Telling when a program has done all that it can for now, however busy the machine is.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::time::Duration;

use rustix::process::Pid;

use super::procfs;

/// Watches some processes until all their threads sleep. It looks thousands of times a second, so it
/// keeps their files open.
#[derive(Default)]
pub struct Rest {
    processes: Vec<Pid>,
    /// Each thread's `stat`.
    threads: Vec<File>,
    /// The one that was busy at the last look. It most likely still is, so it is asked first.
    busy: Option<usize>,
    /// The newest thread on the machine when these were listed. Until there is a newer, they are all.
    newest: Option<i32>,
}

impl Rest {
    /// Whether every thread sleeps. `list` gives the processes, and the folders of any other threads.
    pub fn has_come(&mut self, list: impl FnOnce() -> (Vec<Pid>, Vec<PathBuf>)) -> bool {
        if self.busy.is_some_and(|index| is_busy(&self.threads[index])) {
            return false;
        }
        // Threads are looked at one by one, and work may pass from one to another meanwhile. It
        // cannot do so unseen, if those whose work is not counted are looked at first.
        let (work_before, newest) = (self.work(), procfs::newest_thread());
        if newest.is_none() || newest != self.newest {
            let (processes, others) = list();
            let folders =
                others.into_iter().chain(processes.iter().copied().flat_map(procfs::threads));
            self.threads =
                folders.filter_map(|folder| File::open(folder.join("stat")).ok()).collect();
            (self.processes, self.newest) = (processes, newest);
        }
        self.busy = self.threads.iter().position(is_busy);
        self.busy.is_none() && self.work() == work_before
    }

    /// The processes at the last full look.
    pub fn processes(&self) -> &[Pid] {
        &self.processes
    }

    /// The processor time that those processes have used.
    pub fn work(&self) -> Duration {
        self.processes.iter().copied().filter_map(processor_time).sum()
    }
}

/// Whether a thread runs, or waits for a processor or a disk. A letter after its name says so.
fn is_busy(stat: &File) -> bool {
    let mut start = [0; 48];
    let length = stat.read_at(&mut start, 0).unwrap_or(0);
    matches!(start[..length].rsplit(|&byte| byte == b')').next(), Some([_, b'R' | b'D', ..]))
}

/// `/proc` rounds this to hundredths of a second, which would hide a short turn.
#[cfg(target_os = "linux")]
fn processor_time(process: Pid) -> Option<Duration> {
    let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
    // SAFETY: each call writes one value, through a reference to it.
    #[expect(unsafe_code)]
    let is_read = unsafe {
        libc::clock_getcpuclockid(process.as_raw_pid(), &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

#[cfg(not(target_os = "linux"))]
fn processor_time(_: Pid) -> Option<Duration> {
    None
}
