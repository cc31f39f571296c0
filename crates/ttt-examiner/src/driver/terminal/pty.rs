//! The two ends of a pseudo-terminal.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::time::Duration;

use rustix::event::{self, PollFd, PollFlags, Timespec};
use rustix::fs::{Mode, OFlags};
use rustix::pty;
use rustix::termios::{self, LocalModes, Winsize};
use ttt_runner::process::{Program, Role, Running};

use super::screen::{COLUMNS, ROWS};

pub(super) struct Pty {
    ours: File,
    /// The program's end, kept to see whether it has read what was typed.
    theirs: File,
    pub(super) path: PathBuf,
}

impl Pty {
    pub(super) fn open() -> io::Result<Self> {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let ours = rustix::fs::open("/dev/ptmx", flags | OFlags::NONBLOCK, Mode::empty())?;
        pty::grantpt(&ours)?;
        pty::unlockpt(&ours)?;
        let path = PathBuf::from(OsString::from_vec(pty::ptsname(&ours, Vec::new())?.into_bytes()));
        let theirs = rustix::fs::open(&path, flags, Mode::empty())?;
        let size =
            Winsize { ws_row: ROWS.get(), ws_col: COLUMNS.get(), ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&theirs, size)?;
        Ok(Self { ours: ours.into(), theirs: theirs.into(), path })
    }

    pub(super) fn run(&self, program: Program) -> io::Result<Running> {
        let stream = || self.theirs.try_clone();
        let (input, output, errors) = (stream()?, stream()?, stream()?);
        program.writing(&self.path).start(Role::Student, |command| {
            command.stdin(input).stdout(output).stderr(errors);
        })
    }

    pub(super) fn write(&mut self, keys: &str) {
        // This fails only if the program has stopped reading, which waiting for it will show.
        let _ = self.ours.write_all(keys.as_bytes());
    }

    /// Some of the program's output, or none if none comes in time.
    pub(super) fn read(&mut self, limit: Duration) -> Vec<u8> {
        if !is_readable(&self.ours, limit) {
            return Vec::new();
        }
        let mut buffer = [0; 4096];
        let length = self.ours.read(&mut buffer).unwrap_or(0);
        buffer[..length].to_vec()
    }

    /// Polling, unlike counting the queue, makes the kernel deliver what is still on its way.
    pub(super) fn has_unread_input(&self) -> bool {
        is_readable(&self.theirs, Duration::ZERO)
    }

    /// Whether the program gets each key at once, without waiting for Enter.
    pub(super) fn passes_single_keys(&self) -> bool {
        let modes = termios::tcgetattr(&self.theirs);
        modes.is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON))
    }
}

fn is_readable(file: &File, limit: Duration) -> bool {
    let mut watched = [PollFd::new(file, PollFlags::IN)];
    let limit = Timespec::try_from(limit).unwrap_or_default();
    let polled = rustix::io::retry_on_intr(|| event::poll(&mut watched, Some(&limit)));
    polled.is_ok() && watched[0].revents().contains(PollFlags::IN)
}
