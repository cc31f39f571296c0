//! Short runs of a program, each of which answers its opening questions and may type one move.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::dialect::enter_and_pass;
use super::questions::{is_a_pause, question, topic};
use crate::check::Evidence;
use crate::driver::Stop;
use crate::driver::terminal::{Console, Dialogue, Reply, State};
use crate::words::gist;

/// Each hang costs seconds, so the search ends after so many.
const MOST_HANGS: usize = 4;
/// A computer may think for so long about its first move, in processor time.
const MOST_PATIENCE: Duration = Duration::from_secs(10);
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// One run, up to the reply to its last input.
pub(super) struct Trial {
    /// The topic of each opening question, with its answer.
    pub(super) opening: Vec<(String, String)>,
    /// All that was shown before the move, or before now if there was none.
    pub(super) instructions: Vec<String>,
    pub(super) reply: Reply,
    pub(super) evidence: Evidence,
}

/// Keeps each trial by its answers and the lines of its move, so that none is made twice.
pub(super) struct Trials<'a> {
    pub(super) console: &'a dyn Console,
    pub(super) made: Mutex<HashMap<[Vec<String>; 2], Arc<Trial>>>,
}

impl Trials<'_> {
    pub(super) fn get(&self, answers: &[String], lines: &[String]) -> Result<Arc<Trial>, Stop> {
        let inputs = [answers.to_vec(), lines.to_vec()];
        if let Some(trial) = self.made.lock().get(&inputs) {
            return Ok(Arc::clone(trial));
        }
        let mut dialogue = Dialogue::start(self.console, 0, MOST_PATIENCE)?;
        let (mut opening, mut instructions) = (Vec::new(), dialogue.reply.lines.clone());
        for answer in answers {
            opening.push((topic(&dialogue.reply.lines), answer.clone()));
            dialogue.enter(answer)?;
            instructions.extend(dialogue.reply.lines.iter().cloned());
        }
        let mut shown = dialogue.reply.lines.clone();
        let prompt = gist(question(&shown));
        let pause = |reply: &Reply| {
            let asked = question(&reply.lines);
            (is_a_pause(asked) && gist(asked) != prompt).then(String::new)
        };
        for line in lines {
            shown = enter_and_pass(&mut dialogue, line, pause)?;
        }
        let reply = Reply { lines: shown, ..dialogue.reply.clone() };
        let trial = Arc::new(Trial { opening, instructions, reply, evidence: dialogue.evidence() });
        self.made.lock().insert(inputs, Arc::clone(&trial));
        Ok(trial)
    }

    pub(super) fn count(&self) -> usize {
        self.made.lock().len()
    }

    /// The processor time for a reply in a game. No later move takes far more thought than a first one.
    pub(super) fn patience(&self) -> Duration {
        let made = self.made.lock();
        let replies = made.values().map(|it| &it.reply).filter(|it| it.state == State::Reading);
        let most = replies.map(|reply| reply.most_work).max().unwrap_or_default();
        LEAST_PATIENCE + most * 4
    }

    pub(super) fn hang_too_often(&self) -> bool {
        let hangs = |it: &&Arc<Trial>| matches!(it.reply.state, State::Hung | State::Killed(_));
        self.made.lock().values().filter(hangs).count() >= MOST_HANGS
    }
}
