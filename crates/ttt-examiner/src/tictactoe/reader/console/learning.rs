//! Learning how one program is played, by searching its questions for the game that is wanted.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use ttt_runner::parallel;

use super::dialect::{Dialect, enter_and_pass};
use super::first_moves::{self, Reading};
use super::questions::{self, is_a_pause, question, topic};
use super::run::quote;
use super::typing::{self, Typing};
use crate::check::{Check, CheckId, Evidence, Verdict};
use crate::driver::Stop;
use crate::driver::terminal::{Console, Dialogue, Reply, State};
use crate::expected::Expected;
use crate::routes::Routes;
use crate::template::MoveTemplate;
use crate::tictactoe::reader::{Learned, UNWANTED_COMPUTER, place};
use crate::words::{self, gist};

const MOST_RUNS: usize = 400;
/// Once a board has been found, a better way is looked for in only so many more runs.
const MOST_RUNS_FOR_BETTER: usize = 120;
/// Each hang costs seconds.
const MOST_HANGS: usize = 6;
/// These are on the board whether it counts from 0 or from 1. The third is for when a computer has taken one.
const FIRST_KEYS: [usize; 3] = [1, 3, 4];
const SECOND_KEYS: [usize; 3] = [5, 6, 2];
const MOST_SECOND_TRIES: usize = 4;
const WRONG_TEMPLATE: &str = "moves typed as --move says did not show up on a board, one mark each";
const UNKNOWN: &str = "the grader could not work out how the program takes a move, or could not \
                       find its board. If the game works, say how a move is typed with --move";

#[derive(Clone, PartialEq)]
enum Step {
    Answer(String),
    /// This is always the last step: the question is taken to ask for a move.
    Moves(Typing),
}

/// One run, up to the reply to its last input.
struct Trial {
    /// The topic of each opening question, with its answer.
    opening: Vec<(String, String)>,
    /// All that was shown before the move, or before now if there was none.
    instructions: Vec<String>,
    reply: Reply,
    evidence: Evidence,
}

/// The answers of a run, and the lines of the move that follows them.
type Inputs = (Vec<String>, Vec<String>);

struct Learner<'a> {
    console: &'a dyn Console,
    expected: &'a Expected,
    template: Option<&'a MoveTemplate>,
    trials: Mutex<HashMap<Inputs, Arc<Trial>>>,
}

/// `template` is the one way of typing a move to try, if a person has given one.
pub(in crate::tictactoe) fn learn<'a>(
    console: &'a dyn Console,
    expected: &'a Expected,
    template: Option<&'a MoveTemplate>,
) -> Result<Learned<'a>, Stop> {
    let learner = Learner { console, expected, template, trials: Mutex::default() };
    let first = learner.trial(&[], Vec::new())?;
    let unplayable = |result, why: String, trial: &Trial| {
        let fault = Check {
            evidence: vec![trial.evidence.clone()],
            ..Check::new(CheckId::Moves, result, why)
        };
        Ok(Learned::Something { sight: None, fault: Some(fault), reader: None })
    };
    if first.reply.state != State::Reading {
        let why = format!("{} before it read any input", first.reply.state);
        // A program that has drawn something may be watching for keys in a way that cannot be seen.
        if first.reply.state == State::Hung && first.reply.lines.iter().any(|line| !line.is_empty())
        {
            return unplayable(Verdict::Review, why, &first);
        }
        let Evidence::Text { text: output, .. } = first.evidence.clone() else {
            return unplayable(Verdict::Fail, why, &first);
        };
        return Ok(Learned::Nothing { why, output });
    }
    let (found, answers) = learner.search()?;
    let Some(dialect) = found else {
        let (result, why, trial) = learner.explain(&answers)?;
        return unplayable(result, why, &trial);
    };
    let shown = |cell| learner.trial(&answers, dialect.lines(cell));
    if dialect.reading.has_computer && !expected.has_computer() {
        return unplayable(
            Verdict::Review,
            UNWANTED_COMPUTER.to_owned(),
            &*shown(dialect.reading.landed[0])?,
        );
    }
    let fault = match fault_of_keys(&dialect) {
        Some((cell, why)) => Some(Check {
            evidence: vec![shown(cell)?.evidence.clone()],
            ..Check::new(CheckId::Moves, Verdict::Fail, why)
        }),
        None => None,
    };
    Ok(Learned::Something { sight: None, fault, reader: Some(Box::new(dialect)) })
}

/// A cell that is not typed as the assignment says, or as the program's own key does.
fn fault_of_keys(dialect: &Dialect) -> Option<(usize, String)> {
    if let Some(template) = &dialect.expected.typed_move {
        // A program may take a row and a column on one line or on two.
        let is_same = |cell| template.fill(cell) == dialect.lines(cell);
        let cell = (0..9).find(|&cell| !is_same(cell))?;
        return Some((
            cell,
            format!(
                "{} must be typed as {}, but it takes {}",
                place(cell),
                quote(&template.fill(cell)),
                quote(&dialect.lines(cell))
            ),
        ));
    }
    let is_of_digits =
        |key: &Vec<String>| key.iter().all(|word| word.len() == 1 && word.parse::<u8>().is_ok());
    let keys =
        Vec::from_iter(typing::lists(&dialect.instructions).into_iter().filter(is_of_digits));
    let differs =
        |key: &Vec<String>| (0..9).find(|&cell| dialect.lines(cell) != [key[cell].clone()]);
    let cell = keys
        .iter()
        .map(differs)
        .collect::<Option<Vec<_>>>()?
        .pop()
        .filter(|_| dialect.lines(0).concat().len() == 1)?;
    let label = &keys.last()?[cell];
    Some((
        cell,
        format!("typing {label} does not mark the cell that the program's own key calls {label}"),
    ))
}

impl<'a> Learner<'a> {
    /// Answers the opening questions and types a move. No run is made twice.
    fn trial(&self, answers: &[String], lines: Vec<String>) -> Result<Arc<Trial>, Stop> {
        let inputs = (answers.to_vec(), lines);
        if let Some(trial) = self.trials.lock().unwrap_or_else(PoisonError::into_inner).get(&inputs)
        {
            return Ok(Arc::clone(trial));
        }
        let mut dialogue = Dialogue::start(self.console, 0)?;
        let (mut opening, mut instructions) = (Vec::new(), dialogue.reply.lines.clone());
        for answer in answers {
            opening.push((topic(&dialogue.reply.lines), answer.clone()));
            dialogue.enter(answer)?;
            instructions.extend(dialogue.reply.lines.iter().cloned());
        }
        let (prompt, mut shown) =
            (gist(question(&dialogue.reply.lines)), dialogue.reply.lines.clone());
        let pause = |reply: &Reply| {
            (is_a_pause(question(&reply.lines)) && gist(question(&reply.lines)) != prompt)
                .then(String::new)
        };
        for line in &inputs.1 {
            shown = enter_and_pass(&mut dialogue, line, pause)?;
        }
        let reply = Reply { lines: shown, ..dialogue.reply.clone() };
        let trial = Arc::new(Trial { opening, instructions, reply, evidence: dialogue.evidence() });
        self.trials
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(inputs, Arc::clone(&trial));
        Ok(trial)
    }

    fn runs(&self) -> usize {
        let trials = self.trials.lock().unwrap_or_else(PoisonError::into_inner);
        let hangs = trials
            .values()
            .filter(|it| matches!(it.reply.state, State::Hung | State::Killed(_)))
            .count();
        if hangs >= MOST_HANGS { usize::MAX } else { trials.len() }
    }

    /// The best dialect that is found, and the answers after which a move was first tried.
    fn search(&self) -> Result<(Option<Dialect<'a>>, Vec<String>), Stop> {
        let (mut routes, mut most_runs, mut tried) = (Routes::new(), MOST_RUNS, Vec::new());
        let mut best: Option<(_, Vec<String>, Typing, Vec<Reading>)> = None;
        while self.runs() < most_runs
            && let Some(route) = routes.next()
        {
            let answers = Vec::from_iter(route.iter().filter_map(|step| {
                if let Step::Answer(it) = step { Some(it.clone()) } else { None }
            }));
            let Some(Step::Moves(typing)) = route.last() else {
                self.look_around(&mut routes, &route, &answers)?;
                continue;
            };
            tried.push((answers.clone(), typing.clone()));
            let readings = self.readings(&answers, typing, FIRST_KEYS)?;
            let Some(reading) = readings.first() else { continue };
            let (worth, is_wanted) =
                (reading.worth(), reading.has_computer == self.expected.has_computer());
            // Where only some moves seem to land, that may be chance, unless a second lands after the first.
            if worth < 9
                && self.dialect(&answers, typing, readings.clone())?.is_none_or(|it| it.0 < 2)
            {
                continue;
            }
            // Whatever is typed at this question from now on is a move.
            let before = &route[..answers.len()];
            routes.retain(|other| {
                !other.starts_with(before)
                    || worth < 9 && matches!(other[before.len()..], [Step::Moves(_)])
            });
            if best.as_ref().is_none_or(|(rank, ..)| (is_wanted, worth) > *rank) {
                best = Some(((is_wanted, worth), answers, typing.clone(), readings));
            }
            if is_wanted {
                most_runs =
                    if worth == 9 { 0 } else { most_runs.min(self.runs() + MOST_RUNS_FOR_BETTER) };
            }
        }
        if let Some((_, answers, typing, readings)) = best {
            return Ok((self.dialect(&answers, &typing, readings)?.map(|it| it.1), answers));
        }
        // The program's fault may lie in just the cells that were tried.
        for (answers, typing) in tried.iter().take(MOST_SECOND_TRIES) {
            let readings = self.readings(answers, typing, SECOND_KEYS)?;
            if let Some((2.., dialect)) = self.dialect(answers, typing, readings)? {
                return Ok((Some(dialect), answers.clone()));
            }
        }
        Ok((None, tried.into_iter().next().map(|(answers, _)| answers).unwrap_or_default()))
    }

    /// Adds the ways on from the question that some answers lead to.
    fn look_around(
        &self,
        routes: &mut Routes<Step>,
        route: &[Step],
        answers: &[String],
    ) -> Result<(), Stop> {
        let trial = self.trial(answers, Vec::new())?;
        let lines = &trial.reply.lines;
        if trial.reply.state != State::Reading {
            return Ok(());
        }
        let has_a_drawing =
            lines.iter().filter(|line| line.trim().len() > 2 && gist(line).is_empty()).count() >= 3;
        let is_understood = questions::is_understood(lines, self.expected);
        let is_likely = questions::may_ask_for_a_move(lines) || has_a_drawing && !is_understood;
        let given = self
            .expected
            .answers
            .get(answers.len())
            .filter(|_| self.expected.answers.starts_with(answers));
        let moves_cost = if !is_likely && (is_understood || given.is_some()) { 1 } else { 0 };
        let (rare_cost, answers_cost) = if is_likely { (1, 3) } else { (3, 0) };

        let required = self.expected.typed_move.iter().map(|it| (0, Typing::Template(it.clone())));
        let typings = match self.template {
            Some(template) => vec![(0, Typing::Template(template.clone()))],
            None => required.chain(Typing::all(&trial.instructions)).collect(),
        };
        let mut steps = Vec::from_iter(
            typings
                .into_iter()
                .map(|(cost, typing)| (moves_cost + cost * rare_cost, Step::Moves(typing))),
        );
        steps.extend(given.map(|answer| (u32::from(is_likely), Step::Answer(answer.clone()))));
        let own = questions::answers(lines, answers, self.expected).into_iter();
        steps.extend(own.map(|(cost, answer)| {
            (answers_cost + cost + u32::from(given.is_some()), Step::Answer(answer))
        }));

        // An answer that brings the same question back was refused. Only two names may be asked for alike.
        let asked = topic(lines);
        let is_a_name = |answer: &String| {
            words::NAMES.contains(&answer.as_str()) || self.expected.answers.contains(answer)
        };
        let repeats = Vec::from_iter(trial.opening.iter().filter(|(earlier, _)| *earlier == asked));
        let before = self.trial(&answers[..answers.len().saturating_sub(1)], Vec::new())?;
        let is_for_another = question(&before.reply.lines) != question(lines)
            || answers.last().is_some_and(is_a_name);
        if repeats.is_empty()
            || repeats.len() == 1
                && is_for_another
                && trial.opening.last() == repeats.last().copied()
        {
            // Choices that lead to the same question may yet lead to different games.
            let choices = answers.iter().filter(|it| {
                is_a_name(it)
                    || it.parse::<u8>().is_ok()
                    || ["n", "no"].contains(&&*it.to_lowercase())
            });
            routes.extend(
                route,
                format!("{asked} {} {:?}", repeats.len(), Vec::from_iter(choices)),
                steps,
            );
        }
        Ok(())
    }

    /// Two moves show whether a way of typing is worth trying on all nine.
    fn readings(
        &self,
        answers: &[String],
        typing: &Typing,
        keys: [usize; 3],
    ) -> Result<Vec<Reading>, Stop> {
        let after = |&key: &usize| self.trial(answers, typing.lines(key));
        let mut samples: Vec<Arc<Trial>> = Vec::new();
        for key in keys.iter().take(2 + usize::from(self.expected.has_computer())) {
            let trial = after(key)?;
            if samples
                .iter()
                .any(|other| first_moves::may_show_marks([&other.reply.lines, &trial.reply.lines]))
            {
                let trials = parallel::map(&Vec::from_iter(0..9), self.console.width(), after)?;
                let replies = Vec::from_iter(trials.iter().map(|trial| &trial.reply.lines[..]));
                return Ok(first_moves::readings(&trial.instructions, &replies));
            } else if !self.expected.has_computer()
                && trial.reply.lines.len() < 3
                && !trial.reply.lines.concat().contains('[')
            {
                break;
            }
            samples.push(trial);
        }
        Ok(Vec::new())
    }

    /// Of the rival readings, takes the one that explains most moves of a longer game, and says how many.
    fn dialect(
        &self,
        answers: &[String],
        typing: &Typing,
        readings: Vec<Reading>,
    ) -> Result<Option<(usize, Dialect<'a>)>, Stop> {
        let trial = self.trial(answers, Vec::new())?;
        let mut best: Option<(usize, Dialect)> = None;
        for reading in readings {
            let whole = if reading.has_computer { 2 } else { 6 };
            // What comes after a move may be a menu that came before the first, or a pause.
            let after = self.trial(answers, typing.lines(reading.keys[reading.landed[0]]))?;
            let (asked, prompt) = (topic(&after.reply.lines), topic(&trial.reply.lines));
            let known = trial.opening.iter().rfind(|(earlier, _)| *earlier == asked).cloned();
            let interludes =
                [known.map(Some), Some(None), Some(Some((asked.clone(), String::new())))];
            for interlude in
                interludes.into_iter().flatten().filter(|it| it.is_none() || asked != prompt)
            {
                let mut dialect = Dialect {
                    console: self.console,
                    expected: self.expected,
                    opening: trial.opening.clone(),
                    typing: typing.clone(),
                    reading: reading.clone(),
                    prompts: Vec::new(),
                    interlude,
                    instructions: trial.instructions.clone(),
                    takes_single_keys: false,
                };
                let played = dialect.learn_from_a_game()?;
                if played == whole {
                    return Ok(Some((played, dialect)));
                } else if best.as_ref().is_none_or(|(most, _)| played > *most) {
                    best = Some((played, dialect));
                }
            }
        }
        Ok(best)
    }

    /// Why no game could be played. It is the program's fault if it never survives a move that it asks for.
    fn explain(&self, answers: &[String]) -> Result<(Verdict, String, Arc<Trial>), Stop> {
        let start = self.trial(answers, Vec::new())?;
        let offered = typing::lists(&start.instructions).pop().or_else(|| {
            let range = [("1 9|1 to 9", 1), ("0 8|0 to 8", 0)]
                .into_iter()
                .find(|it| words::has(question(&start.reply.lines), it.0))?;
            Some((range.1..range.1 + 9).map(|key: u8| key.to_string()).collect())
        });
        let keys =
            offered.clone().unwrap_or(["1", "2", "1 1", "0,0", "A1"].map(str::to_owned).into());
        let trials = parallel::map(&keys, self.console.width(), |key| {
            self.trial(answers, vec![key.clone()])
        })?;
        let first = Arc::clone(&trials[0]);
        let is_broken =
            |trial: &Arc<Trial>| !matches!(trial.reply.state, State::Reading | State::Exited);
        // Words before an exit may say that the move was typed wrongly, unless the program offered it.
        let has_quit = |trial: &Arc<Trial>| {
            trial.reply.state == State::Exited
                && questions::may_ask_for_a_move(&start.reply.lines)
                && (offered.is_some() || trial.reply.lines.concat().is_empty())
        };
        Ok(if trials.iter().all(|it| has_quit(it) || offered.is_some() && is_broken(it)) {
            let why = format!("{} after the first move, whichever was typed", first.reply.state);
            (Verdict::Fail, why, first)
        } else {
            let why = if self.template.is_some() { WRONG_TEMPLATE } else { UNKNOWN };
            let crash = Some(format!("{} after '{}'; ", first.reply.state, keys[0]))
                .filter(|_| is_broken(&first));
            (Verdict::Review, crash.unwrap_or_default() + why, first)
        })
    }
}
