//! The figures of `docs/performance.md`, other than the solver's. Words after `--` pick parts.
//!
//! It needs Linux, what `.ci/run` installs, the built site, and
//! the Debian packages `bovo`, `dbus-daemon` and `lmemory`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should fail")]

mod grading;
mod in_process;
mod marking;
mod page;
mod programs;
mod room_moves;
mod rooms;

use std::time::Instant;
use std::{env, fs};

const PARTS: [(&str, fn()); 15] = [
    ("pipe", programs::piped_game),
    ("start", programs::start_to_window),
    ("idle", programs::wake_ups),
    ("photos", programs::photos),
    ("frame", in_process::frames),
    ("win", in_process::win_check),
    ("move", in_process::computer_moves),
    ("page", page::page),
    ("rooms", rooms::rooms),
    ("console", grading::consoles),
    ("window", grading::windows),
    ("games", grading::other_games),
    ("class", grading::classes),
    ("rerun", grading::reruns),
    ("mark", marking::marking),
];

fn main() {
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    ttt_tests::binary("ttt");
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            measure();
        }
    }
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// A number from a `status` file in `/proc`.
fn status_field(folder: &str, name: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("{folder}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1)?.parse().ok())
}

/// The most memory that a process has held so far.
fn peak_megabytes(pid: u32) -> Option<f64> {
    Some(status_field(&format!("/proc/{pid}"), "VmHWM")? / 1024.0)
}
