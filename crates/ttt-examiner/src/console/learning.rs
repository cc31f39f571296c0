//! Learning how one program is played, by trying guesses until its board shows the moves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{io, mem};

use ttt_runner::parallel;

use super::board::Layout;
use super::dialect::Dialect;
use super::first_moves;
use super::guesses::{self, Guess};
use super::habits::Habits;
use super::launcher::Launcher;
use super::opening::Opening;
use super::opening_search::OpeningSearch;
use super::template::MoveTemplate;
use super::terminal::State;
use crate::check::{Check, CheckId, Verdict};
use crate::words;

/// Each hang costs seconds, so guessing stops after this many.
const MOST_HANGS: usize = 6;
const MOST_OPENINGS: usize = 16;
/// Each of these costs nine runs.
const MOST_SECOND_LOOKS: usize = 10;

const ONE_MOVE: &str = "the program exited after the first move, however that was typed";
const WRONG_TEMPLATE: &str = "moves typed as --move says did not show up on a board, one mark each";
const UNKNOWN: &str = "the grader could not work out how the program takes a move, or could not \
                       find its board. If the game works, say how a move is typed with --move";

/// How one guess went.
struct Attempt {
    guess: Guess,
    dialect: Option<Dialect>,
    /// A check that holds the transcript.
    check: Check,
    /// Whether the first moves brought something that could be a board.
    drew: bool,
    /// Whether the program did anything but leave quietly after one line.
    went_on: bool,
}

struct Learner<'a> {
    launcher: Launcher<'a>,
    sleeps: bool,
    hangs: AtomicUsize,
    failed: Vec<Attempt>,
}

/// The dialect, or else the `moves` check that says why there is none.
pub(super) fn learn(
    launcher: Launcher,
    opening: Opening,
    template: Option<&MoveTemplate>,
) -> io::Result<Result<Dialect, Check>> {
    let mut learner =
        Learner { launcher, sleeps: opening.sleeps, hangs: 0.into(), failed: Vec::new() };
    if let Some(dialect) = learner.try_all(&guesses::all(&opening, template))? {
        return Ok(Ok(dialect));
    }
    // Failing all, the likeliest guess makes the best evidence.
    let why = if template.is_some() { WRONG_TEMPLATE } else { UNKNOWN }.to_owned();
    let evidence = learner.failed.first().map(|it| it.check.evidence.clone()).unwrap_or_default();
    let review = Check { evidence, ..Check::new(CheckId::Moves, Verdict::Review, why) };
    let always_left = !learner.must_stop() && learner.failed.iter().all(|it| !it.went_on);
    if always_left && words::has(words::question(&opening.lines), "move") {
        return Ok(Err(Check { result: Verdict::Fail, why: ONE_MOVE.to_owned(), ..review }));
    }

    let against_the_computer = match learner.try_first_moves()? {
        Some(Ok(dialect)) => return Ok(Ok(dialect)),
        // Another answer to an opening question may yet lead to a game for two.
        found => found,
    };

    let (mut search, mut tried) = (OpeningSearch::new(launcher, opening), 0);
    while tried < MOST_OPENINGS
        && !learner.must_stop()
        && let Some(openings) = search.step()?
    {
        tried += openings.len();
        let guesses = openings.iter().flat_map(|opening| guesses::common(opening, template));
        if let Some(dialect) = learner.try_all(&guesses.collect::<Vec<_>>())? {
            return Ok(Ok(dialect));
        }
    }
    let found = if against_the_computer.is_some() {
        against_the_computer
    } else {
        learner.try_first_moves()?
    };
    Ok(found.unwrap_or(Err(review)))
}

impl Learner<'_> {
    fn must_stop(&self) -> bool {
        self.hangs.load(Relaxed) >= MOST_HANGS || Instant::now() > self.launcher.deadline
    }

    fn try_all(&mut self, guesses: &[Guess]) -> io::Result<Option<Dialect>> {
        let attempt = |guess: &Guess, wanted: &dyn Fn() -> bool| {
            (!self.must_stop()).then(|| self.attempt(guess, wanted)).transpose()
        };
        let worked = |it: &Option<Attempt>| it.as_ref().is_some_and(|it| it.dialect.is_some());
        let width = self.launcher.width(self.sleeps).min(8);
        let tried = parallel::until(guesses, width, attempt, worked)?;
        self.failed.extend(tried.into_iter().flatten());
        Ok(self.failed.last_mut().and_then(|last| last.dialect.take()))
    }

    /// Takes a second look at the guesses that have drawn something since the last call.
    fn try_first_moves(&mut self) -> io::Result<Option<Result<Dialect, Check>>> {
        let mut tried = Vec::new();
        for Attempt { guess, .. } in mem::take(&mut self.failed).into_iter().filter(|it| it.drew) {
            let way = (guess.answers.clone(), guess.template.clone());
            if tried.len() < MOST_SECOND_LOOKS && !tried.contains(&way) && !self.must_stop() {
                if let Some(found) = first_moves::learn(self.launcher, &guess)? {
                    return Ok(Some(found));
                }
                tried.push(way);
            }
        }
        Ok(None)
    }

    fn attempt(&self, guess: &Guess, wanted: &dyn Fn() -> bool) -> io::Result<Attempt> {
        let (mut terminal, mut reply) = self.launcher.start(&guess.answers)?;
        let mut habits = Habits::default();
        habits.instructions.clone_from(&reply.lines);
        let mut views: Vec<Vec<String>> = Vec::new();
        for cell in guess.cells.into_iter().take_while(|_| wanted()) {
            let was_read = habits.observe(&mut terminal, &mut reply, &guess.template.fill(cell));
            // A move that lands changes what is shown.
            if !was_read || views.contains(&reply.lines) {
                break;
            }
            views.push(reply.lines.clone());
        }
        let state = reply.state;
        self.hangs.fetch_add(matches!(state, State::Hung | State::Killed(_)).into(), Relaxed);
        let learned =
            (views.len() == guess.cells.len()).then(|| Layout::learn(&guess.cells, &views));
        let Guess { answers, template, .. } = guess.clone();
        let is_drawing = |line: &String| line.trim().len() > 2 && words::gist(line).is_empty();
        let refused = reply.lines.iter().any(|line| words::has(line, words::REFUSED));
        Ok(Attempt {
            guess: guess.clone(),
            dialect: learned.flatten().map(|(layout, keys)| Dialect {
                answers,
                template,
                layout,
                keys,
                habits,
            }),
            check: terminal.check(CheckId::Moves, Verdict::Review, UNKNOWN),
            drew: views.iter().take(2).flatten().any(is_drawing),
            went_on: state != State::Exited
                || refused
                || terminal.typed.len() > guess.answers.len() + 1,
        })
    }
}
