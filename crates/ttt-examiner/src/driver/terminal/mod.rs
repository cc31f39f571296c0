//! A program that prints text and reads what is typed.

mod input;
mod process;
mod pty;
mod screen;
mod transcript;

use std::fmt;
use std::time::Duration;

pub(crate) use self::process::Pseudoterminal;
use self::transcript::Transcript;
use super::Stop;
use crate::check::Evidence;

/// Starts one program afresh, as often as need be.
pub(crate) trait Console: Sync {
    /// A new run, and what it says first. Runs with the same seed meet the same chances.
    /// It counts as hung once a reply has taken the processor time of `patience`.
    fn start(&self, seed: u32, patience: Duration) -> Result<(Box<dyn Terminal>, Reply), Stop>;
    /// How many runs there may be at once.
    fn width(&self) -> usize;
}

/// One run of a program.
pub(crate) trait Terminal {
    /// Types some text and Enter, or only as much of it as the program needs to go on.
    fn enter(&mut self, text: &str) -> Result<Reply, Stop>;
}

/// What a program showed between one input and the next.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub(crate) lines: Vec<String>,
    pub(crate) state: State,
    /// Whether the program acted on the input without waiting for Enter.
    pub(crate) took_a_key: bool,
    /// The most processor time that any reply of this run has taken.
    pub(crate) most_work: Duration,
}

/// What a program does once it has had its say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Reading,
    Exited,
    /// With the name of the error, if it printed one.
    Crashed(Option<String>),
    Flooded,
    Hung,
    /// With the limit that it passed.
    Killed(String),
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reading => write!(f, "the program waited for more input"),
            Self::Exited => write!(f, "the program exited"),
            Self::Crashed(None) => write!(f, "the program crashed"),
            Self::Crashed(Some(error)) => write!(f, "the program crashed ({error})"),
            Self::Flooded => write!(f, "the program printed without end"),
            Self::Hung => write!(f, "the program stopped responding"),
            Self::Killed(excess) => write!(f, "the program was stopped, as {excess},"),
        }
    }
}

/// A run, with a record of all that was typed and shown.
pub(crate) struct Dialogue {
    terminal: Box<dyn Terminal>,
    transcript: Transcript,
    /// The reply to the last input.
    pub(crate) reply: Reply,
    pub(crate) typed: Vec<String>,
}

impl Dialogue {
    pub(crate) fn start(
        console: &dyn Console,
        seed: u32,
        patience: Duration,
    ) -> Result<Self, Stop> {
        let (terminal, reply) = console.start(seed, patience)?;
        let mut transcript = Transcript::default();
        transcript.shown(&reply);
        Ok(Self { terminal, transcript, reply, typed: Vec::new() })
    }

    /// Types a line and says so, unless the program is past reading.
    pub(crate) fn enter(&mut self, text: &str) -> Result<bool, Stop> {
        if self.reply.state != State::Reading {
            return Ok(false);
        }
        self.reply = self.terminal.enter(text)?;
        self.typed.push(text.to_owned());
        self.transcript.typed(text);
        self.transcript.shown(&self.reply);
        Ok(true)
    }

    pub(crate) fn evidence(&self) -> Evidence {
        let caption = "What the program showed; the grader typed the lines marked >>>".to_owned();
        Evidence::Text { caption, text: self.transcript.to_string() }
    }

    pub(crate) fn exchanges(&self) -> Vec<Evidence> {
        self.transcript.exchanges()
    }
}
