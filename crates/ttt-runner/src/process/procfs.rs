//! Reading Linux's `/proc`. A process that has gone, or a system without it, gives nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use procfs_core::FromRead;
use procfs_core::process::{Stat, StatM};
use rustix::process::Pid;

/// A process's folder.
pub fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{pid}").into()
}

/// The folder of each of a process's threads.
pub fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder(pid).join("task")).into_iter().flatten().flatten().map(|it| it.path())
}

/// The status of the process or the thread that has this folder.
pub fn stat(folder: &Path) -> Option<Stat> {
    Stat::from_file(folder.join("stat")).ok()
}

/// Whether a status is that of a thread that runs, or waits for a processor or a disk.
pub fn is_busy(stat: &Stat) -> bool {
    matches!(stat.state, 'R' | 'D')
}

/// The processor time that a status shows, with that of finished children or without.
pub fn processor_time(stat: &Stat, with_children: bool) -> Duration {
    let children = if with_children { (stat.cutime + stat.cstime).unsigned_abs() } else { 0 };
    let ticks = stat.utime + stat.stime + children;
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
}

/// The bytes of memory that a process holds, less what it shares with files such as libraries.
pub(super) fn memory(pid: Pid) -> u64 {
    let pages = StatM::from_file(folder(pid).join("statm"));
    pages.map_or(0, |pages| pages.resident.saturating_sub(pages.shared))
        * rustix::param::page_size() as u64
}
