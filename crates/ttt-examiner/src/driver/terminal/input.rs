//! Asking Linux whether a program waits for input, so that the grader need not guess from silence.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::FileExt;
use std::path::Path;

use rustix::process::Pid;
use ttt_runner::process::procfs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// A thread can do nothing until something is typed.
    Read,
    /// A thread waits for input or for something else, such as a timer.
    Watched,
    NotAwaited,
    /// The system does not say.
    Unknown,
}

pub(super) fn awaited(processes: &[Pid], terminal: &Path) -> Input {
    let is_known = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
    if !is_known || !Path::new("/proc/self/syscall").exists() {
        return Input::Unknown;
    }
    let of_thread = |thread: &Path| match fs::read_to_string(thread.join("syscall")) {
        Ok(call) => waits_for(terminal, thread, &call),
        Err(error) => (error.kind() == ErrorKind::PermissionDenied).then_some(Input::Unknown),
    };
    let mut threads = processes.iter().copied().flat_map(procfs::threads);
    threads.find_map(|thread| of_thread(&thread)).unwrap_or(Input::NotAwaited)
}

/// How the system call that a thread is blocked in waits for the terminal, if it does.
fn waits_for(terminal: &Path, thread: &Path, call: &str) -> Option<Input> {
    const MOST: u64 = 64;
    let mut fields = call.split_whitespace();
    let number: u32 = fields.next()?.parse().ok()?;
    let mut argument = || u64::from_str_radix(fields.next()?.strip_prefix("0x")?, 16).ok();
    let (first, second) = (argument()?, argument()?);
    let call = (cfg!(target_arch = "x86_64"), number);
    // read, readv
    let is_a_read = matches!(call, (true, 0 | 19) | (false, 63 | 65));
    let descriptors: Vec<u64> = match call {
        _ if is_a_read => vec![first],
        // poll, ppoll: an array of eight-byte entries that each start with a descriptor
        (true, 7 | 271) | (false, 73) => {
            let entries = memory(thread, first, second.min(MOST) * 8)?;
            let descriptor = |entry: &[u8]| u16::from_le_bytes([entry[0], entry[1]]).into();
            entries.chunks_exact(8).map(descriptor).collect()
        }
        // select, pselect6: one bit a descriptor
        (true, 23 | 270) | (false, 72) => {
            let bits = u64::from_le_bytes(memory(thread, second, 8)?.try_into().ok()?);
            (0..first.min(MOST)).filter(|bit| bits >> bit & 1 == 1).collect()
        }
        // epoll_wait, epoll_pwait, epoll_pwait2
        (true, 232 | 281) | (false, 22) | (_, 441) => {
            let info = fs::read_to_string(thread.join(format!("fdinfo/{first}"))).ok()?;
            let watched = info.lines().filter_map(|line| line.strip_prefix("tfd:"));
            watched.filter_map(|line| line.split_whitespace().next()?.parse().ok()).collect()
        }
        _ => return None,
    };
    let mut files = descriptors.iter().flat_map(|fd| thread.join(format!("fd/{fd}")).read_link());
    // Seen from outside, a confined program's own `/dev` lies in another folder.
    let has_terminal = files.any(|file| {
        file.ends_with("dev/tty") || terminal.strip_prefix("/").is_ok_and(|it| file.ends_with(it))
    });
    has_terminal.then_some(if is_a_read { Input::Read } else { Input::Watched })
}

fn memory(thread: &Path, address: u64, length: u64) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    File::open(thread.join("mem")).ok()?.read_exact_at(&mut bytes, address).ok()?;
    Some(bytes)
}
