//! A real program in a pseudo-terminal: typing a line, and waiting until it has had its say.

use std::time::{Duration, Instant};

use ttt_program::Error;
use ttt_runner::clock::Clock;
use ttt_runner::process::{Program, Rest, Running};

use super::input::{self, Input};
use super::pty::Pty;
use super::screen::Screen;
use super::{Console, Reply, State, Terminal};
use crate::driver::{Stop, uncaught_error};

/// What one run may hold on a machine that is short of memory.
const MEGABYTES_A_RUN: u64 = 128;
/// More output than this in one reply is a flood.
const FLOOD_BYTES: usize = 128 << 10;
/// A hang is measured in processor time or in time asleep, which a busy machine does not stretch.
const LONGEST_SLEEP: Duration = Duration::from_secs(90);
/// The same for a program that waits by the real clock.
const LONGEST_REAL_SLEEP: Duration = Duration::from_secs(10);
/// A program that could take input gets this long for its timers, since a person is no quicker.
const TIME_TO_TYPE: Duration = Duration::from_secs(3);
/// Silence that stands for a read where a read cannot be seen, or where other threads run on.
const QUIET: Duration = Duration::from_millis(400);

pub(crate) struct Pseudoterminal<'a> {
    pub(crate) program: &'a Program,
    pub(crate) deadline: Instant,
}

struct Process {
    running: Running,
    rest: Rest,
    clock: Clock,
    pty: Pty,
    screen: Screen,
    deadline: Instant,
    patience: Duration,
    most_work: Duration,
    /// The bytes of the present reply.
    received: usize,
}

impl Console for Pseudoterminal<'_> {
    fn start(&self, seed: u32, patience: Duration) -> Result<(Box<dyn Terminal>, Reply), Stop> {
        let (pty, clock) = (Pty::open()?, Clock::new(seed)?);
        let running = pty.run(clock.attach(self.program.clone())).map_err(|cause| {
            Error::Failure(format!("cannot run {}: {cause}", self.program.executable.display()))
        })?;
        let (rest, screen, deadline) = (Rest::default(), Screen::new(), self.deadline);
        let (most_work, received) = Default::default();
        let mut process =
            Process { running, rest, clock, pty, screen, deadline, patience, most_work, received };
        let state = process.wait()?;
        let reply = Reply { took_a_key: false, ..process.reply(state, false) };
        Ok((Box::new(process), reply))
    }

    fn width(&self) -> usize {
        self.program.megabytes.map_or(3, |all| (all / MEGABYTES_A_RUN).clamp(1, 3)) as usize
    }
}

impl Terminal for Process {
    fn enter(&mut self, text: &str) -> Result<Reply, Stop> {
        self.received = 0;
        let mut rest = text.chars();
        while self.pty.passes_single_keys()
            && let Some(key) = rest.next()
        {
            self.pty.write(&key.to_string());
            let (state, typed) = (self.wait()?, &text[..text.len() - rest.as_str().len()]);
            // A line editor also takes single keys, but does no more than echo them.
            let only_echoed = self.received <= typed.len() + 4 || self.screen.only_added(typed);
            if state != State::Reading || !only_echoed {
                return Ok(self.reply(state, false));
            }
        }
        self.pty.write(&format!("{}\r", rest.as_str()));
        let state = self.wait()?;
        Ok(self.reply(state, true))
    }
}

impl Process {
    fn reply(&mut self, mut state: State, took_a_line: bool) -> Reply {
        let mut lines = self.screen.take_news(took_a_line);
        let error = uncaught_error(lines.iter().map(String::as_str));
        // A failing status alone is no crash: `void main` returns any number.
        let has_failed = matches!(self.running.child.try_wait(), Ok(Some(end)) if !end.success());
        match state {
            State::Flooded => lines.truncate(30),
            State::Exited if has_failed && error.is_some() => state = State::Crashed(error),
            State::Crashed(_) => state = State::Crashed(error),
            _ => {}
        }
        Reply { lines, state, took_a_key: !took_a_line, most_work: self.most_work }
    }

    fn wait(&mut self) -> Result<State, Stop> {
        let (work_before, asked_at) = (self.rest.work(), self.clock.now());
        let (mut heard, mut really_slept) = (Instant::now(), Duration::ZERO);
        loop {
            let pause = (heard.elapsed() / 4).clamp(Duration::from_micros(150), QUIET / 32);
            if self.show_output(pause) {
                heard = Instant::now();
            }
            if self.received > FLOOD_BYTES {
                return Ok(State::Flooded);
            } else if Instant::now() > self.deadline {
                return Err(Stop::OUT_OF_TIME);
            }
            // The order matters: a program that has read its input and is then at rest has dealt with it.
            let (end, has_read_all) = (self.end(), !self.pty.has_unread_input());
            let is_quiet = heard.elapsed() > QUIET;
            let is_at_rest = self.rest.has_come(|| (self.running.processes(), Vec::new()));
            let input = match (is_at_rest || is_quiet) && has_read_all {
                true => input::awaited(self.rest.processes(), &self.pty.path),
                false => Input::NotAwaited,
            };
            // This comes last, since the program may print more while it is being looked at.
            if self.show_output(Duration::ZERO) {
                heard = Instant::now();
                continue;
            } else if let Some(state) = end {
                return Ok(state);
            }
            let work = self.rest.work().saturating_sub(work_before);
            self.most_work = self.most_work.max(work);
            let longest = if input == Input::Watched { TIME_TO_TYPE } else { LONGEST_SLEEP };
            let timer =
                self.clock.next_deadline().filter(|&it| is_at_rest && it < asked_at + longest);
            match (input, timer) {
                (Input::Read, _) | (Input::Watched, None) => return Ok(State::Reading),
                (_, Some(time)) => {
                    _ = self.clock.advance_to(time, || self.rest.processes().to_vec())
                }
                (Input::Unknown, None) if is_quiet && is_at_rest => return Ok(State::Reading),
                _ if is_at_rest => really_slept += pause,
                _ => {}
            }
            if really_slept > LONGEST_REAL_SLEEP || work > self.patience {
                // A slow flood, as one that clears the screen each time, is still a flood.
                let is_a_flood = self.received > FLOOD_BYTES / 32;
                return Ok(if is_a_flood { State::Flooded } else { State::Hung });
            }
        }
    }

    /// Puts what the program prints within so long on the screen, and says whether there was any.
    fn show_output(&mut self, limit: Duration) -> bool {
        let output = self.pty.read(limit);
        self.received += output.len();
        let answer = self.screen.show(&output);
        self.pty.write(&answer);
        !output.is_empty()
    }

    fn end(&mut self) -> Option<State> {
        let status = self.running.child.try_wait().ok()??;
        // A shell reports its child's death by a signal as a status above 128.
        let by_signal = matches!(status.code(), None | Some(134 | 136 | 139));
        let state = if by_signal { State::Crashed(None) } else { State::Exited };
        Some(self.running.excess().map_or(state, |excess| State::Killed(excess.to_string())))
    }
}
