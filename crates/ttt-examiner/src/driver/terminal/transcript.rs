//! A record of what was typed and shown, short enough to read.

use std::fmt;

use super::{Reply, State};
use crate::check::Evidence;

/// The lines kept from the start and from the end of a long transcript.
const HEAD: usize = 40;
const TAIL: usize = 360;
/// This starts each line that the grader typed.
const TYPED: &str = ">>> ";

#[derive(Default)]
pub(super) struct Transcript {
    lines: Vec<String>,
    left_out: usize,
}

impl Transcript {
    pub(super) fn typed(&mut self, text: &str) {
        self.push(format!("{TYPED}{}", if text.is_empty() { "(Enter)" } else { text }));
    }

    pub(super) fn shown(&mut self, reply: &Reply) {
        reply.lines.iter().for_each(|line| self.push(line.clone()));
        if reply.state != State::Reading {
            self.push(format!("[{}]", reply.state));
        }
    }

    /// What showed at the start, and then what showed after each line that was typed.
    pub(super) fn exchanges(&self) -> Vec<Evidence> {
        let exchange = |lines: &[String]| {
            let (caption, shown) = match lines[0].strip_prefix(TYPED) {
                Some(typed) => (format!("After the grader typed {typed}"), &lines[1..]),
                None => ("At the start".to_owned(), lines),
            };
            Evidence::Text { caption, text: shown.join("\n") }
        };
        self.lines.chunk_by(|_, next| !next.starts_with(TYPED)).map(exchange).collect()
    }

    fn push(&mut self, line: String) {
        // Some programs clear the screen with a hundred blank lines.
        if line.is_empty() && self.lines.ends_with(&[String::new(), String::new()]) {
            return;
        }
        self.lines.push(line);
        if self.lines.len() > HEAD + TAIL {
            self.lines.remove(HEAD);
            self.left_out += 1;
        }
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, line) in self.lines.iter().enumerate() {
            if index == HEAD && self.left_out > 0 {
                writeln!(f, "[{} lines left out]", self.left_out)?;
            }
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
