//! What a program says and does in an ordinary game.

use std::collections::BTreeSet;

use super::terminal::{Reply, State, Terminal};
use crate::words;

#[derive(Default)]
pub(super) struct Habits {
    /// The gist of what it asks before each line of a move; empty where it asks nothing.
    prompts: Vec<BTreeSet<String>>,
    /// The gist of every line, so that what is new can be told from what is always there.
    usual: BTreeSet<String>,
    /// What it said before the first move.
    pub(super) instructions: Vec<String>,
    pub(super) single_keys: bool,
    pub(super) sleeps: bool,
}

impl Habits {
    /// Types the lines of a move, and notes what the program asks and says. Says whether it
    /// read them all.
    pub(super) fn observe(
        &mut self,
        terminal: &mut Terminal,
        reply: &mut Reply,
        lines: &[String],
    ) -> bool {
        self.prompts.resize(lines.len(), BTreeSet::new());
        for (index, line) in lines.iter().enumerate() {
            if reply.state != State::Reading {
                return false;
            }
            self.prompts[index].insert(words::gist(words::question(&reply.lines)));
            let next = terminal.enter(line);
            self.single_keys |= terminal.took_a_key;
            *reply = self.skip_pauses(terminal, next);
            // The words with which a game ends are never ordinary, however soon they come.
            let ordinary = reply.lines.iter().filter(|_| reply.state == State::Reading);
            self.usual.extend(ordinary.map(|line| words::gist(line)));
        }
        self.sleeps |= terminal.sleeps();
        true
    }

    /// Whether a reply ends as it does when this line of a move is due.
    pub(super) fn asks_for(&self, line: usize, reply: &Reply) -> bool {
        let question = words::gist(words::question(&reply.lines));
        reply.state == State::Reading
            && self.prompts.get(line).is_some_and(|p| p.contains(&question))
    }

    /// The lines of a reply that no ordinary move brings, up to any report of a crash.
    pub(super) fn new_lines<'a>(&'a self, reply: &'a Reply) -> impl Iterator<Item = &'a String> {
        let lines = reply.lines.iter().take_while(|line| !words::is_crash(line));
        lines.filter(|line| self.is_new(line))
    }

    /// Whether no ordinary move brings such a line.
    pub(super) fn is_new(&self, line: &str) -> bool {
        let gist = words::gist(line);
        !gist.is_empty() && !self.usual.contains(&gist)
    }

    /// The gist of those lines.
    pub(super) fn news(&self, reply: &Reply) -> String {
        self.new_lines(reply).map(|line| words::gist(line)).collect::<Vec<_>>().join("\n")
    }

    /// Presses Enter for as long as the program only pauses, and joins up the replies.
    pub(super) fn skip_pauses(&self, terminal: &mut Terminal, mut reply: Reply) -> Reply {
        for _ in 0..2 {
            let pauses = words::is_pause(words::question(&reply.lines));
            if reply.state != State::Reading || !pauses || self.asks_for(0, &reply) {
                break;
            }
            let more = terminal.enter("");
            reply.lines.retain(|line| !words::is_pause(line));
            reply.append(more);
        }
        reply
    }
}
