//! Searching a program's opening questions for the game that is wanted, and for a way to type its moves.

use std::sync::Arc;

use itertools::Itertools;
use ttt_runner::parallel;

use super::dialect::Dialect;
use super::first_moves::{self, Reading};
use super::questions::{self, question, topic};
use super::trials::{Trial, Trials};
use super::typing::Typing;
use crate::driver::Stop;
use crate::driver::terminal::State;
use crate::expected::Expected;
use crate::routes::Routes;
use crate::template::MoveTemplate;
use crate::words::{NAMES, is_worded};

const MOST_RUNS: usize = 400;
/// Once a board has been found, a better way is looked for in only so many more runs.
const MOST_RUNS_FOR_BETTER: usize = 120;
/// These are on the board whether it counts from 0 or from 1. The third is for when a computer has taken one.
const FIRST_KEYS: [usize; 3] = [1, 3, 4];
const SECOND_KEYS: [usize; 3] = [5, 6, 2];
const MOST_SECOND_TRIES: usize = 4;

#[derive(Clone, PartialEq)]
enum Step {
    Answer(String),
    /// This is always the last step: the question is taken to ask for a move.
    Moves(Typing),
}

pub(super) struct Search<'a> {
    pub(super) trials: Trials<'a>,
    pub(super) expected: &'a Expected,
    /// The one way of typing a move to try, if a person has given one.
    pub(super) template: Option<&'a MoveTemplate>,
}

/// The answers that come before the first move, and the way in which it is typed.
type Attempt = (Vec<String>, Typing);

impl<'a> Search<'a> {
    /// The best dialect that is found, with its answers. Failing that, the first answers that were tried.
    pub(super) fn run(&self) -> Result<(Option<Dialect<'a>>, Vec<String>), Stop> {
        let (mut routes, mut most_runs, mut tried) = (Routes::new(), MOST_RUNS, Vec::new());
        let mut best: Option<((bool, usize), Attempt, Vec<Reading>)> = None;
        while self.trials.count() < most_runs && !self.trials.hang_too_often() {
            let Some(route) = routes.next() else { break };
            let answer =
                |it: &Step| if let Step::Answer(it) = it { Some(it.clone()) } else { None };
            let answers = route.iter().filter_map(answer).collect_vec();
            let Some((Step::Moves(typing), before)) = route.split_last() else {
                self.look_around(&mut routes, &route, &answers)?;
                continue;
            };
            let attempt = (answers, typing.clone());
            tried.push(attempt.clone());
            let readings = self.readings(&attempt, FIRST_KEYS)?;
            let Some(reading) = readings.first() else { continue };
            let is_wanted = reading.has_computer == self.expected.has_computer();
            let (rank, is_whole) = ((is_wanted, reading.worth()), reading.worth() == 9);
            // Where only some moves seem to land, that may be chance, unless a second lands after the first.
            if !is_whole && self.dialect(&attempt, &readings)?.is_none_or(|it| it.0 < 2) {
                continue;
            }
            // Whatever is typed at this question from now on is a move.
            routes.retain(|other| match other.strip_prefix(before) {
                Some(rest) => !is_whole && matches!(rest, [Step::Moves(_)]),
                None => true,
            });
            if best.as_ref().is_none_or(|best| rank > best.0) {
                best = Some((rank, attempt, readings));
            }
            if is_wanted {
                let more = if is_whole { 0 } else { MOST_RUNS_FOR_BETTER };
                most_runs = most_runs.min(self.trials.count() + more);
            }
        }
        if let Some((_, attempt, readings)) = best {
            let (attempt, readings) = self.shorten(attempt, readings)?;
            return Ok((self.dialect(&attempt, &readings)?.map(|it| it.1), attempt.0));
        }
        // The program's fault may lie in just the cells that were tried.
        for attempt in tried.iter().take(MOST_SECOND_TRIES) {
            let readings = self.readings(attempt, SECOND_KEYS)?;
            if let Some((2.., dialect)) = self.dialect(attempt, &readings)? {
                return Ok((Some(dialect), attempt.0.clone()));
            }
        }
        Ok((None, tried.into_iter().next().map(|(answers, _)| answers).unwrap_or_default()))
    }

    /// Drops the last answers where moves land as well without them, for they were moves themselves.
    fn shorten(
        &self,
        attempt: Attempt,
        readings: Vec<Reading>,
    ) -> Result<(Attempt, Vec<Reading>), Stop> {
        let Some((_, fewer)) = attempt.0.split_last() else { return Ok((attempt, readings)) };
        let shorter = (fewer.to_vec(), attempt.1.clone());
        let others = self.readings(&shorter, FIRST_KEYS)?;
        let is_as_good = |(new, old): (&Reading, &Reading)| {
            new.has_computer == old.has_computer && new.worth() >= old.worth()
        };
        if others.first().zip(readings.first()).is_some_and(is_as_good) {
            self.shorten(shorter, others)
        } else {
            Ok((attempt, readings))
        }
    }

    /// Adds the ways on from the question that some answers lead to, unless they lead nowhere.
    fn look_around(
        &self,
        routes: &mut Routes<Step>,
        route: &[Step],
        answers: &[String],
    ) -> Result<(), Stop> {
        let trial = self.trials.get(answers, &[])?;
        let before = self.trials.get(&answers[..answers.len().saturating_sub(1)], &[])?;
        let is_a_name =
            |answer: &String| NAMES.contains(&&**answer) || self.expected.answers.contains(answer);
        // An answer that brings a question back was refused, unless the next player is asked alike.
        let asked = topic(&trial.reply.lines);
        let is_for_another = question(&before.reply.lines) != question(&trial.reply.lines)
            || answers.last().is_some_and(is_a_name);
        let repeats = trial.opening.iter().filter(|it| it.0 == asked).count();
        if trial.reply.state == State::Reading && repeats <= usize::from(is_for_another) {
            let is_no = |answer: &str| ["n", "no"].contains(&&*answer.to_lowercase());
            let is_a_choice = |it: &&String| is_a_name(it) || it.parse::<u8>().is_ok() || is_no(it);
            let choices = answers.iter().filter(is_a_choice).join("\n");
            routes.extend(
                route,
                asked,
                format!("{repeats} {choices}"),
                self.steps(&trial, answers),
            );
        }
        Ok(())
    }

    /// Each way of typing a move and each answer, with its cost by what the question seems to ask for.
    fn steps(&self, trial: &Trial, answers: &[String]) -> Vec<(u32, Step)> {
        let (lines, teachers) = (&trial.reply.lines, &self.expected.answers);
        let drawing = lines.iter().filter(|line| line.trim().len() > 2 && !is_worded(line));
        let given = teachers.get(answers.len()).filter(|_| teachers.starts_with(answers));
        let wants_a_move = questions::may_ask_for_a_move(lines);
        // A board mostly comes before a move, and a question about something else offers its answers.
        let moves_cost =
            match (drawing.count() >= 3, questions::is_understood(lines, self.expected)) {
                _ if wants_a_move => 0,
                (true, false) => 0,
                (false, true) => 3,
                _ => 1,
            };
        let (rare_cost, answers_cost) = if wants_a_move { (1, 3) } else { (2, 0) };

        let known = self.template.or(self.expected.typed_move.as_ref());
        let known = known.map(|template| (0, Typing::Template(template.clone())));
        let guessed = self.template.is_none().then(|| Typing::all(&trial.instructions));
        let typings = known.into_iter().chain(guessed.unwrap_or_default());
        let typings = typings.map(|(rare, it)| (moves_cost + rare * rare_cost, Step::Moves(it)));
        let own = questions::answers(lines, answers, self.expected).into_iter();
        let own = own.map(|(cost, it)| (answers_cost + cost + u32::from(given.is_some()), it));
        let all = given.map(|it| (u32::from(wants_a_move), it.clone())).into_iter().chain(own);
        typings.chain(all.map(|(cost, answer)| (cost, Step::Answer(answer)))).collect()
    }

    /// Two moves show whether a way of typing is worth trying on all nine.
    fn readings(&self, attempt: &Attempt, keys: [usize; 3]) -> Result<Vec<Reading>, Stop> {
        let after = |&key: &usize| self.trials.get(&attempt.0, &attempt.1.lines(key));
        // A computer may have opened in one of the cells, and that move is then refused.
        let spare = usize::from(self.expected.has_computer());
        let mut samples = Vec::<Arc<Trial>>::new();
        for (tried, key) in keys.iter().enumerate().take(2 + spare) {
            let trial = after(key)?;
            let lines = &trial.reply.lines;
            if samples.iter().any(|it| first_moves::may_show_marks([&it.reply.lines, lines])) {
                let all = parallel::map(&Vec::from_iter(0..9), self.trials.console.width(), after)?;
                let replies = all.iter().map(|trial| &trial.reply.lines[..]).collect_vec();
                return Ok(first_moves::readings(&trial.instructions, &replies));
            } else if first_moves::may_hold_a_board(lines) {
                samples.push(trial);
            } else if tried >= samples.len() + spare {
                break;
            }
        }
        Ok(Vec::new())
    }

    /// Of the rival readings, takes the one that explains most moves of a longer game, and says how many.
    fn dialect(
        &self,
        (answers, typing): &Attempt,
        readings: &[Reading],
    ) -> Result<Option<(usize, Dialect<'a>)>, Stop> {
        let (start, mut best) = (self.trials.get(answers, &[])?, None::<(usize, Dialect)>);
        for reading in readings {
            // What comes after a move may be a menu that came before the first, or a pause.
            let after = self.trials.get(answers, &typing.lines(reading.keys[reading.landed[0]]))?;
            let asked = topic(&after.reply.lines);
            let known = start.opening.iter().rfind(|(earlier, _)| *earlier == asked).cloned();
            let is_the_prompt = asked == topic(&start.reply.lines);
            let interludes =
                known.map(Some).into_iter().chain([None, Some((asked, String::new()))]);
            for interlude in interludes.filter(|it| it.is_none() || !is_the_prompt) {
                let mut dialect = Dialect {
                    console: self.trials.console,
                    expected: self.expected,
                    start: Arc::clone(&start),
                    patience: self.trials.patience(),
                    typing: typing.clone(),
                    reading: reading.clone(),
                    prompts: Vec::new(),
                    interlude,
                    takes_single_keys: false,
                };
                let played = dialect.learn_from_a_game()?;
                if played == reading.trial_turns() {
                    return Ok(Some((played, dialect)));
                } else if best.as_ref().is_none_or(|(most, _)| played > *most) {
                    best = Some((played, dialect));
                }
            }
        }
        Ok(best)
    }
}
