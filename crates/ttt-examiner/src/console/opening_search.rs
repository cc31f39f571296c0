//! Getting past opening questions that are not understood, as in another language.
//!
//! Each likely answer is tried in a fresh run. One that brings a new question was a step forward.

use std::collections::{HashSet, VecDeque};
use std::io;

use ttt_runner::parallel;

use super::launcher::Launcher;
use super::opening::Opening;
use super::terminal::State;
use crate::words::{self, NAMES};

/// After a name: a menu's entries, a mark, Enter, and yes or no in the commonest languages.
const ANSWERS: [&str; 10] = ["1", "2", "X", "", "y", "s", "o", "j", "n", "3"];

/// Gives longer and longer openings, the shortest first.
pub(super) struct OpeningSearch<'a> {
    launcher: Launcher<'a>,
    /// Openings that have not been made longer yet, each with the questions on the way to it.
    unexplored: VecDeque<(Opening, Vec<String>)>,
    /// Each question that has been reached, with the menu entries and names that led there.
    seen: HashSet<(String, Vec<String>)>,
}

impl<'a> OpeningSearch<'a> {
    pub(super) fn new(launcher: Launcher<'a>, understood: Opening) -> Self {
        Self { launcher, unexplored: [(understood, Vec::new())].into(), seen: HashSet::new() }
    }

    /// The openings that go one answer further than an earlier one, or `None` when that is all.
    pub(super) fn step(&mut self) -> io::Result<Option<Vec<Opening>>> {
        let Some((start, mut asked)) = self.unexplored.pop_front() else { return Ok(None) };
        asked.push(words::question(&start.lines).to_owned());
        let names = start.answers.iter().filter(|answer| NAMES.contains(&answer.as_str())).count();
        let answers: Vec<&str> = [NAMES[names % 2]].into_iter().chain(ANSWERS).collect();
        let width = self.launcher.width(start.sleeps);
        let tried =
            parallel::until(&answers, width, |answer, _| self.go_on(&start, answer), |_| false)?;

        let mut found = Vec::new();
        let mut after_name = None;
        for (answer, longer) in answers.into_iter().zip(tried) {
            let Some(longer) = longer else { continue };
            let question = words::question(&longer.lines).to_owned();
            let is_name = NAMES.contains(&answer);
            // A question that takes anything need not be answered in every way.
            let gist = words::gist(&question);
            let gist: String = gist.split(' ').filter(|word| word.len() > 1).collect();
            let is_as_for_a_name = after_name.as_ref() == Some(&gist);
            after_name = after_name.or(is_name.then_some(gist));
            // The same question again is a refusal, unless both names are asked for alike.
            let is_refused = asked.contains(&question) && !(is_name && names == 0);
            let entries = longer
                .answers
                .iter()
                .filter(|it| it.parse::<u8>().is_ok() || NAMES.contains(&it.as_str()));
            if !is_as_for_a_name
                && !is_refused
                && self.seen.insert((question, entries.cloned().collect()))
            {
                self.unexplored.push_back((longer.clone(), asked.clone()));
                found.push(longer);
            }
        }
        Ok(Some(found))
    }

    /// Gives one more answer, and then any that can be told from the questions' words.
    fn go_on(&self, start: &Opening, answer: &str) -> io::Result<Option<Opening>> {
        let (mut terminal, reply) = self.launcher.start(&start.answers)?;
        let reply = (reply.state == State::Reading).then(|| terminal.enter(answer));
        Ok(reply.filter(|reply| reply.state == State::Reading).map(|reply| {
            let rest = Opening::answer(&mut terminal, reply, self.launcher.expected);
            let lines = [start.lines.clone(), rest.lines].concat();
            Opening { answers: terminal.typed.clone(), lines, sleeps: rest.sleeps }
        }))
    }
}
