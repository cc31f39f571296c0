//! One run of a program: typing a line, and waiting until it has had its say.

use std::time::{Duration, Instant};
use std::{fmt, io};

use ttt_runner::process::{Excess, Program, Running};

use super::activity::{self, Activity};
use super::pty::Pty;
use super::screen::Screen;
use super::transcript::Transcript;
use crate::check::{Check, CheckId, Evidence, Verdict};
use crate::words;

/// More output than this in one reply is a flood.
const FLOOD_BYTES: usize = 128 << 10;
/// A hang is measured in processor time or in time asleep, which a busy machine does not stretch.
const WORK_TO_START: Duration = Duration::from_secs(8);
const WORK_TO_REPLY: Duration = Duration::from_secs(3);
const SILENT_SLEEP: Duration = Duration::from_secs(10);
const ALL_SLEEP: Duration = Duration::from_secs(20);
/// Silence that stands for a read where a read cannot be seen, or where other threads run on.
const QUIET: Duration = Duration::from_millis(400);

/// What a program does once it has had its say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Reading,
    Exited,
    Crashed,
    Flooded,
    Hung,
    Killed(Excess),
    /// The grader's time is up, which may be the machine's fault.
    OutOfTime,
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reading => "the program waited for more input",
            Self::Exited => "the program exited",
            Self::Crashed => "the program crashed",
            Self::Flooded => "the program printed without end",
            Self::Hung => "the program stopped responding",
            Self::Killed(excess) => return write!(f, "the program was stopped, as {excess},"),
            Self::OutOfTime => "the grader ran out of time",
        })
    }
}

/// What a program showed between one input and the next.
#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub(super) lines: Vec<String>,
    pub(super) state: State,
}

impl Reply {
    /// Joins on the reply that came next.
    pub(super) fn append(&mut self, next: Self) {
        self.lines.extend(next.lines);
        self.state = next.state;
    }
}

pub(super) struct Terminal {
    running: Running,
    pty: Pty,
    screen: Screen,
    transcript: Transcript,
    deadline: Instant,
    /// The bytes of the present reply.
    received: usize,
    slept: Duration,
    /// Whether the program acted on the last input without waiting for Enter.
    pub(super) took_a_key: bool,
    pub(super) typed: Vec<String>,
}

impl Terminal {
    /// Starts a program, and returns with what it says first.
    pub(super) fn start(program: &Program, deadline: Instant) -> io::Result<(Self, Reply)> {
        let pty = Pty::open()?;
        let mut terminal = Self {
            running: pty.run(program)?,
            pty,
            screen: Screen::new(),
            transcript: Transcript::default(),
            deadline,
            received: 0,
            slept: Duration::ZERO,
            took_a_key: false,
            typed: Vec::new(),
        };
        let state = terminal.wait(WORK_TO_START);
        let reply = terminal.reply(state, false);
        Ok((terminal, reply))
    }

    /// Types some text, and then Enter unless the program does not wait for it.
    pub(super) fn enter(&mut self, text: &str) -> Reply {
        self.transcript.typed(text);
        self.typed.push(text.to_owned());
        self.received = 0;
        self.took_a_key = false;
        if !text.is_empty() && self.pty.passes_single_keys() {
            self.pty.write(text);
            let state = self.wait(WORK_TO_REPLY);
            // A line editor also takes single keys, but does no more than echo them.
            let only_echoed = self.received <= text.len() + 4 || self.screen.only_added(text);
            if state != State::Reading || !only_echoed {
                self.took_a_key = true;
                return self.reply(state, false);
            }
            self.pty.write("\r");
        } else {
            self.pty.write(&format!("{text}\r"));
        }
        let state = self.wait(WORK_TO_REPLY);
        self.reply(state, true)
    }

    /// Whether the program has spent a noticeable time asleep.
    pub(super) fn sleeps(&self) -> bool {
        self.slept > Duration::from_millis(200)
    }

    pub(super) fn transcript(&self) -> String {
        self.transcript.to_string()
    }

    /// A verdict, with this run as its evidence.
    pub(super) fn check(&self, id: CheckId, result: Verdict, why: impl Into<String>) -> Check {
        let caption = "What the program showed; the grader typed the lines marked >>>".to_owned();
        let evidence = vec![Evidence::Text { caption, text: self.transcript() }];
        Check { evidence, ..Check::new(id, result, why) }
    }

    fn reply(&mut self, mut state: State, echoes: bool) -> Reply {
        let mut lines = self.screen.take_news(echoes);
        if state == State::Flooded {
            lines.truncate(30);
        }
        // A failing status alone is no crash: `void main` returns any number.
        let failed = matches!(self.running.child.try_wait(), Ok(Some(end)) if !end.success());
        if state == State::Exited && failed && lines.iter().any(|line| words::is_crash(line)) {
            state = State::Crashed;
        }
        lines.iter().for_each(|line| self.transcript.push(line.clone()));
        if state != State::Reading {
            self.transcript.push(format!("[{state}]"));
        }
        if let Some(row) = lines.first().and_then(|line| words::after_late_prompt(line)) {
            lines[0] = row.to_owned();
        }
        Reply { lines, state }
    }

    fn wait(&mut self, most_work: Duration) -> State {
        let (started, slept_before) = (Instant::now(), self.slept);
        let (mut heard, mut slept_when_heard, mut looked) = (started, self.slept, started);
        let mut work_before = None;
        // Threads are looked at one by one, so one look could miss a hand-over between two.
        let mut looks_reading = 0;
        let mut ended = None;
        loop {
            let pause = (heard.elapsed() / 4).clamp(Duration::from_micros(300), QUIET / 16);
            let settled = looks_reading > 0 || ended.is_some();
            let output = self.pty.read(if settled { Duration::ZERO } else { pause });
            self.received += output.len();
            if self.received > FLOOD_BYTES {
                return State::Flooded;
            } else if Instant::now() > self.deadline {
                return State::OutOfTime;
            } else if !output.is_empty() {
                let answer = self.screen.show(&output);
                self.pty.write(&answer);
                (heard, slept_when_heard, looks_reading) = (Instant::now(), self.slept, 0);
                continue;
            } else if let Some(state) = ended.or((looks_reading == 2).then_some(State::Reading)) {
                return state;
            }

            ended = self.end();
            let unread = self.pty.has_unread_input();
            let processes = self.running.processes();
            let quiet = heard.elapsed() > QUIET;
            let Activity { busy, reading, hidden } =
                Activity::of(&processes, &self.pty.path, quiet);
            let waits = if hidden { quiet && !busy } else { reading && (quiet || !busy) };
            looks_reading = if waits && !unread { looks_reading + 1 } else { 0 };

            if !busy && !waits {
                // If the grader itself was held up, it cannot know what went on meanwhile.
                self.slept += looked.elapsed().min(QUIET / 8);
            }
            looked = Instant::now();
            if started.elapsed() > QUIET && ended.is_none() && looks_reading == 0 {
                let work = activity::processor_time(&processes);
                if work.saturating_sub(*work_before.get_or_insert(work)) > most_work
                    || self.slept - slept_when_heard > SILENT_SLEEP
                    || self.slept - slept_before > ALL_SLEEP
                {
                    // A slow flood, as one that clears the screen each time, is still a flood.
                    let prints = self.received > FLOOD_BYTES / 32;
                    return if prints { State::Flooded } else { State::Hung };
                }
            }
        }
    }

    fn end(&mut self) -> Option<State> {
        let status = self.running.child.try_wait().ok()??;
        // A shell reports its child's death by a signal as a status above 128.
        let by_signal = matches!(status.code(), None | Some(134 | 136 | 139));
        let state = if by_signal { State::Crashed } else { State::Exited };
        Some(self.running.excess().map_or(state, State::Killed))
    }
}
