//! Reading Linux's `/proc`. A process that has gone, or a system without it, gives nothing.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use procfs_core::FromRead;
use procfs_core::process::{Stat, StatM};
use rustix::process::Pid;

/// A process's folder.
pub(super) fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{pid}").into()
}

/// The folder of each of a process's threads.
pub fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder(pid).join("task")).into_iter().flatten().flatten().map(|it| it.path())
}

/// The status of the process or the thread that has this folder.
pub(super) fn stat(folder: &Path) -> Option<Stat> {
    Stat::from_file(folder.join("stat")).ok()
}

/// The id of the thread that was started last on this machine, where the system says.
pub(super) fn newest_thread() -> Option<i32> {
    static LOAD: LazyLock<Option<File>> = LazyLock::new(|| File::open("/proc/loadavg").ok());
    let mut bytes = [0; 80];
    let length = LOAD.as_ref()?.read_at(&mut bytes, 0).ok()?;
    str::from_utf8(&bytes[..length])
        .ok()?
        .split_whitespace()
        .last()?
        .parse()
        .ok()
        .filter(|&id| id > 0)
}

/// The bytes of memory that a process holds, less what it shares with files such as libraries.
pub(super) fn memory(pid: Pid) -> u64 {
    let pages = StatM::from_file(folder(pid).join("statm"));
    pages.map_or(0, |pages| pages.resident.saturating_sub(pages.shared))
        * rustix::param::page_size() as u64
}
