//! A program's time and chance, which the grader owns.
//!
//! The `preload` library gives the program a clock that stands still until the grader moves it, and
//! seeds every source of chance. So a wait costs nothing, and a busy machine changes no result.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::time::Duration;

use rustix::process::{self as unix, Pid, Signal};

use crate::process::{Program, Scratch};

/// This is empty on a system where the library cannot work.
const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/preload.so"));
const LIBRARY_NAME: &str = "ttt-preload.so";

// The shared file is a table of four numbers to a row, as `preload/shared.rs` lays it out.
const FILE_BYTES: usize = 4096;
const NUMBERS_IN_A_ROW: usize = 4;
const NOW: usize = 0;
const SEED: usize = 1;
const IS_IN_USE: usize = 2;

/// The clock of one run of a program.
pub struct Clock {
    file: File,
    now: Duration,
    seed: u32,
    folder: Scratch,
}

impl Clock {
    /// A clock at the start of a run. Runs with the same seed meet the same chances.
    ///
    /// # Errors
    ///
    /// If its files cannot be written.
    pub fn new(seed: u32) -> io::Result<Self> {
        let folder = Scratch::new()?;
        fs::write(folder.path().join(LIBRARY_NAME), LIBRARY)?;
        let file = File::create_new(folder.path().join("clock"))?;
        file.set_len(FILE_BYTES as u64)?;
        file.write_all_at(&u64::from(seed).to_ne_bytes(), 8 * SEED as u64)?;
        Ok(Self { file, now: Duration::ZERO, seed, folder })
    }

    /// The same program, running by this clock.
    pub fn attach(&self, program: Program) -> Program {
        let folder = self.folder.path();
        // The library goes by its bare name, because `LD_PRELOAD` cannot hold a path with a space.
        (program.writing(folder))
            .with_variable("LD_LIBRARY_PATH", folder)
            .with_variable("LD_PRELOAD", if LIBRARY.is_empty() { "" } else { LIBRARY_NAME })
            .with_variable("TTT_CLOCK", folder.join("clock"))
            .with_variable("TTT_SEED", self.seed.to_string())
    }

    /// The time since the start of the run.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Whether the program runs by this clock. One that is linked statically keeps real time.
    pub fn is_in_use(&self) -> bool {
        self.numbers()[IS_IN_USE] != 0
    }

    /// The next time at which one of the program's threads is to wake.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.deadlines().filter(|&deadline| deadline > self.now).min()
    }

    /// Moves on to a time, and says whether that woke any thread of these processes.
    pub fn advance_to(&mut self, time: Duration, processes: impl FnOnce() -> Vec<Pid>) -> bool {
        self.now = time;
        // A program that has spoiled the file is left asleep, and is then found not to respond.
        let _ = self.file.write_all_at(&(time.as_nanos() as u64).to_ne_bytes(), 8 * NOW as u64);
        let is_any_due = self.deadlines().any(|deadline| deadline <= time);
        for process in is_any_due.then(processes).into_iter().flatten() {
            // A process without the library ignores this signal, and one that has ended needs none.
            let _ = unix::kill_process(process, Signal::URG);
        }
        is_any_due
    }

    fn deadlines(&self) -> impl Iterator<Item = Duration> + use<> {
        let firsts = self.numbers().into_iter().step_by(NUMBERS_IN_A_ROW).skip(1);
        firsts.filter(|&deadline| deadline != 0).map(Duration::from_nanos)
    }

    fn numbers(&self) -> Vec<u64> {
        let mut bytes = [0; FILE_BYTES];
        let _ = self.file.read_at(&mut bytes, 0);
        bytes.as_chunks().0.iter().copied().map(u64::from_ne_bytes).collect()
    }
}
